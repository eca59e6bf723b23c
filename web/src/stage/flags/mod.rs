//! Capture the Flag: solids on a hexagonal board.

mod arena;
mod badges;
mod fighters;

use std::iter;

pub use arena::{bounds, gate, scenery};
pub use badges::is_notable;
use glam::{Vec2, vec2};
use macroquad::color::Color;
use regroup_sim::view::{FlagsBoard, FlagsScene, Spark, SparkKind};

use super::atlas::Sprite;
use super::messages;
use super::moment::Moment;
use super::painter::{Painter, Shape};
use super::palette::{WHITE, mix};

/// Units from a solid's place to its top.
pub const FIGURE_HEIGHT: f32 = 34.0;

/// Units above the floor at which bullets fly.
pub const SHOT_HEIGHT: f32 = 10.0;

/// Solids stand shoulder to shoulder, so they are drawn smaller than people.
pub const FIGURE_SIZE: f32 = 0.86;

const RESOURCE: Color = Color::from_hex(0xE8A62A);
const SHIELD: Color = Color::from_hex(0x6DB4FF);

/// The colours that differ between the light and the dark page.
pub struct Theme {
    pub table: Color,
    board: Color,
    edge: Color,
    lines: Color,
    shadow: Color,
    /// The empty part of a bar.
    track: Color,
    ink: Color,
    /// A provider with no allegiance.
    neutral: Color,
}

impl Theme {
    pub fn new(dark: bool) -> Self {
        let pick = |light, night| Color::from_hex(if dark { night } else { light });
        Self {
            table: pick(0xE9E6DC, 0x0D1322),
            board: pick(0xFCFBF7, 0x1C253E),
            edge: pick(0xC9C4B6, 0x2A3556),
            lines: pick(0xEFECE3, 0x232D4A),
            shadow: pick(0x171B26, 0x000000).with_alpha(if dark { 0.3 } else { 0.11 }),
            track: pick(0xDAD6CB, 0x39446A),
            ink: pick(0x171B26, 0xEDF0F7),
            neutral: pick(0x303C44, 0x566072),
        }
    }
}

pub fn action(painter: &mut Painter, board: &FlagsBoard, scene: &FlagsScene, theme: &Theme, moment: &Moment) {
    let unit = painter.unit();
    badges::below(painter, scene, moment);
    for (&at, &growth) in board.nodes.iter().zip(&scene.resources) {
        resource_node(painter, at, growth, board, theme);
    }
    for &(team, at) in &scene.mines {
        painter.sprite(Sprite::Mine, at, 1.0, moment.team_colour(team));
    }

    let figures = &moment.scene.figures;
    for (figure, fighter) in
        figures.iter().zip(&scene.fighters).filter(|(figure, _)| moment.shows_detail(figure))
    {
        let Some(&goal) = figure.intention.first() else { continue };
        // A dozen whole ways would cross into a web, so only the spotlight gets them.
        let at = moment.place(figure);
        let way: Vec<Vec2> = if moment.in_spotlight(figure) {
            iter::once(at).chain(figure.intention.iter().copied()).collect()
        } else {
            vec![at, at.move_towards(goal, 84.0 * unit)]
        };
        painter.intention(
            &way,
            fighters::colour(figure, fighter, theme, moment),
            theme.board.with_alpha(0.0),
        );
    }

    if let Some((figure, aim)) = moment.player.and_then(|player| moment.figure(player)).zip(moment.aim) {
        let from = painter.camera.above(moment.place(figure), SHOT_HEIGHT);
        painter.intention(&[from, from + aim * 130.0 * unit], theme.ink, theme.board);
    }

    for flag in scene.flags.iter().filter(|flag| flag.carrier.is_none()) {
        // Centred on its place, or those at the back of a base would stick out of the arena.
        let foot = flag.at + vec2(-6.0, 13.0) * unit;
        painter.shape(Shape::ellipse(foot, vec2(5.0, 2.4) * unit), theme.shadow);
        fighters::flag(painter, flag.origin, foot, moment);
    }
    for index in moment.back_to_front() {
        let hop = badges::hop(&figures[index], scene, moment);
        fighters::fighter(painter, &figures[index], &scene.fighters[index], hop, theme, moment);
    }
    badges::above(painter, scene, theme, moment);
    for flag in &scene.flags {
        if let Some(carrier) = flag.carrier.and_then(|carrier| moment.figure(carrier)) {
            fighters::flag(painter, flag.origin, moment.place(carrier) + vec2(7.0, -20.0) * unit, moment);
        }
    }

    for bullet in &scene.bullets {
        let head = painter.camera.above(bullet.was.lerp(bullet.at, moment.between), SHOT_HEIGHT);
        let colour = moment.team_colour(bullet.team);
        painter.trail(head, head - (bullet.at - bullet.was) * 2.5, 6.0 * unit, colour);
        painter.shape(Shape::disc(head, 3.8 * unit), colour);
    }
    for &effect in &scene.sparks {
        spark(painter, effect, theme);
    }
    messages::paint(painter, &moment.scene.messages, FIGURE_HEIGHT, moment);
}

fn resource_node(painter: &mut Painter, at: Vec2, growth: f32, board: &FlagsBoard, theme: &Theme) {
    // A node is a landmark, so on a large board it does not shrink with the figures.
    let unit = painter.unit().max(board.side / 600.0);
    let disc = Shape::disc(at, 17.0 * unit);
    painter.shape(disc, mix(theme.board, RESOURCE, 0.16));
    if growth < 1.0 {
        painter.shape(disc.outlined(1.4 * unit), mix(theme.board, RESOURCE, 0.3));
        painter.progress(at, Vec2::splat(17.0 * unit), growth, 2.1 * unit, RESOURCE);
    } else {
        painter.shape(disc.outlined(1.4 * unit), RESOURCE);
        painter.sprite(Sprite::Resource, at, 0.9 * unit / painter.unit(), WHITE);
    }
}

fn spark(painter: &mut Painter, Spark { kind, at, age }: Spark, theme: &Theme) {
    let (unit, centre, strength) = (painter.unit(), painter.camera.above(at, 10.0), 1.0 - age);
    let mut burst = |rays: u8, reach: f32, colour: Color| {
        for ray in (0..rays)
            .map(|ray| Vec2::from_angle(f32::from(ray) / f32::from(rays) * std::f32::consts::TAU + 0.4))
        {
            let [from, to] =
                [0.45 + 0.55 * age, 0.75 + 0.25 * age].map(|share| centre + ray * reach * share * unit);
            painter.shape(Shape::line(from, to, 2.0 * unit), colour.with_alpha(strength));
        }
    };
    match kind {
        SparkKind::Hit => burst(6, 24.0, RESOURCE),
        SparkKind::Died => burst(10, 34.0, theme.ink),
        SparkKind::Absorbed => {
            let shield = Shape::disc(centre, (27.0 - 5.0 * age) * unit).outlined(2.2 * unit);
            painter.shape(shield, SHIELD.with_alpha(strength));
        }
        SparkKind::Healed => {
            let at = painter.camera.above(at, FIGURE_HEIGHT + 18.0 * age);
            painter.sprite(Sprite::Resource, at, 0.75, WHITE.with_alpha(strength));
        }
    }
}
