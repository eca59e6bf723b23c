//! Whether a crew can still win: a search over rooms that knows the rules, and nothing of plans.

use std::collections::BTreeSet;

use glam::Vec2;
use regroup_engine::run::Run;
use regroup_hunt::setup::HuntSetup;
use regroup_hunt::view::{HuntBoard, HuntScene, Loot, Tile};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Thief {
    room: u16,
    is_locksmith: bool,
    is_up: bool,
    /// A bit for each stand whose key or treasure it carries.
    load: u32,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Heist {
    thieves: Vec<Thief>,
    /// Each stand whose thing lies about, with its room.
    lying: Vec<(usize, u16)>,
    unlocked: BTreeSet<usize>,
    stolen: u32,
}

struct Museum {
    board: HuntBoard,
    /// From a room to the next, with the door between them.
    ways: BTreeSet<(u16, u16, Option<usize>)>,
    /// For each door, the stand of its key.
    keys: Vec<Option<usize>>,
}

/// For the stock types, on a map whose rooms no furniture divides.
pub fn can_win(run: &Run) -> bool {
    let museum = Museum::of(run);
    let (needed, start) = (run.status().scores[0].needs, museum.heist(run));
    let (mut seen, mut next) = (BTreeSet::new(), vec![start]);
    while let Some(mut heist) = next.pop() {
        // Any walk can be walked back, so nothing is lost by going on from the first gain alone.
        while museum.gain(&mut heist) {
            next.clear();
        }
        heist.thieves.sort();
        if heist.stolen >= needed {
            return true;
        } else if seen.insert(heist.clone()) {
            next.extend(museum.walks(&heist));
        }
    }
    false
}

impl Museum {
    fn of(run: &Run) -> Self {
        let (board, doors) =
            (run.board().of::<HuntBoard>().unwrap().clone(), &HuntSetup::of(run.document().scenario()).doors);
        let stand = |name: &String| board.stand_names.iter().position(|own| own == name);
        let keys = board.doors.iter().map(|door| doors[&door.name].key.as_ref().and_then(stand)).collect();
        let mut museum = Self { board, ways: BTreeSet::new(), keys };
        for at in museum.places(Tile::Doorway) {
            let door = museum.board.doors.iter().position(|door| at.clamp(door.span[0], door.span[1]) == at);
            for step in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
                let rooms = museum.room_at(at - step).zip(museum.room_at(at + step));
                museum.ways.extend(rooms.map(|(from, to)| (from, to, door)));
            }
        }
        museum
    }

    fn heist(&self, run: &Run) -> Heist {
        let (scene, cast) = (run.scene(), run.cast().agents);
        let hunt = &scene.detail.of::<HuntScene>().unwrap().clone();
        let thieves =
            scene.figures.iter().filter(|figure| cast[figure.id.index()].kind != "guard").map(|figure| {
                Thief {
                    room: self.nearest_room(figure.at),
                    is_locksmith: cast[figure.id.index()].kind == "locksmith",
                    is_up: !figure.stunned,
                    load: hunt
                        .items
                        .iter()
                        .filter(|item| item.carrier == Some(figure.id))
                        .map(|item| 1 << item.stand)
                        .sum(),
                }
            });
        let lying = hunt.items.iter().filter(|item| item.carrier.is_none());
        Heist {
            thieves: thieves.collect(),
            lying: lying.map(|item| (item.stand, self.nearest_room(item.at))).collect(),
            unlocked: (0..self.keys.len())
                .filter(|&door| self.keys[door].is_some() && hunt.doors_open[door])
                .collect(),
            stolen: run.status().scores[0].has,
        }
    }

    /// Does all that those who are up can do where they stand. Returns whether there was anything.
    fn gain(&self, heist: &mut Heist) -> bool {
        let before = heist.clone();
        for place in (0..before.thieves.len()).filter(|&place| before.thieves[place].is_up) {
            let mut thief = heist.thieves[place];
            for (stand, &(loot, home)) in self.board.stands.iter().enumerate() {
                if (loot == Loot::Key) == thief.is_locksmith && heist.lying.contains(&(stand, thief.room)) {
                    heist.lying.retain(|&(own, _)| own != stand);
                    thief.load |= 1 << stand;
                }
                let is_out = thief.room != self.nearest_room(home)
                    || thief.room == self.nearest_room(self.board.entrance);
                if loot != Loot::Key && thief.load >> stand & 1 == 1 && is_out {
                    (thief.load, heist.stolen) = (thief.load - (1 << stand), heist.stolen + 1);
                }
            }
            let doors =
                self.ways.iter().filter(|&&(from, ..)| from == thief.room).filter_map(|&(.., door)| door);
            heist
                .unlocked
                .extend(doors.filter(|&door| self.keys[door].is_some_and(|key| thief.load >> key & 1 == 1)));
            heist.thieves[place] = thief;
            heist
                .thieves
                .iter_mut()
                .filter(|other| other.room == thief.room)
                .for_each(|other| other.is_up = true);
        }
        *heist != before
    }

    /// Each way in which one thief can walk into the next room, while others hold the plates of its door.
    fn walks(&self, heist: &Heist) -> Vec<Heist> {
        let mut walks = Vec::new();
        for (place, thief) in heist.thieves.iter().enumerate().filter(|(_, thief)| thief.is_up) {
            let helpers_in = |room| {
                let up = heist.thieves.iter().filter(|other| other.is_up && other.room == room);
                up.count() - usize::from(room == thief.room)
            };
            let is_open = |door: usize| {
                let plates = self.board.doors[door].plates.iter();
                let rooms = Vec::from_iter(plates.map(|&plate| self.nearest_room(self.board.plates[plate])));
                let is_held =
                    |&room: &u16| rooms.iter().filter(|&&own| own == room).count() <= helpers_in(room);
                if rooms.is_empty() { heist.unlocked.contains(&door) } else { rooms.iter().all(is_held) }
            };
            for &(_, to, _) in
                self.ways.iter().filter(|&&(from, _, door)| from == thief.room && door.is_none_or(is_open))
            {
                let mut next = heist.clone();
                next.thieves[place].room = to;
                walks.push(next);
            }
        }
        walks
    }

    fn places(&self, tile: Tile) -> Vec<Vec2> {
        let HuntBoard { width, tiles, .. } = &self.board;
        let indexes = (0..tiles.len()).filter(|&index| tiles[index] == tile);
        indexes.map(|index| Vec2::new((index % width) as f32, (index / width) as f32)).collect()
    }

    fn room_at(&self, at: Vec2) -> Option<u16> {
        *self.board.rooms.get(at.y.round() as usize * self.board.width + at.x.round() as usize)?
    }

    /// A door that shuts pushes whoever is in it to the nearer side.
    fn nearest_room(&self, at: Vec2) -> u16 {
        let nearest =
            || self.places(Tile::Floor).into_iter().min_by(|a, b| a.distance(at).total_cmp(&b.distance(at)));
        self.room_at(at).or_else(|| self.room_at(nearest()?)).unwrap()
    }
}
