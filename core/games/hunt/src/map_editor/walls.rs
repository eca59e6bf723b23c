//! Walls, floors and doorways, on a sheet without edges.

use std::collections::BTreeMap;

use crate::map::{Cell, SIGNS, Tiles, door_frame};
use crate::view::Tile;

/// A room with both sides this long has its outer corners cut, as the built-in maps do.
const GRAND: i16 = 7;

/// Every tile that is not outside.
#[derive(Clone)]
pub struct Walls(BTreeMap<Cell, Tile>);

/// A rectangle, by its first tile and its last.
#[derive(Clone, Copy)]
pub struct Area(pub Cell, pub Cell);

impl Area {
    pub fn between(a: Cell, b: Cell) -> Self {
        Self(Cell(a.0.min(b.0), a.1.min(b.1)), Cell(a.0.max(b.0), a.1.max(b.1)))
    }

    pub fn around(cell: Cell, tiles: i16) -> Self {
        Self(cell, cell).grown(tiles)
    }

    pub fn grown(self, tiles: i16) -> Self {
        Self(self.0.offset(-tiles, -tiles), self.1.offset(tiles, tiles))
    }

    /// Row by row.
    pub fn cells(self) -> Vec<Cell> {
        let Self(first, last) = self;
        (first.1..=last.1).flat_map(|y| (first.0..=last.0).map(move |x| Cell(x, y))).collect()
    }

    pub fn contains(self, Cell(x, y): Cell) -> bool {
        (self.0.0..=self.1.0).contains(&x) && (self.0.1..=self.1.1).contains(&y)
    }

    pub fn size(self) -> [i16; 2] {
        [self.1.0 - self.0.0 + 1, self.1.1 - self.0.1 + 1]
    }

    /// Whether it has no space for floor between its walls.
    pub fn is_thin(self) -> bool {
        self.size().iter().any(|&side| side < 3)
    }

    fn sides(self) -> [Self; 4] {
        let Self(first, last) = self;
        let (top_right, bottom_left) = (Cell(last.0, first.1), Cell(first.0, last.1));
        [Self(first, top_right), Self(bottom_left, last), Self(first, bottom_left), Self(top_right, last)]
    }
}

impl Walls {
    pub fn of(tiles: &Tiles) -> Self {
        let mut walls = Self(BTreeMap::new());
        tiles.cells().for_each(|cell| walls.set(cell, tiles.get(cell)));
        walls
    }

    pub fn get(&self, cell: Cell) -> Tile {
        self.0.get(&cell).copied().unwrap_or(Tile::Outside)
    }

    pub fn set(&mut self, cell: Cell, tile: Tile) {
        if tile == Tile::Outside {
            self.0.remove(&cell);
        } else {
            self.0.insert(cell, tile);
        }
    }

