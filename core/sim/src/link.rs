//! A moment of a run as an address, `PAGE?#TOKEN`, with no server behind it.

mod contents;
mod envelope;
mod experiment;
mod wrapping;

use contents::Contents;
pub use envelope::{Kind, leading_token, seal, unseal};
pub use experiment::{OpenedExperiment, experiment_token, open_experiment};
use regroup_ai::Tick;
pub use wrapping::{Input, classify, is_lesson_id, unwrapped};

use crate::experiment::{Experiment, studies};
use crate::scenario::{Document, Problems, as_typed, limits};
use crate::{Recording, Run};

/// The version of the games' rules. It goes up whenever a stored run would play differently.
pub const RULES: u32 = 2;

/// Some chats and mail programs cut an address that has more characters than this.
pub const LONGEST_SAFE_ADDRESS: usize = 1900;

/// What a preset's id, a link or a scenario file leads to.
#[derive(Clone, Debug)]
pub struct Opened {
    pub recording: Recording,
    /// The tick of the moment that was shared, or else 0.
    pub tick: Tick,
    /// How far the run had been played before a rewind to `tick`.
    pub reached: Tick,
    pub note: String,
    /// Whether the link was made under earlier rules, and so may play differently now.
    pub earlier_rules: bool,
    /// The state hash that the link's maker saw at `tick`. Only a link has one.
    pub hash: Option<u64>,
}

/// Opens a preset's id, a scenario's TOML, or a link in whatever wrapping a chat or a mail gave it.
pub fn open(text: &str) -> Result<Opened, Problems> {
    match classify(text)? {
        Input::Toml if Experiment::is_file(text) => Err(not_a_run(Kind::Experiment)),
        Input::Toml => Document::read(text).map(Opened::from),
        Input::Id(id) if studies::ids().any(|study| study == id) => Err(not_a_run(Kind::Experiment)),
        Input::Id(id) if is_lesson_id(&id) => Err(not_a_run(Kind::Lesson)),
        Input::Id(id) => Document::preset(&id).map(Opened::from),
        Input::Token(token) => match unseal(&token)? {
            (Kind::Run, bytes) => Contents::decode(&bytes)?.open(),
            (kind, _) => Err(not_a_run(kind)),
        },
    }
}

/// The token for a run's present moment. It fails only if it would be too large to open.
pub fn token(run: &Run, note: &str) -> Result<String, Problems> {
    seal(Kind::Run, &Contents::of(run, note).encode())
}

/// The same, with the commands that a rewind has put in the future.
pub fn token_with_later(run: &Run, note: &str) -> Result<String, Problems> {
    seal(Kind::Run, &Contents::of(run, note).with_later(run).encode())
}

/// The scenario in a file or a link that [`open`] refuses, so that it can be mended. None if there is none.
pub fn refused_scenario(text: &str) -> Option<String> {
    let names_game = |line: &str| {
        let key = line.split('=').next().unwrap_or(line).trim().to_ascii_lowercase();
        key == "game" || key == "based_on"
    };
    match classify(text).ok()? {
        Input::Toml if Experiment::is_file(text) || text.len() > limits::BYTES => None,
        Input::Toml => Some(as_typed(text)).filter(|text| text.lines().any(names_game)),
        Input::Token(token) => match unseal(&token).ok()? {
            (Kind::Run, bytes) => {
                Contents::decode(&bytes).ok()?.unchecked_text().filter(|text| Document::read(text).is_err())
            }
            _ => None,
        },
        Input::Id(_) => None,
    }
}

/// The token for the first moment that has all of a run's commands behind it.
pub fn token_of_all(mut run: Run) -> Result<String, Problems> {
    run.seek(run.last_command());
    token(&run, "")
}

/// The link that opens a token on the page at `base`.
pub fn address(base: &str, token: &str) -> String {
    let page = base.split(['?', '#']).next().unwrap_or(base);
    format!("{page}?#{token}")
}

impl From<Document> for Opened {
    fn from(start: Document) -> Self {
        Self {
            recording: Recording { seed: start.scenario().seed, start, commands: Vec::new() },
            tick: 0,
            reached: 0,
            note: String::new(),
            earlier_rules: false,
            hash: None,
        }
    }
}

pub fn incomplete() -> Problems {
    Problems::one("This link is incomplete: it was cut short or altered on its way. Ask for it again.")
}

fn not_a_run(kind: Kind) -> Problems {
    Problems::one(match kind {
        Kind::Lesson => "This is a lesson, not one game. Open it on the page, or give it to regroup run.",
        Kind::HandIn => {
            "This is a hand-in, not one game. Paste it into the marking page, or give it to regroup grade."
        }
        _ => "This is an experiment, not one game. Open it in the Lab, or give it to regroup batch.",
    })
}

pub fn too_new() -> Problems {
    Problems::one("This link was made by a newer Regroup. Reload the page, or update the program.")
}
