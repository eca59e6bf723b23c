//! Checks keys, kinds of value and ranges. It goes on past each mistake, so that all are found at once.

use std::collections::BTreeMap;

use serde_json::{Map, Value as Json, json};
use toml_edit::{InlineTable, Table, Value};

use super::schema::{HUGE, SCENARIO, Setting, Shape};
use crate::scenario::problem::{hint, likely, quoted};
use crate::scenario::{Mistake, limits};

#[derive(Default)]
pub struct Reading {
    /// Always of a scenario's shape, with stand-ins for what is faulty or missing.
    pub value: Json,
    pub mistakes: Vec<Mistake>,
    /// The paths of the stand-ins.
    pub made_up: Vec<Vec<String>>,
}

pub fn read(toml: &Table) -> Reading {
    let mut reading = Reading::default();
    reading.value = reading.value(&[], &toml.clone().into_inline_table().into(), &SCENARIO);
    reading
}

impl Reading {
    fn value(&mut self, path: &[&str], value: &Value, shape: &Shape) -> Json {
        match (shape, value) {
            (Shape::Text, Value::String(text)) => json!(text.value()),
            (Shape::Switch, Value::Boolean(switch)) => json!(switch.value()),
            (Shape::Choice(words), Value::String(word)) if words.contains(word.value()) => {
                json!(word.value())
            }
            (Shape::Choice(words), Value::String(word)) => {
                let hint = hint(word.value(), words.iter().map(String::as_str));
                self.replace(path, shape, format!("This cannot be {}.{hint}", quoted(word.value())))
            }
            (Shape::Number { whole, range }, _)
                if let Some(number) = value.as_float().or(value.as_integer().map(|n| n as f64))
                    && range.contains(&number)
                    && !(*whole && number.fract() != 0.0) =>
            {
                if *whole {
                    json!(number as i64)
                } else {
                    json!(number)
                }
            }
            (Shape::List { of, length }, Value::Array(list)) if length.is_none_or(|n| n == list.len()) => {
                let element = |(index, value): (usize, _)| {
                    self.value(&[path, &[&index.to_string()]].concat(), value, of)
                };
                list.iter().enumerate().map(element).collect()
            }
            (Shape::OneOrList(_, list), Value::Array(_)) => self.value(path, value, list),
            (Shape::OneOrList(one, _), _) => self.value(path, value, one),
            (Shape::Settings(settings), Value::InlineTable(table)) => self.settings(path, table, settings),
            (Shape::Named(entry), Value::InlineTable(table)) => self.named(path, table, entry),
            _ => {
                self.replace(path, shape, format!("This must be {}, not {}.", expected(shape), found(value)))
            }
        }
    }

    fn settings(&mut self, path: &[&str], table: &InlineTable, settings: &BTreeMap<String, Setting>) -> Json {
        let mut read = Map::new();
        for (written, value) in table {
            let name = if settings.contains_key(written) {
                Some(written)
            } else {
                self.unknown_key(path, written, settings).filter(|&meant| !table.contains_key(meant))
            };
            // A misspelt key is read as the one that was meant, or that one would be missing as well.
            if let Some((name, setting)) = name.and_then(|name| settings.get_key_value(name)) {
                let before = self.mistakes.len();
                read.insert(name.clone(), self.value(&[path, &[name]].concat(), value, &setting.shape));
                if name != written {
                    self.mistakes.truncate(before);
                }
            }
        }
        for (name, Setting { shape, required }) in settings {
            if *required && !read.contains_key(name) {
                let message = format!("This is missing. It must be {}.", expected(shape));
                read.insert(name.clone(), self.replace(&[path, &[name]].concat(), shape, message));
            }
        }
        read.into()
    }

    /// Returns the key that was probably meant.
    fn unknown_key<'a>(
        &mut self,
        path: &[&str],
        name: &str,
        settings: &'a BTreeMap<String, Setting>,
    ) -> Option<&'a str> {
        let known = || settings.keys().map(String::as_str);
        let advice = match (path, name) {
            ([], "remove") => " It needs based_on beside it.".to_owned(),
            ([], _) if likely(name, ["based_on", "remove"]).is_some_and(|meant| meant != name) => {
                hint(name, ["based_on", "remove"])
            }
            _ => hint(name, known()),
        };
        self.fault_name(
            &[path, &[name]].concat(),
            format!("There is no key called {} here.{advice}", quoted(name)),
        );
        likely(name, known())
    }

    fn named(&mut self, path: &[&str], table: &InlineTable, shape: &Shape) -> Json {
        let mut read = Map::new();
        for (name, value) in table {
            let path = [path, &[name]].concat();
            if name.trim().is_empty() || name.chars().count() > limits::NAME {
                self.fault_name(&path, format!("A name must have from 1 to {} characters.", limits::NAME));
            } else {
                read.insert(name.to_owned(), self.value(&path, value, shape));
            }
        }
        read.into()
    }

    fn fault_name(&mut self, path: &[&str], message: String) {
        if self.mistakes.len() < limits::PROBLEMS {
            self.mistakes.push(Mistake { in_name: true, ..Mistake::at(path, message) });
        }
    }

    fn replace(&mut self, path: &[&str], shape: &Shape, message: String) -> Json {
        if self.mistakes.len() < limits::PROBLEMS {
            let mistake = Mistake::at(path, message);
            self.made_up.push(mistake.path.clone());
            self.mistakes.push(mistake);
        }
        stand_in(shape)
    }
}

fn stand_in(shape: &Shape) -> Json {
    match shape {
        Shape::Text => json!(""),
        Shape::Switch => json!(false),
        Shape::Choice(words) => json!(words.first()),
        Shape::Number { whole: true, range } => json!(*range.start() as i64),
        Shape::Number { range, .. } => json!(range.start()),
        Shape::List { of, length } => vec![stand_in(of); length.unwrap_or(0)].into(),
        Shape::OneOrList(one, _) => stand_in(one),
        Shape::Named(_) => json!({}),
        Shape::Settings(settings) => {
            let required = settings.iter().filter(|(_, setting)| setting.required);
            required.map(|(name, setting)| (name.clone(), stand_in(&setting.shape))).collect()
        }
    }
}

fn expected(shape: &Shape) -> String {
    match shape {
        Shape::Text => "text in quotes".to_owned(),
        Shape::Switch => "true or false".to_owned(),
        Shape::Choice(words) => format!("one of \"{}\"", words.join("\", \"")),
        Shape::Number { range, .. } if range.start() == range.end() => range.start().to_string(),
        Shape::Number { whole, range } => {
            let kind = if *whole { "a whole number" } else { "a number" };
            if *range.start() == -HUGE {
                format!("{kind} of at most nine digits")
            } else {
                format!("{kind} from {} to {}", range.start(), range.end())
            }
        }
        Shape::List { length: Some(length), .. } => format!("a list of {length} values in [square brackets]"),
        Shape::List { .. } => "a list in [square brackets]".to_owned(),
        Shape::OneOrList(one, _) => expected(one),
        Shape::Settings(_) | Shape::Named(_) => "a table of keys and values".to_owned(),
    }
}

fn found(value: &Value) -> String {
    match value {
        Value::String(text) => format!("the text {}", quoted(text.value())),
        Value::Integer(number) => number.value().to_string(),
        Value::Float(number) => format!("{:?}", number.value()),
        Value::Boolean(switch) => switch.value().to_string(),
        Value::Datetime(_) => "a date or a time".to_owned(),
        Value::Array(list) => format!("a list of {}", list.len()),
        Value::InlineTable(_) => "a table".to_owned(),
    }
}
