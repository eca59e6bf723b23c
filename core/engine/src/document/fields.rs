//! Reads the tables of a lesson or an experiment. It goes on past each mistake, so that all are found at once.

use std::cell::RefCell;
use std::ops::RangeInclusive;

use toml_edit::{InlineTable, Table, Value};

use super::{Source, plain};
use crate::catalog::Catalog;
use crate::limits;
use crate::problem::{Mistake, Problems, hint, quoted};
use crate::scenario::Change;

/// One table. When it is dropped, every key that nobody has asked for is a mistake.
pub struct Fields<'a> {
    catalog: &'static Catalog,
    table: &'a InlineTable,
    path: Vec<String>,
    asked: RefCell<Vec<String>>,
    mistakes: &'a RefCell<Vec<Mistake>>,
}

/// What `read` makes of the top table, and all that is wrong with it. With problems, the first is of no use.
pub fn read<T>(source: &Source, top: Table, read: impl FnOnce(&Fields) -> T) -> (T, Problems) {
    let (table, mistakes) = (&top.into_inline_table(), RefCell::default());
    let made = read(&Fields {
        catalog: source.catalog,
        table,
        path: Vec::new(),
        asked: RefCell::default(),
        mistakes: &mistakes,
    });
    (made, source.place(mistakes.take()))
}

impl<'a> Fields<'a> {
    pub fn keys(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.table.iter().map(|(key, _)| key)
    }

    pub fn has(&self, key: &str) -> bool {
        self.table.contains_key(key)
    }

