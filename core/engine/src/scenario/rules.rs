//! The coordinator's rules, the script and role transitions. They share the words for *who* and *when* in `rule.rs`.

use regroup_ai::teamwork::Borrow;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Named, RoleNames};

/// Proposes a team goal for each thing or agent that meets some conditions.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct OptionRule {
    /// # Analyzer
    /// The analyzer that the rule belongs to.
    pub from: Stream,
    /// Who or what to look at.
    pub each: String,
    /// Conditions that it must meet.
    #[serde(default)]
    pub when: Vec<String>,
    /// The team goal to propose about it.
    pub goal: String,
    /// Makes it a side task, which needs no skeleton and borrows one agent in this way.
    #[serde(default)]
    pub borrow: Option<Borrow>,
    /// # Time to get there
    /// Seconds within which a side task's agent must be able to get there.
    #[serde(default)]
    #[schemars(range(min = 0, max = 3600))]
    pub within: Option<f32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Stream {
    /// # Opportunity Analyzer
    /// It reads beliefs about the world.
    Opportunities,
    /// # Report Analyzer
    /// It reads how the team is doing.
    Reports,
}

/// Lets options through while the coordinator has its hands full.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct FilterRule {
    /// The filter that the rule belongs to.
    pub filter: Filter,
    /// The team goals that it lets through.
    pub goals: Vec<String>,
    /// Conditions that the goal's thing or agent must meet.
    #[serde(default)]
    pub when: Vec<String>,
    /// # Sensitivity
    /// How far the option's utility must be above the current goal's. The lower it is, the more readily the
    /// team is drawn away.
    #[serde(default)]
    #[schemars(range(min = -100, max = 100))]
    pub gain: Option<f32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Filter {
    /// # Compatibility Filter
    /// The option goes together with the current goal.
    Compatibility,
    /// # Task Override Filter
    /// The option clashes with the current goal, but is urgent enough for a hearing.
    Override,
}

/// The Task Selector's weights. Utility is a goal's worth, plus its value, less its distance.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(default, deny_unknown_fields)]
pub struct Selector {
    /// # Worth of each goal
    /// What each kind of team goal is worth. Any other is worth 0.
    #[schemars(extend("additionalProperties" = { "type": "number", "minimum": -1000, "maximum": 1000, "default": 0 }))]
    pub worth: Named<f32>,
    /// What one point of value adds.
    #[schemars(range(min = 0, max = 100))]
    pub value_weight: f32,
    /// What each metre from the nearest member takes away.
    #[schemars(range(min = 0, max = 100))]
    pub distance_weight: f32,
    /// How much better another goal must be to replace the current one.
    #[schemars(range(min = 0, max = 100))]
    pub margin: f32,
}

impl Default for Selector {
    fn default() -> Self {
        Self { worth: Named::new(), value_weight: 1.0, distance_weight: 0.01, margin: 0.25 }
    }
}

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
