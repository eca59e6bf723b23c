//! The scenarios that are built in.
//!
//! Links and files name a revision, so a released one never changes: a better one is a new line below it.

use std::fmt;

use super::problem::{Problems, hint, quoted};

/// One revision of a built-in scenario.
#[derive(Debug, PartialEq)]
pub struct Preset {
    pub id: &'static str,
    pub revision: u32,
    /// Its file, which may be based on another preset.
    pub text: &'static str,
}

macro_rules! preset {
    ($id:literal, $revision:literal) => {
        Preset {
            id: $id,
            revision: $revision,
            text: include_str!(concat!("../../presets/", $id, "@", $revision, ".toml")),
        }
    };
}

/// Every revision, in the order in which pickers list them.
pub static REVISIONS: &[Preset] = &[
    preset!("hunt", 1),
    preset!("hunt", 2),
    preset!("hunt-quiet", 1),
    preset!("hunt-quiet", 2),
    preset!("hunt-pursuit", 1),
    preset!("hunt-pursuit", 2),
    preset!("hunt-revive", 1),
    preset!("hunt-revive", 2),
    preset!("hunt-plan-b", 1),
    preset!("hunt-plan-b", 2),
    preset!("hunt-new-team", 1),
    preset!("hunt-new-team", 2),
    preset!("hunt-guarded", 1),
    preset!("hunt-guarded", 2),
    preset!("hunt-rivals", 1),
    preset!("hunt-rivals", 2),
    preset!("hunt-big-crew", 1),
    preset!("hunt-big-crew", 2),
    preset!("hunt-gang", 1),
    preset!("hunt-gang", 2),
    preset!("hunt-museum", 1),
    preset!("hunt-museum", 2),
    preset!("hunt-orkin", 1),
    preset!("hunt-orkin", 2),
    preset!("level-1", 1),
    preset!("level-1", 2),
    preset!("level-2", 1),
    preset!("level-2", 2),
    preset!("level-3", 1),
    preset!("level-3", 2),
    preset!("level-4", 1),
    preset!("level-4", 2),
    preset!("level-5", 1),
    preset!("level-5", 2),
    preset!("level-6", 1),
    preset!("level-6", 2),
    preset!("flags-match", 1),
    preset!("flags", 1),
    preset!("flags-two-on-one", 1),
    preset!("flags-teamwork", 1),
    preset!("flags-escort", 1),
    preset!("flags-friendly-fire", 1),
    preset!("flags-truce", 1),
    preset!("flags-crowd", 1),
    preset!("flags-horde", 1),
];

/// The newest revision of each preset.
pub fn all() -> impl Iterator<Item = &'static Preset> {
    REVISIONS.iter().filter(|&preset| newest(preset.id) == Some(preset))
}

/// By `ID@REVISION`, or by `ID` for the newest.
pub fn find(name: &str) -> Result<&'static Preset, Problems> {
    let exact = REVISIONS.iter().find(|preset| preset.to_string().eq_ignore_ascii_case(name));
    exact.or_else(|| newest(name)).ok_or_else(|| {
        let id = name.split('@').next().unwrap_or(name);
        let advice = match newest(id) {
            Some(preset) => format!(" The newest here is \"{preset}\"."),
            None => hint(id, all().map(|preset| preset.id)),
        };
        Problems::one(format!("There is no preset called {}.{advice}", quoted(name)))
    })
}

/// What a name means in a file. There a bare id is the first revision, so that no later one changes the file.
pub(crate) fn pinned(name: &str) -> String {
    format!("{name}{}", if newest(name).is_some() { "@1" } else { "" })
}

/// Whether it has the form `ID@REVISION` with a known id, even if the revision is not one of ours.
pub(crate) fn is_revision(name: &str) -> bool {
    name.split_once('@').is_some_and(|(id, revision)| newest(id).is_some() && revision.parse::<u32>().is_ok())
}

fn newest(id: &str) -> Option<&'static Preset> {
    REVISIONS.iter().filter(|preset| preset.id.eq_ignore_ascii_case(id)).max_by_key(|preset| preset.revision)
}

impl fmt::Display for Preset {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}@{}", self.id, self.revision)
    }
}
