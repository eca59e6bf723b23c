//! A scenario's text, typed while its game runs.

use serde::Serialize;

use super::{Document, live};
use crate::problem::Problems;
use crate::scenario::Change;

/// What a new text means for a running game.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Rewrite {
    /// The whole text, with whatever was edited elsewhere while it was being typed.
    pub text: String,
    /// The edit that gives the game the text's values.
    pub changes: Vec<Change>,
    /// What the game cannot take on without a restart, placed in the text that was typed.
    pub needs_restart: Problems,
}

impl Document {
    /// Reads a text that was `original` before the user typed in it, for a game that began with `start`.
    pub fn rewritten(&self, text: &str, original: &str, start: &Self) -> Result<Rewrite, Problems> {
        let (typed, original) = (self.catalog.read(text)?, self.catalog.read(original)?);
        let own = typed.differences(&original);
        // Where the two clash, what was typed wins.
        let clashes = |change: &Change| {
            own.iter().any(|own| own.path.starts_with(&change.path) || change.path.starts_with(&own.path))
        };
        let mut meanwhile = self.differences(&original);
        meanwhile.retain(|change| !clashes(change));
        let merged = typed.edited(&meanwhile).unwrap_or(typed);
        Ok(Rewrite {
            changes: merged.differences(self),
            needs_restart: self.catalog.parse(text)?.place(live::needs_restart(start, &merged.scenario)),
            text: merged.text.to_string(),
        })
    }

    /// This document's values, in the layout and with the comments of another.
    pub fn written_like(&self, model: &Self) -> Self {
        model.edited(&self.differences(model)).unwrap_or_else(|_| self.clone())
    }
}
