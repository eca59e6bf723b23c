//! Hands a panic's message to the page, which otherwise sees only "unreachable".

use std::{cell::RefCell, panic};

use wasm_bindgen::prelude::*;
use web_sys::js_sys::Function;

thread_local! {
    static LISTENER: RefCell<Option<Function>> = const { RefCell::new(None) };
}

/// Calls `listener` with the message of a panic. The module is unusable afterwards.
#[wasm_bindgen(js_name = onPanic)]
pub fn on_panic(#[wasm_bindgen(unchecked_param_type = "(message: string) => void")] listener: Function) {
    LISTENER.set(Some(listener));
    set_hook();
}

pub fn set_hook() {
    panic::set_hook(Box::new(|info| {
        LISTENER.with_borrow(|listener| {
            if let Some(listener) = listener {
                // A listener that throws has nobody left to tell.
                let _ = listener.call1(&JsValue::NULL, &info.to_string().into());
            }
        });
    }));
}
