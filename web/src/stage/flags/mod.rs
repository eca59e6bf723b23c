//! Capture the Flag: solids on a hexagonal board.

mod arena;
mod badges;
mod effects;
mod fighters;
mod hero;

use std::iter;

use glam::{Vec2, vec2};
use macroquad::color::Color;
use regroup_engine::view::{Board, Cast};
use regroup_flags::view::{FlagsBoard, FlagsScene, SparkKind};

use super::atlas::Sprite;
use super::camera::Camera;
use super::drawing::{Drawing, FigureSize};
use super::messages;
use super::moment::Moment;
use super::overlay::Overlay;
use super::painter::{Painter, Shape};
use super::palette::{WHITE, mix};

/// Units from a solid's place to its top.
pub const FIGURE_HEIGHT: f32 = 34.0;

/// Units above the floor at which bullets fly.
pub const SHOT_HEIGHT: f32 = 10.0;

const RESOURCE: Color = Color::from_hex(0xE8A62A);

/// The colours that differ between the light and the dark page.
pub struct Theme {
    pub table: Color,
    board: Color,
    edge: Color,
    lines: Color,
    /// The top of a pillar, and its side.
    stone: [Color; 2],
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
            stone: [pick(0xE2DED2, 0x46537F), pick(0xB8B2A1, 0x303B60)],
            shadow: pick(0x171B26, 0x000000).with_alpha(if dark { 0.3 } else { 0.11 }),
            track: pick(0xDAD6CB, 0x39446A),
            ink: pick(0x171B26, 0xEDF0F7),
            neutral: pick(0x303C44, 0x566072),
        }
    }
}

pub struct Arena(FlagsBoard);

impl Arena {
    pub fn of(board: &Board) -> Option<Box<dyn Drawing>> {
        Some(Box::new(Self(board.of().cloned()?)))
    }
}

impl Drawing for Arena {
    fn bounds(&self) -> [Vec2; 2] {
        arena::bounds(&self.0)
    }

    /// Solids stand shoulder to shoulder, so they are drawn smaller than people.
    fn figures(&self) -> FigureSize {
        FigureSize { scale: 0.86, height: FIGURE_HEIGHT, footing: 21.0 }
    }

    fn scenery(&self, painter: &mut Painter, cast: &Cast, dark: bool) {
        arena::scenery(painter, &self.0, cast, &Theme::new(dark));
    }

    fn action(&mut self, painter: &mut Painter, moment: &Moment, dark: bool) -> Color {
        let theme = Theme::new(dark);
        action(painter, &self.0, moment.detail(), &theme, moment);
        theme.table
    }

    fn annotate<'a>(&'a self, overlay: &mut Overlay<'a>, camera: &Camera, moment: &Moment) {
        let (board, scene): (_, &FlagsScene) = (&self.0, moment.detail());
        for pin in &mut overlay.pins {
            pin.notable = moment.figure(pin.agent).is_some_and(|figure| badges::is_notable(figure, scene));
        }
        let player = moment.scene.figures.iter().position(|figure| Some(figure.id) == moment.player);
        if let Some((hero, fighter)) = overlay.hero.as_mut().zip(player.map(|place| scene.fighters[place])) {
            hero.muzzle = camera.to_page(camera.above(hero.place, SHOT_HEIGHT));
            (hero.health, hero.ready) = (Some(fighter.health), fighter.ready);
        }
        overlay.bases =
            board.bases.iter().map(|&(team, at)| (team, camera.to_page(arena::gate(board, at)))).collect();
        overlay.safe_zone = scene.safe_zone.map(|radius| camera.to_page(vec2(0.0, -0.6 * radius)));
        let fallen = scene.fallen.iter().find(|fallen| Some(fallen.agent) == moment.player);
        overlay.back_in = fallen.map(|fallen| fallen.seconds_left);
        let absorbed =
            scene.sparks.iter().filter(|spark| spark.kind == SparkKind::Absorbed && !moment.is_crowded());
        overlay.absorbed = absorbed.map(|spark| camera.to_page(spark.at)).collect();
    }
}

fn action(painter: &mut Painter, board: &FlagsBoard, scene: &FlagsScene, theme: &Theme, moment: &Moment) {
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

    hero::paint(painter, board, scene, theme, moment);
    fighters::benches(painter, board, scene, theme, moment);

    for flag in scene.flags.iter().filter(|flag| flag.carrier.is_none()) {
        // Centred on its place, or those at the back of a base would stick out of the arena.
        let foot = flag.at + vec2(-6.0, 13.0) * unit;
        painter.shape(Shape::ellipse(foot, vec2(5.0, 2.4) * unit), theme.shadow);
        fighters::flag(painter, flag.origin, foot, 0.0, moment);
    }
    for index in moment.back_to_front() {
        fighters::fighter(painter, &figures[index], &scene.fighters[index], scene, theme, moment);
    }
    badges::above(painter, scene, theme, moment);
    for flag in &scene.flags {
        if let Some(carrier) = flag.carrier.and_then(|carrier| moment.figure(carrier)) {
            let lean = 0.2 + 0.07 * (moment.decorative_time() * 11.0).sin();
            fighters::flag(
                painter,
                flag.origin,
                moment.place(carrier) + vec2(6.0, -20.0) * unit,
                lean,
                moment,
            );
        }
    }

    for bullet in &scene.bullets {
        effects::bullet(painter, bullet, moment);
    }
    for spark in scene.sparks.iter().filter(|spark| !moment.is_crowded() || spark.kind != SparkKind::Spent) {
        if painter.camera.shows(spark.at) {
            effects::spark(painter, spark, theme, moment);
        }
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
