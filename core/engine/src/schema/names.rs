//! The texts that stand for something else in the scenario or in its game's catalog, and what is on offer.

use serde::{Deserialize, Serialize};

use crate::scenario::split_owner;

/// What a text names, or the keys of a table do.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Names {
    Action,
    Agent,
    Condition,
    Figure,
    Goal,
    Occasion,
    PlannedGoal,
    Role,
    ScriptedGoal,
    Target,
    Task,
    TaskCondition,
    Team,
    TeamGoal,
    TeamOrAgent,
    /// A thing in the game's own table.
    Thing,
    Type,
    Verb,
    Who,
    /// The same, without things.
    WhichAgents,
    Whom,
}

/// A word that can be chosen.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Offer {
    /// As it is written in a scenario.
    pub name: String,
    /// As it reads in a sentence.
    pub title: String,
    pub meaning: String,
}

impl Names {
    /// In the path, `*` stands for any name. Some of these keys are the library's, which knows no catalog.
    pub(super) fn at(path: &[&str]) -> Option<Self> {
        Some(match split_owner(path).1 {
            [_, "*", "when"] => Self::Condition,
            ["transitions", _, "each" | "other"] | ["script", _, "each"] => Self::WhichAgents,
            ["transitions", _, "on"] => Self::Occasion,
            ["transitions", _, "who" | "toward"] => Self::Whom,
            [_, "*", "each"] => Self::Who,
            ["relations"] | ["relations", _] => Self::TeamOrAgent,
            ["player"] | [_, "*", "agent"] => Self::Agent,
            ["agents", _, "team"] => Self::Team,
            ["agents", _, "type"] | ["teams", _, "goals"] => Self::Type,
            ["agents", _, "skills"] | ["types", _, "actions"] => Self::Action,
            ["types", _, "figure"] => Self::Figure,
            ["types" | "roles", _, "goals"] | ["teams", _, "goals", _] => Self::Goal,
            ["relations", _, _] | ["transitions", _, "gains" | "loses"] => Self::Role,
            ["plans", _, "for"] => Self::PlannedGoal,
            ["plans", _, "tasks", _, "do"] => Self::Verb,
            ["plans", _, "tasks", _, "target"] => Self::Target,
            ["plans", _, "tasks", _, "after" | "after_any" | "until" | "same_agent" | "other_agent"] => {
                Self::Task
            }
            ["plans", _, "tasks", _, "when" | "while"] => Self::TaskCondition,
            ["options", _, "goal"] | ["filters", _, "goals"] | ["selector", "worth"] => Self::TeamGoal,
            ["script", _, "do"] => Self::ScriptedGoal,

            _ => return None,
        })
    }
}
