//! What stays the same from frame to frame: the board, the cast, the camera and the painted scenery.

use std::rc::Rc;

use glam::Vec2;

use macroquad::models::Mesh;
use regroup_sim::Run;
use regroup_sim::view::{Board, Cast, Detail};
use wasm_bindgen::JsValue;
use web_sys::js_sys::Function;

use super::atlas::Atlas;
use super::camera::{Camera, Lens, Viewport};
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
    /// The zoom at which the scenery and the figures are sharp.
    pub zoom: f32,
    /// What to show in place of the board's own bounds, while its map is drawn.
    pub paper: Option<[Vec2; 2]>,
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
        let camera = camera(&board, &setting, Lens { zoom: setting.zoom, shift: Vec2::ZERO });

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
        self.camera = camera(&self.board, &self.setting, frame.lens);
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

        let picture = Picture {
            background,
            visible: self.camera.visible(),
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

/// Opposite corners of what the stage shows when it is not zoomed.
pub fn bounds(board: &Board, setting: &Setting) -> [Vec2; 2] {
    match board {
        Board::Hunt(board) => setting.paper.unwrap_or_else(|| hunt::bounds(board)),
        Board::Flags(board) => flags::bounds(board),
    }
}

fn camera(board: &Board, setting: &Setting, lens: Lens) -> Camera {
    let figure_size = if matches!(board, Board::Flags(_)) { flags::FIGURE_SIZE } else { 1.0 };
    Camera::fit(bounds(board, setting), figure_size, setting.viewport, lens)
}
