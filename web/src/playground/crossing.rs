//! How values cross between Rust and the page.

use regroup_sim::scenario::Problems;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;
use web_sys::js_sys::{Error, Reflect};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
import type { AgentView } from '../AgentView';
import type { Cast } from '../Cast';
import type { Catalog } from '../Catalog';
import type { Change } from '../Change';
import type { Command } from '../Command';
import type { Description } from '../Description';
import type { Line } from '../Line';
import type { Names } from '../Names';
import type { Offer } from '../Offer';
import type { Outcome } from '../Outcome';
import type { RelationsView } from '../RelationsView';
import type { Rewrite } from '../Rewrite';
import type { Scenario } from '../Scenario';
import type { Setting } from '../Setting';
import type { Status } from '../Status';
import type { TeamView } from '../TeamView';
";

/// The value in the shape that its JSON would have, which is what the generated types describe.
pub fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&Serializer::json_compatible()).expect("views have text keys and small numbers")
}

pub fn from_js<T: DeserializeOwned>(value: JsValue) -> Result<T, JsValue> {
    Ok(serde_wasm_bindgen::from_value(value)?)
}

/// An error with the problems as its message, and as data in its `problems`.
pub fn refusal(problems: Problems) -> JsValue {
    let error = Error::new(problems.to_string().trim_end());
    Reflect::set(&error, &"problems".into(), &to_js(&problems)).expect("a new error takes properties");
    error.into()
}

/// For the bytes that go to a worker and back.
pub fn garbled(error: postcard::Error) -> JsError {
    JsError::new(&error.to_string())
}
