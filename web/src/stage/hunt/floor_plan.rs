//! Reads a tile map as a building: whole walls, floors that reach them, and pieces of furniture.
//!
//! Walls run through the centres of tiles, so the floor is laid in *squares*, whose corners are the
//! centres of four tiles. A square goes by its top left corner.

use std::collections::BTreeSet;

use glam::{IVec2, ivec2};
use regroup_hunt::view::{HuntBoard, Tile};

pub struct FloorPlan<'a> {
    pub board: &'a HuntBoard,
    /// Each wall between neighbouring tiles, as its direction and its first tile.
    links: BTreeSet<(Direction, [i32; 2])>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Outside,
    /// The inside of a thick wall.
    Masonry,
    /// In a room, or in a passage between rooms.
    Floor(Option<u16>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Direction {
    East,
    South,
    SouthEast,
    NorthEast,
}

/// A straight stretch of wall.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wall {
    pub from: IVec2,
    pub to: IVec2,
    pub outer: bool,
}

const CORNERS: [IVec2; 4] = [IVec2::ZERO, IVec2::X, IVec2::ONE, IVec2::Y];

impl Direction {
    const ALL: [Self; 4] = [Self::East, Self::South, Self::SouthEast, Self::NorthEast];

    fn step(self) -> IVec2 {
        match self {
            Self::East => ivec2(1, 0),
            Self::South => ivec2(0, 1),
            Self::SouthEast => ivec2(1, 1),
            Self::NorthEast => ivec2(1, -1),
        }
    }
}

impl<'a> FloorPlan<'a> {
    pub fn new(board: &'a HuntBoard) -> Self {
        let links = board.walls.iter().flat_map(|ends| {
            let [a, b] = ends.map(|end| end.round().as_ivec2());
            [(a, b), (b, a)].into_iter().filter_map(|(from, to)| {
                let direction = Direction::ALL.into_iter().find(|direction| from + direction.step() == to)?;
                Some((direction, from.to_array()))
            })
        });
        Self { board, links: links.collect() }
    }

    /// Row by row.
    pub fn places(&self) -> impl Iterator<Item = IVec2> + use<> {
        let (width, height) = (self.board.width as i32, self.board.height as i32);
        (0..height).flat_map(move |y| (0..width).map(move |x| ivec2(x, y)))
    }

    pub fn tile(&self, at: IVec2) -> Tile {
        self.index(at).map_or(Tile::Outside, |index| self.board.tiles[index])
    }

    pub fn room(&self, at: IVec2) -> Option<u16> {
        self.board.rooms[self.index(at)?]
    }

    pub fn has_wall(&self, from: IVec2, direction: Direction) -> bool {
        self.links.contains(&(direction, from.to_array()))
    }

    /// What covers a square that no wall cuts.
    pub fn ground(&self, square: IVec2) -> Ground {
        self.ground_of(&CORNERS.map(|corner| square + corner))
    }

    /// The two triangles of a square that a wall cuts from corner to corner. Each has its free corner last.
    pub fn halves(&self, square: IVec2) -> Option<[([IVec2; 3], Ground); 2]> {
        let [a, b, c, d] = CORNERS.map(|corner| square + corner);
        let triangles = if self.has_wall(a, Direction::SouthEast) {
            [[a, c, b], [a, c, d]]
        } else if self.has_wall(d, Direction::NorthEast) {
            [[d, b, a], [d, b, c]]
        } else {
            return None;
        };
        Some(triangles.map(|triangle| (triangle, self.ground_of(&triangle))))
    }

    /// The walls that bound something, each as long as it can be.
    pub fn walls(&self) -> Vec<Wall> {
        let mut walls = Vec::new();
        for &(direction, first) in &self.links {
            let (from, step) = (IVec2::from(first), direction.step());
            let Some(outer) = self.is_outer(from, direction) else { continue };
            let continues = |at: IVec2| self.is_outer(at, direction) == Some(outer);
            if !continues(from - step) {
                let length = (1..).find(|&length| !continues(from + step * length)).unwrap_or(1);
                walls.push(Wall { from, to: from + step * length, outer });
            }
        }
        walls
    }

