//! Which faults the page may offer, and which are in force.

use wasm_bindgen::prelude::*;

use super::crossing::to_js;
use super::with_run;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
import type { Fault } from '../Fault';
import type { Prop } from '../Prop';
";

#[wasm_bindgen(unchecked_return_type = "Fault[]")]
pub fn faults() -> JsValue {
    with_run(|run| to_js(&run.faults()))
}

#[wasm_bindgen(js_name = faultsFor, unchecked_return_type = "Fault[]")]
pub fn faults_for(agent: &str) -> JsValue {
    with_run(|run| to_js(&run.faults_for(agent)))
}

#[wasm_bindgen(unchecked_return_type = "Prop[]")]
pub fn props() -> JsValue {
    with_run(|run| to_js(&run.props()))
}
