//! Break my plan. The page holds the search, and its workers play the games.

use regroup_catalog::CATALOG;
use regroup_lab::breaking::{Blow, Search, Target, Trial};
use wasm_bindgen::prelude::*;

use super::crossing::{garbled, refusal, to_js};
use super::opening::Bookmark;
use super::recording;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "import type { Finding } from '../Finding';";

/// What a worker is sent: the target's description, and sets of faults.
type Job<'a> = ((&'a str, u32, &'a str), Vec<Vec<Blow>>);

#[wasm_bindgen]
pub struct Breaker(Search);

#[wasm_bindgen]
impl Breaker {
    /// On the present scenario with all its edits, from the start and on the present seed.
    #[wasm_bindgen(constructor)]
    pub fn new(team: &str) -> Result<Self, JsValue> {
        let recording = recording();
        let target = recording.edited().and_then(|start| Target::new(start, recording.seed, Some(team)));
        Ok(Self(Search::new(target.map_err(refusal)?, Search::BUDGET)))
    }

    pub fn budget() -> u32 {
        Search::BUDGET
    }

    pub fn played(&self) -> usize {
        self.0.played()
    }

    /// For `playFaults`: the nth share of the sets that are pending, if there are as many.
    pub fn job(&self, nth: usize, share: usize) -> Option<Vec<u8>> {
        let job: Job = (self.0.target().description(), self.0.pending().chunks(share).nth(nth)?.to_vec());
        postcard::to_allocvec(&job).ok()
    }

    /// Takes what `playFaults` made of the first jobs, joined in their order.
    pub fn hear(&mut self, mut answers: &[u8]) -> Result<(), JsError> {
        let mut trials = Vec::new();
        while !answers.is_empty() {
            let trial: Trial;
            (trial, answers) = postcard::take_from_bytes(answers).map_err(garbled)?;
            trials.push(trial);
        }
        self.0.hear(trials);
        Ok(())
    }

    #[wasm_bindgen(unchecked_return_type = "Finding")]
    pub fn finding(&self) -> JsValue {
        to_js(&self.0.finding())
    }

    /// The game that the team does not win.
    pub fn replay(&self) -> Option<Bookmark> {
        self.0.replay().map(Bookmark::of)
    }
}

#[wasm_bindgen(js_name = playFaults)]
pub fn play_faults(job: &[u8]) -> Result<Vec<u8>, JsValue> {
    let ((text, seed, team), sets): Job = postcard::from_bytes(job).map_err(garbled)?;
    let target =
        CATALOG.read(text).and_then(|start| Target::new(start, seed, Some(team))).map_err(refusal)?;
    let add = |bytes, set: &Vec<Blow>| postcard::to_extend(&target.play(set), bytes);
    Ok(sets.iter().try_fold(Vec::new(), add).map_err(garbled)?)
}
