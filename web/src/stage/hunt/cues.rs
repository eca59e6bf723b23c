//! What the player needs to outwit a crew: what each thief has in mind, and where a stun is open.

use glam::{Vec2, vec2};
use regroup_engine::view::Figure;
use regroup_hunt::view::{HuntScene, Loot, Thought};

use super::props;
use crate::stage::atlas::Sprite;
use crate::stage::marks::{RING, arc};
use crate::stage::moment::Moment;
use crate::stage::painter::{Painter, Shape};
use crate::stage::palette::{KEY, NIGHT, PLATE, TREASURE, TROUBLE, WHITE};

/// A thought bubble's place from the feet, and its radius, in units. Messages leave from the other side.
const BUBBLE: (Vec2, f32) = (vec2(-20.0, -45.0), 8.5);

/// What lies under the figures.
pub fn on_the_floor(painter: &mut Painter, scene: &HuntScene, moment: &Moment) {
    let unit = painter.unit();
    if let Some(spot) = scene.blind_spot
        && let Some(figure) = moment.figure(spot.agent)
    {
        let (at, from) = (moment.place(figure), (-figure.facing).to_angle() - spot.width / 2.0);
        let rim: Vec<Vec2> = arc(at, Vec2::splat(spot.reach), from, spot.width).collect();
        let is_open = scene.in_reach == Some(spot.agent);
        painter.polygon(
            [at].into_iter().chain(rim.iter().copied()),
            TREASURE.with_alpha(if is_open { 0.4 } else { 0.1 }),
        );
        if is_open {
            painter.polyline(&rim, 2.0 * unit, TREASURE);
        } else {
            rim.iter().step_by(2).for_each(|&dot| painter.shape(Shape::disc(dot, 0.9 * unit), TREASURE));
        }
    }
    for &(_, thought) in &scene.thoughts {
        let Thought::LostSight(Some(at)) = thought else { continue };
        painter.shape(Shape::ellipse(at, RING * unit).outlined(unit), TROUBLE.with_alpha(0.7));
        painter.sprite(Sprite::Query, at, 0.9, TROUBLE);
    }
}

pub fn thought(painter: &mut Painter, figure: &Figure, thought: Thought, moment: &Moment) {
    let (sprite, size, colour) = match thought {
        Thought::Loot(loot) => {
            let (sprite, colour) = props::looks(loot);
            (sprite, if loot == Loot::Crown { 0.32 } else { 0.55 }, colour)
        }
        Thought::Door => (Sprite::LockEmblem, 0.5, KEY),
        Thought::Plate => (Sprite::PlateEmblem, 0.5, PLATE),
        Thought::Exit => (Sprite::Exit, 0.75, WHITE),
        Thought::FirstAid => (Sprite::FirstAid, 0.8, WHITE),
        Thought::InSight => (Sprite::Alarm, 0.9, NIGHT),
        Thought::LostSight(_) => (Sprite::Query, 0.9, TROUBLE),
    };
    let (unit, (offset, radius)) = (painter.unit(), BUBBLE);
    let centre = moment.place(figure) + offset * unit;
    let fill = if thought == Thought::InSight { TROUBLE } else { NIGHT };
    for bubble in
        [Shape::disc(centre + vec2(7.0, 9.5) * unit, 1.8 * unit), Shape::disc(centre, radius * unit)]
    {
        painter.shape(bubble, fill);
        painter.shape(bubble.outlined(0.7 * unit), WHITE.with_alpha(0.45));
    }
    let [min, max] = painter.atlas.sprite(sprite, 0).bounds;
    painter.sprite(sprite, centre - min.midpoint(max) * size * unit, size, colour);
}
