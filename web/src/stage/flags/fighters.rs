//! Cones, cubes, spheres and providers, and the flags that they fight over.

use glam::{FloatExt, Vec2, vec2};
use macroquad::color::Color;
use regroup_sim::TeamId;
use regroup_sim::view::{Fighter, Figure};

use super::{FIGURE_HEIGHT, Theme};
use crate::stage::atlas::Sprite;
use crate::stage::marks::RING;
use crate::stage::moment::Moment;
use crate::stage::painter::{Painter, Shape};
use crate::stage::palette::WHITE;

/// Below this many pixels a unit, letters and bars are too small to read.
const LEGIBLE: f32 = 0.4;

pub fn fighter(
    painter: &mut Painter,
    figure: &Figure,
    fighter: &Fighter,
    hop: f32,
    theme: &Theme,
    moment: &Moment,
) {
    let (at, unit, agent) = (moment.place(figure), painter.unit(), moment.agent(figure));
    let (colour, sprite) = (colour(figure, fighter, theme, moment), Sprite::character(&agent.figure, false));

    painter.shape(Shape::ellipse(at + vec2(4.0, 3.0) * unit, vec2(20.0, 8.0) * unit), theme.shadow);
    if figure.committed {
        let ring = Shape::ellipse(at, RING * 1.25 * unit);
        painter.shape(ring, colour.with_alpha(0.18));
        painter.shape(ring.outlined(1.6 * unit), colour);
    }
    if moment.in_spotlight(figure) {
        let radii = RING * 1.45 * unit;
        painter.shape(Shape::ellipse(at, radii).outlined(1.4 * unit), theme.ink);
        painter.pointer(at, radii, figure.facing, theme.ink);
    }
    if fighter.charging {
        let head = painter.camera.above(at, 11.0);
        painter.trail(head, head - figure.facing * 80.0 * unit, 30.0 * unit, colour.with_alpha(0.6));
    }
    let foot = painter.camera.above(at, hop);
    painter.sprite(sprite, foot, 1.0, colour);
    if fighter.carries_resource {
        painter.sprite(Sprite::Resource, painter.camera.above(at, FIGURE_HEIGHT + 3.0), 0.75, WHITE);
    }

    if unit * painter.camera.scale < LEGIBLE {
        return;
    }
    let is_solid = !matches!(sprite, Sprite::Vip | Sprite::Referee | Sprite::Spectator);
    if is_solid && fighter.allegiance.is_none() {
        let face = match sprite {
            Sprite::Cube => vec2(-8.5, -8.0),
            Sprite::Sphere => vec2(0.0, -11.0),
            _ => vec2(0.0, -5.0),
        };
        painter.letter(agent.team, foot + face * unit, 0.95, WHITE);
    }
    if is_solid && !moment.is_crowded() || fighter.health < 1.0 {
        bar(painter, at + vec2(0.0, 15.0) * unit, 4.2, fighter.health, colour, theme);
    }
    if let Some(ready) = fighter.ready.filter(|_| moment.player == Some(figure.id)) {
        bar(painter, at + vec2(0.0, 20.5) * unit, 2.4, ready, theme.ink, theme);
    }
}

/// A provider's colour is its allegiance, softened to suit the teams' colours and to show on either board.
pub fn colour(figure: &Figure, fighter: &Fighter, theme: &Theme, moment: &Moment) -> Color {
    let Some([red, green, blue]) = fighter.allegiance else {
        return moment.team_colour(moment.agent(figure).team);
    };
    let Color { r, g, b, .. } = theme.neutral;
    Color::new(r.lerp(0.86, red), g.lerp(0.64, green), b.lerp(0.87, blue), 1.0)
}

/// A flag whose pole stands on a place.
pub fn flag(painter: &mut Painter, origin: TeamId, foot: Vec2, moment: &Moment) {
    painter.sprite(Sprite::Flag, foot, 1.0, moment.team_colour(origin));
    painter.letter(origin, foot + vec2(7.3, -22.6) * painter.unit(), 0.68, WHITE);
}

fn bar(painter: &mut Painter, centre: Vec2, height: f32, share: f32, colour: Color, theme: &Theme) {
    let unit = painter.unit();
    let [left, right] = [-14.0, 14.0].map(|x| centre + vec2(x * unit, 0.0));
    painter.shape(Shape::line(left, right, height * unit), theme.track);
    painter.shape(Shape::line(left, left.lerp(right, share), height * unit), colour);
}
