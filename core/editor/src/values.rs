//! Small steps between paths, texts and TOML.

use toml_edit::Value;

pub fn words(path: &[String]) -> Vec<&str> {
    path.iter().map(String::as_str).collect()
}

/// A text as TOML.
pub fn text(text: &str) -> String {
    Value::from(text).to_string()
}
