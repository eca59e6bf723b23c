//! What a preset's id, a link or a file leads to.

mod wrapping;

use regroup_engine::document::as_typed;
use regroup_engine::limits;
pub use regroup_engine::link::*;
use regroup_engine::problem::Problems;
pub use wrapping::{Input, classify, is_lesson_id, unwrapped};

use crate::{CATALOG, studies};

/// Opens a preset's id, a scenario's TOML, or a link in whatever wrapping a chat or a mail gave it.
pub fn open(text: &str) -> Result<Opened, Problems> {
    match classify(text)? {
        Input::Toml if is_experiment(text) => Err(not_a_run(Kind::Experiment)),
        Input::Toml => CATALOG.read(text).map(Opened::from),
        Input::Id(id) if studies::ids().any(|study| study == id) => Err(not_a_run(Kind::Experiment)),
        Input::Id(id) if is_lesson_id(&id) => Err(not_a_run(Kind::Lesson)),
        Input::Id(id) => CATALOG.preset(&id).map(Opened::from),
        Input::Token(token) => match unseal(&token)? {
            (Kind::Run, bytes) => CATALOG.open_run(&bytes),
            (kind, _) => Err(not_a_run(kind)),
        },
    }
}

/// The scenario in a file or a link that [`open`] refuses, so that it can be mended. None if there is none.
pub fn refused_scenario(text: &str) -> Option<String> {
    let names_game = |line: &str| {
        let key = line.split('=').next().unwrap_or(line).trim().to_ascii_lowercase();
        key == "game" || key == "based_on"
    };
    match classify(text).ok()? {
        Input::Toml if is_experiment(text) || text.len() > limits::BYTES => None,
        Input::Toml => Some(as_typed(text)).filter(|text| text.lines().any(names_game)),
        Input::Token(token) => match unseal(&token).ok()? {
            (Kind::Run, bytes) => {
                CATALOG.unchecked_scenario(&bytes).filter(|text| CATALOG.read(text).is_err())
            }
            _ => None,
        },
        Input::Id(_) => None,
    }
}

/// Whether a text is an experiment's file. No scenario has the key `scenario`.
pub fn is_experiment(text: &str) -> bool {
    let lines = text.trim_start_matches('\u{feff}').split(['\n', '\r']);
    let mut top = lines.take_while(|line| !line.trim_start().starts_with('['));
    // With a slip in its TOML, it is still known by the look of a line.
    top.any(|line| line.split_once('=').is_some_and(|(key, _)| key.trim().eq_ignore_ascii_case("scenario")))
        && CATALOG.parse(text).ok().is_none_or(|own| own.toml().contains_key("scenario"))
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
