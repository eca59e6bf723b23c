//! The scenario as the text that the user types in.

use std::cell::RefCell;

use regroup_catalog::CATALOG;
use regroup_engine::document::Document;
use regroup_engine::scenario::Change;
use wasm_bindgen::prelude::*;

use super::crossing::{from_js, refusal, to_js};
use super::{recording, with_run};

thread_local! {
    /// The last good text that was typed. Edits carry only values, so its comments and layout are kept here.
    pub static MODEL: RefCell<Option<Document>> = const { RefCell::new(None) };
}

/// With every edit so far.
#[wasm_bindgen(js_name = scenarioText)]
pub fn scenario_text() -> String {
    as_typed(with_run(|run| run.document().clone())).text().to_owned()
}

/// With the edits that a rewind has put in the future, too.
#[wasm_bindgen(js_name = lastText)]
pub fn last_text() -> String {
    as_typed(with_run(|run| run.last_document().clone())).text().to_owned()
}

/// A text with the changes made, whatever problems it has as a scenario. Nothing if it is not TOML.
#[wasm_bindgen(js_name = changedText)]
pub fn changed_text(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "Change[]")] changes: JsValue,
) -> Result<Option<String>, JsValue> {
    Ok(CATALOG.apply_unchecked(&from_js::<Vec<Change>>(changes)?, text))
}

/// What a text means for the run, given what it was before the user typed in it. Throws its problems.
#[wasm_bindgen(unchecked_return_type = "Rewrite")]
pub fn review(text: &str, original: &str) -> Result<JsValue, JsValue> {
    let rewrite = with_run(|run| run.document().rewritten(text, original, &recording().start));
    Ok(to_js(&rewrite.map_err(refusal)?))
}

/// From now on the scenario's text has the comments and the layout of this one.
#[wasm_bindgen(js_name = writeLike)]
pub fn write_like(text: &str) -> Result<(), JsValue> {
    MODEL.set(Some(CATALOG.read(text).map_err(refusal)?));
    Ok(())
}

/// With the user's comments and layout.
pub fn as_typed(document: Document) -> Document {
    let written = MODEL.with_borrow(|model| model.as_ref().map(|model| document.written_like(model)));
    written.unwrap_or(document)
}
