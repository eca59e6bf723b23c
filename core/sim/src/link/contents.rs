use regroup_ai::Tick;
use serde::{Deserialize, Serialize};

use super::{Opened, RULES, incomplete, too_new};
use crate::run::encode;
use crate::scenario::{Change, Document, Problems, limits, presets};
use crate::{Command, Recording, Run};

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
}

#[derive(Serialize, Deserialize)]
enum Start {
    /// `ID@REVISION`, and what differs from it.
    Preset(String, Vec<Change>),
    Text(String),
}

impl Contents {
    pub fn of(run: &Run, note: &str) -> Self {
        let Recording { start, seed, mut commands } = run.recording();
        let mut last = 0;
        for (tick, _) in &mut commands {
            *tick -= std::mem::replace(&mut last, *tick);
        }
        let (tick, hash) = (run.tick(), run.hash().to_le_bytes());
        Self { rules: RULES, start: Start::of(&start), seed, commands, tick, hash, note: note.to_owned() }
    }

    pub fn encode(&self) -> Vec<u8> {
        encode(self)
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, Problems> {
        match postcard::take_from_bytes(bytes) {
            Ok((contents, [])) => Ok(contents),
            // Its checksum was right, so it holds something that was added since, such as a new command.
            _ => Err(too_new()),
        }
    }

    pub fn open(self) -> Result<Opened, Problems> {
        let Self { rules, start, seed, mut commands, tick, hash, note } = self;
        if rules > RULES {
            return Err(too_new());
        }
        let mut last: Tick = 0;
        for (given, _) in &mut commands {
            last = last.checked_add(*given).filter(|&last| last <= tick).ok_or_else(incomplete)?;
            *given = last;
        }
        let start = match start {
            Start::Preset(name, differences) => Document::preset(&name)?.edited(&differences)?,
            Start::Text(text) => Document::read(&text)?,
        };
        Ok(Opened {
            recording: Recording { start, seed, commands },
            tick,
            note,
            earlier_rules: rules < RULES,
            hash: Some(u64::from_le_bytes(hash)),
        })
    }
}

impl Start {
    fn of(document: &Document) -> Self {
        let from = |preset: &presets::Preset| {
            let base = Document::preset(&preset.to_string()).ok()?;
            let will_do = document.base().is_some() || has_comments_of(&base, document);
            let differences = will_do.then(|| document.differences(&base))?;
            (differences.len() <= limits::CHANGES).then(|| Self::Preset(preset.to_string(), differences))
        };
        let whole = || Self::Text(document.text().to_owned());
        // A whole file may be a preset that was shown and then changed.
        let shortest =
            || presets::all().filter_map(from).chain([whole()]).min_by_key(|start| encode(start).len());
        document.base().map_or_else(shortest, from).unwrap_or_else(whole)
    }
}

/// Whether a file would lose no comment by being sent as differences from the preset.
fn has_comments_of(preset: &Document, file: &Document) -> bool {
    let mut comments = file.text().lines().filter_map(|line| Some(&line[line.find('#')?..]));
    comments.all(|comment| preset.text().contains(comment))
}
