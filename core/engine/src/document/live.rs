//! What a running game cannot take on.

use std::collections::BTreeSet;

use serde_json::json;

use super::Document;
use crate::problem::{Mistake, Problems};
use crate::scenario::{Change, Scenario};
use crate::schema::Setting;

/// The keys from which a game builds its world, once. They are at the top, or in a game's own table.
fn fixed_keys(schema: &Setting) -> Vec<Vec<&str>> {
    let mut keys = Vec::new();
    for outer in schema.keys() {
        keys.extend(outer.needs_restart.then(|| vec![&*outer.key]));
        let inner = outer.keys().iter().filter(|inner| inner.needs_restart);
        keys.extend(inner.map(|inner| vec![&*outer.key, &inner.key]));
    }
    keys
}

/// Whether the path leads to, or into, a key from which a game builds its world.
pub fn shapes_world(path: &[String], schema: &Setting) -> bool {
    fixed_keys(schema).iter().any(|key| key.iter().zip(path).all(|(name, step)| name == step))
}

pub fn needs_restart(start: &Document, edited: &Scenario) -> Vec<Mistake> {
    let (keys, start) = (fixed_keys(start.catalog.schema()), &*start.scenario);
    let (old, new) = (json!(start), json!(edited));
    let differs = |path: &[&str]| {
        let pointer = format!("/{}", path.join("/"));
        old.pointer(&pointer) != new.pointer(&pointer)
    };
    let changed = keys.iter().filter(|path| differs(path));
    let mut mistakes: Vec<_> = changed.map(|path| fixed(path)).collect();

    if !start.teams.keys().eq(edited.teams.keys()) {
        mistakes.push(other_teams());
    }
    let cast: BTreeSet<String> = start.agents.iter().flat_map(|(name, agent)| agent.names(name)).collect();
    for (name, agent) in &edited.agents {
        if agent.names(name).any(|name| !cast.contains(&name)) {
            mistakes.push(Mistake::at(&["agents", name], "Adding an agent needs a restart."));
        }
    }
    mistakes
}

/// For changes that have other problems too: mending those would be wasted work if they need a restart.
pub fn refusal(start: &Document, changes: &[Change]) -> Option<Problems> {
    let (keys, start) = (fixed_keys(start.catalog.schema()), &start.scenario);
    let mistake = |Change { path, value }: &Change| match &path[..] {
        [table, team] if table == "teams" && (value.is_none() || !start.teams.contains_key(team)) => {
            Some(other_teams())
        }
        _ => keys.iter().find(|key| path.iter().take(key.len()).eq(*key)).map(|key| fixed(key)),
    };
    changes.iter().find_map(mistake).map(Problems::from)
}

fn other_teams() -> Mistake {
    Mistake::at(&["teams"], "Adding or removing a team needs a restart.")
}

fn fixed(path: &[&str]) -> Mistake {
    Mistake::at(path, "Changing this needs a restart.")
}
