//! The hexagon and its bases.

use std::array;
use std::f32::consts::{FRAC_PI_3, TAU};

use glam::{Vec2, vec2};
use macroquad::color::Color;
use regroup_sim::view::{Cast, FlagsBoard};

use super::Theme;
use crate::stage::marks::arc;
use crate::stage::painter::{Painter, Shape};
use crate::stage::palette::{self, mix};

/// From the centre to a side, in sides.
const APOTHEM: f32 = 0.866_025_4;
/// Rows of triangles from the centre to a side.
const ROWS: i8 = 5;

pub fn bounds(board: &FlagsBoard) -> [Vec2; 2] {
    // The margins hold a base's badge above, and the board's thickness below.
    [vec2(-1.02, -APOTHEM - 0.06) * board.side, vec2(1.02, APOTHEM + 0.04) * board.side]
}

pub fn scenery(painter: &mut Painter, board: &FlagsBoard, cast: &Cast, theme: &Theme) {
    let side = board.side;
    slab(painter, vec2(0.0, 0.028 * side), side, theme.edge);
    slab(painter, Vec2::ZERO, side, theme.board);
    for along in (0..3u8).map(|turn| Vec2::from_angle(f32::from(turn) * FRAC_PI_3)) {
        for row in (1 - ROWS..ROWS).map(|row| f32::from(row) / f32::from(ROWS)) {
            let (middle, half) =
                (along.perp() * row * APOTHEM * side, along * (1.0 - row.abs() / 2.0) * side);
            painter.shape(Shape::line(middle - half, middle + half, 1.0 / painter.camera.scale), theme.lines);
        }
    }

    for (nth, &(team, centre)) in board.bases.iter().enumerate() {
        let base = Base {
            centre,
            radius: board.base_radius,
            out: centre.normalize_or(Vec2::NEG_Y),
            limit: APOTHEM * side,
        };
        base.paint(painter, nth, palette::team(cast, team), theme);
    }
}

/// The middle of the side behind a base, where its badge goes.
pub fn gate(board: &FlagsBoard, base: Vec2) -> Vec2 {
    base.normalize_or(Vec2::NEG_Y) * APOTHEM * board.side
}

fn slab(painter: &mut Painter, centre: Vec2, side: f32, colour: Color) {
    let corners: [Vec2; 7] =
        array::from_fn(|corner| centre + Vec2::from_angle(corner as f32 * FRAC_PI_3) * side);
    painter.polygon(corners, colour);
    painter.polyline(&corners, 0.022 * side, colour);
}

/// A disc that the nearest side of the hexagon may cut off.
struct Base {
    centre: Vec2,
    radius: f32,
    /// Toward that side.
    out: Vec2,
    /// How far that side is from the arena's centre.
    limit: f32,
}

impl Base {
    fn paint(&self, painter: &mut Painter, nth: usize, colour: Color, theme: &Theme) {
        let unit = painter.unit();
        let cut = ((self.limit - self.centre.length()) / self.radius).clamp(-1.0, 1.0).acos();
        let rim: Vec<Vec2> =
            arc(self.centre, Vec2::splat(self.radius), self.out.to_angle() + cut, TAU - 2.0 * cut).collect();
        painter.polygon(rim.iter().copied(), mix(theme.board, colour, 0.16));
        self.pattern(painter, nth, mix(theme.board, colour, 0.55));
        painter.polyline(&rim, 1.8 * unit, colour);
        if let [first, .., last] = rim[..] {
            painter.shape(Shape::line(first, last, 6.0 * unit), colour);
        }
    }

    /// Strokes, dots or crosses in a band inside the rim, so that bases differ without colour too.
    fn pattern(&self, painter: &mut Painter, nth: usize, colour: Color) {
        const MARKS: u8 = 36;
        let (size, middle) = (self.radius * 0.05, self.radius * 0.86);
        for mark in 0..MARKS {
            let ray = Vec2::from_angle(f32::from(mark) / f32::from(MARKS) * TAU).rotate(self.out);
            let at = self.centre + ray * middle;
            if at.dot(self.out) > self.limit - 2.0 * size {
                continue;
            }
            let mut stroke =
                |half: Vec2| painter.shape(Shape::line(at - half, at + half, 0.4 * size), colour);
            match nth % 3 {
                0 => stroke((ray * 1.6 + ray.perp()) * size),
                1 => {
                    let zigzag = if mark % 2 == 0 { size } else { -size };
                    painter.shape(Shape::disc(at + ray * zigzag, 0.55 * size), colour);
                }
                _ => [ray, ray.perp()].into_iter().for_each(|arm| stroke(arm * 0.95 * size)),
            }
        }
    }
}
