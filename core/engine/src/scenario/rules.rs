//! The coordinator's rules, the script and role transitions. They share the words for *who* and *when* in `rule.rs`.

pub use regroup_ai::rules::{Filter, FilterRule, OptionRule, Selector, Stream};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::RoleNames;

/// Gives an agent a goal, once, when someone meets some conditions. The agent plans its own way to it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct ScriptRule {
    /// Who to watch.
    pub each: String,
    /// Conditions that they must meet.
    #[serde(default)]
    pub when: Vec<String>,
    /// The agent that acts. It takes its scripted goals one after another.
    pub agent: String,
    /// What it does about the one who met the conditions.
    #[serde(rename = "do")]
    pub goal: String,
}

/// Changes roles: when this happens, these gain or lose that role toward those, for so long.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Transition {
    /// Who to watch. The rest of the rule calls each of them "it".
    #[serde(default = "anyone")]
    pub each: String,
    /// An event that must happen to it. Without one, the change holds for as long as the conditions do.
    #[serde(default)]
    pub on: Option<String>,
    /// Who the event's other party must be, such as "role teammate".
    #[serde(default)]
    pub other: Option<String>,
    /// Conditions that it must meet.
    #[serde(default)]
    pub when: Vec<String>,
    /// Whose roles change.
    pub who: String,
    /// The roles that they gain.
    #[serde(default)]
    pub gains: RoleNames,
    /// The roles that they lose.
    #[serde(default)]
    pub loses: RoleNames,
    /// Toward whom.
    pub toward: String,
    /// Whether the same change is made in return.
    #[serde(default)]
    pub both_ways: bool,
    /// Seconds for which the change outlasts its event or its conditions. Without it, an event's is for good.
    #[serde(default, rename = "for")]
    #[schemars(range(min = 0.1, max = 3600))]
    pub lasts: Option<f32>,
}

fn anyone() -> String {
    "anyone".to_owned()
}
