//! The stage: draws a view of the game with macroquad.

use macroquad::prelude::*;
use wasm_bindgen::prelude::*;

/// Opens macroquad's window on the page's canvas. It draws only when the page asks for a frame.
#[wasm_bindgen(js_name = startStage)]
pub fn start_stage() {
    macroquad::Window::from_config(Conf { high_dpi: true, ..Conf::default() }, async {
        loop {
            clear_background(Color::from_hex(0x0D1322));
            draw_circle(screen_width() / 2.0, screen_height() / 2.0, 40.0, Color::from_hex(0x4FD8C2));
            next_frame().await;
        }
    });
    // miniquad has just replaced it with its own.
    crate::panic::set_hook();
}
