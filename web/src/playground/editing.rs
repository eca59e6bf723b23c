//! Questions about the scenario's format and about changes to it. None of them makes a change.

use regroup_sim::scenario::schema::{Names, SCENARIO};
use regroup_sim::scenario::{Change, Document};
use wasm_bindgen::prelude::*;

use super::crossing::{from_js, refusal, to_js};
use super::with_run;

/// The change that a dotted key and a value stand for, as on the command line. No value removes the key.
#[wasm_bindgen(unchecked_return_type = "Change")]
pub fn change(key: &str, value: Option<String>) -> Result<JsValue, JsValue> {
    let change = value.map_or_else(|| Change::remove(key), |value| Change::set(key, &value));
    Ok(to_js(&change.map_err(refusal)?))
}

/// What would undo the changes, if they were made now.
#[wasm_bindgen(unchecked_return_type = "Change[]")]
pub fn inverse(
    #[wasm_bindgen(unchecked_param_type = "Change[]")] changes: JsValue,
) -> Result<JsValue, JsValue> {
    let changes: Vec<Change> = from_js(changes)?;
    Ok(with_run(|run| to_js(&run.document().inverse(&changes))))
}

/// What may stand at each key of a scenario.
#[wasm_bindgen(unchecked_return_type = "Setting")]
pub fn schema() -> JsValue {
    to_js(&*SCENARIO)
}

/// The names of one kind that may be written at a path of the scenario.
#[wasm_bindgen(unchecked_return_type = "Offer[]")]
pub fn offers(
    #[wasm_bindgen(unchecked_param_type = "Names")] names: JsValue,
    path: Vec<String>,
) -> Result<JsValue, JsValue> {
    let names: Names = from_js(names)?;
    Ok(with_run(|run| to_js(&names.offers(run.document().scenario(), &path))))
}

/// The id of the preset that the scenario comes from, and how it differs. Null if it comes from none.
#[wasm_bindgen(unchecked_return_type = "[string, Change[]] | null")]
pub fn origin() -> Result<JsValue, JsValue> {
    let document = with_run(|run| run.document().clone());
    let Some(preset) = document.base() else { return Ok(JsValue::NULL) };
    let base = Document::preset(&preset.to_string()).map_err(refusal)?;
    Ok(to_js(&(preset.id, document.differences(&base))))
}
