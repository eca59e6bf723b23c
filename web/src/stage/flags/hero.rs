//! What only the person's agent has: a ring that reloads, a line of fire, and the way home with a flag.

use glam::Vec2;
use regroup_flags::view::{FlagsBoard, FlagsScene};

use super::{RESOURCE, SHOT_HEIGHT, Theme};
use crate::stage::marks::RING;
use crate::stage::moment::Moment;
use crate::stage::painter::{Painter, Shape};

/// Units from the agent to the first dot of its line of fire, and between dots.
const DOTS: (f32, f32) = (30.0, 10.0);

/// It all lies on the floor.
pub fn paint(painter: &mut Painter, board: &FlagsBoard, scene: &FlagsScene, theme: &Theme, moment: &Moment) {
    let mut cast = moment.scene.figures.iter().zip(&scene.fighters);
    let Some((figure, fighter)) = cast.find(|(figure, _)| Some(figure.id) == moment.player) else { return };
    let (at, unit, team) = (moment.place(figure), painter.unit(), moment.agent(figure).team);
    let ready = fighter.ready.unwrap_or(1.0);

    let radii = RING * 1.7 * unit;
    painter.shape(Shape::ellipse(at, radii), RESOURCE.with_alpha(0.2));
    painter.shape(Shape::ellipse(at, radii).outlined(1.2 * unit), theme.ink.with_alpha(0.3));
    painter.progress(at, radii, ready, 2.8 * unit, if ready < 1.0 { RESOURCE } else { theme.ink });
    painter.pointer(at, radii, moment.aim.unwrap_or(figure.facing), theme.ink);

    if let Some(aim) = moment.aim {
        let colour = theme.ink.with_alpha(if ready < 1.0 { 0.3 } else { 0.75 });
        let is_clear =
            |&place: &Vec2| board.cover.iter().all(|pillar| pillar.at.distance(place) > pillar.radius);
        let stops = (0u16..).map(|dot| (DOTS.0 + f32::from(dot) * DOTS.1) * unit);
        let places = stops.take_while(|&stop| stop < fighter.range).map(|stop| at + aim * stop);
        let dots: Vec<Vec2> =
            places.take_while(is_clear).map(|place| painter.camera.above(place, SHOT_HEIGHT)).collect();
        dots.iter().for_each(|&dot| painter.shape(Shape::disc(dot, 1.3 * unit), colour));
        if let Some(&end) = dots.last() {
            painter.shape(Shape::disc(end, 5.5 * unit).outlined(1.6 * unit), colour);
        }
    }

    let home = board.bases.iter().find(|&&(owner, _)| owner == team);
    if let Some(&(_, home)) = home.filter(|_| scene.flags.iter().any(|flag| flag.carrier == Some(figure.id)))
    {
        let colour = moment.team_colour(team);
        painter.intention(&[at, home], colour, theme.board);
        let pulse = (moment.decorative_time() * 1.2).fract();
        let halo = Shape::disc(home, board.base_radius * (1.06 + 0.25 * pulse)).outlined(3.0 * unit);
        painter.shape(halo, colour.with_alpha(0.7 * (1.0 - pulse)));
    }
}
