//! The experiments that are built in.

use super::Experiment;
use crate::scenario::{Problems, hint, quoted};

macro_rules! study {
    ($id:literal) => {
        ($id, include_str!(concat!("../../studies/", $id, ".toml")))
    };
}

/// Each with its file, in the order in which they are listed.
static STUDIES: [(&str, &str); 5] = [
    study!("study-two-on-one"),
    study!("study-teamwork"),
    study!("study-search"),
    study!("study-boldness"),
    study!("study-lost-messages"),
];

pub fn ids() -> impl Iterator<Item = &'static str> {
    STUDIES.iter().map(|&(id, _)| id)
}

pub fn find(id: &str) -> Option<Experiment> {
    let (_, text) = STUDIES.iter().find(|&&(own, _)| own == id)?;
    Some(Experiment::read(text).expect("a built-in study has no problems"))
}

/// The same, but a name that begins as those of studies do has to be one.
pub(crate) fn meant(id: &str) -> Result<Option<Experiment>, Problems> {
    match find(id) {
        None if id.starts_with("study") => {
            Err(Problems::one(format!("There is no study called {}.{}", quoted(id), hint(id, ids()))))
        }
        found => Ok(found),
    }
}
