//! What each tool does. An `Ok` says what was done, and an `Err` why nothing was.

use glam::Vec2;

use super::pieces::{Kind, Piece, quote};
use super::walls::Area;
use super::{Draft, Stroke, Tool};
use crate::actions::SECURE;
use crate::map::{CROWN_VALUE, Cell, LONGEST_SIDE};
use crate::setting::Skill;
use crate::view::Tile;

/// Metres by which a stroke may miss what it is meant for.
const SLACK: f32 = 1.5;
/// Metres above its place that a figure covers on the stage.
const FIGURE_HEIGHT: f32 = 2.0;
/// A narrower or shallower room has no space for its name.
const NAMED_ROOM: [i16; 2] = [8, 6];

const ROOMS: &str = "gallery archive library study salon cabinet atrium office chapel armoury";
const DOORS: &str = "oak-door steel-door glass-door bronze-door ebony-door cedar-door";
const KEYS: &str = "key brass-key silver-key iron-key copper-key golden-key";
const PLATES: &str = "plate stone-plate marble-plate slate-plate granite-plate onyx-plate";
const GEMS: &str = "ruby jade pearl opal amber topaz";
const CROWNS: &str = "crown tiara diadem";
const GUARDS: &str = "Gus Gwen Gil Greta";
const PEOPLE: &str = "Kit Ida Rae Sam Max Zoe Lou Ned Ava Tom Una Eli";

type Said = Result<String, String>;

