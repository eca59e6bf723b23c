use toml_edit::{Item, Table, Value};

use super::layout;
use crate::catalog::Catalog;
use crate::problem::{Mistake, Problems, hint, quoted};
use crate::scenario::Change;
use crate::schema::{Setting, spelling};

/// No key of a scenario is this deep, and the bound keeps a made-up one from exhausting the stack.
const DEEPEST: usize = 16;

impl Catalog {
    /// The change that a user means by a dotted key and a value. Without a value, the key is removed.
    pub fn change(&'static self, key: &str, value: Option<&str>) -> Result<Change, Problems> {
        let mut path = Change::remove(key)?.path;
        spelling::path(self.schema(), &mut path);
        Ok(Change { path, value: value.map(str::to_owned) })
    }

    /// A text with the changes made, even if it is no sound scenario. None if it is not TOML.
    pub fn apply_unchecked(&'static self, changes: &[Change], text: &str) -> Option<String> {
        let mut toml = self.parse(text).ok()?.toml();
        apply_all(changes, &mut toml, self.schema()).is_empty().then(|| toml.to_string())
    }
}

impl Change {
    pub(super) fn apply(&self, root: &mut Table, schema: &Setting) -> Result<(), Mistake> {
        let mut spelt = self.clone();
        spelling::path(schema, &mut spelt.path);
        let outcome = match self.path.len() {
            1..=DEEPEST => spelt.apply_at(root, 0, schema),
            _ => Err("A scenario has no such key.".to_owned()),
        };
        outcome.map_err(|message| Mistake { path: spelt.path, message, in_name: true })
    }

    /// Goes on from the table that holds the name at `index`.
    fn apply_at(&self, table: &mut Table, index: usize, schema: &Setting) -> Result<(), String> {
        let (name, rest) = (&self.path[index], &self.path[index + 1..]);
        match (table.get_mut(name), &self.value) {
            (Some(item), _) if !rest.is_empty() => {
                let outcome = layout::with_table(item, true, |inner| self.apply_at(inner, index + 1, schema));
                outcome.ok_or_else(|| {
                    format!("{} is a single value, with no keys inside it.", quoted(name))
                })??;
            }
            (_, Some(text)) => {
                let nested = rest
                    .iter()
                    .rfold(self.read(text, schema), |value, name| Value::from_iter([(name, value)]));
                layout::put(table, name, nested, index + 1);
            }
            (Some(_), None) => {
                table.remove(name);
                layout::keep_visible(table);
            }
            // A setting that is not written is at its default already.
            (None, None) if rest.is_empty() && schema.is_setting(&self.path) => {}
            (None, None) => {
                let hint = hint(name, table.iter().map(|(name, _)| name));
                return Err(format!("There is no {} to remove.{hint}", quoted(name)));
            }
        }
        Ok(())
    }

    /// Its value as people would write it: text without its quotes.
    pub fn shown(&self, schema: &Setting) -> String {
        let text = self.value.as_deref().unwrap_or_default();
        self.read(text, schema).as_str().unwrap_or(text).to_owned()
    }

    /// TOML, or else a bare string. Where only text will do, a number or a date is that text.
    fn read(&self, text: &str, schema: &Setting) -> Value {
        let place = spelling::path(schema, &mut self.path.clone());
        let mut bare = text.replace("\r\n", "\n");
        let mut toml = bare.trim().to_owned();
        spelling::string(place, &mut bare);
        let fits = |value: &Value| value.is_str() || !schema.is_text(&self.path);
        let parsed = spelling::value(schema, place, &mut toml).ok().and_then(|()| toml.parse().ok());
        parsed.filter(fits).unwrap_or_else(|| bare.into())
    }
}

/// Makes the changes in order, and gives what is wrong with any of them.
pub(super) fn apply_all(mut changes: &[Change], root: &mut Table, schema: &Setting) -> Vec<Mistake> {
    let mut mistakes = Vec::new();
    while let [change, rest @ ..] = changes {
        changes = rest;
        if rest.first().is_some_and(|next| rename(change, next, root, schema).is_some()) {
            changes = &rest[1..];
        } else {
            mistakes.extend(change.apply(root, schema).err());
        }
    }
    mistakes
}

/// To remove an entry and at once write the same under a new name is to rename it, which keeps its place and
/// its comments. So links, Undo and lessons need no third kind of change. None if the two do anything else.
fn rename(removal: &Change, addition: &Change, root: &mut Table, schema: &Setting) -> Option<()> {
    let (None, Some(value)) = (&removal.value, &addition.value) else { return None };
    let mut path = addition.path.clone();
    let is_entry = spelling::path(schema, &mut path).is_some_and(|setting| setting.key.is_empty());
    let ((old, outer), (new, beside)) = (removal.path.split_last()?, path.split_last()?);
    let table = layout::item_at_mut(root, outer)?.as_table_like_mut()?;
    let is_same = |item: &Item| item.is_table_like() && layout::one_line(item).as_ref() == Some(value);
    let is_rename = is_entry && outer == beside && !table.contains_key(new) && is_same(table.get(old)?);
    is_rename.then(|| layout::rename(table, old, new))
}
