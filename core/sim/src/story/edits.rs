//! The parts of a scenario, named as the editors name them.

use super::{Sentence, list, name, say, term};
use crate::scenario::{Change, schema};

/// More parts than this are counted.
const MOST_NAMED: usize = 3;

/// From the dotted keys that an edit has changed.
pub fn edited(keys: &[String]) -> Sentence {
    let paths: Vec<_> = keys.iter().filter_map(|key| Some(Change::remove(key).ok()?.path)).collect();
    let parts_down_to = |depth: usize| {
        let mut parts: Vec<_> = paths.iter().map(|path| part_at(&path[..depth.min(path.len())])).collect();
        parts.dedup();
        parts
    };
    let mut parts = parts_down_to(usize::MAX);
    // A rename touches several tasks, one of which is gone.
    if parts.len() > 1 && paths[0][0] == "plans" {
        parts = parts_down_to(2);
    }
    if parts.len() > MOST_NAMED {
        let others = parts.split_off(MOST_NAMED - 1).len();
        parts.push(say![format!("{others} other things")]);
    }
    say!["You edited ", list(parts), "."]
}

/// What a path leads to, or into: "the task grab of the plan key-and-door".
pub fn part_at(path: &[String]) -> Sentence {
    let label = |depth: usize| {
        let title = schema::find(&path[..depth]).map_or(&path[depth - 1], |setting| &setting.title);
        format!("“{title}”")
    };
    match Vec::from_iter(path.iter().map(String::as_str))[..] {
        ["plans", plan, "tasks", task, ..] => say!["the task ", term(task), " of the plan ", term(plan)],
        ["plans", plan, ..] => say!["the plan ", term(plan)],
        ["options" | "filters" | "transitions" | "script", rule, ..] => say!["the rule ", term(rule)],
        ["roles", role, ..] => say!["the role ", term(role)],
        ["relations", who, toward, ..] => say!["the roles of ", name(who), " toward ", name(toward)],
        ["relations", who] => say!["the roles of ", name(who)],
        ["types", kind, _, ..] => say![label(3), " for the type ", term(kind)],
        ["types", kind] => say!["the type ", term(kind)],
        ["teams" | "agents", who, _, ..] => say![label(3), " for ", name(who)],
        ["teams" | "agents", who] => name(who),
        [] => say!["the scenario"],
        _ => say![label(path.len().min(2))],
    }
}
