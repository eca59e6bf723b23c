//! The faults that are done to a hunt's things: a key is taken away, or a door is jammed.

use regroup_engine::command::Fault;
use regroup_engine::view::Prop;

use super::World;
use crate::beliefs::Whereabouts;
use crate::setting::Setting;

impl World {
    /// Injects or lifts a fault. Returns whether there was anything to do it to.
    pub fn tamper(&mut self, fault: &Fault, in_force: bool, setting: Setting) -> bool {
        let map = setting.map;
        match fault {
            Fault::JamDoor(name) => {
                let is_jammed = |&door: &_| {
                    if map.door(door).name == *name { in_force } else { self.jammed.contains(door) }
                };
                self.jammed = map.door_ids().filter(is_jammed).collect();
                true
            }
            Fault::TakeKey(name) => {
                let key = map.item_ids().find(|&item| map.is_key(item) && map.item(item).name == *name);
                let Some(key) = key.filter(|&key| self.place_of(key).is_some() == in_force) else {
                    return false;
                };
                self.items[usize::from(key.0)] =
                    if in_force { Whereabouts::Saved } else { Whereabouts::Lying(map.item(key).home) };
                true
            }
            _ => false,
        }
    }

    /// Every door, and the keys that are still in play.
    pub fn props(&self, Setting { map, society, .. }: Setting) -> Vec<Prop> {
        let doors = map.doors.iter().map(|door| Prop {
            fault: Fault::JamDoor(door.name.clone()),
            at: door.centre(),
            carrier: None,
        });
        let keys = map.item_ids().filter(|&item| map.is_key(item)).filter_map(|key| {
            let carrier = self.item(key).carrier().map(|by| society.name(by).to_owned());
            Some(Prop { fault: Fault::TakeKey(map.item(key).name.clone()), at: self.place_of(key)?, carrier })
        });
        doors.chain(keys).collect()
    }
}
