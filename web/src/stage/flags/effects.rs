//! Bullets, and the brief effects of what has just happened.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use macroquad::color::Color;
use regroup_flags::view::{BulletView, SPARK_LIFE, Spark, SparkKind};

use super::{FIGURE_HEIGHT, RESOURCE, SHOT_HEIGHT, Theme};
use crate::stage::atlas::Sprite;
use crate::stage::marks::{RING, arc};
use crate::stage::moment::Moment;
use crate::stage::painter::{Painter, Shape};
use crate::stage::palette::{WHITE, mix};

pub fn bullet(painter: &mut Painter, bullet: &BulletView, moment: &Moment) {
    let unit = painter.unit();
    let head = painter.camera.above(bullet.was.lerp(bullet.at, moment.between), SHOT_HEIGHT);
    let colour = moment.team_colour(bullet.team);
    painter.trail(head, head - (bullet.at - bullet.was) * 2.8, 7.0 * unit, colour);
    painter.shape(Shape::disc(head, 4.4 * unit), colour);
    painter.shape(Shape::disc(head, 1.8 * unit), mix(colour, WHITE, 0.75));
}

/// From 0 to 1, smoothly between ticks.
pub fn age(spark: &Spark, moment: &Moment) -> f32 {
    (spark.age + moment.between / SPARK_LIFE as f32).min(1.0)
}

pub fn spark(painter: &mut Painter, spark: &Spark, theme: &Theme, moment: &Moment) {
    let (unit, age) = (painter.unit(), age(spark, moment));
    // For those who want less motion an effect only fades.
    let spread = if moment.reduced_motion { 0.7 } else { 1.0 - (1.0 - age).powi(3) };
    let fading = |colour: Color| colour.with_alpha(1.0 - age * age);
    let team = moment.team_colour(moment.member(spark.agent).team);
    let centre = painter.camera.above(spark.at, SHOT_HEIGHT);
    let owner = moment.figure(spark.agent).map_or(spark.at, |figure| moment.place(figure));
    let ripple = |painter: &mut Painter, size: f32, colour| {
        painter.shape(Shape::ellipse(owner, RING * size * unit).outlined(2.6 * unit), fading(colour));
    };
    match spark.kind {
        SparkKind::Hit { .. } => burst(painter, centre, 7, 26.0 * spread, fading(RESOURCE)),
        SparkKind::Spent => burst(painter, centre, 5, 11.0 * spread, team.with_alpha(1.0 - spread)),
        SparkKind::Absorbed => {
            let (middle, toward) = (painter.camera.above(owner, 12.0), (spark.at - owner).to_angle());
            for (radius, half, width) in [(24.0, 0.95, 2.8), (26.0 + 7.0 * spread, 0.5, 1.6)] {
                let curve: Vec<Vec2> =
                    arc(middle, Vec2::splat(radius * unit), toward - half, 2.0 * half).collect();
                painter.polyline(&curve, width * unit, fading(team));
            }
        }
        SparkKind::Healed => {
            let at = painter.camera.above(owner, FIGURE_HEIGHT + 18.0 * spread);
            painter.sprite(Sprite::Resource, at, 0.75, fading(WHITE));
        }
        SparkKind::Died => {
            let flash = Shape::disc(centre, 30.0 * spread * unit);
            painter.shape(flash, team.with_alpha(0.4 * (1.0 - spread)));
            shards(painter, centre, spread, [fading(team), fading(mix(team, WHITE, 0.4))]);
        }
        SparkKind::Respawned => ripple(painter, 3.0 - 1.8 * spread, team),
        SparkKind::Turned => {
            [1.2, 2.2].into_iter().for_each(|reach| ripple(painter, 1.0 + reach * spread, theme.ink))
        }
        SparkKind::Scored => {
            painter.shape(Shape::disc(centre, 70.0 * spread * unit).outlined(3.0 * unit), fading(team));
            shards(painter, centre, 1.5 * spread, [fading(team), fading(RESOURCE)]);
        }
    }
}

/// Short rays that reach some units from a centre.
fn burst(painter: &mut Painter, centre: Vec2, rays: u8, reach: f32, colour: Color) {
    let unit = painter.unit();
    for ray in directions(rays).map(|ray| ray * reach * unit) {
        painter.shape(Shape::line(centre + ray * 0.68, centre + ray, 2.2 * unit), colour);
    }
}

/// Triangles that fly apart and tumble.
fn shards(painter: &mut Painter, centre: Vec2, spread: f32, colours: [Color; 2]) {
    let unit = painter.unit();
    for (nth, way) in directions(9).enumerate() {
        let (reach, size) = [(40.0, 5.0), (26.0, 8.0), (33.0, 6.5)][nth % 3];
        let middle = centre + (way * reach * spread + vec2(0.0, 8.0 * spread * spread)) * unit;
        let turn = way.rotate(Vec2::from_angle(3.0 * spread)) * size * unit;
        let corners = [Vec2::X, vec2(-0.6, 0.7), vec2(-0.4, -0.8)];
        painter.feathered(&corners.map(|corner| (middle + turn.rotate(corner), colours[nth % 2])));
    }
}

fn directions(count: u8) -> impl Iterator<Item = Vec2> {
    (0..count).map(move |nth| Vec2::from_angle(f32::from(nth) / f32::from(count) * TAU + 0.4))
}
