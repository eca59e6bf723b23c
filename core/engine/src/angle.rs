//! Trigonometry that gives the same bits on every target. glam's own is the standard library's, which does not.
//!
//! glam's `libm` feature would mend that, but it also makes every square root a slow routine in WebAssembly.

use glam::Vec2;

/// The unit vector at an angle from the x axis.
pub fn direction(radians: f32) -> Vec2 {
    let (sin, cos) = libm::sincosf(radians);
    Vec2::new(cos, sin)
}

/// The angle of a vector from the x axis.
pub fn of(vector: Vec2) -> f32 {
    libm::atan2f(vector.y, vector.x)
}

/// A vector turned toward another, by `radians` at most.
pub fn turned(vector: Vec2, toward: Vec2, radians: f32) -> Vec2 {
    // `angle_to` is a polynomial, and so the same everywhere.
    direction(vector.angle_to(toward).clamp(-radians, radians)).rotate(vector)
}
