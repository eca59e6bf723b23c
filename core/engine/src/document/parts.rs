//! The parts of a scenario, named as the editors name them.

use super::Document;
use crate::scenario::{Change, split_owner};
use crate::sentence::{Sentence, list, name, say, term};

/// More parts than this are counted.
const MOST_NAMED: usize = 3;

impl Document {
    /// The parts that an edit changes.
    pub(crate) fn parts_of(&self, changes: &[Change]) -> Sentence {
        let paths: Vec<_> = changes.iter().map(|change| &change.path).collect();
        let parts_down_to = |depth: usize| {
            let mut parts: Vec<_> =
                paths.iter().map(|path| self.part_at(&path[..depth.min(path.len())])).collect();
            parts.dedup();
            parts
        };
        let mut parts = parts_down_to(usize::MAX);
        // A rename touches several tasks, one of which is gone.
        if parts.len() > 1
            && let (owner, [table, ..]) = split_owner(paths[0])
            && table == "plans"
        {
            parts = parts_down_to(owner.len() + 2);
        }
        if parts.len() > MOST_NAMED {
            let others = parts.split_off(MOST_NAMED - 1).len();
            parts.push(say![format!("{others} other things")]);
        }
        list(parts)
    }

    /// What a path leads to, or into: "the task grab of the plan raid".
    pub fn part_at(&self, path: &[String]) -> Sentence {
        if let ([_, team], within @ [_, _, ..]) = split_owner(path) {
            return say![self.part_at(within), " of ", name(team)];
        }
        let label = |depth: usize| {
            let title =
                self.catalog.schema().find(&path[..depth]).map_or(&path[depth - 1], |setting| &setting.title);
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
}
