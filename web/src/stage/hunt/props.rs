//! Furniture, statues, and the keys and treasures on their stands.

use glam::{IVec2, Vec2, vec2};
use macroquad::color::Color;
use regroup_sim::view::{HuntBoard, HuntScene, Loot, Tile};

use super::floor_plan::FloorPlan;
use crate::stage::atlas::Sprite;
use crate::stage::moment::Moment;
use crate::stage::painter::{Painter, Shape};
use crate::stage::palette::{KEY, QUIET, TREASURE, WHITE};

const WOOD: Color = Color::from_hex(0x2D3B65);
const WOOD_SIDE: Color = Color::from_hex(0x222E52);

pub fn furnish(painter: &mut Painter, plan: &FloorPlan) {
    for piece in plan.furniture() {
        furniture(painter, piece);
    }
    for &post in &plan.board.posts {
        painter.shape(Shape::ellipse(post, vec2(1.15, 0.78)).outlined(0.07), WHITE.with_alpha(0.16));
    }
    for at in plan.places().filter(|&at| plan.tile(at) == Tile::Statue) {
        let sprite = if at.element_sum() % 3 == 0 { Sprite::Vase } else { Sprite::Statue };
        painter.sprite(sprite, at.as_vec2(), 0.8, WHITE);
    }
    for &(loot, at) in &plan.board.stands {
        painter.sprite(Sprite::Pedestal, at, if loot == Loot::Crown { 1.3 } else { 0.85 }, WHITE);
    }
}

/// Keys and treasures that nobody carries, and the outline of each treasure that has left its stand.
pub fn loot(painter: &mut Painter, board: &HuntBoard, scene: &HuntScene, moment: &Moment) {
    let lying = || scene.items.iter().filter(|item| item.carrier.is_none());
    for &(loot, stand) in &board.stands {
        if loot != Loot::Key && !lying().any(|item| item.at.distance(stand) < 0.1) {
            painter.sprite(Sprite::GemOutline, painter.camera.above(stand, 9.0), 0.85, QUIET);
        }
    }
    for item in lying() {
        let (sprite, colour) = looks(item.loot);
        let (size, lift, halo) = if item.loot == Loot::Crown { (1.0, 11.0, 50.0) } else { (0.9, 8.0, 26.0) };
        let float = (moment.decorative_time() * 2.0 + item.at.x).sin();
        let at = painter.camera.above(item.at, lift + float);
        painter.glow(at, halo * painter.unit(), colour.with_alpha(0.3));
        painter.sprite(sprite, at, size, colour);
    }
}

pub fn looks(loot: Loot) -> (Sprite, Color) {
    match loot {
        Loot::Key => (Sprite::Key, KEY),
        Loot::Gem => (Sprite::Gem, TREASURE),
        Loot::Crown => (Sprite::Crown, TREASURE),
    }
}

/// A narrow piece is a bench, a long one an exhibit, and any other a desk.
fn furniture(painter: &mut Painter, [first, last]: [IVec2; 2]) {
    let centre = (first + last).as_vec2() / 2.0 - vec2(0.0, 0.1);
    let tiles = last - first + 1;
    let size = tiles.as_vec2() - vec2(0.1, 0.3);
    let is_exhibit = tiles.x >= 6 && tiles.y >= 2;
    let radius = if is_exhibit { (size.min_element() / 2.0).min(1.3) } else { 0.2 };
    painter.shape(Shape::rect(centre + vec2(0.0, 0.25), size, radius), WOOD_SIDE);
    painter.shape(Shape::rect(centre, size, radius), WOOD);

    let fitting = |drawing: Vec2| (size / drawing).min_element() / painter.unit();
    if is_exhibit {
        painter.sprite(Sprite::Dinosaur, centre, fitting(vec2(196.0, 54.0)).min(1.5), WHITE);
    } else if tiles.min_element() >= 2 {
        painter.sprite(Sprite::Papers, centre, fitting(vec2(56.0, 28.0)).min(1.0), WHITE);
    }
}
