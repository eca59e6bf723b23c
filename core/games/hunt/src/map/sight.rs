//! Lines of sight. They stop at the thin walls that are drawn, so a figure sees what its cone shows.

use glam::Vec2;

use super::{Cell, DoorId, Doors, Map, Tiles};
use crate::view::Tile;

impl Map {
    pub fn is_in_sight(&self, from: Vec2, to: Vec2, open: Doors) -> bool {
        let (direction, distance) = (to - from).normalize_and_length();
        self.ray(from, direction, distance, open) >= distance
    }

    /// Whether a door is within some metres of a place, with no wall between.
    pub fn is_at_door(&self, from: Vec2, door: DoorId, metres: f32, open: Doors) -> bool {
        let door = self.door(door);
        door.distance(from) <= metres && door.sides.iter().any(|&side| self.is_in_sight(from, side, open))
    }

    /// How far one sees along a unit vector, up to `range`.
    pub fn ray(&self, from: Vec2, direction: Vec2, range: f32, open: Doors) -> f32 {
        // Walk the tiles that the ray crosses: Amanatides and Woo's traversal.
        let mut cell = Cell::at(from);
        let (sign, pace) = (direction.signum(), direction.abs().max(Vec2::splat(1e-9)).recip());
        let mut exit = ((cell.centre() - from) * sign + 0.5) * pace;
        loop {
            self.meter.charge(1, 8);
            if let Some(hit) = self.hit(cell, from, direction, open) {
                return hit.min(range);
            }
            let crossed = exit.min_element();
            if crossed >= range {
                return range;
            } else if self.tiles.index(cell).is_none() {
                return crossed;
            } else if exit.x <= exit.y {
                (cell, exit.x) = (cell.offset(sign.x as i16, 0), exit.x + pace.x);
            } else {
                (cell, exit.y) = (cell.offset(0, sign.y as i16), exit.y + pace.y);
            }
        }
    }

    /// Every wall's line, once.
    pub fn walls(&self) -> Vec<[Vec2; 2]> {
        let is_wall = |cell| self.tiles.get(cell) == Tile::Wall;
        let onward = |cell: Cell| {
            Tiles::joints(cell, is_wall).filter(move |&other| other > cell).map(move |other| [cell, other])
        };
        self.tiles
            .cells()
            .filter(|&cell| is_wall(cell))
            .flat_map(onward)
            .map(|ends| ends.map(Cell::centre))
            .collect()
    }

    /// Where a ray meets the pieces of wall within one tile, which run from its centre halfway to each joint.
    fn hit(&self, cell: Cell, from: Vec2, direction: Vec2, open: Doors) -> Option<f32> {
        let is_opaque = |cell| match self.tiles.get(cell) {
            Tile::Doorway => !self.is_walkable(cell, open),
            tile => tile == Tile::Wall,
        };
        if !is_opaque(cell) {
            return None;
        }
        let start = cell.centre() - from;
        let crossing = |joint: Cell| {
            let piece = joint.centre() - cell.centre();
            let slant = direction.perp_dot(piece);
            let (distance, along) = (start.perp_dot(piece) / slant, start.perp_dot(direction) / slant);
            // The pieces overlap a little, so that no ray slips through where two meet.
            (distance >= 0.0 && (-0.01..=0.51).contains(&along)).then_some(distance)
        };
        Tiles::joints(cell, is_opaque).filter_map(crossing).min_by(f32::total_cmp)
    }
}
