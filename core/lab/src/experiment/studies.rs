//! The experiments that are built in.

pub use regroup_catalog::studies::ids;
use regroup_engine::problem::{Problems, hint, quoted};

use super::Experiment;

pub fn find(id: &str) -> Option<Experiment> {
    let text = regroup_catalog::studies::text(id)?;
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
