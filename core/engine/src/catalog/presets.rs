//! The scenarios that are built in.
//!
//! Links and files name a revision, so a released one never changes: a better one is a new line below it.

use std::fmt;

use super::Catalog;
use crate::problem::{Problems, hint, quoted};

/// One revision of a built-in scenario.
#[derive(Debug, PartialEq)]
pub struct Preset {
    pub id: &'static str,
    pub revision: u32,
    /// Its file, which may be based on another preset.
    pub text: &'static str,
}

/// A list of [`Preset`]s from a crate's folder `presets`: `presets!["maze" 1 2, "maze-dark" 1]`.
#[macro_export]
macro_rules! presets {
    ($($id:literal $($revision:literal)+),* $(,)?) => {
        &[$($($crate::catalog::Preset {
            id: $id,
            revision: $revision,
            text: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/presets/", $id, "@", $revision, ".toml")),
        }),+),*]
    };
}

impl Catalog {
    /// Every revision of every preset.
    pub fn revisions(&self) -> impl Iterator<Item = &'static Preset> {
        self.games.iter().flat_map(|game| game.presets)
    }

    /// The newest revision of each preset.
    pub fn presets(&self) -> impl Iterator<Item = &'static Preset> {
        self.revisions().filter(|&preset| self.newest(preset.id) == Some(preset))
    }

    /// By `ID@REVISION`, or by `ID` for the newest.
    pub fn find_preset(&self, name: &str) -> Result<&'static Preset, Problems> {
        let exact = self.revisions().find(|preset| preset.to_string().eq_ignore_ascii_case(name));
        exact.or_else(|| self.newest(name)).ok_or_else(|| {
            let id = name.split('@').next().unwrap_or(name);
            let advice = match self.newest(id) {
                Some(preset) => format!(" The newest here is \"{preset}\"."),
                None => hint(id, self.presets().map(|preset| preset.id)),
            };
            Problems::one(format!("There is no preset called {}.{advice}", quoted(name)))
        })
    }

    /// What a name means in a file. There a bare id is the first revision, so that no later one changes the file.
    pub fn pinned(&self, name: &str) -> String {
        format!("{name}{}", if self.newest(name).is_some() { "@1" } else { "" })
    }

    /// Whether it has the form `ID@REVISION` with a known id, even if the revision is not one of ours.
    pub fn is_revision(&self, name: &str) -> bool {
        name.split_once('@')
            .is_some_and(|(id, revision)| self.newest(id).is_some() && revision.parse::<u32>().is_ok())
    }

    /// A preset's name in quotes, for a message to show.
    pub(crate) fn example(&self) -> String {
        self.presets().next().map(|preset| format!("\"{preset}\"")).unwrap_or_default()
    }

    fn newest(&self, id: &str) -> Option<&'static Preset> {
        self.revisions()
            .filter(|preset| preset.id.eq_ignore_ascii_case(id))
            .max_by_key(|preset| preset.revision)
    }
}

impl fmt::Display for Preset {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}@{}", self.id, self.revision)
    }
}
