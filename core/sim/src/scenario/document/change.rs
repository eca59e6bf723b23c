use serde::{Deserialize, Serialize};
use toml_edit::{Item, Key, Table, Value};

use super::layout;
use crate::scenario::problem::{dotted, hint, quoted};
use crate::scenario::{Mistake, Problems, schema, spelling};

/// No key of a scenario is this deep, and the bound keeps a made-up one from exhausting the stack.
const DEEPEST: usize = 16;

/// Sets or removes the value at a path of names.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Change {
    pub path: Vec<String>,
    /// The new value as TOML or else a bare string, or none to remove it. A table replaces the whole table.
    pub value: Option<String>,
}

impl Change {
    /// From a dotted key such as `plans."plan b".team_size`, and TOML or else a bare string.
    pub fn set(key: &str, value: &str) -> Result<Self, Problems> {
        Ok(Self { path: path(key)?, value: Some(value.to_owned()) })
    }

    pub fn remove(key: &str) -> Result<Self, Problems> {
        Ok(Self { path: path(key)?, value: None })
    }

    /// Its path as a dotted key.
    pub fn key(&self) -> String {
        dotted(&self.path)
    }

    /// A text with the changes made, even if it is no sound scenario. None if it is not TOML.
    pub fn apply_unchecked(changes: &[Self], text: &str) -> Option<String> {
        let mut toml = super::Source::parse(text).ok()?.toml();
        apply_all(changes, &mut toml).is_empty().then(|| toml.to_string())
    }

    pub(super) fn apply(&self, root: &mut Table) -> Result<(), Mistake> {
        let mut spelt = self.clone();
        spelling::path(&mut spelt.path);
        let outcome = match self.path.len() {
            1..=DEEPEST => spelt.apply_at(root, 0),
            _ => Err("A scenario has no such key.".to_owned()),
        };
        outcome.map_err(|message| Mistake { path: spelt.path, message, in_name: true })
    }

    /// Goes on from the table that holds the name at `index`.
    fn apply_at(&self, table: &mut Table, index: usize) -> Result<(), String> {
        let (name, rest) = (&self.path[index], &self.path[index + 1..]);
        match (table.get_mut(name), &self.value) {
            (Some(item), _) if !rest.is_empty() => {
                let outcome = layout::with_table(item, true, |inner| self.apply_at(inner, index + 1));
                outcome.ok_or_else(|| {
                    format!("{} is a single value, with no keys inside it.", quoted(name))
                })??;
            }
            (_, Some(text)) => {
                let nested =
                    rest.iter().rfold(self.read(text), |value, name| Value::from_iter([(name, value)]));
                layout::put(table, name, nested, index + 1);
            }
            (Some(_), None) => {
                table.remove(name);
                layout::keep_visible(table);
            }
            // A setting that is not written is at its default already.
            (None, None) if rest.is_empty() && schema::is_setting(&self.path) => {}
            (None, None) => {
                let hint = hint(name, table.iter().map(|(name, _)| name));
                return Err(format!("There is no {} to remove.{hint}", quoted(name)));
            }
        }
        Ok(())
    }

    /// Its value as people would write it: text without its quotes.
    pub fn shown(&self) -> String {
        let text = self.value.as_deref().unwrap_or_default();
        self.read(text).as_str().unwrap_or(text).to_owned()
    }

    /// TOML, or else a bare string. Where only text will do, a number or a date is that text.
    fn read(&self, text: &str) -> Value {
        let place = spelling::path(&mut self.path.clone());
        let mut bare = text.replace("\r\n", "\n");
        let mut toml = bare.trim().to_owned();
        spelling::string(place, &mut bare);
        let fits = |value: &Value| value.is_str() || !schema::is_text(&self.path);
        let parsed = spelling::value(place, &mut toml).ok().and_then(|()| toml.parse().ok());
        parsed.filter(fits).unwrap_or_else(|| bare.into())
    }
}

/// Makes the changes in order, and gives what is wrong with any of them.
pub(super) fn apply_all(mut changes: &[Change], root: &mut Table) -> Vec<Mistake> {
    let mut mistakes = Vec::new();
    while let [change, rest @ ..] = changes {
        changes = rest;
        if rest.first().is_some_and(|next| rename(change, next, root).is_some()) {
            changes = &rest[1..];
        } else {
            mistakes.extend(change.apply(root).err());
        }
    }
    mistakes
}

/// To remove an entry and at once write the same under a new name is to rename it, which keeps its place and
/// its comments. So links, Undo and lessons need no third kind of change. None if the two do anything else.
fn rename(removal: &Change, addition: &Change, root: &mut Table) -> Option<()> {
    let (None, Some(value)) = (&removal.value, &addition.value) else { return None };
    let mut path = addition.path.clone();
    let is_entry = spelling::path(&mut path).is_some_and(|setting| setting.key.is_empty());
    let ((old, outer), (new, beside)) = (removal.path.split_last()?, path.split_last()?);
    let table = layout::item_at_mut(root, outer)?.as_table_like_mut()?;
    let is_same = |item: &Item| item.is_table_like() && layout::one_line(item).as_ref() == Some(value);
    let is_rename = is_entry && outer == beside && !table.contains_key(new) && is_same(table.get(old)?);
    is_rename.then(|| layout::rename(table, old, new))
}

fn path(key: &str) -> Result<Vec<String>, Problems> {
    let mut names = names_in(key)?;
    spelling::path(&mut names);
    Ok(names)
}

fn names_in(key: &str) -> Result<Vec<String>, Problems> {
    if let Ok(names) = Key::parse(key) {
        return Ok(names.iter().map(|name| name.get().to_owned()).collect());
    }
    // TOML wants quotes around a name with a space or a letter beyond ASCII, which a shell would strip.
    let names: Vec<String> = key.split('.').map(|name| name.trim().to_owned()).collect();
    if key.contains(['"', '\'']) || names.iter().any(String::is_empty) {
        let example = "Join names with dots, as in teams.crew.search.";
        return Err(Problems::one(format!("{} is not a key. {example}", quoted(key))));
    }
    Ok(names)
}
