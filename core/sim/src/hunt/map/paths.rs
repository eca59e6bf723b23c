//! Shortest ways over the tiles.

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use glam::Vec2;
use pathfinding::directed::astar::astar;

use super::tiles::DIRECTIONS;
use super::{Cell, Doors, Map};

const STRAIGHT: u32 = 10;
const DIAGONAL: u32 = 14;
/// What a watched tile adds to the cost of a way: as much as a detour of ten metres.
const WATCHED: u32 = 10 * STRAIGHT;
/// Metres that a straightened way keeps from corners.
const CLEARANCE: f32 = 0.2;
/// Tiles, over all remembered fields, past which they are forgotten.
const MEMORY: usize = 1 << 21;

/// For each tile, the cost of the way to one goal.
type Field = Rc<[u32]>;

/// For each tile, a bit for each of the [`DIRECTIONS`] in which one can step from it.
type Exits = Rc<[u8]>;

/// What has been worked out so far. It depends on the map alone, so remembering it changes no run.
#[derive(Default)]
pub struct Fields {
    costs: RefCell<BTreeMap<(Cell, Doors), Field>>,
    exits: RefCell<BTreeMap<Doors, Exits>>,
}

impl Map {
    /// The length of the shortest way, in metres.
    pub fn distance(&self, from: Vec2, to: Vec2, open: Doors) -> Option<f32> {
        let cost = self.field(self.footing(to, open)?, open)[self.tiles.index(self.footing(from, open)?)?];
        (cost < u32::MAX).then(|| cost as f32 / STRAIGHT as f32)
    }

    /// The tiles of the shortest way, both ends included.
    pub fn trail(&self, from: Vec2, to: Vec2, open: Doors) -> Option<Vec<Cell>> {
        let field = self.field(self.footing(to, open)?, open);
        let cost = |cell| self.tiles.index(cell).map_or(u32::MAX, |index| field[index]);
        let start = self.footing(from, open).filter(|&start| cost(start) < u32::MAX)?;
        let exits = self.exits(open);
        let next = |&cell: &Cell| {
            let onward = self.moves(cell, &exits).filter(|&(next, step)| cost(next) + step == cost(cell));
            // Of equal ways, the one nearest the straight line leaves the fewest corners.
            let detour = |&(next, _): &(Cell, u32)| (to - from).perp_dot(next.centre() - from).abs();
            onward.min_by(|a, b| detour(a).total_cmp(&detour(b))).map(|(next, _)| next)
        };
        Some(std::iter::successors(Some(start), next).collect())
    }

    /// The corners of the shortest way, pulled straight, with its end last.
    pub fn route(&self, from: Vec2, to: Vec2, open: Doors) -> Option<Vec<Vec2>> {
        self.straighten(from, self.trail(from, to, open)?, to, open, |_, _| true)
    }

    /// The same, for the way that is best at keeping out of the places that are watched. If even that one
    /// leads into view, it ends just before.
    pub fn covert_route(
        &self,
        from: Vec2,
        to: Vec2,
        open: Doors,
        at_any_length: bool,
        is_watched: impl Fn(Vec2) -> bool,
    ) -> Option<Vec<Vec2>> {
        let (start, goal) = (self.footing(from, open)?, self.footing(to, open)?);
        let field = self.field(goal, open);
        let rest = |&cell: &Cell| self.tiles.index(cell).map_or(u32::MAX, |index| field[index]);
        if rest(&start) == u32::MAX {
            return None;
        }
        let price = if at_any_length { 100 * WATCHED } else { WATCHED };
        let toll = |cell: Cell| if cell != goal && is_watched(cell.centre()) { price } else { 0 };
        let exits = self.exits(open);
        let onward = |&cell: &Cell| self.moves(cell, &exits).map(|(next, step)| (next, step + toll(next)));
        let (mut trail, _) = astar(&start, onward, rest, |&cell| cell == goal)?;
        let mut to = to;
        if let Some(last) = trail.windows(2).position(|pair| toll(pair[0]) < toll(pair[1])) {
            trail.truncate(last + 1);
            to = if last == 0 { from } else { trail[last].centre() };
        }
        let is_hidden = |a: Vec2, b: Vec2| {
            (1..=a.distance(b) as u16).all(|metres| !is_watched(a.move_towards(b, metres.into())))
        };
        self.straighten(from, trail, to, open, is_hidden)
    }

