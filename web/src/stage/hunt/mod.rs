//! Treasure Hunt: a museum at night.

mod cues;
mod doors;
mod floor_plan;
mod people;
mod props;
mod reactions;
mod rooms;

use std::iter;

pub use doors::Doors;
use glam::{Vec2, vec2};
use macroquad::color::Color;
use regroup_sim::view::{HuntBoard, HuntScene, Tile, Vision};

use super::messages;
use super::moment::Moment;
use super::painter::Painter;
use super::palette::{NIGHT, TROUBLE, mix};
use floor_plan::FloorPlan;
pub use people::is_alarmed;

/// Units from a person's feet to the top of their hat.
pub const FIGURE_HEIGHT: f32 = 48.0;

const LAMP: Color = Color::from_hex(0xFFD98A);
const DUSK: Color = Color::from_hex(0xFF9A4D);

pub fn bounds(board: &HuntBoard) -> [Vec2; 2] {
    [Vec2::splat(-0.5), vec2(board.width as f32, board.height as f32) - 0.4]
}

/// Where a room's name goes, clear of what stands under it and of the paintings on the wall above it.
pub fn sign(board: &HuntBoard, at: Vec2) -> Vec2 {
    let hides_it = |stand: &Vec2| (stand.x - at.x).abs() < 1.5 && (0.0..2.5).contains(&(stand.y - at.y));
    if let Some(stand) = board.stands.iter().map(|&(_, stand)| stand).find(hides_it) {
        return at.with_y(stand.y + 1.25);
    }
    let above = (at.y as usize).saturating_sub(1) * board.width + at.x as usize;
    if board.tiles.get(above) == Some(&Tile::Wall) { at + vec2(0.0, 0.5) } else { at }
}

pub fn scenery(painter: &mut Painter, board: &HuntBoard) {
    let plan = FloorPlan::new(board);
    rooms::floors(painter, &plan);
    rooms::walls(painter, &plan);
    props::furnish(painter, &plan);
}

pub fn action(painter: &mut Painter, board: &HuntBoard, scene: &HuntScene, doors: &Doors, moment: &Moment) {
    for vision in &scene.visions {
        field_of_vision(painter, vision, board, scene, moment);
    }
    doors.paint(painter, board, scene);
    props::loot(painter, board, scene, moment);

    let figures = &moment.scene.figures;
    for figure in figures.iter().filter(|figure| moment.shows_detail(figure)) {
        let way: Vec<Vec2> =
            iter::once(moment.place(figure)).chain(figure.intention.iter().copied()).collect();
        let colour = people::accent(figure, scene, moment);
        // Those who have no part in a plan must not outshine it.
        let purposeful =
            figure.committed || scene.pursuers.contains(&figure.id) || moment.in_spotlight(figure);
        let strength = if purposeful { 1.0 } else { 0.5 };
        painter.intention(&way, colour.with_alpha(strength), NIGHT.with_alpha(0.55 * strength));
    }
    cues::on_the_floor(painter, scene, moment);
    for figure in figures {
        people::ring(painter, figure, scene, moment);
    }
    for index in moment.back_to_front() {
        people::person(painter, &figures[index], scene, moment);
    }
    for &(agent, thought) in &scene.thoughts {
        if let Some(figure) = moment.figure(agent).filter(|figure| moment.shows_detail(figure)) {
            cues::thought(painter, figure, thought, moment);
        }
    }
    reactions::paint(painter, moment);
    messages::paint(painter, &moment.scene.messages, FIGURE_HEIGHT, moment);
}

fn field_of_vision(
    painter: &mut Painter,
    vision: &Vision,
    board: &HuntBoard,
    scene: &HuntScene,
    moment: &Moment,
) {
    let Some(figure) = moment.figure(vision.agent).filter(|figure| moment.shows_detail(figure)) else {
        return;
    };
    let eye = moment.place(figure);
    let [near, far] = if scene.pursuers.contains(&figure.id) {
        [TROUBLE; 2]
    } else if board.has_rivals {
        // The light is the largest thing about a thief, so it is what tells crews apart.
        [moment.team_colour(moment.agent(figure).team); 2]
    } else {
        [LAMP, DUSK]
    };
    let light = |at: Vec2| {
        (at, mix(near.with_alpha(0.88), far.with_alpha(0.09), (at.distance(eye) / vision.range).min(1.0)))
    };
    painter.feathered(&iter::once(eye).chain(vision.outline.iter().copied()).map(light).collect::<Vec<_>>());
}
