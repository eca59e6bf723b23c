use serde::{Deserialize, Serialize};
use toml_edit::Key;

use crate::problem::{Problems, dotted, quoted};

/// Sets or removes the value at a path of names.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Change {
    pub path: Vec<String>,
    /// The new value as TOML or else a bare string, or none to remove it. A table replaces the whole table.
    pub value: Option<String>,
}

impl Change {
    /// From a dotted key such as `plans."plan b".team_size`, and TOML or else a bare string. What a user has typed
    /// goes through [`Catalog::change`](crate::catalog::Catalog::change), which also takes any letter case.
    pub fn set(key: &str, value: &str) -> Result<Self, Problems> {
        Ok(Self { path: path(key)?, value: Some(value.to_owned()) })
    }

    pub fn remove(key: &str) -> Result<Self, Problems> {
        Ok(Self { path: path(key)?, value: None })
    }

    /// Its path as a dotted key.
    pub fn key(&self) -> String {
        dotted(&self.path)
    }
}

fn path(key: &str) -> Result<Vec<String>, Problems> {
    if let Ok(names) = Key::parse(key) {
        return Ok(names.iter().map(|name| name.get().to_owned()).collect());
    }
    // TOML wants quotes around a name with a space or a letter beyond ASCII, which a shell would strip.
    let names: Vec<String> = key.split('.').map(|name| name.trim().to_owned()).collect();
    if key.contains(['"', '\'']) || names.iter().any(String::is_empty) {
        let example = "Join names with dots, as in teams.crew.search.";
        return Err(Problems::one(format!("{} is not a key. {example}", quoted(key))));
    }
    Ok(names)
}
