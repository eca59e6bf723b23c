//! Fits the board into the stage, and converts between metres and the page's pixels.

use glam::{Vec2, vec2};
use macroquad::math::Rect;
use serde::Deserialize;

/// The canvas, in CSS pixels.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Viewport {
    pub size: Vec2,
    pub pixel_ratio: f32,
    /// Opposite corners of the part that the score and the narration leave free.
    pub free: [Vec2; 2],
}

/// How near the page wants to look, and at what.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct Lens {
    /// At 1 the whole board fits.
    pub zoom: f32,
    /// Metres from the middle of the board to the place in the middle of the free part.
    pub shift: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// CSS pixels in a metre.
    pub scale: f32,
    /// Metres in a unit of the figures' SVGs.
    pub unit: f32,
    /// Metres in a device pixel.
    pub device_pixel: f32,
    /// The place at the canvas's top left corner.
    origin: Vec2,
    /// Metres across and down the canvas.
    span: Vec2,
}

/// A small map stops growing here, in CSS pixels a metre.
const MAX_SCALE: f32 = 34.0;

impl Camera {
    /// The closest camera that shows everything between two corners, and then looks through a lens.
    pub fn fit([min, max]: [Vec2; 2], figure_size: f32, viewport: Viewport, lens: Lens) -> Self {
        let [free_min, free_max] = viewport.free;
        let room = (free_max - free_min).max(Vec2::ONE);
        let scale = (room / (max - min).max(Vec2::ONE)).min_element().min(MAX_SCALE) * lens.zoom;
        Self {
            scale,
            unit: figure_unit(scale) * figure_size,
            device_pixel: 1.0 / (scale * viewport.pixel_ratio),
            origin: min.midpoint(max) + lens.shift - free_min.midpoint(free_max) / scale,
            span: viewport.size / scale,
        }
    }

    pub fn to_page(self, place: Vec2) -> Vec2 {
        (place - self.origin) * self.scale
    }

    pub fn to_world(self, point: Vec2) -> Vec2 {
        self.origin + point / self.scale
    }

    /// The part of the world that fills the canvas.
    pub fn visible(self) -> Rect {
        Rect::new(self.origin.x, self.origin.y, self.span.x, self.span.y)
    }

    /// Whether a place is on the canvas.
    pub fn shows(self, place: Vec2) -> bool {
        place.cmpge(self.origin).all() && place.cmple(self.origin + self.span).all()
    }

    /// A place some units above another, on the screen.
    pub fn above(self, place: Vec2, units: f32) -> Vec2 {
        place - vec2(0.0, units * self.unit)
    }
}

/// Figures shrink more slowly than the board, so that they can be told apart on a phone, until they
/// would bury it.
fn figure_unit(scale: f32) -> f32 {
    (0.058 * (20.0 / scale).powf(0.38)).min(0.11)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_board_is_centred_in_the_free_part_and_fills_its_tighter_side() {
        let free = [vec2(10.0, 50.0), vec2(390.0, 350.0)];
        let board = [vec2(-20.0, -10.0), vec2(20.0, 10.0)];
        let viewport = Viewport { size: vec2(400.0, 400.0), pixel_ratio: 1.5, free };
        let camera = Camera::fit(board, 1.0, viewport, Lens { zoom: 1.0, shift: Vec2::ZERO });

        assert!(camera.to_page(board[0]).abs_diff_eq(vec2(10.0, 105.0), 0.01));
        assert!(camera.to_page(board[1]).abs_diff_eq(vec2(390.0, 295.0), 0.01));
        assert!(camera.to_world(vec2(200.0, 200.0)).abs_diff_eq(Vec2::ZERO, 0.01));

        let near = Camera::fit(board, 1.0, viewport, Lens { zoom: 4.0, shift: vec2(15.0, 5.0) });
        assert!(near.to_page(vec2(16.0, 5.0)).abs_diff_eq(vec2(238.0, 200.0), 0.01));
        assert!(near.shows(board[1]) && !near.shows(Vec2::ZERO));
    }
}
