//! Reads JSON, and tells its faults as a scenario's are told.

use std::fmt;

use regroup_engine::document::as_typed;
use regroup_engine::problem::{Problems, typing_advice};
use serde::Deserialize;
use serde::de::{self, DeserializeOwned, Deserializer, IntoDeserializer, SeqAccess, Unexpected, Visitor};

pub fn read<T: DeserializeOwned>(text: &str) -> Result<T, Problems> {
    let mut text = as_typed(text);
    Problems::check_encoding(&text)?;
    if text.trim().is_empty() {
        return Err(Problems::at("", 0, "This file is empty. A problem is one JSON object, in {braces}."));
    } else if !text.trim_start().starts_with('{') {
        let advice = typing_advice(text.trim_start().lines().next().unwrap_or_default());
        return Err(Problems::at("", 0, &format!("A problem is one JSON object, in {{braces}}.{advice}")));
    }
    lower_keys(&mut text);
    serde_json::from_str(&text).map_err(|error| {
        let told = error.to_string();
        let cause = told.rsplit_once(" at line ").map_or(&*told, |(cause, _)| cause);
        let start: usize =
            text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
        let advice = typing_advice(text[start..].lines().next().unwrap_or_default());
        let message = match error.is_data() {
            true => format!("This does not fit the format: {cause}."),
            false => format!("This is not valid JSON: {cause}.{advice}"),
        };
        // serde_json counts a column in bytes, from 1.
        Problems::at(&text, start + error.column().saturating_sub(1), &message)
    })
}

/// Every key of a problem is a keyword, and may come in any letter case.
fn lower_keys(text: &mut str) {
    let (mut opened, mut at) = (None, 0);
    while let Some(&byte) = text.as_bytes().get(at) {
        match (byte, opened) {
            (b'\\', Some(_)) => at += 1,
            (b'"', None) => opened = Some(at),
            (b'"', Some(start)) => {
                if text[at + 1..].trim_start().starts_with(':') {
                    text[start..at].make_ascii_lowercase();
                }
                opened = None;
            }
            _ => {}
        }
        at += 1;
    }
}

/// One of an enum's words, in any letter case.
pub fn keyword<'de, D: Deserializer<'de>, T: DeserializeOwned>(from: D) -> Result<T, D::Error> {
    T::deserialize(String::deserialize(from)?.to_ascii_lowercase().into_deserializer())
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
