//! Floors and walls.

use std::collections::BTreeMap;

use glam::{IVec2, Vec2, vec2};
use macroquad::color::Color;
use regroup_hunt::view::{Loot, Tile};

use super::floor_plan::{Direction, FloorPlan, Ground};
use crate::stage::painter::{Painter, Shape};

const WALL: Color = Color::from_hex(0x8E9BC6);
const WALL_FACE: Color = Color::from_hex(0x33406C);
const MASONRY: Color = Color::from_hex(0x131A2F);
const STEP: Color = Color::from_hex(0x2D3B65);
const PAINTINGS: [Color; 4] = [
    Color::from_hex(0xA3706B),
    Color::from_hex(0x538399),
    Color::from_hex(0x97886A),
    Color::from_hex(0x746CAB),
];

/// Metres of a wall's face that show below its top.
const FACE_HEIGHT: f32 = 0.85;
/// Below this many pixels a metre, patterns would only shimmer.
const PATTERN_SCALE: f32 = 6.0;

#[derive(Clone, Copy, PartialEq)]
enum Flooring {
    Plain,
    Boards,
    Marble,
    Velvet,
}

pub fn floors(painter: &mut Painter, plan: &FloorPlan) {
    let floorings = floorings(plan);
    let patterned = painter.camera.scale >= PATTERN_SCALE;
    let colour = |square: IVec2, ground| match ground {
        Ground::Outside => None,
        Ground::Masonry => Some(MASONRY),
        Ground::Floor(room) => {
            let flooring = room.map_or(Flooring::Plain, |room| floorings[&room]);
            Some(flooring.colour(if patterned { square } else { IVec2::ZERO }))
        }
    };

    // Squares of one colour join into strips, or a large map would take a great many triangles.
    let mut strips: Vec<(IVec2, IVec2, Color)> = Vec::new();
    for square in plan.places() {
        if let Some(halves) = plan.halves(square) {
            for (corners, ground) in halves {
                if let Some(colour) = colour(square, ground) {
                    painter.polygon(corners.map(|corner| corner.as_vec2()), colour);
                }
            }
        } else if let Some(colour) = colour(square, plan.ground(square)) {
            match strips.last_mut() {
                Some((_, last, same)) if *same == colour && *last + IVec2::X == square => *last = square,
                _ => strips.push((square, square, colour)),
            }
        }
    }
    for (first, last, colour) in strips {
        painter.rect(first.as_vec2(), last.as_vec2() + 1.0, colour);
    }
}

pub fn walls(painter: &mut Painter, plan: &FloorPlan) {
    for at in plan.places() {
        wall_face(painter, plan, at);
    }
    for at in plan.places() {
        painting(painter, plan, at);
        match plan.tile(at) {
            Tile::Doorway => doorstep(painter, plan, at),
            Tile::Wall if is_pillar(plan, at) => painter.shape(Shape::disc(at.as_vec2(), 0.4), WALL),
            _ => {}
        }
    }
    let hairline = 1.0 / painter.camera.scale;
    for wall in plan.walls() {
        let width = f32::max(if wall.outer { 0.4 } else { 0.3 }, hairline);
        painter.shape(Shape::line(wall.from.as_vec2(), wall.to.as_vec2(), width), WALL);
    }
}

impl Flooring {
    fn colour(self, square: IVec2) -> Color {
        Color::from_hex(match self {
            Self::Plain => 0x19223C,
            Self::Boards if square.x % 2 == 0 => 0x1B2643,
            Self::Boards => 0x1A2441,
            Self::Marble if (square / 2).element_sum() % 2 == 0 => 0x202D4E,
            Self::Marble => 0x223052,
            Self::Velvet => 0x262A52,
        })
    }
}

/// The largest room gets marble and a room with a crown velvet. The rest go by their size.
fn floorings(plan: &FloorPlan) -> BTreeMap<u16, Flooring> {
    let mut areas = BTreeMap::<u16, usize>::new();
    for &room in plan.board.rooms.iter().flatten() {
        *areas.entry(room).or_default() += 1;
    }
    let largest = areas.values().copied().max().unwrap_or(0);
    let by_size = |area| match area {
        _ if area == largest => Flooring::Marble,
        _ if area * 5 > largest * 2 => Flooring::Boards,
        _ => Flooring::Plain,
    };
    let crowns = plan.board.stands.iter().filter(|(loot, _)| *loot == Loot::Crown);
    let vaults = crowns.filter_map(|(_, at)| Some((plan.room(at.round().as_ivec2())?, Flooring::Velvet)));
    areas.into_iter().map(|(room, area)| (room, by_size(area))).chain(vaults).collect()
}

/// The side of a wall that faces the viewer.
fn wall_face(painter: &mut Painter, plan: &FloorPlan, square: IVec2) {
    let floor_below = |corner: IVec2| {
        let mut halves = plan.halves(square).into_iter().flatten();
        halves.any(|(corners, ground)| corners[2] == square + corner && matches!(ground, Ground::Floor(_)))
    };
    let drop = vec2(0.0, FACE_HEIGHT);
    let mut hang = |ends: [IVec2; 2]| {
        let [from, to] = ends.map(|end| (square + end).as_vec2());
        painter.feathered(&[from, to, to + drop, from + drop].map(|corner| (corner, WALL_FACE)));
    };
    if has_straight_face(plan, square) {
        hang([IVec2::ZERO, IVec2::X]);
    } else if floor_below(IVec2::Y) {
        hang([IVec2::ZERO, IVec2::ONE]);
    } else if floor_below(IVec2::ONE) {
        hang([IVec2::Y, IVec2::X]);
    }
}

fn has_straight_face(plan: &FloorPlan, square: IVec2) -> bool {
    plan.has_wall(square, Direction::East) && matches!(plan.ground(square), Ground::Floor(_))
}

/// One here and there on the long walls. Its place decides its looks, so a map always looks the same.
fn painting(painter: &mut Painter, plan: &FloorPlan, at: IVec2) {
    let has_room = has_straight_face(plan, at) && has_straight_face(plan, at - IVec2::X);
    let is_clear = (-1..=1).all(|dx| plan.room(at + IVec2::new(dx, 1)).is_some());
    let lot = (at.x / 2 * 3 + at.y * 7) as usize;
    if at.x % 2 == 0 && lot % 5 < 3 && has_room && is_clear {
        let size = vec2(1.0 + (lot % 3) as f32 * 0.25, 0.38);
        painter
            .shape(Shape::rect(at.as_vec2() + vec2(0.0, 0.52), size, 0.03), PAINTINGS[lot % PAINTINGS.len()]);
    }
}

/// Steps outside a doorway that leads out of the building.
fn doorstep(painter: &mut Painter, plan: &FloorPlan, at: IVec2) {
    let ways_out = [IVec2::Y, IVec2::NEG_Y, IVec2::X, IVec2::NEG_X].into_iter();
    for out in ways_out.filter(|&out| plan.tile(at + out) == Tile::Outside).map(|out| out.as_vec2()) {
        for depth in [0.1, 0.45] {
            let (centre, half): (Vec2, Vec2) = (at.as_vec2() + out * depth, out.perp() * (1.0 - depth));
            painter.shape(Shape::line(centre - half, centre + half, 0.15), STEP);
        }
    }
}

fn is_pillar(plan: &FloorPlan, at: IVec2) -> bool {
    let around = (-1..=1).flat_map(|y| (-1..=1).map(move |x| IVec2::new(x, y)));
    around.filter(|&offset| plan.tile(at + offset) == Tile::Wall).count() == 1
}
