//! The map editor's questions. None of them makes a change: the page restarts with those that it is given.

use regroup_hunt::map_editor::{self, Stroke};
use wasm_bindgen::prelude::*;

use super::crossing::{from_js, refusal, to_js};
use super::with_run;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
import type { Aim } from '../Aim';
import type { Blueprint } from '../Blueprint';
import type { Drawn } from '../Drawn';
import type { Stroke } from '../Stroke';
";

/// The text of a scenario to build on.
#[wasm_bindgen(js_name = blankMap)]
pub fn blank_map() -> String {
    map_editor::BLANK.to_owned()
}

#[wasm_bindgen(unchecked_return_type = "Blueprint")]
pub fn blueprint() -> Result<JsValue, JsValue> {
    Ok(to_js(&with_run(|run| map_editor::blueprint(run.document().scenario())).map_err(refusal)?))
}

#[wasm_bindgen(js_name = aimStroke, unchecked_return_type = "Aim")]
pub fn aim_stroke(
    #[wasm_bindgen(unchecked_param_type = "Stroke")] stroke: JsValue,
) -> Result<JsValue, JsValue> {
    let stroke: Stroke = from_js(stroke)?;
    Ok(to_js(&with_run(|run| map_editor::aim(run.document().scenario(), &stroke)).map_err(refusal)?))
}

/// What a stroke comes to. Throws why it cannot be made.
#[wasm_bindgen(js_name = drawStroke, unchecked_return_type = "Drawn")]
pub fn draw_stroke(
    #[wasm_bindgen(unchecked_param_type = "Stroke")] stroke: JsValue,
) -> Result<JsValue, JsValue> {
    let stroke: Stroke = from_js(stroke)?;
    Ok(to_js(&with_run(|run| map_editor::draw(run.document(), &stroke)).map_err(refusal)?))
}
