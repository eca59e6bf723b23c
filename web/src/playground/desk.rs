//! A person in a coordinator's seat.

use wasm_bindgen::prelude::*;

use super::crossing::to_js;
use super::with_run;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
import type { Debrief } from '../Debrief';
import type { Desk } from '../Desk';
";

#[wasm_bindgen(unchecked_return_type = "Desk | null")]
pub fn desk() -> JsValue {
    with_run(|run| to_js(&run.desk()))
}

#[wasm_bindgen(js_name = isAnswered)]
pub fn is_answered() -> bool {
    with_run(|run| run.is_answered())
}

/// Takes back the answer to the present dilemma, and all that came later.
#[wasm_bindgen(js_name = leaveToAra)]
pub fn leave_to_ara() {
    with_run(|run| run.leave_to_ara());
}

#[wasm_bindgen]
pub struct Playout(regroup_engine::run::Playout);

#[wasm_bindgen]
impl Playout {
    /// Of the answer that has just been given. None away from a dilemma.
    pub fn begin() -> Option<Self> {
        with_run(|run| regroup_engine::run::Playout::new(run)).map(Self)
    }

    /// One step. Returns the debrief once there is no more to play.
    #[wasm_bindgen(unchecked_return_type = "Debrief | null")]
    pub fn advance(&mut self) -> JsValue {
        to_js(&self.0.advance())
    }
}
