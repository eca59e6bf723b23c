//! The cost of the way from every tile to a goal, worked out only as far as anyone asks.
//!
//! What is remembered depends on the map alone, so it changes no run. Each tick pays for the fields that it uses
//! as if they were new, since after a rewind they may be.

use std::cell::{Cell as Var, OnceCell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use super::tiles::DIRECTIONS;
use super::{Cell, Doors, Map};

pub const STRAIGHT: u32 = 10;
const DIAGONAL: u32 = 14;
/// Tiles, over all remembered fields, past which they are forgotten between ticks.
const MEMORY: usize = 1 << 21;
/// Tiles, over the fields of one tick, past which they are forgotten at once.
const MEMORY_IN_A_TICK: usize = 12 * MEMORY;
/// Steps for a tile that a field spreads over.
const STEPS_A_TILE: u64 = 25;
/// Tiles paid for in one tick, past which many distances from one place share a field around that place.
const FRUGAL_FROM: usize = 100_000;

#[derive(Default)]
pub struct Fields {
    all: RefCell<BTreeMap<(Cell, Doors), Rc<Field>>>,
    exits: RefCell<BTreeMap<Doors, Exits>>,
    /// The exits with every door open, and the tiles whose exits a door can change.
    open_exits: OnceCell<(Vec<u8>, Vec<Cell>)>,
    bill: Var<Bill>,
}

/// What the present tick has paid for.
#[derive(Clone, Copy, Default)]
struct Bill {
    number: u64,
    fields: usize,
    tiles: usize,
    /// Where the last distance was measured from.
    last_start: Option<Cell>,
}

/// For each tile, a bit for each of the [`DIRECTIONS`] in which one can step from it.
type Exits = Rc<[u8]>;

pub struct Field {
    exits: Exits,
    search: RefCell<Search>,
    /// The bill that it is on, and for how many tiles.
    paid: Var<Option<(u64, usize)>>,
}

/// Dijkstra's, outward from the goal.
struct Search {
    costs: Vec<u32>,
    /// Costs with their tiles, reached by a straight step and by a diagonal one. So each stays in order by itself.
    frontiers: [VecDeque<(u32, u32)>; 2],
}

impl Map {
    /// Call this before each tick.
    pub fn open_bill(&self) {
        let Fields { all, exits, bill, .. } = &self.fields;
        if all.borrow().len() * self.tiles.all.len() > MEMORY {
            let is_in_use = |field: &Field| {
                self.is_paid(field) && bill.get().fields * self.tiles.all.len() <= MEMORY_IN_A_TICK / 2
            };
            all.borrow_mut().retain(|_, field| is_in_use(field));
            exits.borrow_mut().clear();
        }
        bill.set(Bill { number: bill.get().number + 1, ..Bill::default() });
    }

    /// The cost of the shortest way between two tiles. It is the same both ways.
    pub(super) fn cost_between(&self, start: Cell, goal: Cell, open: Doors) -> Option<u32> {
        let bill = self.fields.bill.get();
        self.fields.bill.set(Bill { last_start: Some(start), ..bill });
        let is_paid =
            |cell| self.fields.all.borrow().get(&(cell, open)).is_some_and(|field| self.is_paid(field));
        let turns_round =
            bill.tiles > FRUGAL_FROM && !is_paid(goal) && (bill.last_start == Some(start) || is_paid(start));
        let (start, goal) = if turns_round { (goal, start) } else { (start, goal) };
        self.cost_in(&self.field(goal, open), start)
    }

    pub(super) fn field(&self, goal: Cell, open: Doors) -> Rc<Field> {
        let (Fields { all, bill, .. }, tiles) = (&self.fields, self.tiles.all.len());
        if bill.get().fields * tiles > MEMORY_IN_A_TICK {
            self.open_bill();
        }
        let new = || Rc::new(Field::new(self.tiles.index(goal), self.exits(open)));
        let field = all.borrow_mut().entry((goal, open)).or_insert_with(new).clone();
        self.meter.charge(1, 80);
        if !self.is_paid(&field) {
            self.meter.charge(tiles, 2);
            field.paid.set(Some((bill.get().number, 0)));
            bill.update(|bill| Bill { fields: bill.fields + 1, ..bill });
        }
        field
    }

    /// None if there is no way from the tile to the field's goal.
    pub(super) fn cost_in(&self, field: &Field, cell: Cell) -> Option<u32> {
        let cost = field.search.borrow_mut().settle(self.tiles.index(cell)?, &field.exits, self.tiles.width);
        // No more tiles can be nearer than lie in the square that the cost reaches.
        let side = 2 * (cost / STRAIGHT).min(1000) as usize + 1;
        let spread = (side * side).min(self.tiles.all.len());
        if let Some((number, paid)) = field.paid.get().filter(|&(_, paid)| paid < spread) {
            self.meter.charge(spread - paid, STEPS_A_TILE);
            field.paid.set(Some((number, spread)));
            self.fields.bill.update(|bill| Bill { tiles: bill.tiles + spread - paid, ..bill });
        }
        (cost < u32::MAX).then_some(cost)
    }

    /// The steps from a tile, with their costs.
    pub(super) fn moves(&self, cell: Cell, field: &Field) -> impl Iterator<Item = (Cell, u32)> + use<> {
        let exits = self.tiles.index(cell).map_or(0, |index| field.exits[index]);
        ways(exits).map(move |way| (cell.offset(DIRECTIONS[way].0, DIRECTIONS[way].1), step_cost(way)))
    }

    /// The steps from a tile that lie on a shortest way to the goal. The tile's own cost must have been asked for.
    pub(super) fn moves_downhill(&self, cell: Cell, field: &Field) -> impl Iterator<Item = Cell> {
        let cost = |cell| self.tiles.index(cell).map_or(u32::MAX, |index| field.search.borrow().costs[index]);
        let is_downhill = move |&(next, step): &(Cell, u32)| cost(next).checked_add(step) == Some(cost(cell));
        self.moves(cell, field).filter(is_downhill).map(|(next, _)| next)
    }

    fn is_paid(&self, field: &Field) -> bool {
        field.paid.get().is_some_and(|(number, _)| number == self.fields.bill.get().number)
    }

    fn exits(&self, open: Doors) -> Exits {
        let work_out = || {
            let (exits, near_doors) = self.fields.open_exits.get_or_init(|| {
                let is_near_door = |cell: &Cell| {
                    let mut around = DIRECTIONS.into_iter().chain([(0, 0)]);
                    around.any(|(x, y)| self.door_at(cell.offset(x, y)).is_some())
                };
                let exits = self.tiles.cells().map(|cell| self.exits_of(cell, Doors(u64::MAX)));
                (exits.collect(), self.tiles.cells().filter(is_near_door).collect())
            });
            let mut exits = exits.clone();
            for (index, cell) in near_doors.iter().filter_map(|&cell| Some((self.tiles.index(cell)?, cell))) {
                exits[index] = self.exits_of(cell, open);
            }
            exits.into()
        };
        self.fields.exits.borrow_mut().entry(open).or_insert_with(work_out).clone()
    }

    /// No step cuts a corner.
    fn exits_of(&self, cell: Cell, open: Doors) -> u8 {
        if !self.is_walkable(cell, open) {
            return 0;
        }
        let is_free =
            |(x, y)| [(x, y), (x, 0), (0, y)].iter().all(|&(x, y)| self.is_walkable(cell.offset(x, y), open));
        DIRECTIONS.into_iter().rev().fold(0, |exits, way| exits << 1 | u8::from(is_free(way)))
    }
}

impl Field {
    fn new(goal: Option<usize>, exits: Exits) -> Self {
        let mut search = Search { costs: vec![u32::MAX; exits.len()], frontiers: Default::default() };
        if let Some(goal) = goal {
            search.costs[goal] = 0;
            search.frontiers = [(); 2].map(|()| VecDeque::with_capacity(64));
            search.frontiers[0].push_back((0, goal as u32));
        }
        Self { exits, search: RefCell::new(search), paid: Var::new(None) }
    }
}

impl Search {
    /// Goes on until the cost of a tile is final, and with it every lower one.
    fn settle(&mut self, wanted: usize, exits: &[u8], width: usize) -> u32 {
        let Self { costs, frontiers } = self;
        let offsets = DIRECTIONS.map(|(x, y)| isize::from(y) * width as isize + isize::from(x));
        loop {
            let [straight, diagonal] =
                [0, 1].map(|side| frontiers[side].front().map_or(u32::MAX, |&(cost, _)| cost));
            let nearest =
                frontiers[usize::from(diagonal < straight)].pop_front_if(|(cost, _)| *cost < costs[wanted]);
            let Some((cost, tile)) = nearest else { return costs[wanted] };
            let is_outdated = cost > costs[tile as usize];
            for way in ways(if is_outdated { 0 } else { exits[tile as usize] }) {
                let (next, step) = ((tile as usize).wrapping_add_signed(offsets[way]), step_cost(way));
                if cost + step < costs[next] {
                    costs[next] = cost + step;
                    frontiers[usize::from(step == DIAGONAL)].push_back((cost + step, next as u32));
                }
            }
        }
    }
}

/// The places in [`DIRECTIONS`] of a tile's exits.
fn ways(exits: u8) -> impl Iterator<Item = usize> {
    (0..DIRECTIONS.len()).filter(move |way| exits >> way & 1 == 1)
}

fn step_cost(way: usize) -> u32 {
    if matches!(DIRECTIONS[way], (0, _) | (_, 0)) { STRAIGHT } else { DIAGONAL }
}