    fn straighten(
        &self,
        from: Vec2,
        trail: Vec<Cell>,
        to: Vec2,
        open: Doors,
        may_cut: impl Fn(Vec2, Vec2) -> bool,
    ) -> Option<Vec<Vec2>> {
        let mut points: Vec<Vec2> = trail.into_iter().map(Cell::centre).collect();
        if self.is_walkable(Cell::at(to), open) {
            *points.last_mut()? = to;
        }
        let mut corners = Vec::new();
        for (place, pair) in points.windows(2).enumerate() {
            let last = *corners.last().unwrap_or(&from);
            // A walker has no reason to go back to the middle of its own tile, unless a wall is in the way.
            if !self.is_clear(last, pair[1], open) || (place > 0 && !may_cut(last, pair[1])) {
                corners.push(pair[0]);
            }
        }
        corners.extend(points.last());
        Some(corners)
    }

    /// Whether one can walk in a straight line between two places.
    pub fn is_clear(&self, from: Vec2, to: Vec2, open: Doors) -> bool {
        let length = from.distance(to);
        (1..=(length / CLEARANCE) as u32).all(|step| {
            let walked = step as f32 * CLEARANCE;
            // Either end may be right by a wall.
            let margin = CLEARANCE.min((walked - CLEARANCE).min(length - walked) / 2.0);
            let point = from.lerp(to, walked / length);
            let corners = [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)].map(Vec2::from);
            corners.iter().all(|&corner| self.is_walkable(Cell::at(point + corner * margin), open))
        })
    }

    fn field(&self, goal: Cell, open: Doors) -> Field {
        let mut fields = self.fields.costs.borrow_mut();
        if fields.len() * self.tiles.all.len() > MEMORY {
            fields.clear();
            self.fields.exits.borrow_mut().clear();
        }
        fields.entry((goal, open)).or_insert_with(|| self.spread(goal, open)).clone()
    }

    /// Outward from the goal. Steps cost so nearly the same that a plain queue seldom has to visit a tile again.
    fn spread(&self, goal: Cell, open: Doors) -> Field {
        let (exits, width) = (self.exits(open), self.tiles.width as isize);
        let offsets = DIRECTIONS.map(|(x, y)| isize::from(y) * width + isize::from(x));
        let mut costs = vec![u32::MAX; self.tiles.all.len()];
        let mut frontier = VecDeque::from_iter(self.tiles.index(goal));
        frontier.iter().for_each(|&goal| costs[goal] = 0);
        while let Some(tile) = frontier.pop_front() {
            for way in ways(exits[tile]) {
                let (next, cost) = (tile.wrapping_add_signed(offsets[way]), costs[tile] + step_cost(way));
                if cost < costs[next] {
                    costs[next] = cost;
                    frontier.push_back(next);
                }
            }
        }
        costs.into()
    }

    /// No step cuts a corner.
    fn exits(&self, open: Doors) -> Exits {
        let work_out = || {
            let floor: Vec<bool> = self.tiles.cells().map(|cell| self.is_walkable(cell, open)).collect();
            let is_floor = |cell| self.tiles.index(cell).is_some_and(|index| floor[index]);
            let exits_of = |cell: Cell| {
                let is_free =
                    |(x, y)| [(x, y), (x, 0), (0, y)].iter().all(|&(x, y)| is_floor(cell.offset(x, y)));
                DIRECTIONS.into_iter().rev().fold(0, |exits, way| exits << 1 | u8::from(is_free(way)))
            };
            self.tiles.cells().map(|cell| if is_floor(cell) { exits_of(cell) } else { 0 }).collect()
        };
        self.fields.exits.borrow_mut().entry(open).or_insert_with(work_out).clone()
    }

    /// The steps from a tile, with their costs.
    fn moves(&self, cell: Cell, exits: &[u8]) -> impl Iterator<Item = (Cell, u32)> + use<> {
        let exits = self.tiles.index(cell).map_or(0, |index| exits[index]);
        ways(exits).map(move |way| (cell.offset(DIRECTIONS[way].0, DIRECTIONS[way].1), step_cost(way)))
    }
}

/// The places in [`DIRECTIONS`] of a tile's exits.
fn ways(exits: u8) -> impl Iterator<Item = usize> {
    (0..DIRECTIONS.len()).filter(move |way| exits >> way & 1 == 1)
}

fn step_cost(way: usize) -> u32 {
    if matches!(DIRECTIONS[way], (0, _) | (_, 0)) { STRAIGHT } else { DIAGONAL }
}
