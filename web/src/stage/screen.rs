//! macroquad's window, which shows the latest picture each time that the page asks for a frame.

use std::cell::RefCell;
use std::rc::Rc;

use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation};
use macroquad::prelude::*;

use super::painter::{BATCH_INDICES, BATCH_VERTICES};

pub struct Picture {
    pub background: Color,
    /// The part of the world that fills the canvas.
    pub visible: Rect,
    pub atlas: Texture2D,
    pub scenery: Rc<[Mesh]>,
    pub action: Vec<Mesh>,
}

pub struct Screen(Rc<RefCell<Option<Picture>>>);

impl Screen {
    /// A page can do this only once.
    pub fn open() -> Self {
        let latest = Rc::default();
        let conf = macroquad::conf::Conf {
            draw_call_vertex_capacity: BATCH_VERTICES,
            draw_call_index_capacity: BATCH_INDICES,
            ..Default::default()
        };
        macroquad::Window::from_config(conf, keep_showing(Rc::clone(&latest)));
        // miniquad has just replaced it with its own.
        regroup_web_bridge::panic::set_hook();
        Self(latest)
    }

    pub fn put(&self, picture: Picture) {
        self.0.replace(Some(picture));
    }
}

async fn keep_showing(latest: Rc<RefCell<Option<Picture>>>) {
    let material = material();
    loop {
        if let Some(picture) = &*latest.borrow() {
            show(picture, &material);
        }
        next_frame().await;
    }
}

fn show(picture: &Picture, material: &Material) {
    clear_background(picture.background);
    let Picture { visible, .. } = picture;
    set_camera(&Camera2D { target: visible.center(), zoom: 2.0 / visible.size(), ..Camera2D::default() });
    material.set_texture("Atlas", picture.atlas.clone());
    gl_use_material(material);
    picture.scenery.iter().chain(&picture.action).for_each(draw_mesh);
}

fn material() -> Material {
    let over =
        BlendState::new(Equation::Add, BlendFactor::One, BlendFactor::OneMinusValue(BlendValue::SourceAlpha));
    load_material(
        ShaderSource::Glsl { vertex: include_str!("painter.vert"), fragment: include_str!("painter.frag") },
        MaterialParams {
            pipeline_params: PipelineParams { color_blend: Some(over), ..PipelineParams::default() },
            textures: vec!["Atlas".into()],
            ..MaterialParams::default()
        },
    )
    .expect("the stage's shader compiles")
}