impl Draft<'_> {
    pub(super) fn draw(&mut self, stroke: &Stroke) -> Said {
        let [from, to] = self.ends(stroke);
        match &stroke.tool {
            Tool::Move => self.shift(from, to),
            Tool::Room => self.build(Area::between(from, to)),
            Tool::Doorway if self.walls.cut_doorway(from, to) => {
                Ok("Cut a doorway. A key or a plate makes it a door.".into())
            }
            Tool::Doorway => Err(NO_PASSAGE.into()),
            Tool::Furniture => self.furnish(Area::between(from, to)),
            Tool::Erase if from == to => self.erase(from),
            Tool::Erase => self.clear(Area::between(from, to)),
            Tool::Key => self.place_opener(Kind::Key, KEYS, from, to),
            Tool::Plate => self.place_opener(Kind::Plate, PLATES, from, to),
            Tool::Wire => match (self.opener_at(from), self.opener_at(to)) {
                (Some(opener), _) => self.wire(opener, to),
                (None, Some(opener)) => self.wire(opener, from),
                (None, None) => Err("A wire runs from a key or a plate to a doorway.".into()),
            },
            Tool::Gem => self.place(Kind::Treasure, GEMS, to, Vec::new()),
            Tool::Crown => self.place(Kind::Treasure, CROWNS, to, vec![format!("value = {CROWN_VALUE}")]),
            Tool::Exit => self.shift_piece(0, to),
            Tool::Agent { team, kind } => self.recruit(team, kind, to),
        }
    }

    /// A stroke's ends, moved to what they are meant for.
    pub(super) fn ends(&self, stroke: &Stroke) -> [Cell; 2] {
        let most = 2 * LONGEST_SIDE as i16;
        let [from, to] =
            [stroke.from, stroke.to].map(|end| end.map(|n| n.clamp(-most, most))).map(|[x, y]| Cell(x, y));
        let area = Area::between(from, to);
        let passage = |cell| nearest(cell, &|near| self.walls.passage(near).is_some());
        let doorway = |cell| nearest(cell, &|near| self.walls.get(near) == Tile::Doorway);
        let piece = |cell, fits: &dyn Fn(Kind) -> bool| self.piece_near(cell, fits).map(|piece| piece.at);
        let floor = |cell| nearest(cell, &|near| self.is_free(near)).unwrap_or(cell);
        // A wire cuts a wall only if it ends on it, or a plate beside a wall would open it.
        let socket = |cell| doorway(cell).unwrap_or(cell);
        match stroke.tool {
            Tool::Room if area.is_thin() => {
                let [width, height] = area.size();
                [from, if width > height { Cell(to.0, from.1) } else { Cell(from.0, to.1) }]
            }
            Tool::Room => {
                let Area(first, last) = self.walls.snapped(area);
                [first, last]
            }
            Tool::Doorway => {
                let start = passage(from).unwrap_or(from);
                [start, if from == to { start } else { to }]
            }
            Tool::Move => {
                let pressed = Some(from).filter(|&cell| self.walls.get(cell) == Tile::Doorway);
                let held =
                    pressed.or_else(|| piece(from, &|kind| kind != Kind::Door)).or_else(|| doorway(from));
                let held = held.unwrap_or(from);
                [held, if from == to { held } else { to }]
            }
            Tool::Erase if from == to && self.walls.get(from) == Tile::Floor => {
                [piece(from, &|kind| kind != Kind::Door).unwrap_or(from); 2]
            }
            Tool::Erase | Tool::Furniture => [from, to],
            Tool::Wire => {
                let opener = |cell| piece(cell, &|kind| matches!(kind, Kind::Key | Kind::Plate));
                match (opener(from), opener(to)) {
                    (Some(opener), _) => [opener, if from == to { opener } else { socket(to) }],
                    (None, opener) => [socket(from), opener.unwrap_or_else(|| socket(to))],
                }
            }
            Tool::Key | Tool::Plate if from.centre().distance(to.centre()) > SLACK => {
                [floor(from), socket(to)]
            }
            _ => [floor(to); 2],
        }
    }

    /// Puts right what a stroke has upset: things that stand in a wall, and doors without a doorway or a lock.
    /// Returns the doors that have lost their doorway.
    pub(super) fn settle(&mut self) -> Result<Vec<String>, String> {
        for index in 0..self.pieces.len() {
            let Piece { kind, at, .. } = self.pieces[index];
            if kind != Kind::Door && self.walls.get(at) != Tile::Floor {
                let distance = |cell: &Cell| cell.centre().distance_squared(at.centre()) as u32;
                let free = self.walls.floor().filter(|&cell| self.is_free(cell)).min_by_key(distance);
                self.pieces[index].at = free.ok_or_else(|| {
                    format!("That would leave no floor for {}.", self.pieces[index].title())
                })?;
            }
        }
        let is_unhinged =
            |door: &mut Piece| door.kind == Kind::Door && self.walls.doorway(door.at).is_empty();
        let unhinged = self.pieces.extract_if(.., is_unhinged).map(|door| door.title()).collect();
        let all = self.pieces.clone();
        let exists = |kind, name: &String| all.iter().any(|piece| piece.kind == kind && piece.name == *name);
        self.pieces.retain_mut(|door| {
            door.key.take_if(|key| !exists(Kind::Key, key));
            door.plates.retain(|plate| exists(Kind::Plate, plate));
            door.kind != Kind::Door || door.key.is_some() || !door.plates.is_empty()
        });
        Ok(unhinged)
    }

    fn build(&mut self, area: Area) -> Said {
        if area.is_thin() {
            let refusal = "A room is at least 3 by 3. A line makes a wall, but only indoors.";
            return if self.walls.build_wall(area) {
                Ok("Built a wall.".into())
            } else {
                Err(refusal.into())
            };
        }
        let has_doorway = self.walls.build_room(area);
        let [width, height] = area.size();
        let sign = Cell(area.0.0 + width / 2, area.1.1 - 1);
        let is_named = self.all(Kind::Label).any(|label| area.contains(label.at));
        if width >= NAMED_ROOM[0] && height >= NAMED_ROOM[1] && !is_named && self.is_free(sign) {
            self.add(Kind::Label, ROOMS, sign);
        }
        Ok(format!(
            "Built a room of {width} by {height}{}.",
            if has_doorway { ", with a doorway" } else { "" }
        ))
    }

    fn furnish(&mut self, area: Area) -> Said {
        let is_by_doorway = |cell| nearest(cell, &|near| self.walls.get(near) == Tile::Doorway).is_some();
        let mut cells = area.cells();
        cells.retain(|&cell| self.is_free(cell) && !is_by_doorway(cell));
        let (tile, said) = match area.size() {
            _ if cells.is_empty() => return Err("Furniture stands on free floor, clear of doorways.".into()),
            [1, 1] => (Tile::Statue, "Placed a statue."),
            _ => (Tile::Furniture, "Placed furniture."),
        };
        cells.into_iter().for_each(|cell| self.walls.set(cell, tile));
        Ok(said.into())
    }

    /// Takes away the topmost thing on one tile.
    fn erase(&mut self, cell: Cell) -> Said {
        let on_floor = self.pieces.iter().rposition(|piece| piece.at == cell && piece.kind != Kind::Door);
        match (on_floor.or_else(|| self.door_at(cell)), self.walls.get(cell)) {
            (Some(0), _) => Err("A map needs its exit. It can be moved.".into()),
            (Some(index), _) => Ok(format!("Removed {}.", self.pieces.remove(index).title())),
            (None, Tile::Doorway) => {
                self.wall_up(cell);
                Ok("Walled up the doorway.".into())
            }
            (None, tile @ (Tile::Furniture | Tile::Statue)) => {
                let said = format!("Removed the {}.", self.walls.word(cell));
                let mut next = vec![cell];
                while let Some(part) = next.pop() {
                    if self.walls.get(part) == tile {
                        self.walls.set(part, Tile::Floor);
                        next.extend(Area::around(part, i16::from(tile == Tile::Furniture)).cells());
                    }
                }
                Ok(said)
            }
            (None, Tile::Wall) => self.knock_through(Area(cell, cell)),
            (None, Tile::Floor | Tile::Outside) => {
                Err("Nothing is there. Drag over a room to erase it.".into())
            }
        }
    }

    fn clear(&mut self, area: Area) -> Said {
        let tiles = |test: &dyn Fn(Cell) -> bool| area.cells().into_iter().any(test);
        if area.is_thin() && tiles(&|cell| self.walls.passage(cell).is_some()) {
            return self.knock_through(area);
        } else if !tiles(&|cell| self.walls.is_in_room(cell)) {
            return Err("There is no room there to erase.".into());
        }
        self.walls.demolish(area);
        // People step aside, since the rest of the scenario may speak of them.
        self.pieces
            .retain(|piece| matches!(piece.kind, Kind::Exit | Kind::Agent) || !area.contains(piece.at));
        Ok("Erased that part of the map.".into())
    }

    fn knock_through(&mut self, area: Area) -> Said {
        let refusal = "Only a wall with floor on both sides can go. Drag over a room to erase it.";
        if self.walls.knock_through(area) { Ok("Removed the wall.".into()) } else { Err(refusal.into()) }
    }

    fn shift(&mut self, from: Cell, to: Cell) -> Said {
        if self.walls.get(from) != Tile::Doorway {
            let held = self.pieces.iter().rposition(|piece| piece.at == from);
            return self.shift_piece(held.ok_or("Nothing is there to move.")?, to);
        }
        let door = self.door_at(from);
        self.wall_up(from);
        let to = nearest(to, &|near| self.walls.passage(near).is_some()).ok_or(NO_PASSAGE)?;
        if self.door_at(to).is_some() {
            return Err("That doorway has a door already.".into());
        } else if !self.walls.cut_doorway(to, to) {
            return Err(NO_PASSAGE.into());
        }
        let Some(door) = door else { return Ok("Moved the doorway.".into()) };
        self.pieces[door].at = to;
        Ok(format!("Moved {}.", self.pieces[door].title()))
    }

    fn shift_piece(&mut self, index: usize, to: Cell) -> Said {
        let present = self.pieces[index].at;
        self.pieces[index].at = nearest(to, &|near| near == present || self.is_free(near)).ok_or(NO_FLOOR)?;
        Ok(format!("Moved {}.", self.pieces[index].title()))
    }

    fn place(&mut self, kind: Kind, names: &str, at: Cell, traits: Vec<String>) -> Said {
        if !self.is_free(at) {
            return Err(NO_FLOOR.into());
        }
        let index = self.add(kind, names, at);
        self.pieces[index].traits = traits;
        Ok(format!("Placed {}.", self.pieces[index].title()))
    }

    fn place_opener(&mut self, kind: Kind, names: &str, at: Cell, door: Cell) -> Said {
        let said = self.place(kind, names, at, Vec::new())?;
        if self.walls.passage(door).is_some() { self.wire(self.pieces.len() - 1, door) } else { Ok(said) }
    }

    fn recruit(&mut self, team: &str, kind: &str, at: Cell) -> Said {
        let Skill(secure, _) = SECURE;
        let is_guard = self.scenario.types.get(kind).is_some_and(|kind| kind.actions.contains_key(secure));
        let traits = vec![format!("team = {}", quote(team)), format!("type = {}", quote(kind))];
        let said = self.place(Kind::Agent, if is_guard { GUARDS } else { PEOPLE }, at, traits)?;
        let newest = self.pieces.len() - 1;
        self.pieces[newest].takes_the_player = is_guard && self.scenario.player.is_none();
        Ok(said)
    }

    /// Joins a key or a plate to the door at a place, which it makes if need be, or parts the two.
    fn wire(&mut self, opener: usize, at: Cell) -> Said {
        let opener = self.pieces[opener].clone();
        if !self.walls.cut_doorway(at, at) {
            return Err(format!("Wire {} to a doorway, or to a wall between two rooms.", opener.title()));
        } else if self.walls.doorway(at).is_empty() {
            return Err("A door needs a wall at both ends of its doorway.".into());
        }
        let door = self.door_at(at).unwrap_or_else(|| self.add(Kind::Door, DOORS, at));
        let door = &mut self.pieces[door];
        let (key, mut plates) = (door.key.take(), std::mem::take(&mut door.plates));
        let was_wired = match opener.kind {
            Kind::Key => key.as_ref() == Some(&opener.name),
            _ => plates.contains(&opener.name),
        };
        let added = Some(opener.name.clone()).filter(|_| !was_wired);
        if opener.kind == Kind::Key {
            door.key = added;
        } else {
            plates.retain(|plate| *plate != opener.name);
            door.plates = plates.into_iter().chain(added).collect();
        }
        Ok(match door.plates.len() {
            _ if was_wired => format!("Took the wire off {}.", opener.title()),
            0 | 1 => format!("Now {} opens {}.", opener.title(), door.title()),
            plates => format!("Now {} needs {plates} plates at once.", door.title()),
        })
    }

    /// Adds a piece under the first of some names that is free, and returns its index.
    fn add(&mut self, kind: Kind, names: &str, at: Cell) -> usize {
        let numbered = |round| {
            names
                .split(' ')
                .map(move |name| if round == 1 { name.to_owned() } else { format!("{name}-{round}") })
        };
        let is_taken = |name: &String| {
            let agents = &self.scenario.agents;
            self.pieces.iter().any(|piece| piece.name == *name)
                || self.scenario.teams.contains_key(name)
                || agents.iter().any(|(entry, agent)| agent.names(entry).any(|single| single == *name))
        };
        let name = (1u32..).flat_map(numbered).find(|name| !is_taken(name)).unwrap_or_default();
        self.pieces.push(Piece::new(kind, name, at));
        self.pieces.len() - 1
    }

    fn wall_up(&mut self, doorway: Cell) {
        for cell in self.walls.doorway(doorway).into_iter().chain([doorway]) {
            self.walls.set(cell, Tile::Wall);
        }
    }

    fn door_at(&self, cell: Cell) -> Option<usize> {
        let doorway = self.walls.doorway(cell);
        self.pieces.iter().position(|piece| piece.kind == Kind::Door && doorway.contains(&piece.at))
    }

    fn opener_at(&self, cell: Cell) -> Option<usize> {
        self.pieces.iter().position(|piece| piece.at == cell && matches!(piece.kind, Kind::Key | Kind::Plate))
    }

    fn piece_near(&self, cell: Cell, fits: &dyn Fn(Kind) -> bool) -> Option<&Piece> {
        let point = cell.centre();
        let miss = |piece: &Piece| {
            let (feet, is_figure) = (piece.at.centre(), piece.kind == Kind::Agent);
            let head = feet - Vec2::Y * if is_figure { FIGURE_HEIGHT } else { 0.0 };
            // What stands on the very tile comes before a figure whose head covers it.
            point.distance(point.clamp(head, feet)) + point.distance(feet) / 100.0
        };
        let near = self.pieces.iter().filter(|piece| fits(piece.kind) && miss(piece) <= SLACK);
        near.min_by(|a, b| miss(a).total_cmp(&miss(b)))
    }

    fn is_free(&self, cell: Cell) -> bool {
        self.walls.get(cell) == Tile::Floor && self.pieces.iter().all(|piece| piece.at != cell)
    }
}

const NO_FLOOR: &str = "That needs free floor, inside a room.";
const NO_PASSAGE: &str = "A doorway needs a wall with floor on both sides.";

/// The tile itself if it fits, or else the nearest of its neighbours that does.
fn nearest(cell: Cell, fits: &dyn Fn(Cell) -> bool) -> Option<Cell> {
    let around = Area::around(cell, 1).cells().into_iter().filter(|&near| fits(near));
    around.min_by_key(|near| (near.0 - cell.0).abs() + (near.1 - cell.1).abs())
}
