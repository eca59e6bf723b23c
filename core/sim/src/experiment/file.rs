//! An experiment as a TOML file.

use toml_edit::{Item, Table, Value};

use super::{Experiment, Landmark, Sweep, Variant};
use crate::scenario::presets::pinned;
use crate::scenario::{Change, Mistake, Problems, Source, hint, plain, quoted};

impl Experiment {
    /// Whether a text is an experiment's file. No scenario has the key `scenario`.
    pub fn is_file(text: &str) -> bool {
        let mut top = text
            .trim_start_matches('\u{feff}')
            .split(['\n', '\r'])
            .take_while(|line| !line.trim_start().starts_with('['));
        top.any(|line| {
            line.split_once('=').is_some_and(|(key, _)| key.trim().eq_ignore_ascii_case("scenario"))
        })
    }

    /// Whether its scenarios are sound is for a [`Schedule`](super::Schedule) to say.
    pub fn read(text: &str) -> Result<Self, Problems> {
        let source = Source::parse(text)?;
        let read = experiment(&Section { table: &source.toml(), path: Vec::new() });
        read.map_err(|mistake| source.place(vec![mistake]))
    }
}

fn experiment(file: &Section) -> Result<Experiment, Mistake> {
    if file.table.get("format").is_some_and(|format| format.as_integer() != Some(1)) {
        return Err(file.wrong("format", "This Regroup reads format 1. A higher one needs a newer Regroup."));
    }
    file.allow(&[
        "format",
        "title",
        "about",
        "scenario",
        "seeds",
        "measures",
        "set",
        "vary",
        "variants",
        "landmarks",
    ])?;
    let seed = |value: &Value| u32::try_from(value.as_integer()?).ok();
    let seeds = file.value("seeds").and_then(Value::as_array).filter(|seeds| seeds.len() == 2);
    let seeds = seeds.and_then(|seeds| seed(seeds.get(0)?).zip(seed(seeds.get(1)?)));
    let names = |list: &Value| list.as_array()?.iter().map(|name| name.as_str().map(str::to_owned)).collect();
    let sweep = |(path, values): (Vec<String>, &Value)| match values.as_array() {
        Some(values) => Ok(Sweep { path, values: values.iter().map(written).collect() }),
        None => Err(file.mistake(&[&["vary".to_owned()], &path[..]].concat(), "Give a list of values.")),
    };
    Ok(Experiment {
        title: file.text("title")?.unwrap_or_default(),
        about: file.text("about")?.unwrap_or_default(),
        scenario: pinned(&file.needed_text("scenario")?),
        changes: file.changes()?,
        variants: file.each("variants")?.iter().map(variant).collect::<Result<_, _>>()?,
        sweeps: file.leaves("vary")?.into_iter().map(sweep).collect::<Result<_, _>>()?,
        seeds: seeds
            .ok_or_else(|| file.wrong("seeds", "Give the first seed and the last, as in [1, 200]."))?,
        measures: (file.value("measures").map_or(Some(Vec::new()), names))
            .ok_or_else(|| file.wrong("measures", "Give a list of keys, as in [\"seconds\"]."))?,
        landmarks: file.each("landmarks")?.iter().map(landmark).collect::<Result<_, _>>()?,
    })
}

fn variant(own: &Section) -> Result<Variant, Mistake> {
    own.allow(&["name", "scenario", "set"])?;
    let scenario = own.text("scenario")?.as_deref().map(pinned);
    Ok(Variant { name: own.needed_text("name")?, scenario, changes: own.changes()? })
}

fn landmark(own: &Section) -> Result<Landmark, Mistake> {
    own.allow(&["variant", "measure", "value", "label"])?;
    let number = |value: &Value| value.as_float().or_else(|| Some(value.as_integer()? as f64));
    Ok(Landmark {
        variant: own.text("variant")?.unwrap_or_default(),
        measure: own.needed_text("measure")?,
        value: own.value("value").and_then(number).ok_or_else(|| own.wrong("value", "Give a number."))?,
        label: own.needed_text("label")?,
    })
}

fn written(value: &Value) -> String {
    plain(value).to_string()
}

/// A table of the file, and the way to it.
struct Section<'a> {
    table: &'a Table,
    path: Vec<String>,
}

impl<'a> Section<'a> {
    fn allow(&self, keys: &[&str]) -> Result<(), Mistake> {
        let Some((key, _)) = self.table.iter().find(|(key, _)| !keys.contains(key)) else { return Ok(()) };
        let message = format!("There is no key {} here.{}", quoted(key), hint(key, keys.iter().copied()));
        Err(Mistake { in_name: true, ..self.wrong(key, &message) })
    }

    fn value(&self, key: &str) -> Option<&'a Value> {
        self.table.get(key)?.as_value()
    }

    fn text(&self, key: &str) -> Result<Option<String>, Mistake> {
        self.table.contains_key(key).then(|| self.needed_text(key)).transpose()
    }

    fn needed_text(&self, key: &str) -> Result<String, Mistake> {
        let text = self.value(key).and_then(Value::as_str);
        text.map(str::to_owned).ok_or_else(|| self.wrong(key, "Give text, in quotes."))
    }

    fn each(&self, key: &str) -> Result<Vec<Self>, Mistake> {
        let section = |(place, table): (usize, &'a Table)| Self {
            table,
            path: [&self.path[..], &[key.to_owned(), place.to_string()]].concat(),
        };
        match self.table.get(key) {
            None => Ok(Vec::new()),
            Some(Item::ArrayOfTables(tables)) => Ok(tables.iter().enumerate().map(section).collect()),
            Some(_) => Err(self.wrong(key, &format!("Begin each with the line [[{key}]]."))),
        }
    }

    fn changes(&self) -> Result<Vec<Change>, Mistake> {
        let change = |(path, value): (_, &Value)| Change { path, value: Some(written(value)) };
        Ok(self.leaves("set")?.into_iter().map(change).collect())
    }

    /// The values under a key, each with the scenario's key that it is for.
    fn leaves(&self, key: &str) -> Result<Vec<(Vec<String>, &'a Value)>, Mistake> {
        let (mut leaves, mut open) =
            (Vec::new(), Vec::from_iter(self.table.get(key).map(|own| (Vec::new(), own))));
        while let Some((path, item)) = open.pop() {
            match item {
                Item::Value(value) if !path.is_empty() => leaves.push((path, value)),
                Item::Table(table) => {
                    let inner =
                        table.iter().map(|(name, own)| ([&path[..], &[name.to_owned()]].concat(), own));
                    open.extend(inner.collect::<Vec<_>>().into_iter().rev());
                }
                _ => {
                    return Err(
                        self.wrong(key, &format!("Write each key on a line, as in {key}.time_limit = …"))
                    );
                }
            }
        }
        Ok(leaves)
    }

    fn wrong(&self, key: &str, message: &str) -> Mistake {
        self.mistake(&[key.to_owned()], message)
    }

    fn mistake(&self, keys: &[String], message: &str) -> Mistake {
        Mistake { path: [&self.path, keys].concat(), message: message.to_owned(), in_name: false }
    }
}
