//! Robbers, locksmiths and guards: the rings they stand on, what they carry, and what they send.

use std::f32::consts::TAU;

use glam::{Affine2, Vec2, vec2};
use macroquad::color::Color;
use regroup_sim::event::What;
use regroup_sim::view::{Figure, FlightKind, HuntScene};

use super::{FIGURE_HEIGHT, props};
use crate::stage::atlas::Sprite;
use crate::stage::marks::RING;
use crate::stage::moment::Moment;
use crate::stage::painter::{Painter, Shape};
use crate::stage::palette::{NIGHT, STUNNED, TREASURE, TROUBLE, WHITE};

const STEPS_PER_SECOND: f32 = 5.0;
/// Seconds for which a missed report is shown.
const SILENCE_SHOWN: f32 = 3.0;

/// Whether someone is in pursuit, or is the person's agent and has been seen.
pub fn is_alarmed(figure: &Figure, scene: &HuntScene, moment: &Moment) -> bool {
    scene.pursuers.contains(&figure.id) || (scene.player_seen && moment.player == Some(figure.id))
}

/// The colour of someone's ring and intention.
pub fn accent(figure: &Figure, scene: &HuntScene, moment: &Moment) -> Color {
    if figure.stunned || is_alarmed(figure, scene, moment) {
        TROUBLE
    } else {
        moment.team_colour(moment.agent(figure).team)
    }
}

/// The ring under someone's feet, which points where they look and fills as they work.
pub fn ring(painter: &mut Painter, figure: &Figure, scene: &HuntScene, moment: &Moment) {
    let (at, unit) = (moment.place(figure), painter.unit());
    let (radii, colour) = (RING * unit, accent(figure, scene, moment));
    if moment.selected == Some(figure.id) {
        painter.shape(Shape::ellipse(at, radii * 1.55), WHITE.with_alpha(0.16));
        painter.shape(Shape::ellipse(at, radii * 1.55).outlined(unit), WHITE.with_alpha(0.7));
    }
    if scene.in_reach == Some(figure.id) {
        painter.shape(Shape::ellipse(at, radii * 1.3).outlined(2.2 * unit), TREASURE);
    }
    let floor = if figure.stunned { TROUBLE.with_alpha(0.2) } else { NIGHT.with_alpha(0.55) };
    painter.shape(Shape::ellipse(at, radii), floor);
    painter.shape(Shape::ellipse(at, radii).outlined(1.3 * unit), colour);

    if !figure.stunned {
        painter.pointer(at, radii, figure.facing, colour);
    }
    let timers = scene.working.iter().chain(&scene.caught);
    for &(_, share) in timers.filter(|(agent, _)| *agent == figure.id) {
        painter.progress(at, radii, share, 3.2 * unit, TREASURE);
    }
}

pub fn person(painter: &mut Painter, figure: &Figure, scene: &HuntScene, moment: &Moment) {
    let agent = moment.agent(figure);
    let (at, time) = (moment.place(figure), moment.decorative_time());
    let walking = figure.at.distance(figure.was) > 0.01 && !moment.reduced_motion;
    let stride =
        if walking { (time * STEPS_PER_SECOND * TAU / 2.0 + figure.id.index() as f32).sin() } else { 0.0 };
    // Leaning to one side keeps someone who walks up or down the screen from flipping to and fro.
    let mirror = if figure.facing.x < -0.15 { -1.0 } else { 1.0 };
    let pose = painter.standing(at, 1.0)
        * Affine2::from_scale_angle_translation(
            vec2(mirror, 1.0),
            stride * 0.06,
            vec2(0.0, -1.8 * stride.abs()),
        );

    let cell = painter.atlas.sprite(Sprite::character(&agent.figure, figure.stunned), figure.id.index());
    painter.cell(cell, pose, if figure.stunned { STUNNED } else { moment.team_colour(agent.team) });

    let carried = scene.items.iter().filter(|item| item.carrier == Some(figure.id));
    for (item, hand) in carried.zip([vec2(16.0, -16.0), vec2(-16.0, -16.0)]) {
        let (sprite, colour) = props::looks(item.loot);
        let hand = pose.transform_point2(hand);
        painter.glow(hand, 18.0 * painter.unit(), colour.with_alpha(0.35));
        painter.sprite(sprite, hand, if sprite == Sprite::Crown { 0.62 } else { 0.85 }, colour);
    }
    if figure.stunned {
        for star in [0.0, 1.0, 2.0] {
            let orbit = Vec2::from_angle(time * 2.5 + star * TAU / 3.0);
            let at = pose.transform_point2(vec2(4.0, -42.0) + orbit * vec2(14.0, 4.5));
            painter.sprite(Sprite::Star, at, 0.8 + 0.15 * orbit.y, TROUBLE);
        }
    }
}

/// A coordinator has no body, so its messages rise from a head and fall onto it.
pub fn messages(painter: &mut Painter, scene: &HuntScene, moment: &Moment) {
    let unit = painter.unit();
    let skyward = |figure, share: f32| {
        moment.place(figure) + (vec2(12.0, 4.0 - FIGURE_HEIGHT) + vec2(14.0, -20.0) * share) * unit
    };
    for flight in &scene.messages {
        let Some(figure) = moment.figure(flight.agent).filter(|figure| moment.shows_detail(figure)) else {
            continue;
        };
        let colour = moment.team_colour(flight.coordinator);
        match flight.kind {
            FlightKind::Request => {
                painter.sprite(Sprite::Message, skyward(figure, 1.0 - flight.progress), 0.9, WHITE)
            }
            FlightKind::Answer => {
                painter.sprite(Sprite::Message, skyward(figure, flight.progress), 0.9, colour)
            }
            FlightKind::Report if figure.committed && !moment.reduced_motion => {
                let pip = Shape::disc(skyward(figure, flight.progress * 0.6), 1.5 * unit);
                painter.shape(pip, colour.with_alpha(0.8 - 0.6 * flight.progress));
            }
            FlightKind::Report | FlightKind::Orders => {}
        }
    }

    for what in moment.recent(SILENCE_SHOWN) {
        let What::ReportMissed { agent, .. } = what else { continue };
        let Some(figure) = moment.figure_named(agent) else { continue };
        for share in [0.45, 0.72, 1.0] {
            painter.shape(Shape::disc(skyward(figure, share), 1.5 * unit), TROUBLE);
        }
        let end = skyward(figure, 1.45);
        for arm in [vec2(3.3, 3.3) * unit, vec2(3.3, -3.3) * unit] {
            painter.shape(Shape::line(end - arm, end + arm, 2.1 * unit), TROUBLE);
        }
    }
}
