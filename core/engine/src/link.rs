//! A moment of a run as an address, `PAGE?#TOKEN`, with no server behind it.

mod contents;
mod envelope;

use contents::Contents;
pub use envelope::{Kind, begins, leading_token, seal, unseal};
use regroup_ai::Tick;

use crate::catalog::Catalog;
use crate::document::Document;
use crate::problem::Problems;
use crate::run::{Recording, Run};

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

impl Catalog {
    /// Opens what [`unseal`] finds in a run's token.
    pub fn open_run(&'static self, bytes: &[u8]) -> Result<Opened, Problems> {
        Contents::decode(bytes)?.open(self)
    }

    /// The scenario in such bytes with all its edits, whatever its problems.
    pub fn unchecked_scenario(&'static self, bytes: &[u8]) -> Option<String> {
        Contents::decode(bytes).ok()?.unchecked_text(self)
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

pub fn too_new() -> Problems {
    Problems::one("This link was made by a newer Regroup. Reload the page, or update the program.")
}
