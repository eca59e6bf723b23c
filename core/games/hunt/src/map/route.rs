use glam::Vec2;
use regroup_ai::Tick;
use serde::Serialize;

use super::{Cell, Doors, Map};

/// Metres from the end at which a way is over.
const ARRIVED: f32 = 0.05;
/// Ticks after which a sneak finds its way again, as fields of vision move.
const SNEAK_RETHINKS: Tick = 6;
/// Ticks for which a sneak waits for a view to clear. One who holds a plate never looks away.
const SNEAK_WAITS: Tick = 2 * regroup_engine::time::TICKS_PER_SECOND;

/// The way that an agent is following. It is found again only when something that it rests on changes.
#[derive(Clone, Default, Serialize)]
pub struct Route {
    /// The tile of the destination, and the doors that were open.
    basis: Option<(Cell, Doors)>,
    /// The next one first.
    pub corners: Vec<Vec2>,
    /// Ticks that a sneak has stood and waited.
    waited: Tick,
}

impl Route {
    /// The point to walk toward now. None on arrival, or if there is no way.
    pub fn follow(&mut self, from: Vec2, to: Vec2, open: Doors, map: &Map) -> Option<Vec2> {
        if self
            .corners
            .get(1)
            .is_some_and(|&beyond| map.is_clear(from, beyond, open) || from.distance(self.corners[0]) < 0.1)
        {
            self.corners.remove(0);
        }
        let basis = Some((Cell::at(to), open));
        // Going around someone can put a wall between an agent and its next corner.
        let is_walled_off = |&next: &Vec2| !map.is_walkable(Cell::at(from.move_towards(next, 0.5)), open);
        if self.basis != basis || self.corners.first().is_some_and(is_walled_off) {
            *self = Self { basis, corners: map.route(from, to, open).unwrap_or_default(), waited: 0 };
        }
        if let Some(end) = self.corners.last_mut().filter(|end| Cell::at(**end) == Cell::at(to)) {
            *end = to;
        }
        if matches!(*self.corners, [end] if from.distance(end) < ARRIVED) {
            self.clear();
        }
        self.corners.first().copied()
    }

    /// The same, going around the places that are watched. None also while it must wait for them to clear.
    pub fn sneak(
        &mut self,
        from: Vec2,
        to: Vec2,
        open: Doors,
        map: &Map,
        now: Tick,
        is_watched: impl Fn(Vec2) -> bool,
    ) -> Option<Vec2> {
        if self.basis.take().is_some() || now.is_multiple_of(SNEAK_RETHINKS) {
            let at_any_length = self.waited > SNEAK_WAITS;
            self.corners = map.covert_route(from, to, open, at_any_length, is_watched).unwrap_or_default();
        }
        while self.corners.first().is_some_and(|&next| from.distance(next) < ARRIVED) {
            self.corners.remove(0);
        }
        self.waited += Tick::from(self.corners.is_empty());
        self.corners.first().copied()
    }

    pub fn clear(&mut self) {
        (self.basis, self.waited) = (None, 0);
        self.corners.clear();
    }
}