    /// The furniture as rectangles, each by its first and last tile.
    pub fn furniture(&self) -> Vec<[IVec2; 2]> {
        let mut taken = BTreeSet::new();
        let mut pieces = Vec::new();
        for first in self.places() {
            let is_free = |x, y| self.tile(ivec2(x, y)) == Tile::Furniture && !taken.contains(&(x, y));
            let Some(right) = (first.x..).take_while(|&x| is_free(x, first.y)).last() else { continue };
            let rows = (first.y..).take_while(|&y| (first.x..=right).all(|x| is_free(x, y)));
            let bottom = rows.last().unwrap_or(first.y);
            taken.extend((first.x..=right).flat_map(|x| (first.y..=bottom).map(move |y| (x, y))));
            pieces.push([first, ivec2(right, bottom)]);
        }
        pieces
    }

    /// Whether a link faces the outside. None if there is no link, or it bounds nothing.
    fn is_outer(&self, from: IVec2, direction: Direction) -> Option<bool> {
        if !self.has_wall(from, direction) {
            return None;
        }
        let sides = match direction {
            Direction::East => [from, from - IVec2::Y].map(|square| self.ground(square)),
            Direction::South => [from, from - IVec2::X].map(|square| self.ground(square)),
            _ => self.halves(from.min(from + direction.step()))?.map(|(_, ground)| ground),
        };
        let is_hidden =
            matches!(sides, [Ground::Masonry, Ground::Masonry] | [Ground::Outside, Ground::Outside]);
        (!is_hidden).then(|| sides.contains(&Ground::Outside))
    }

    fn ground_of(&self, corners: &[IVec2]) -> Ground {
        let tiles = || corners.iter().map(|&corner| self.tile(corner));
        match corners.iter().find_map(|&corner| self.room(corner)) {
            _ if tiles().any(|tile| tile == Tile::Outside) => Ground::Outside,
            None if tiles().all(|tile| tile == Tile::Wall) => Ground::Masonry,
            room => Ground::Floor(room),
        }
    }

    fn index(&self, at: IVec2) -> Option<usize> {
        let (x, y) = (usize::try_from(at.x).ok()?, usize::try_from(at.y).ok()?);
        (x < self.board.width && y < self.board.height).then(|| y * self.board.width + x)
    }
}

#[cfg(test)]
mod tests {
    use regroup_catalog::CATALOG;
    use regroup_engine::run::Run;

    use super::*;

    fn board(map: &str) -> HuntBoard {
        // The treasure needs a room of its own, so it gets one on row 9.
        let map = format!("{map}{}.", "\n".repeat(10 - map.lines().count()));
        let text = format!(
            r#"based_on = "hunt@1"
            remove = ["hunt", "agents", "player"]
            agents.Kit = {{ team = "crew", type = "robber", at = [2, 1] }}
            hunt = {{ entrance = [2, 1], treasures.gem.at = [0, 9], map = {map:?} }}"#
        );
        Run::new(CATALOG.read(&text).unwrap(), None).board().of::<HuntBoard>().unwrap().clone()
    }

    #[test]
    fn a_thick_wall_is_an_outline_and_not_a_lattice() {
        let board = board("########\n#...####\n#...####\n########");
        let ends = |wall: Wall| [wall.from, wall.to].map(|end| end.to_array());
        let walls: Vec<_> = FloorPlan::new(&board).walls().into_iter().map(ends).collect();
        assert_eq!(
            walls,
            [[[0, 0], [7, 0]], [[0, 3], [7, 3]], [[0, 0], [0, 3]], [[4, 0], [4, 3]], [[7, 0], [7, 3]]]
        );
    }

    #[test]
    fn a_cut_corner_has_floor_on_its_inner_side_only() {
        let board = board(" ####\n#...#\n#...#\n#####");
        let grounds = FloorPlan::new(&board).halves(IVec2::ZERO).unwrap().map(|(_, ground)| ground);
        assert_eq!(grounds, [Ground::Outside, Ground::Floor(Some(0))]);
    }

    #[test]
    fn furniture_of_any_shape_is_covered_once() {
        let board = board("######\n#....#\n#===.#\n#===.#\n#=...#\n######");
        assert_eq!(
            FloorPlan::new(&board).furniture(),
            [[ivec2(1, 2), ivec2(3, 3)], [ivec2(1, 4), ivec2(1, 4)]]
        );
    }
}
