//! The module that the marking page fetches: it reads submissions, and fills in worksheets.

use regroup_course::submission::Award;
use regroup_platforms::{File, Worksheet, limits};
use regroup_web_bridge::{from_js, refusal, to_js};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
import type { Award } from '../Award';
import type { Submission } from '../Submission';
";

/// Throws if a file of this size would be refused, so that the page need not load it.
#[wasm_bindgen(js_name = checkSize)]
pub fn check_size(bytes: f64) -> Result<(), JsValue> {
    if bytes > limits::SIZE as f64 { Err(refusal(limits::too_large())) } else { Ok(()) }
}

/// The submissions in one file. A paste has no name.
#[wasm_bindgen(js_name = readFile, unchecked_return_type = "Submission[]")]
pub fn read_file(path: String, bytes: Vec<u8>) -> Result<JsValue, JsValue> {
    Ok(to_js(&regroup_platforms::read(vec![File { path, bytes }]).map_err(refusal)?))
}

/// The headings under which a Canvas gradebook could be filled in.
#[wasm_bindgen(js_name = assignmentsIn)]
pub fn assignments_in(worksheet: &[u8]) -> Result<Vec<String>, JsValue> {
    Ok(Worksheet::read(worksheet).map_err(refusal)?.assignments())
}

#[wasm_bindgen(
    js_name = fillWorksheet,
    unchecked_return_type = "[csv: string, summary: string, warnings: string[]]"
)]
pub fn fill_worksheet(
    worksheet: &[u8],
    #[wasm_bindgen(unchecked_param_type = "Award[]")] awards: JsValue,
    title: &str,
    column: Option<String>,
) -> Result<JsValue, JsValue> {
    let awards: Vec<Award> = from_js(awards)?;
    let filled = Worksheet::read(worksheet).and_then(|sheet| sheet.fill(&awards, title, column.as_deref()));
    filled.map(|filled| to_js(&(filled.csv, filled.summary, filled.warnings))).map_err(refusal)
}
