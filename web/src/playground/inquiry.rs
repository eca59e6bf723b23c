//! The page's "why?". None of it changes the run.

use wasm_bindgen::prelude::*;

use super::crossing::{from_js, to_js};
use super::with_run;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
import type { Answer } from '../Answer';
import type { Believed } from '../Believed';
import type { Mail } from '../Mail';
import type { Pipeline } from '../Pipeline';
import type { Question } from '../Question';
";

#[wasm_bindgen(unchecked_return_type = "Answer | null")]
pub fn why(#[wasm_bindgen(unchecked_param_type = "Question")] question: JsValue) -> Result<JsValue, JsValue> {
    let question = from_js(question)?;
    Ok(with_run(|run| to_js(&regroup_explain::why(run, &question))))
}

#[wasm_bindgen(unchecked_return_type = "Pipeline | null")]
pub fn options(team: &str) -> JsValue {
    with_run(|run| to_js(&run.options(team)))
}

/// `party` is an agent's name, or a team's for its coordinator.
#[wasm_bindgen(unchecked_return_type = "Believed | null")]
pub fn believed(party: &str) -> JsValue {
    with_run(|run| to_js(&run.believed(party)))
}

#[wasm_bindgen(unchecked_return_type = "Mail | null")]
pub fn mail(party: &str) -> JsValue {
    with_run(|run| to_js(&regroup_explain::mail(run, party)))
}
