//! Ways to start another run. Each throws its problems, and then keeps the run that there was.

use regroup_ai::Tick;
use regroup_catalog::{CATALOG, link};
use regroup_engine::command::Command;
use regroup_engine::document::Document;
use regroup_engine::run::{Recording, Summary};
use regroup_engine::scenario::Change;
use wasm_bindgen::prelude::*;

use super::crossing::{from_js, refusal, to_js};
use super::writing::MODEL;
use super::{recording, start, start_afresh, with_run};

/// What came with a scenario, beside its run.
#[wasm_bindgen(getter_with_clone)]
pub struct Arrival {
    /// The moment to go to.
    pub tick: Tick,
    /// How far its sender had played before a rewind to that moment.
    pub reached: Tick,
    pub note: String,
    /// The state hash that a link promises at that tick. None for anything but a link, or with another seed.
    pub hash: Option<String>,
    #[wasm_bindgen(js_name = earlierRules)]
    pub earlier_rules: bool,
    /// Whether it was a scenario's text, and no id or link.
    #[wasm_bindgen(js_name = isText)]
    pub is_text: bool,
}

/// A run that has been put aside, with the commands that were still to come and the text that was typed.
#[wasm_bindgen]
pub struct Bookmark(Recording, Option<Document>);

impl Bookmark {
    /// With the text that is typed now.
    pub(super) fn of(recording: Recording) -> Self {
        Self(recording, MODEL.with_borrow(Clone::clone))
    }
}

/// Starts a preset's id, a link or TOML at tick 0.
#[wasm_bindgen]
pub fn open(text: &str, seed: Option<u32>) -> Result<Arrival, JsValue> {
    let link::Opened { recording, tick, reached, note, hash, earlier_rules } =
        link::open(text).map_err(refusal)?;
    let seed = seed.unwrap_or(recording.seed);
    let hash = hash.filter(|_| seed == recording.seed).map(Summary::hash_text);
    start_afresh(Recording { seed, ..recording })?;
    let is_text = matches!(link::classify(text), Ok(link::Input::Toml));
    Ok(Arrival { tick, reached, note, hash, earlier_rules, is_text })
}

/// The scenario in a file or a link that `open` refuses, so that it can be mended.
#[wasm_bindgen(js_name = refusedScenario)]
pub fn refused_scenario(text: &str) -> Option<String> {
    link::refused_scenario(text)
}

/// Starts again, with every edit made part of the scenario, even one that a rewind has put in the future.
/// The changes are made last, and may be such as a running game cannot take on.
#[wasm_bindgen]
pub fn restart(
    seed: u32,
    #[wasm_bindgen(unchecked_param_type = "Change[]")] changes: JsValue,
) -> Result<(), JsValue> {
    let changes: Vec<Change> = from_js(changes)?;
    let document = recording().edited().and_then(|document| document.edited(&changes)).map_err(refusal)?;
    start(Recording { start: document, seed, commands: Vec::new() })
}

/// Starts again under another title, with the commands still to come.
#[wasm_bindgen]
pub fn retitle(title: &str) -> Result<(), JsValue> {
    if with_run(|run| run.last_document().scenario().title == title) {
        return Ok(());
    }
    let Recording { start: document, seed, mut commands } = recording();
    let change = Change { path: vec!["title".into()], value: Some(serde_json::json!(title).to_string()) };
    commands.retain_mut(|(_, command)| {
        let Command::Edit(changes) = command else { return true };
        changes.retain(|other| other.path != change.path);
        !changes.is_empty()
    });
    start(Recording { start: document.edited(&[change]).map_err(refusal)?, seed, commands })
}

/// Starts a new text of the scenario. The seed stays, unless the text changes its own.
#[wasm_bindgen]
pub fn rewrite(text: &str) -> Result<(), JsValue> {
    let document = CATALOG.read(text).map_err(refusal)?;
    let (old, written) = (recording(), document.scenario().seed);
    let seed = if written == old.start.scenario().seed { old.seed } else { written };
    MODEL.set(None);
    start(Recording { start: document, seed, commands: Vec::new() })
}

#[wasm_bindgen]
pub fn bookmark() -> Bookmark {
    Bookmark::of(recording())
}

/// Starts the run that was put aside, at tick 0.
#[wasm_bindgen]
pub fn reopen(bookmark: &Bookmark) -> Result<(), JsValue> {
    start(bookmark.0.clone())?;
    MODEL.set(bookmark.1.clone());
    Ok(())
}

/// Each preset's id, with its scenario.
#[wasm_bindgen(unchecked_return_type = "[string, Scenario][]")]
pub fn presets() -> Result<JsValue, JsValue> {
    let entry = |id| CATALOG.preset(id).map(|document| (id, document.scenario().clone()));
    let entries: Result<Vec<_>, _> = CATALOG.presets().map(|preset| entry(preset.id)).collect();
    Ok(to_js(&entries.map_err(refusal)?))
}

/// Whether a link's scenario, with all its edits, has a text's values.
#[wasm_bindgen(js_name = isScenarioOf)]
pub fn is_scenario_of(link: &str, text: &str) -> bool {
    let edited = link::open(link).and_then(|opened| opened.recording.edited());
    matches!((edited, CATALOG.read(text)), (Ok(edited), Ok(read)) if edited.scenario() == read.scenario())
}

/// Whether a text is just that of a preset, at any revision.
#[wasm_bindgen(js_name = isPreset)]
pub fn is_preset(text: &str) -> bool {
    let mut documents = CATALOG.revisions().filter_map(|preset| CATALOG.preset(&preset.to_string()).ok());
    documents.any(|document| document.text() == text)
}

/// What a preset's id, a link or TOML would start from with some changes. It opens nothing.
#[wasm_bindgen(js_name = readScenario, unchecked_return_type = "Scenario")]
pub fn read_scenario(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "Change[]")] changes: JsValue,
) -> Result<JsValue, JsValue> {
    let changes: Vec<Change> = from_js(changes)?;
    let document = link::open(text).and_then(|opened| opened.recording.start.edited(&changes));
    Ok(to_js(document.map_err(refusal)?.scenario()))
}
