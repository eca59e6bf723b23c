//! Checks keys, kinds of value and ranges. It goes on past each mistake, so that all are found at once.

use serde_json::{Map, Value as Json, json};
use toml_edit::{InlineTable, Table, Value};

use crate::limits;
use crate::problem::{Mistake, hint, likely, quoted};
use crate::schema::{HUGE, Offer, Setting, Shape};

#[derive(Default)]
pub struct Reading {
    /// Always of a scenario's shape, with stand-ins for what is faulty or missing.
    pub value: Json,
    pub mistakes: Vec<Mistake>,
    /// The paths of the stand-ins.
    pub made_up: Vec<Vec<String>>,
}

pub fn read(toml: &Table, schema: &Setting) -> Reading {
    let mut reading = Reading::default();
    reading.value = reading.value(&[], &toml.clone().into_inline_table().into(), &schema.shape);
    reading
}

impl Reading {
    fn value(&mut self, path: &[&str], value: &Value, shape: &Shape) -> Json {
        let size = value.as_array().map(|list| (list.len(), limits::LIST));
        let size = size.or(value.as_inline_table().map(|table| (table.len(), limits::ENTRIES)));
        if let Some((count, limit)) = size.filter(|(count, limit)| count > limit) {
            return self.replace(path, shape, Mistake::excess(path, count, "entries", limit).message);
        }
        match (shape, value) {
            (Shape::Text { .. }, Value::String(text)) => json!(text.value()),
            (Shape::Switch, Value::Boolean(switch)) => json!(switch.value()),
            (Shape::Choice { offers }, Value::String(word))
                if words(offers).contains(&word.value().as_str()) =>
            {
                json!(word.value())
            }
            (Shape::Choice { offers }, Value::String(word)) => {
                let hint = hint(word.value(), words(offers));
                self.replace(path, shape, format!("This cannot be {}.{hint}", quoted(word.value())))
            }
            (Shape::Number { whole, least, most, .. }, _)
                if let Some(number) = value.as_float().or(value.as_integer().map(|n| n as f64))
                    && (least..=most).contains(&&number)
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
                    self.value(&[path, &[&index.to_string()]].concat(), value, &of.shape)
                };
                list.iter().enumerate().map(element).collect()
            }
            (Shape::OneOrList { list, .. }, Value::Array(_)) => self.value(path, value, list),
            (Shape::OneOrList { one, .. }, _) => self.value(path, value, one),
            (Shape::Settings { settings }, Value::InlineTable(table)) => self.settings(path, table, settings),
            (Shape::Named { of, .. }, Value::InlineTable(table)) => self.named(path, table, &of.shape),
            _ => {
                self.replace(path, shape, format!("This must be {}, not {}.", expected(shape), found(value)))
            }
        }
    }

    fn settings(&mut self, path: &[&str], table: &InlineTable, settings: &[Setting]) -> Json {
        let find = |name: &str| settings.iter().find(|setting| setting.key == name);
        let mut read = Map::new();
        for (written, value) in table {
            let name = if find(written).is_some() {
                Some(written)
            } else {
                self.unknown_key(path, written, settings).filter(|&meant| !table.contains_key(meant))
            };
            // A misspelt key is read as the one that was meant, or that one would be missing as well.
            if let Some(Setting { key: name, shape, .. }) = name.and_then(find) {
                let before = self.mistakes.len();
                read.insert(name.clone(), self.value(&[path, &[name]].concat(), value, shape));
                if name != written {
                    self.mistakes.truncate(before);
                }
            }
        }
        for Setting { key: name, shape, required, .. } in settings {
            if *required && !read.contains_key(name) {
                let message = format!("This is missing. It must be {}.", expected(shape));
                read.insert(name.clone(), self.replace(&[path, &[name]].concat(), shape, message));
            }
        }
        read.into()
    }

    /// Returns the key that was probably meant.
    fn unknown_key<'a>(&mut self, path: &[&str], name: &str, settings: &'a [Setting]) -> Option<&'a str> {
        let known = || settings.iter().map(|setting| setting.key.as_str());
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
        Shape::Text { .. } => json!(""),
        Shape::Switch => json!(false),
        Shape::Choice { offers } => json!(words(offers).first()),
        Shape::Number { whole: true, least, .. } => json!(*least as i64),
        Shape::Number { least, .. } => json!(least),
        Shape::List { of, length } => vec![stand_in(&of.shape); length.unwrap_or(0)].into(),
        Shape::OneOrList { one, .. } => stand_in(one),
        Shape::Named { .. } => json!({}),
        Shape::Settings { settings } => {
            let required = settings.iter().filter(|setting| setting.required);
            required.map(|setting| (setting.key.clone(), stand_in(&setting.shape))).collect()
        }
    }
}

fn expected(shape: &Shape) -> String {
    match shape {
        Shape::Text { .. } => "text in quotes".to_owned(),
        Shape::Switch => "true or false".to_owned(),
        Shape::Choice { offers } => format!("one of \"{}\"", words(offers).join("\", \"")),
        Shape::Number { least, most, .. } if least == most => least.to_string(),
        Shape::Number { whole, least, most, .. } => {
            let kind = if *whole { "a whole number" } else { "a number" };
            if *least == -HUGE {
                format!("{kind} of at most nine digits")
            } else {
                format!("{kind} from {least} to {most}")
            }
        }
        Shape::List { length: Some(length), .. } => format!("a list of {length} values in [square brackets]"),
        Shape::List { .. } => "a list in [square brackets]".to_owned(),
        Shape::OneOrList { one, .. } => expected(one),
        Shape::Settings { .. } | Shape::Named { .. } => "a table of keys and values".to_owned(),
    }
}

fn words(offers: &[Offer]) -> Vec<&str> {
    offers.iter().map(|offer| offer.name.as_str()).collect()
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
