//! Doors, and the plates that are wired to them.

use glam::{Vec2, vec2};
use regroup_hunt::view::{DoorFrame, HuntBoard, HuntScene};

use crate::stage::atlas::Sprite;
use crate::stage::painter::{Painter, Shape};
use crate::stage::palette::{KEY, NIGHT, PLATE, mix};

/// Seconds that a door takes to slide. To the game it is open or shut at once.
const SLIDE: f32 = 0.2;

/// How far each door has slid open.
#[derive(Default)]
pub struct Doors {
    openness: Vec<f32>,
    time: f32,
}

impl Doors {
    /// Slides the doors toward how they are in the game. After a jump in time they are simply there.
    pub fn follow(&mut self, open: &[bool], time: f32) {
        let step = if time < self.time { 1.0 } else { (time - self.time) / SLIDE };
        self.time = time;
        self.openness.truncate(open.len());
        for (door, target) in open.iter().map(|&open| f32::from(open)).enumerate() {
            match self.openness.get_mut(door) {
                Some(openness) => *openness += (target - *openness).clamp(-step, step),
                None => self.openness.push(target),
            }
        }
    }

    pub fn paint(&self, painter: &mut Painter, board: &HuntBoard, scene: &HuntScene) {
        for frame in &board.doors {
            for &plate in &frame.plates {
                wire(painter, board.plates[plate], frame, scene.plates_pressed[plate]);
            }
        }
        for (&at, &pressed) in board.plates.iter().zip(&scene.plates_pressed) {
            plate(painter, at, pressed);
        }
        for (frame, &openness) in board.doors.iter().zip(&self.openness) {
            door(painter, frame, openness);
        }
    }
}

fn door(painter: &mut Painter, frame: &DoorFrame, openness: f32) {
    let (colour, emblem) =
        if frame.plates.is_empty() { (KEY, Sprite::LockEmblem) } else { (PLATE, Sprite::PlateEmblem) };
    let middle = frame.span[0].midpoint(frame.span[1]);
    for jamb in frame.span {
        let edge = middle.lerp(jamb, openness * 0.85);
        let size = (edge - jamb).abs() + 0.5;
        painter.shape(Shape::rect(edge.midpoint(jamb), size, 0.14), colour);
    }
    painter.sprite(emblem, middle, 0.85, colour.with_alpha(1.0 - openness));
}

fn plate(painter: &mut Painter, at: Vec2, pressed: bool) {
    let slab = Shape::rect(at, Vec2::splat(1.45), 0.26);
    if pressed {
        painter.glow(at, 2.2, PLATE.with_alpha(0.45));
    }
    painter.shape(slab, mix(NIGHT, PLATE, if pressed { 0.55 } else { 0.2 }));
    painter.shape(slab.outlined(0.1), PLATE);
    painter.shape(Shape::disc(at, 0.38).outlined(0.1), PLATE);
    painter.shape(Shape::disc(at, 0.15), PLATE);
}

/// It turns one right angle, so as to meet the door head on.
fn wire(painter: &mut Painter, plate: Vec2, frame: &DoorFrame, live: bool) {
    let [a, b] = frame.span;
    let door = a.midpoint(b);
    let bend = if a.x == b.x { vec2(plate.x, door.y) } else { vec2(door.x, plate.y) };
    painter.polyline(&[plate, bend, door], 0.1, if live { PLATE } else { mix(NIGHT, PLATE, 0.5) });
}
