//! `based_on` and `remove`: a file that gives only what differs from a preset.

use toml_edit::{DocumentMut, Item, Key, Table};

use super::layout;
use crate::catalog::{Catalog, Preset};
use crate::limits;
use crate::problem::Mistake;

/// A file together with all that it takes from its preset.
pub struct Whole {
    pub toml: DocumentMut,
    pub base: Option<&'static Preset>,
    /// What is wrong with its list of things to remove.
    pub mistakes: Vec<Mistake>,
}

pub fn resolve(mut file: DocumentMut, catalog: &'static Catalog) -> Result<Whole, Mistake> {
    let Some(name) = file.get("based_on") else {
        return Ok(Whole { toml: file, base: None, mistakes: Vec::new() });
    };
    let fault = |message: String| Mistake::at(&["based_on"], message);
    let name = name
        .as_str()
        .ok_or_else(|| fault(format!("This must name a preset, as in {}.", catalog.example())))?;
    let preset = catalog.preset(&catalog.pinned(name)).map_err(|problems| fault(problems.to_string()))?;

    let mut toml = preset.toml();
    let mistakes = file.get("remove").map(|keys| remove_all(&mut toml, keys, catalog)).unwrap_or_default();
    let spent = ["based_on", "remove"].into_iter().filter_map(|name| file.remove_entry(name));
    // What stands above these two lines is the file's heading. What stands beside them goes with them.
    let heading: String = spent.map(|(key, _)| layout::comments(&key, &Item::None)).collect();
    let trailing = [toml.trailing(), file.trailing()].map(|text| text.as_str().unwrap_or_default()).concat();
    merge(&mut toml, file.into_table(), 1);
    toml.decor_mut().set_prefix(heading);
    toml.set_trailing(trailing);
    Ok(Whole { toml, base: preset.base, mistakes })
}

fn remove_all(toml: &mut DocumentMut, keys: &Item, catalog: &'static Catalog) -> Vec<Mistake> {
    let expected = "This must be a list of keys in quotes, as in [\"plans.NAME\"].";
    let Some(keys) = keys.as_array() else {
        return vec![Mistake::at(&["remove"], expected)];
    };
    if keys.len() > limits::LIST {
        return vec![Mistake::excess(&["remove"], keys.len(), "entries", limits::LIST)];
    }
    let mut remove = |key: Option<&str>| {
        let change = catalog.change(key.ok_or(expected)?, None).map_err(|problems| problems.to_string())?;
        change.apply(toml, catalog.schema()).map_err(|mistake| mistake.message)
    };
    let failures =
        keys.iter().enumerate().filter_map(|(index, key)| Some((index, remove(key.as_str()).err()?)));
    failures.map(|(index, message)| Mistake::at(&["remove", &index.to_string()], message)).collect()
}

/// Tables are merged key by key, and any other value replaces the preset's.
fn merge(into: &mut Table, from: Table, depth: usize) {
    let keys: Vec<Key> = from.iter().filter_map(|(name, _)| from.key(name).cloned()).collect();
    for (key, (_, item)) in keys.into_iter().zip(from) {
        match into.get_mut(&key) {
            Some(old) if old.is_table_like() && item.is_table_like() => merge_tables(old, &key, item, depth),
            _ => layout::put_commented(into, &key, item, depth),
        }
        // An inline table that has gained a header must not keep the space before its `=`.
        if let Some((mut key, Item::Table(_))) = into.get_key_value_mut(&key) {
            key.leaf_decor_mut().set_suffix("");
        }
    }
}

fn merge_tables(old: &mut Item, key: &Key, new: Item, depth: usize) {
    let comments = layout::comments(key, &new);
    let Ok(new) = new.into_table() else { return };
    // An inline table has no room for comments, so it stays inline only without them.
    let stays_inline = old.is_inline_table() && comments.is_empty() && !layout::has_comments(&new);
    layout::with_table(old, stays_inline, |old| {
        merge(old, new, depth + 1);
        layout::add_heading(old, &comments);
    });
}
