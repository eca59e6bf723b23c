use toml_edit::{DocumentMut, InlineTable, Value};

use super::layout::plain;
use crate::scenario::Change;

/// The changes that turn the values of one document into those of another.
pub fn between(old: DocumentMut, new: DocumentMut) -> Vec<Change> {
    let [old, new] = [old, new].map(|toml| toml.into_table().into_inline_table());
    within(&[], &old, &new)
}

fn within(path: &[String], old: &InlineTable, new: &InlineTable) -> Vec<Change> {
    let path_to = |name: &str| [path, &[name.to_owned()]].concat();
    let written = |value: &Value| plain(value).to_string();
    let gone = old.iter().filter(|(name, _)| !new.contains_key(name));
    let mut removals = gone.map(|(name, _)| Change { path: path_to(name), value: None });
    let mut changes = Vec::new();
    for (name, value) in new {
        match (old.get(name), value) {
            (Some(Value::InlineTable(old)), Value::InlineTable(new)) => {
                changes.extend(within(&path_to(name), old, new));
            }
            (Some(old), new) if written(old) == written(new) => {}
            (old, new) => {
                // Side by side, the two halves of a rename are known for one.
                changes.extend(if old.is_none() { removals.next() } else { None });
                changes.push(Change { path: path_to(name), value: Some(written(new)) });
            }
        }
    }
    removals.chain(changes).collect()
}
