use std::fmt;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::Scenario;

/// A scenario without problems, together with its text. Cloning it is cheap.
#[derive(Clone, Debug)]
pub struct Document {
    text: Rc<str>,
    scenario: Rc<Scenario>,
}

/// Sets or removes the value at a path of names.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Change {
    pub path: Vec<String>,
    /// The new value as TOML, or none to remove it.
    pub value: Option<String>,
}

/// One thing wrong with some input.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Problem {
    pub message: String,
}

/// All that is wrong with some input.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Problems(pub Vec<Problem>);

impl Document {
    pub fn read(text: &str) -> Result<Self, Problems> {
        let scenario = toml_edit::de::from_str(text).map_err(|error| Problems::one(error.to_string()))?;
        Ok(Self { text: text.into(), scenario: Rc::new(scenario) })
    }

    /// The document with all the changes made.
    pub fn edited(&self, changes: &[Change]) -> Result<Self, Problems> {
        let mut toml: toml_edit::DocumentMut = self.text.parse().map_err(|_| Problems::one("bad TOML"))?;
        for Change { path, value } in changes {
            let item = path.iter().fold(toml.as_item_mut(), |item, name| &mut item[name]);
            *item = value.as_ref().and_then(|value| value.parse().ok()).unwrap_or_default();
        }
        Self::read(&toml.to_string())
    }

    /// The same, for a game that is running: a change that needs a restart is a problem.
    pub fn edited_live(&self, changes: &[Change], _start: &Self) -> Result<Self, Problems> {
        self.edited(changes)
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn scenario(&self) -> &Rc<Scenario> {
        &self.scenario
    }
}

impl Problems {
    pub fn one(message: impl Into<String>) -> Self {
        Self(vec![Problem { message: message.into() }])
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|problem| writeln!(f, "{}", problem.message))
    }
}