    pub fn value(&self, key: &str) -> Option<&'a Value> {
        if self.asked.borrow().len() < limits::PROBLEMS {
            self.asked.borrow_mut().push(key.to_owned());
        }
        self.table.get(key)
    }

    /// Says so if the key is missing, and then hands it back.
    pub fn need<'k>(&self, key: &'k str) -> &'k str {
        if !self.has(key) {
            self.fault(&[key], "This is missing.");
        }
        key
    }

    pub fn text(&self, key: &str) -> Option<String> {
        let text = self.value(key)?.as_str().map(str::to_owned);
        text.or_else(|| self.wrong(key, "text in quotes"))
    }

    /// Empty if it is not there.
    pub fn prose(&self, key: &str) -> String {
        self.text(key).unwrap_or_default().trim().to_owned()
    }

    pub fn texts(&self, key: &str) -> Vec<String> {
        let texts = self.list(key, limits::LIST).into_iter().map(|own| own.as_str().map(str::to_owned));
        texts
            .collect::<Option<_>>()
            .or_else(|| self.wrong(key, "a list of texts in quotes"))
            .unwrap_or_default()
    }

    /// One of the known words, in any letter case. With none known, any will do.
    pub fn word(&self, key: &str, kind: &str, known: &[&str]) -> Option<String> {
        let word = self.text(key).map(|word| match word.to_ascii_lowercase() {
            lower if known.contains(&&*lower) && !known.contains(&&*word) => lower,
            _ => word,
        });
        word.filter(|word| known.is_empty() || self.knows(&[key], kind, word, known))
    }

    pub fn switch(&self, key: &str) -> Option<bool> {
        self.value(key)?.as_bool().or_else(|| self.wrong(key, "true or false"))
    }

    pub fn number(&self, key: &str, range: RangeInclusive<f64>) -> Option<f64> {
        let value = self.value(key)?;
        let number = value.as_float().or(value.as_integer().map(|whole| whole as f64));
        let expected = || format!("a number from {} to {}", range.start(), range.end());
        number.filter(|number| range.contains(number)).or_else(|| self.wrong(key, &expected()))
    }

    pub fn count(&self, key: &str, range: RangeInclusive<u32>) -> Option<u32> {
        let count = self.value(key)?.as_integer().and_then(|whole| u32::try_from(whole).ok());
        let expected = || format!("a whole number from {} to {}", range.start(), range.end());
        count.filter(|count| range.contains(count)).or_else(|| self.wrong(key, &expected()))
    }

    pub fn list(&self, key: &str, most: usize) -> Vec<&'a Value> {
        let Some(value) = self.value(key) else { return Vec::new() };
        let list = value.as_array().or_else(|| self.wrong(key, "a list in [square brackets]"));
        if let Some(count) = list.map(|list| list.len()).filter(|&count| count > most) {
            self.fault(&[key], &format!("There are {count} entries, and the limit is {most}."));
        }
        list.into_iter().flatten().take(most).collect()
    }

    pub fn table(&self, key: &str) -> Option<Self> {
        self.inner(&[key], self.value(key)?)
    }

    pub fn tables(&self, key: &str, most: usize) -> Vec<Self> {
        if self.value(key).is_some_and(Value::is_inline_table) {
            self.fault(&[key], "This must be a list of tables. Write each header in [[double brackets]].");
            return Vec::new();
        }
        let entries = self.list(key, most).into_iter().enumerate();
        entries.filter_map(|(place, value)| self.inner(&[key, &place.to_string()], value)).collect()
    }

    /// Its `remove` and `set`. Tables are merged key by key, as a file is with its preset.
    pub fn changes(&self) -> Vec<Change> {
        let removal = |(place, key): (usize, &String)| {
            let refuse = |all: Problems| self.fault(&["remove", &place.to_string()], &all.to_string());
            self.catalog.change(key, None).map_err(refuse).ok()
        };
        let setting = |(path, value)| Change { path, value: Some(plain(value).to_string()) };
        let settings = self.leaves("set").into_iter().map(setting);
        self.texts("remove").iter().enumerate().filter_map(removal).chain(settings).collect()
    }

    /// All that is no table, however deep in the table at the key, each with the way to it from there.
    pub fn leaves(&self, key: &str) -> Vec<(Vec<String>, &'a Value)> {
        let Some(inner) = self.table(key) else { return Vec::new() };
        let mut leaves = Vec::new();
        for name in inner.keys() {
            let below = match inner.value(name) {
                Some(Value::InlineTable(table)) if table.is_empty() => {
                    inner.fault(&[name], "This table is empty. To take one out, list it under \"remove\".");
                    Vec::new()
                }
                Some(Value::InlineTable(_)) => inner.leaves(name),
                value => Vec::from_iter(value.map(|value| (Vec::new(), value))),
            };
            leaves.extend(
                below.into_iter().map(|(path, value)| ([&[name.to_owned()], &path[..]].concat(), value)),
            );
        }
        leaves
    }

    /// Its `name`, which must not be one that is taken, and is taken afterwards.
    pub fn name(&self, taken: &mut Vec<String>) -> String {
        let Some(name) = self.text(self.need("name")) else { return String::new() };
        if name.trim().is_empty() || name.chars().count() > limits::NAME {
            self.fault(&["name"], &format!("A name must have from 1 to {} characters.", limits::NAME));
        } else if taken.contains(&name) {
            self.fault(&["name"], &format!("The name {} is taken.", quoted(&name)));
        }
        taken.push(name.clone());
        name
    }

    /// Whether the word at the path is a known one. If not, that is a mistake.
    pub fn knows(&self, path: &[&str], kind: &str, word: &str, known: &[&str]) -> bool {
        if !known.contains(&word) {
            let hint = hint(word, known.iter().copied());
            self.fault(path, &format!("There is no {kind} called {}.{hint}", quoted(word)));
        }
        known.contains(&word)
    }

    pub fn fault(&self, path: &[&str], message: &str) {
        self.add(Mistake::at(path, message));
    }

    /// A mistake whose path starts at this table.
    pub fn add(&self, mistake: Mistake) {
        self.mistakes
            .borrow_mut()
            .push(Mistake { path: [&self.path[..], &mistake.path].concat(), ..mistake });
    }

    /// For a table whose keys cannot be judged.
    pub fn pass_over_rest(&self) {
        self.keys().for_each(|key| _ = self.value(key));
    }

    fn inner(&self, path: &[&str], value: &'a Value) -> Option<Self> {
        let Some(table) = value.as_inline_table() else {
            self.fault(path, "This must be a table of keys and values.");
            return None;
        };
        let path = self.path.iter().cloned().chain(path.iter().map(|&name| name.to_owned())).collect();
        Some(Self { catalog: self.catalog, table, path, asked: RefCell::default(), mistakes: self.mistakes })
    }

    fn wrong<T>(&self, key: &str, expected: &str) -> Option<T> {
        self.fault(&[key], &format!("This must be {expected}."));
        None
    }
}

impl Drop for Fields<'_> {
    fn drop(&mut self) {
        let asked = self.asked.take();
        let mut known: Vec<&str> = asked.iter().map(String::as_str).collect();
        tiny_sort::unstable::sort(&mut known);
        known.dedup();
        for key in self.keys().filter(|key| !known.contains(key)).take(limits::PROBLEMS) {
            let hint = hint(key, known.iter().copied());
            let message = format!("There is no key called {} here.{hint}", quoted(key));
            self.add(Mistake { in_name: true, ..Mistake::at(&[key], message) });
        }
    }
}
