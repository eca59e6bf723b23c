//! Keeps the text tidy as values come and go: `[plans.NAME]` gets a header, and each task one line.

use toml_edit::{Array, Decor, Item, Key, RawString, Table, TableLike, Value};

/// Tables up to this depth get a header, as `[relations.crew]` does.
const HEADER_DEPTH: usize = 2;

/// Sets an entry of a table whose entries are at `depth`. It keeps the old one's place and comments.
pub fn put(table: &mut Table, name: &str, value: Value, depth: usize) {
    // The first few tell, and looking at all would make a long table slow to fill.
    let has_inline_neighbours = depth > 1 && table.iter().take(16).any(|(_, item)| item.is_inline_table());
    match (table.get_mut(name), plain(&value)) {
        (Some(Item::Table(old)), Value::InlineTable(new)) => {
            old.retain(|name, _| new.contains_key(name));
            new.into_iter().for_each(|(name, value)| put(old, &name, value, depth + 1));
            keep_visible(old);
        }
        // A list may have a comment beside each entry.
        (Some(Item::Value(Value::Array(old))), Value::Array(new)) if differ_in_one_entry(old, &new) => {
            new.into_iter().enumerate().for_each(|(place, entry)| drop(old.replace(place, entry)));
        }
        (Some(Item::Value(old)), mut new) => {
            *new.decor_mut() = old.decor().clone();
            *old = new;
        }
        (_, Value::InlineTable(new)) if !has_inline_neighbours && needs_lines(&new, depth) => {
            let mut lines = empty_table(depth);
            new.into_iter().for_each(|(name, value)| put(&mut lines, &name, value, depth + 1));
            keep_visible(&mut lines);
            table.insert(name, Item::Table(lines));
        }
        (_, new) => drop(table.insert(name, Item::Value(new))),
    }
}

/// The same for an entry from another file, which brings its own layout and comments.
pub fn put_commented(table: &mut Table, key: &Key, mut item: Item, depth: usize) {
    let is_commented = !comments(key, &item).is_empty();
    if let (Item::Value(value), false) = (&item, is_commented) {
        return put(table, key, value.clone(), depth);
    }
    forget_positions(&mut item);
    table.insert_formatted(key, item);
}

/// Gives an entry another name, and leaves all else as it stands.
pub fn rename(table: &mut dyn TableLike, old: &str, new: &str) {
    let keys: Vec<Key> = table.iter().filter_map(|(name, _)| table.key(name).cloned()).collect();
    let items: Vec<Item> = table.iter_mut().map(|(_, item)| std::mem::take(item)).collect();
    table.clear();
    for (mut key, item) in keys.into_iter().zip(items) {
        if key.get() == old {
            let (leaf, dotted) = (key.leaf_decor().clone(), key.dotted_decor().clone());
            key = Key::new(new).with_leaf_decor(leaf).with_dotted_decor(dotted);
        }
        table.entry_format(&key).or_insert(item);
    }
}

pub fn item_at<'a>(root: &'a Table, path: &[String]) -> Option<&'a Item> {
    let (first, rest) = path.split_first()?;
    rest.iter().try_fold(root.get(first)?, |item, name| item.as_table_like()?.get(name))
}

pub fn item_at_mut<'a>(root: &'a mut Table, path: &[String]) -> Option<&'a mut Item> {
    let (first, rest) = path.split_first()?;
    rest.iter().try_fold(root.get_mut(first)?, |item, name| item.as_table_like_mut()?.get_mut(name))
}

/// An item's values alone, as TOML.
pub fn one_line(item: &Item) -> Option<String> {
    Some(plain(&item.clone().into_value().ok()?).to_string())
}

/// Works on a table-like item as a `Table`, and then makes it inline if that is wanted. None for any other item.
pub fn with_table<T>(item: &mut Item, inline: bool, work: impl FnOnce(&mut Table) -> T) -> Option<T> {
    let Item::Value(Value::InlineTable(old)) = item else {
        return item.as_table_mut().map(work);
    };
    let decor = old.decor().clone();
    let mut table = std::mem::take(old).into_table();
    let result = work(&mut table);
    if inline {
        let mut value = plain(&table.into_inline_table().into());
        *value.decor_mut() = decor;
        *item = Item::Value(value);
    } else {
        *item = Item::Table(table);
    }
    Some(result)
}

/// An empty table is written only if it has a header of its own.
pub fn keep_visible(table: &mut Table) {
    if table.is_empty() {
        table.set_dotted(false);
        table.set_implicit(false);
    }
}

/// A value without its comments, spacing and choice of quotes.
pub fn plain(value: &Value) -> Value {
    match value {
        Value::String(text) => text.value().into(),
        Value::Array(list) => list.iter().map(plain).collect(),
        Value::InlineTable(table) => table.iter().map(|(name, value)| (name, plain(value))).collect(),
        other => {
            let mut other = other.clone();
            other.decor_mut().clear();
            other
        }
    }
}

/// The comments above an entry and at the end of its line, a line each.
pub fn comments(key: &Key, item: &Item) -> String {
    let own = item.as_value().map(Value::decor).or(item.as_table().map(Table::decor));
    let sides = |decor: &Decor| [text(decor.prefix()), text(decor.suffix())].join("\n");
    let around =
        [Some(key.leaf_decor()), own].into_iter().flatten().map(sides).collect::<Vec<_>>().join("\n");
    around.lines().map(str::trim).filter(|line| !line.is_empty()).flat_map(|line| [line, "\n"]).collect()
}

pub fn has_comments(table: &Table) -> bool {
    let mut entries = table.iter().filter_map(|(name, _)| table.get_key_value(name));
    entries.any(|(key, item)| !comments(key, item).is_empty() || item.as_table().is_some_and(has_comments))
}

/// Writes comments above a table's header, and gives it one if it has none.
pub fn add_heading(table: &mut Table, comments: &str) {
    if !comments.is_empty() {
        let above = table.decor().prefix().and_then(RawString::as_str).unwrap_or("\n");
        let above = format!("{above}{comments}");
        table.decor_mut().set_prefix(above);
        table.set_dotted(false);
        table.set_implicit(false);
    }
}

fn differ_in_one_entry(old: &Array, new: &Array) -> bool {
    old.len() == new.len()
        && old.iter().zip(new).filter(|(old, new)| old.as_str() != new.as_str()).count() == 1
}

fn needs_lines(table: &toml_edit::InlineTable, depth: usize) -> bool {
    depth <= HEADER_DEPTH || table.iter().any(|(_, value)| value.is_inline_table())
}

fn empty_table(depth: usize) -> Table {
    let mut table = Table::new();
    table.set_implicit(true);
    table.set_dotted(depth > HEADER_DEPTH);
    table
}

/// A table without a position is written after its neighbours.
fn forget_positions(item: &mut Item) {
    if let Item::Table(table) = item {
        table.set_position(None);
        table.iter_mut().for_each(|(_, item)| forget_positions(item));
    }
}

fn text(raw: Option<&RawString>) -> &str {
    raw.and_then(RawString::as_str).unwrap_or_default()
}
