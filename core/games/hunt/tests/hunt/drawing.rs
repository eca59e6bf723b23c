//! A hand that draws maps with the editor's strokes, as told or at random.

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use regroup_catalog::CATALOG;
use regroup_engine::document::Document;
use regroup_engine::problem::Problems;
use regroup_engine::run::Run;
use regroup_hunt::map_editor::{self, BLANK, Blueprint, Stroke, Tool};
use regroup_hunt::view::{HuntBoard, Tile};

pub type Place = [i16; 2];

pub struct Drawing(pub Document);

impl Drawing {
    pub fn blank() -> Self {
        Self(CATALOG.read(BLANK).unwrap())
    }

    /// Returns how far the map's places have shifted.
    pub fn try_drag(&mut self, tool: Tool, from: Place, to: Place) -> Result<Place, Problems> {
        let drawn = map_editor::draw(&self.0, &Stroke { tool, from, to })?;
        self.0 = self.0.edited(&drawn.changes).unwrap();
        Ok(drawn.shift)
    }

    #[track_caller]
    pub fn drag(&mut self, tool: Tool, from: Place, to: Place) {
        self.try_drag(tool, from, to).unwrap();
    }

    #[track_caller]
    pub fn tap(&mut self, tool: Tool, at: Place) {
        self.drag(tool, at, at);
    }

    pub fn blueprint(&self) -> Blueprint {
        map_editor::blueprint(self.0.scenario()).unwrap()
    }

    pub fn warnings(&self) -> Vec<String> {
        self.blueprint().warnings.into_iter().map(|warning| warning.text).collect()
    }

    pub fn board(&self) -> HuntBoard {
        Run::new(self.0.clone(), None).board().of::<HuntBoard>().unwrap().clone()
    }

    pub fn places(&self, tile: Tile) -> Vec<Place> {
        let HuntBoard { width, tiles, .. } = self.board();
        let indexes = (0..tiles.len()).filter(|&index| tiles[index] == tile);
        indexes.map(|index| [(index % width) as i16, (index / width) as i16]).collect()
    }

    /// Up to five rooms around the blank map's, behind keys and plates that lie anywhere and may be shared.
    pub fn museum(chance: &mut Chance) -> Self {
        let mut drawing = Self::blank();
        let mut rooms = vec![[[0, 0], [12, 7]]];
        for _ in 0..chance.between(2, 5) {
            let [first, last] = chance.pick(&rooms[rooms.len().saturating_sub(2)..]);
            let (size, across) =
                ([chance.between(4, 9), chance.between(4, 8)], chance.between(0, 1) as usize);
            let mut from = [0, 1].map(|axis| chance.between(first[axis] - size[axis] + 3, last[axis] - 3));
            from[across] = chance.pick(&[first[across] - size[across], last[across]]);
            let to = [from[0] + size[0], from[1] + size[1]];
            let [right, down] = drawing.try_drag(Tool::Room, from, to).unwrap();
            rooms.push([from, to]);
            rooms.iter_mut().flatten().for_each(|[x, y]| (*x, *y) = (*x + right, *y + down));
        }
        let inside = |chance: &mut Chance, [first, last]: [Place; 2]| {
            [0, 1].map(|axis| chance.between(first[axis] + 1, last[axis] - 1))
        };
        // A stroke that the editor refuses is one that a person could not make either.
        let walls = drawing.places(Tile::Wall);
        for _ in 0..chance.pick(&[0, 0, 6]) {
            let wall = chance.pick(&walls);
            drawing.try_drag(Tool::Doorway, wall, wall).ok();
        }
        let mut openers: Vec<Place> = Vec::new();
        let is_within = |at: &Place, [first, last]: &[Place; 2]| {
            (0..2).all(|axis| (first[axis]..=last[axis]).contains(&at[axis]))
        };
        for (n, own) in rooms.iter().enumerate().skip(1) {
            let mut doorways = drawing.places(Tile::Doorway);
            doorways.retain(|at| is_within(at, own));
            let is_way_in = |at: &&Place| rooms[..n].iter().any(|room| is_within(at, room));
            let Some(&door) = doorways.iter().find(is_way_in) else { continue };
            let locks: [&[Tool]; 6] =
                [&[], &[Tool::Key], &[Tool::Key], &[Tool::Plate], &[Tool::Plate, Tool::Plate], &[Tool::Wire]];
            for tool in chance.pick(&locks) {
                let room =
                    if chance.between(0, 5) == 0 { chance.pick(&rooms) } else { chance.pick(&rooms[..n]) };
                let is_shared = matches!(tool, Tool::Wire) && !openers.is_empty();
                let from = if is_shared { chance.pick(&openers) } else { inside(chance, room) };
                openers.extend(drawing.try_drag(tool.clone(), from, door).ok().map(|_| from));
            }
        }
        let mut additions = vec![(Tool::Crown, rooms[rooms.len() - 1])];
        additions.extend((0..chance.between(0, 2)).map(|_| (Tool::Gem, chance.pick(&rooms))));
        let thieves = 0..chance.between(0, 7);
        let trades = [chance.pick(&["robber", "locksmith"]), "robber", "locksmith"];
        additions.extend(thieves.map(|_| (thief(chance.pick(&trades)), rooms[0])));
        for (tool, room) in additions {
            let at = inside(chance, room);
            drawing.try_drag(tool, at, at).ok();
        }
        drawing
    }
}

pub fn thief(kind: &str) -> Tool {
    Tool::Agent { team: "crew".into(), kind: kind.into() }
}

pub struct Chance(Pcg32);

impl Chance {
    pub fn new(seed: u32) -> Self {
        Self(Pcg32::seed_from_u64(seed.into()))
    }

    /// Both ends included.
    pub fn between(&mut self, least: i16, most: i16) -> i16 {
        least + (self.0.next_u32() % (most - least + 1) as u32) as i16
    }

    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.0.next_u32() as usize % choices.len()].clone()
    }
}
