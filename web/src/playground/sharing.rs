//! What leaves the page: links, plans and roles, and the same JSON as the command line prints.

use regroup_sim::{Recording, Run, Tick, link};
use wasm_bindgen::prelude::*;

use super::crossing::refusal;
use super::{recording, with_run};

/// The link to this moment, on the page at `base`.
#[wasm_bindgen]
pub fn link(base: &str, note: &str) -> Result<String, JsValue> {
    with_run(|run| address(run, base, note))
}

/// The link to a later tick that the run has been to. Its snapshots keep the way there and back short.
#[wasm_bindgen(js_name = linkAhead)]
pub fn link_ahead(base: &str, tick: Tick) -> Result<String, JsValue> {
    with_run(|run| {
        let present = run.tick();
        run.seek(tick);
        let link = address(run, base, "");
        run.seek(present);
        link
    })
}

/// The link to a tick of the run, played afresh, since a panic leaves the run itself out of reach.
#[wasm_bindgen(js_name = linkAfterPanic)]
pub fn link_after_panic(base: &str, tick: Tick) -> Result<String, JsValue> {
    let mut run = Run::replay(recording()).map_err(refusal)?;
    run.seek(tick);
    address(&run, base, "")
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
    with_run(|run| run.document().playbook())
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
