//! What leaves the page: links, plans and roles, and the same JSON as the command line prints.

use regroup_ai::Tick;
use regroup_catalog::{CATALOG, link};
use regroup_engine::run::{Recording, Run};
use wasm_bindgen::prelude::*;

use super::crossing::refusal;
use super::writing::as_typed;
use super::{recording, with_run};

/// The link to this moment, on the page at `base`.
#[wasm_bindgen]
pub fn link(base: &str, note: &str) -> Result<String, JsValue> {
    with_run(|run| address(run, base, note))
}

/// The same, with the commands that a rewind has put in the future.
#[wasm_bindgen(js_name = linkWithLater)]
pub fn link_with_later(base: &str, note: &str) -> Result<String, JsValue> {
    Ok(link::address(base, &with_run(|run| link::token_with_later(run, note)).map_err(refusal)?))
}

/// The id that opens this very run: a preset at its newest revision and on its own seed, with no commands.
#[wasm_bindgen(js_name = shortAddress)]
pub fn short_address() -> Option<String> {
    let Recording { start, seed, commands } = recording();
    let id = start.base()?.id;
    let is_it = commands.is_empty() && seed == start.scenario().seed;
    (is_it && CATALOG.preset(id).ok()?.scenario() == start.scenario()).then(|| id.to_owned())
}

/// The link to a tick of the run, played afresh, since a panic leaves the run itself out of reach.
#[wasm_bindgen(js_name = linkAfterPanic)]
pub fn link_after_panic(base: &str, tick: Tick) -> Result<String, JsValue> {
    let mut run = Run::replay(recording()).map_err(refusal)?;
    run.seek(tick);
    Ok(link::address(base, &link::token_with_later(&run, "").map_err(refusal)?))
}

/// The link to the start of this scenario and seed, with nothing of what was played.
#[wasm_bindgen(js_name = linkToStart)]
pub fn link_to_start(base: &str, note: &str) -> Result<String, JsValue> {
    let Recording { start, seed, .. } = recording();
    address(&Run::new(start, Some(seed)), base, note)
}

/// Characters past which mail and chat may cut a link.
#[wasm_bindgen(js_name = longestSafeLink)]
pub fn longest_safe_link() -> usize {
    link::LONGEST_SAFE_ADDRESS
}

/// The scenario's plans and roles as TOML, for the library in another game.
#[wasm_bindgen]
pub fn playbook() -> String {
    as_typed(with_run(|run| run.document().clone())).playbook()
}

#[wasm_bindgen]
pub fn hash() -> String {
    with_run(|run| run.summary().hash)
}

#[wasm_bindgen(js_name = summaryJson)]
pub fn summary_json() -> Result<String, JsError> {
    Ok(with_run(|run| serde_json::to_string(&run.summary()))?)
}

#[wasm_bindgen(js_name = eventsJson)]
pub fn events_json() -> Result<String, JsError> {
    Ok(with_run(|run| serde_json::to_string(run.events()))?)
}

fn address(run: &Run, base: &str, note: &str) -> Result<String, JsValue> {
    Ok(link::address(base, &link::token(run, note).map_err(refusal)?))
}
