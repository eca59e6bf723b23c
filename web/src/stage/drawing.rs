use glam::Vec2;
use macroquad::color::Color;
use regroup_engine::view::Cast;

use super::camera::Camera;
use super::moment::Moment;
use super::overlay::Overlay;
use super::painter::Painter;

/// How one game is drawn, on one board.
pub trait Drawing {
    /// Opposite corners of the board.
    fn bounds(&self) -> [Vec2; 2];

    fn figures(&self) -> FigureSize;

    /// What does not move.
    fn scenery(&self, painter: &mut Painter, cast: &Cast, dark: bool);

    /// What moves. Returns the colour of the background.
    fn action(&mut self, painter: &mut Painter, moment: &Moment, dark: bool) -> Color;

    /// Adds what only this game has to what the page puts over the canvas.
    fn annotate<'a>(&'a self, overlay: &mut Overlay<'a>, camera: &Camera, moment: &Moment);
}

#[derive(Clone, Copy)]
pub struct FigureSize {
    pub scale: f32,
    /// Units from a figure's place to its top.
    pub height: f32,
    /// And to its bottom.
    pub footing: f32,
}
