//! The safe zone, and what sets VIPs, offenders and wanted agents apart.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use macroquad::color::Color;
use regroup_engine::view::Figure;
use regroup_flags::view::{Badge, FlagsScene};

use super::{FIGURE_HEIGHT, RESOURCE, Theme};
use crate::stage::marks::{RING, arc};
use crate::stage::moment::Moment;
use crate::stage::painter::{Painter, Shape};
use crate::stage::palette::WHITE;

const SAFE: Color = Color::from_hex(0x2FA9B8);
const CARD: Color = Color::from_hex(0xE5322D);
const DASHES: u8 = 28;
/// Hops a second, and their height in units.
const HOP: (f32, f32) = (2.5, 11.0);

/// What lies on the floor.
pub fn below(painter: &mut Painter, scene: &FlagsScene, moment: &Moment) {
    let unit = painter.unit();
    if let Some(radius) = scene.safe_zone {
        painter.shape(Shape::disc(Vec2::ZERO, radius), SAFE.with_alpha(0.12));
        let pitch = TAU / f32::from(DASHES);
        for from in (0..DASHES).map(|dash| f32::from(dash) * pitch) {
            let dash: Vec<Vec2> = arc(Vec2::ZERO, Vec2::splat(radius), from, pitch * 0.55).collect();
            painter.polyline(&dash, 2.2 * unit, SAFE);
        }
    }
    for (at, badge) in worn(scene, moment) {
        let Badge::Vip { escort } = badge else { continue };
        let escort = escort.and_then(|escort| moment.figure(escort));
        let colour = escort.map_or(RESOURCE, |escort| moment.team_colour(moment.agent(escort).team));
        let ring = Shape::ellipse(at, RING * 1.35 * unit);
        painter.shape(ring, colour.with_alpha(0.22));
        painter.shape(ring.outlined(2.0 * unit), colour);
        if let Some(escort) = escort {
            painter.shape(Shape::line(at, moment.place(escort), 4.0 * unit), colour);
        }
    }
}

/// What hangs over heads.
pub fn above(painter: &mut Painter, scene: &FlagsScene, theme: &Theme, moment: &Moment) {
    let unit = painter.unit();
    for (at, badge) in worn(scene, moment) {
        let over = painter.camera.above(at, FIGURE_HEIGHT + 12.0);
        match badge {
            Badge::Booked => {
                for (margin, colour) in [(1.5, WHITE), (0.0, CARD)] {
                    let half = (vec2(5.5, 7.5) + margin) * unit;
                    let corners = [half, vec2(-half.x, half.y), -half, vec2(half.x, -half.y)];
                    painter.feathered(
                        &corners.map(|corner| (over + corner.rotate(Vec2::from_angle(0.2)), colour)),
                    );
                }
            }
            Badge::Wanted => {
                painter.shape(Shape::disc(over, 7.0 * unit).outlined(2.0 * unit), theme.ink);
                for arm in [Vec2::X, Vec2::Y].map(|way| way * 10.0 * unit) {
                    painter.shape(Shape::line(over - arm, over + arm, 1.4 * unit), theme.ink);
                }
            }
            Badge::Vip { .. } | Badge::Referee | Badge::Cheering => {}
        }
    }
}

/// How many units a figure is off the ground.
pub fn hop(figure: &Figure, scene: &FlagsScene, moment: &Moment) -> f32 {
    let phase = (moment.decorative_time() * HOP.0 + f32::from(figure.id.0) * 0.37).fract();
    let is_cheering = scene.badges.contains(&(figure.id, Badge::Cheering));
    if is_cheering { 4.0 * phase * (1.0 - phase) * HOP.1 } else { 0.0 }
}

/// Whether a figure's part in the game is special enough to be named on the stage.
pub fn is_notable(figure: &Figure, scene: &FlagsScene) -> bool {
    let mut own = scene.badges.iter().filter(|&&(agent, _)| agent == figure.id);
    own.any(|(_, badge)| matches!(badge, Badge::Vip { .. } | Badge::Referee | Badge::Wanted))
}

fn worn<'a>(scene: &'a FlagsScene, moment: &'a Moment) -> impl Iterator<Item = (Vec2, Badge)> + 'a {
    scene.badges.iter().filter_map(|&(agent, badge)| Some((moment.place(moment.figure(agent)?), badge)))
}
