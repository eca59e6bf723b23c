//! What every WebAssembly module needs: how values cross between Rust and the page, and how a panic does.

pub mod panic;

use regroup_engine::problem::Problems;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;
use web_sys::js_sys::{Error, Reflect};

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