    pub fn word(&self, cell: Cell) -> &'static str {
        match self.get(cell) {
            Tile::Outside => "outside",
            Tile::Wall => "wall",
            Tile::Floor => "floor",
            Tile::Doorway => "doorway",
            Tile::Furniture => "furniture",
            Tile::Statue => "statue",
        }
    }

    pub fn floor(&self) -> impl Iterator<Item = Cell> {
        self.0.iter().filter(|(_, tile)| **tile == Tile::Floor).map(|(&cell, _)| cell)
    }

    pub fn corner(&self) -> Cell {
        self.extent().0
    }

    /// The rows from its corner on.
    pub fn text(&self) -> String {
        let Area(first, last) = self.extent();
        let sign =
            |cell| SIGNS.iter().find(|(_, tile)| *tile == self.get(cell)).map_or(' ', |&(sign, _)| sign);
        let mut text = String::new();
        for y in first.1..=last.1 {
            let row: String = (first.0..=last.0).map(|x| sign(Cell(x, y))).collect();
            text.extend([row.trim_end(), "\n"]);
        }
        text
    }

    /// Moves each side of a room onto a wall that it misses by one tile, so that neighbours share one.
    pub fn snapped(&self, area: Area) -> Area {
        let miss = |side: Area, (x, y): (i16, i16)| {
            let walls = |step: i16| {
                let line = Area(side.0.offset(x * step, y * step), side.1.offset(x * step, y * step));
                line.cells().into_iter().filter(|&cell| self.is_wall_line(cell)).count()
            };
            let best = if walls(-1) > walls(1) { -1 } else { 1 };
            // A wall that only crosses the side is in all three lines.
            if walls(best) > walls(0) + 1 { best } else { 0 }
        };
        let [top, bottom, left, right] = area.sides();
        let first = area.0.offset(miss(left, (1, 0)), miss(top, (0, 1)));
        let snapped = Area(first, area.1.offset(miss(right, (1, 0)), miss(bottom, (0, 1))));
        if snapped.is_thin() { area } else { snapped }
    }

    /// Returns whether it has cut a doorway, as it does where a room without one has a neighbour.
    pub fn build_room(&mut self, area: Area) -> bool {
        for cell in area.cells() {
            let tile = match (area.grown(-1).contains(cell), self.get(cell)) {
                (true, kept @ (Tile::Furniture | Tile::Statue)) | (false, kept @ Tile::Doorway) => kept,
                (true, _) => Tile::Floor,
                (false, _) => Tile::Wall,
            };
            self.set(cell, tile);
        }
        self.mend_doorways(area);
        if area.size().iter().all(|&side| side >= GRAND) {
            self.cut_corners(area);
        }

        let mut shared = Vec::new();
        for side in area.sides().map(Area::cells) {
            if side.iter().any(|&cell| self.get(cell) == Tile::Doorway) {
                return false;
            }
            for stretch in side.split(|&cell| self.passage(cell).is_none()) {
                if stretch.len() > shared.len() {
                    shared = stretch.to_vec();
                }
            }
        }
        shared.get(shared.len().saturating_sub(1) / 2).is_some_and(|&middle| self.cut_doorway(middle, middle))
    }

    /// Returns whether there was anywhere to build it: a wall stands only indoors.
    pub fn build_wall(&mut self, line: Area) -> bool {
        let indoors: Vec<Cell> = line.cells().into_iter().filter(|&cell| self.is_in_room(cell)).collect();
        indoors.iter().for_each(|&cell| self.set(cell, Tile::Wall));
        self.mend_doorways(line);
        !indoors.is_empty()
    }

    /// Takes an area's floor away, walls off what is left, and clears the walls that then bound nothing.
    pub fn demolish(&mut self, area: Area) {
        for cell in area.cells() {
            if self.get(cell) != Tile::Outside {
                self.set(cell, Tile::Wall);
            }
        }
        self.mend_doorways(area);
        for cell in area.grown(1).cells() {
            if !Area::around(cell, 1).cells().into_iter().any(|near| self.is_in_room(near)) {
                self.set(cell, Tile::Outside);
            }
        }
    }

    /// Turns the walls between rooms into floor. Returns whether there were any.
    pub fn knock_through(&mut self, area: Area) -> bool {
        let inner: Vec<Cell> =
            area.cells().into_iter().filter(|&cell| self.passage(cell).is_some()).collect();
        inner.iter().for_each(|&cell| self.set(cell, Tile::Floor));
        self.mend_doorways(area);
        !inner.is_empty()
    }

    /// Opens a wall from one tile toward another, and two tiles wide if they are the same. Returns whether it could.
    pub fn cut_doorway(&mut self, from: Cell, toward: Cell) -> bool {
        let Some((x, y)) = self.passage(from) else { return false };
        let length = (toward.0 - from.0) * x + (toward.1 - from.1) * y;
        if length == 0 && self.get(from) == Tile::Doorway {
            return true;
        }
        for length in [if length == 0 { 1 } else { length }, -1, 0] {
            let steps = (0..=length.abs())
                .map(|step| from.offset(x * step * length.signum(), y * step * length.signum()));
            let mut cut = self.clone();
            for cell in steps.take_while(|&cell| self.passage(cell) == Some((x, y))) {
                cut.set(cell, Tile::Doorway);
            }
            if cut.doorway(from).len() > usize::from(length != 0) {
                *self = cut;
                return true;
            }
        }
        false
    }

    /// The tiles of the doorway that a tile is in. None unless a door would fit it.
    pub fn doorway(&self, cell: Cell) -> Vec<Cell> {
        let Some((span, _)) = door_frame(cell, &|cell| self.get(cell)) else { return Vec::new() };
        let mut cells = Area::between(Cell::at(span[0]), Cell::at(span[1])).cells();
        cells.retain(|&cell| self.get(cell) == Tile::Doorway);
        cells
    }

    /// The way in which a wall runs, where it has floor on both sides.
    pub fn passage(&self, cell: Cell) -> Option<(i16, i16)> {
        let is_between = |&(x, y): &(i16, i16)| {
            [cell.offset(y, x), cell.offset(-y, -x)].iter().all(|&side| self.get(side) == Tile::Floor)
        };
        [(1, 0), (0, 1)].into_iter().find(is_between).filter(|_| self.is_wall_line(cell))
    }

    pub fn is_in_room(&self, cell: Cell) -> bool {
        matches!(self.get(cell), Tile::Floor | Tile::Furniture | Tile::Statue)
    }

    fn is_wall_line(&self, cell: Cell) -> bool {
        matches!(self.get(cell), Tile::Wall | Tile::Doorway)
    }

    /// Walls up the doorways near an area that no longer lead through.
    fn mend_doorways(&mut self, area: Area) {
        for cell in area.grown(1).cells() {
            if self.get(cell) == Tile::Doorway && self.passage(cell).is_none() {
                self.set(cell, Tile::Wall);
            }
        }
    }

    fn cut_corners(&mut self, Area(first, last): Area) {
        for corner in [first, last, Cell(first.0, last.1), Cell(last.0, first.1)] {
            let built = Area::around(corner, 1).cells().into_iter().filter(|cell| self.0.contains_key(cell));
            // The corner itself, its two walls and the floor between them.
            if built.count() == 4 {
                self.set(corner, Tile::Outside);
            }
        }
    }

    fn extent(&self) -> Area {
        let mut cells = self.0.keys().copied();
        let start = cells.next().unwrap_or(Cell(0, 0));
        cells.fold(Area(start, start), |Area(first, last), cell| {
            Area(Area::between(first, cell).0, Area::between(last, cell).1)
        })
    }
}
