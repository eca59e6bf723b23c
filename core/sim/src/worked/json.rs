//! Reads JSON, and tells its faults as a scenario's are told.

use std::fmt;

use serde::Deserialize;
use serde::de::{self, DeserializeOwned, Deserializer, SeqAccess, Unexpected, Visitor};

use crate::scenario::{Position, Problem, Problems};

pub fn read<T: DeserializeOwned>(text: &str) -> Result<T, Problems> {
    let text = text.trim_start_matches('\u{feff}');
    let problem = |message, at| Problems(vec![Problem { message, key: None, at: Some(at) }]);
    if !text.trim_start().starts_with('{') {
        return Err(problem(
            "A problem is one JSON object, in {braces}.".into(),
            Position { line: 1, column: 1 },
        ));
    }
    serde_json::from_str(text).map_err(|error| {
        let told = error.to_string();
        let cause = told.rsplit_once(" at line ").map_or(&*told, |(cause, _)| cause);
        let fault = if error.is_data() { "This does not fit the format" } else { "This is not valid JSON" };
        // serde_json counts a column in bytes.
        let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
        let column = line[..line.ceil_char_boundary(error.column())].chars().count().max(1);
        problem(format!("{fault}: {cause}."), Position { line: error.line() as u32, column: column as u32 })
    })
}

/// A number from 0 to 1.
#[derive(Clone, Copy)]
pub struct Degree(pub f32);

impl<'de> Deserialize<'de> for Degree {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let number = Number { what: "a number from 0 to 1".into(), fits: |own| (0.0..=1.0).contains(&own) };
        Ok(Self(from.deserialize_f64(number)? as f32))
    }
}

/// A whole number of at least `LEAST`.
pub struct Whole<const LEAST: u32>(pub u32);

impl<'de, const LEAST: u32> Deserialize<'de> for Whole<LEAST> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let what = format!("a whole number from {LEAST} to {}", u32::MAX);
        let fits = |own: f64| own.fract() == 0.0 && (f64::from(LEAST)..=f64::from(u32::MAX)).contains(&own);
        Ok(Self(from.deserialize_f64(Number { what, fits })? as u32))
    }
}

struct Number {
    what: String,
    fits: fn(f64) -> bool,
}

impl Visitor<'_> for Number {
    type Value = f64;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.what)
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<f64, E> {
        let refusal = || E::invalid_value(Unexpected::Other(&number.to_string()), &self);
        (self.fits)(number).then_some(number).ok_or_else(refusal)
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<f64, E> {
        self.visit_f64(number as f64)
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<f64, E> {
        self.visit_f64(number as f64)
    }
}

/// A list of names, which may be written as one name, or as null for none.
#[derive(Default)]
pub struct Names(pub Vec<String>);

impl<'de> Deserialize<'de> for Names {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(Self::default())
    }
}

impl<'de> Visitor<'de> for Names {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of names in quotes")
    }

    fn visit_unit<E: de::Error>(self) -> Result<Self, E> {
        Ok(self)
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Self, E> {
        Ok(Self(vec![name.to_owned()]))
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut names: A) -> Result<Self, A::Error> {
        while let Some(name) = names.next_element()? {
            self.0.push(name);
        }
        Ok(self)
    }
}
