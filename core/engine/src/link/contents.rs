use std::ops::RangeInclusive;

use regroup_ai::Tick;
use serde::{Deserialize, Serialize};

use super::{Opened, RULES, incomplete, too_new};
use crate::catalog::{Catalog, Preset};
use crate::command::Command;
use crate::document::Document;
use crate::encoding::encode;
use crate::limits;
use crate::problem::Problems;
use crate::run::{Recording, Run};
use crate::scenario::Change;

/// What a link holds. The order of fields and variants, here and in [`Command`], is the stored format.
#[derive(Serialize, Deserialize)]
pub struct Contents {
    rules: u32,
    start: Start,
    seed: u32,
    /// Each with the ticks since the one before.
    commands: Vec<(Tick, Command)>,
    tick: Tick,
    hash: [u8; 8],
    note: String,
    /// Its bytes follow the rest, and only if there is any.
    #[serde(skip)]
    later: Option<Later>,
}

/// What a rewind has put in the future.
#[derive(Serialize, Deserialize)]
struct Later {
    /// Each with the ticks since the one before. The first counts from the link's tick.
    commands: Vec<(Tick, Command)>,
    reached: Tick,
}

#[derive(Serialize, Deserialize)]
enum Start {
    /// `ID@REVISION`, and what differs from it.
    Preset(String, Vec<Change>),
    Text(String),
}

impl Contents {
    pub fn of(run: &Run, note: &str) -> Self {
        let Recording { start, seed, commands } = run.recording();
        Self {
            rules: RULES,
            start: Start::of(&start),
            seed,
            commands: with_gaps(commands, 0),
            tick: run.tick(),
            hash: run.hash().to_le_bytes(),
            note: note.to_owned(),
            later: None,
        }
    }

    pub fn with_later(self, run: &Run) -> Self {
        let commands = with_gaps(run.later_commands().collect(), self.tick);
        let reached = run.reached().max(run.last_command());
        Self { later: (!commands.is_empty()).then_some(Later { commands, reached }), ..self }
    }

    pub fn encode(&self) -> Vec<u8> {
        [encode(self), self.later.as_ref().map(encode).unwrap_or_default()].concat()
    }

    /// The checksum was right, so what cannot be read was added since, such as a new command.
    pub fn decode(bytes: &[u8]) -> Result<Self, Problems> {
        let (contents, rest) = postcard::take_from_bytes(bytes).map_err(|_| too_new())?;
        if rest.is_empty() {
            return Ok(contents);
        }
        match postcard::take_from_bytes(rest) {
            Ok((later, [])) => Ok(Self { later: Some(later), ..contents }),
            _ => Err(too_new()),
        }
    }

    pub fn open(self, catalog: &'static Catalog) -> Result<Opened, Problems> {
        let Self { rules, start, seed, commands, tick, hash, note, later } = self;
        if rules > RULES {
            return Err(too_new());
        }
        let Later { commands: later, reached } =
            later.unwrap_or(Later { commands: Vec::new(), reached: tick });
        let commands = [with_ticks(commands, 0..=tick)?, with_ticks(later, tick..=reached)?].concat();
        let start = match start {
            Start::Preset(name, differences) => catalog.preset(&name)?.edited(&differences)?,
            Start::Text(text) => catalog.read(&text)?,
        };
        Ok(Opened {
            recording: Recording { start, seed, commands },
            tick,
            reached: reached.max(tick),
            note,
            earlier_rules: rules < RULES,
            hash: Some(u64::from_le_bytes(hash)),
        })
    }

    /// The scenario with all its edits, whatever its problems.
    pub fn unchecked_text(self, catalog: &'static Catalog) -> Option<String> {
        let (text, mut changes) = match self.start {
            Start::Preset(name, differences) => (catalog.preset(&name).ok()?.text().to_owned(), differences),
            Start::Text(text) => (text, Vec::new()),
        };
        for (_, command) in self.commands.into_iter().chain(self.later.into_iter().flat_map(|it| it.commands))
        {
            if let Command::Edit(edit) = command {
                changes.extend(edit);
            }
        }
        catalog.apply_unchecked(&changes, &text)
    }
}

/// Replaces each tick with the gap since the one before, which takes fewer bytes.
fn with_gaps(mut commands: Vec<(Tick, Command)>, mut last: Tick) -> Vec<(Tick, Command)> {
    for (tick, _) in &mut commands {
        *tick -= std::mem::replace(&mut last, *tick);
    }
    commands
}

/// The other way round. Every tick must lie in the span.
fn with_ticks(
    mut commands: Vec<(Tick, Command)>,
    span: RangeInclusive<Tick>,
) -> Result<Vec<(Tick, Command)>, Problems> {
    let mut last = *span.start();
    for (gap, _) in &mut commands {
        last = last.checked_add(*gap).filter(|tick| span.contains(tick)).ok_or_else(incomplete)?;
        *gap = last;
    }
    Ok(commands)
}

impl Start {
    fn of(document: &Document) -> Self {
        let catalog = document.catalog();
        let from = |preset: &Preset| {
            let base = catalog.preset(&preset.to_string()).ok()?;
            let will_do = document.base().is_some() || has_comments_of(&base, document);
            let differences = will_do.then(|| document.differences(&base))?;
            (differences.len() <= limits::CHANGES).then(|| Self::Preset(preset.to_string(), differences))
        };
        let whole = || Self::Text(document.text().to_owned());
        // A whole file may be a preset that was shown and then changed.
        let shortest =
            || catalog.presets().filter_map(from).chain([whole()]).min_by_key(|start| encode(start).len());
        document.base().map_or_else(shortest, from).unwrap_or_else(whole)
    }
}

/// Whether a file would lose no comment by being sent as differences from the preset.
fn has_comments_of(preset: &Document, file: &Document) -> bool {
    let mut comments = file.text().lines().filter_map(|line| Some(&line[line.find('#')?..]));
    comments.all(|comment| preset.text().contains(comment))
}
