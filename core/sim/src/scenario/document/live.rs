//! What a running game cannot take on.

use std::collections::BTreeSet;

use serde_json::json;

use super::Change;
use crate::scenario::{Mistake, Problems, Scenario};

/// The keys from which a game builds its world, once.
pub const FIXED: &[&[&str]] = &[
    &["format"],
    &["game"],
    &["seed"],
    &["player"],
    &["level"],
    &["hunt", "map"],
    &["hunt", "entrance"],
    &["hunt", "rooms"],
    &["hunt", "doors"],
    &["hunt", "keys"],
    &["hunt", "plates"],
    &["hunt", "treasures"],
    &["flags", "bases"],
    &["flags", "side"],
    &["flags", "base_distance"],
    &["flags", "node_distance"],
    &["flags", "base_radius"],
    &["flags", "flags_per_base"],
    &["flags", "cover"],
];

/// Whether the path leads to, or into, a key from which a game builds its world.
pub fn shapes_world(path: &[String]) -> bool {
    FIXED.iter().any(|key| key.iter().zip(path).all(|(name, step)| name == step))
}

pub fn needs_restart(start: &Scenario, edited: &Scenario) -> Vec<Mistake> {
    let (old, new) = (json!(start), json!(edited));
    let differs = |path: &[&str]| {
        let pointer = format!("/{}", path.join("/"));
        old.pointer(&pointer) != new.pointer(&pointer)
    };
    let changed = FIXED.iter().filter(|path| differs(path));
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
pub fn refusal(start: &Scenario, changes: &[Change]) -> Option<Problems> {
    let mistake = |Change { path, value }: &Change| match &path[..] {
        [table, team] if table == "teams" && (value.is_none() || !start.teams.contains_key(team)) => {
            Some(other_teams())
        }
        _ => FIXED.iter().find(|key| path.iter().take(key.len()).eq(**key)).map(|key| fixed(key)),
    };
    changes.iter().find_map(mistake).map(Problems::from)
}

fn other_teams() -> Mistake {
    Mistake::at(&["teams"], "Adding or removing a team needs a restart.")
}

fn fixed(path: &[&str]) -> Mistake {
    Mistake::at(path, "Changing this needs a restart.")
}
