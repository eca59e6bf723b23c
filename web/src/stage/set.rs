//! What stays the same from frame to frame: the board, the cast, the camera and the painted scenery.

use std::rc::Rc;

use glam::Vec2;
use macroquad::math::Rect;
use macroquad::models::Mesh;
use regroup_sim::Run;
use regroup_sim::view::{Board, Cast, Detail};
use wasm_bindgen::JsValue;
use web_sys::js_sys::Function;

use super::atlas::Atlas;
use super::camera::{Camera, Viewport};
use super::moment::Moment;
use super::painter::Painter;
use super::screen::Picture;
use super::{Frame, flags, hunt, palette};

/// A set is built anew when any of this changes.
#[derive(Clone, Copy, PartialEq)]
pub struct Setting {
    pub revision: u32,
    pub viewport: Viewport,
    pub dark: bool,
}

pub struct Set {
    pub setting: Setting,
    pub board: Board,
    pub camera: Camera,
    cast: Rc<Cast>,
    atlas: Atlas,
    scenery: Rc<[Mesh]>,
    doors: hunt::Doors,
}

impl Set {
    pub fn build(
        setting: Setting,
        board: Board,
        cast: Cast,
        old: Option<Self>,
        rasterise: &Function,
    ) -> Result<Self, JsValue> {
        let camera = match &board {
            Board::Hunt(board) => Camera::fit(hunt::bounds(board), 1.0, setting.viewport),
            Board::Flags(board) => Camera::fit(flags::bounds(board), flags::FIGURE_SIZE, setting.viewport),
        };

        let scale = Atlas::scale_for(&camera);
        let atlas = match old {
            Some(old) if old.atlas.scale == scale && old.cast.teams == cast.teams => old.atlas,
            _ => Atlas::new(rasterise, scale)?,
        };

        let mut painter = Painter::new(&camera, &atlas);
        match &board {
            Board::Hunt(board) => hunt::scenery(&mut painter, board),
            Board::Flags(board) => {
                flags::scenery(&mut painter, board, &cast, &flags::Theme::new(setting.dark))
            }
        }
        let scenery = painter.finish().into();
        Ok(Self { setting, board, camera, cast: cast.into(), atlas, scenery, doors: hunt::Doors::default() })
    }

    /// Paints what moves over the scenery.
    pub fn perform<'run>(&mut self, run: &'run Run, frame: &Frame) -> (Picture, Moment<'run>) {
        let moment = Moment::new(run, Rc::clone(&self.cast), frame);
        let mut painter = Painter::new(&self.camera, &self.atlas);
        let background = match (&self.board, &moment.scene.detail) {
            (Board::Hunt(board), Detail::Hunt(scene)) => {
                self.doors.follow(&scene.doors_open, moment.time());
                hunt::action(&mut painter, board, scene, &self.doors, &moment);
                palette::NIGHT
            }
            (Board::Flags(board), Detail::Flags(scene)) => {
                let theme = flags::Theme::new(frame.dark);
                flags::action(&mut painter, board, scene, &theme, &moment);
                theme.table
            }
            _ => unreachable!("a new run brings a new revision, and so a new set"),
        };

        let (corner, size) = (self.camera.to_world(Vec2::ZERO), frame.viewport.size / self.camera.scale);
        let picture = Picture {
            background,
            visible: Rect::new(corner.x, corner.y, size.x, size.y),
            atlas: self.atlas.texture.clone(),
            scenery: Rc::clone(&self.scenery),
            action: painter.finish(),
        };
        (picture, moment)
    }

    /// In units.
    pub fn figure_height(&self) -> f32 {
        match self.board {
            Board::Hunt(_) => hunt::FIGURE_HEIGHT,
            Board::Flags(_) => flags::FIGURE_HEIGHT,
        }
    }
}
