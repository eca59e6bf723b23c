//! The original that a what-if has branched from.

use wasm_bindgen::prelude::*;

use super::crossing::to_js;
use super::{start, with_run};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
import type { Comparison } from '../Comparison';
import type { Ghost } from '../Ghost';
";

#[wasm_bindgen]
pub struct Original(regroup_engine::run::WhatIf);

#[wasm_bindgen]
impl Original {
    /// Keeps the run as it is, with its future. Do this just before a command that branches from it.
    pub fn keep() -> Self {
        Self(regroup_engine::run::WhatIf::new(with_run(|run| run.clone())))
    }

    /// The run as it would go on if the present dilemma were left to ARA.
    #[wasm_bindgen(js_name = leftToAra)]
    pub fn left_to_ara() -> Self {
        Self(regroup_engine::run::WhatIf::new(with_run(|run| run.left_to_ara())))
    }

    /// One step toward the run's tick. Returns whether it is there.
    pub fn follow(&mut self) -> bool {
        with_run(|run| self.0.follow(run))
    }

    #[wasm_bindgen(unchecked_return_type = "Comparison")]
    pub fn compare(&self) -> JsValue {
        with_run(|run| to_js(&self.0.compare(run)))
    }

    #[wasm_bindgen(unchecked_return_type = "Ghost[]")]
    pub fn ghosts(&self) -> JsValue {
        with_run(|run| to_js(&self.0.ghosts(run)))
    }

    /// Starts the run again at tick 0, with the original's later commands too. Throws their problems, and
    /// then changes nothing.
    #[wasm_bindgen(js_name = lendLaterCommands)]
    pub fn lend_later_commands(&self) -> Result<(), JsValue> {
        start(with_run(|run| self.0.with_later_commands(run)))
    }
}
