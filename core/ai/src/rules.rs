//! The rules by which a coordinator finds, filters and ranks its options, as a designer writes them down.
//!
//! They are part of a [`Playbook`](crate::Playbook). The coordinator evaluates them, and the game's
//! [`Situation`](crate::teamwork::Situation) says what their words mean.

mod condition;
mod task_condition;

use std::collections::BTreeMap;

pub(crate) use condition::Conditions;
pub use condition::{Condition, Test, Who};
use serde::{Deserialize, Serialize};
pub use task_condition::{TaskCondition, TaskTest};

/// Proposes a team goal for each thing or agent that meets some conditions.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS))]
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
    #[cfg_attr(feature = "schemars", schemars(range(min = 0, max = 3600)))]
    pub within: Option<f32>,
}

/// One of the two analyzers that propose options.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Stream {
    /// # Opportunity Analyzer
    /// It reads beliefs about the world.
    Opportunities,
    /// # Report Analyzer
    /// It reads how the team is doing.
    Reports,
}

/// How a side task gets its one agent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Borrow {
    /// The agent's own task goes to a teammate, if one can take it.
    #[cfg_attr(feature = "schemars", schemars(title = "an agent whose task is handed over"))]
    HandOver,
    /// The agent's own task waits for it.
    #[cfg_attr(feature = "schemars", schemars(title = "an agent whose task waits"))]
    Pause,
    /// Only an agent without a task, and a plan may take it back.
    #[cfg_attr(feature = "schemars", schemars(title = "a spare agent"))]
    Spare,
}

/// Lets options through while the coordinator has its hands full.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS))]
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
    #[cfg_attr(feature = "schemars", schemars(range(min = -100, max = 100)))]
    pub gain: Option<f32>,
}

/// One of the two filters that an option meets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Filter {
    /// # Compatibility Filter
    /// The option goes together with the current goal.
    Compatibility,
    /// # Task Override Filter
    /// The option clashes with the current goal, but is urgent enough for a hearing.
    Override,
}

/// The Task Selector's weights. Utility is a goal's worth, plus the value at stake, less its distance.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS))]
#[serde(default, deny_unknown_fields)]
pub struct Selector {
    /// # Worth of each goal
    /// What each kind of team goal is worth. Any other is worth 0.
    #[cfg_attr(feature = "schemars", schemars(extend("additionalProperties" = { "type": "number", "minimum": -1000, "maximum": 1000, "default": 0 })))]
    pub worth: BTreeMap<String, f32>,
    /// What one point of the value at stake adds.
    #[cfg_attr(feature = "schemars", schemars(range(min = 0, max = 100)))]
    pub value_weight: f32,
    /// What each metre from the nearest member takes away.
    #[cfg_attr(feature = "schemars", schemars(range(min = 0, max = 100)))]
    pub distance_weight: f32,
    /// How much better another goal must be to replace the current one.
    #[cfg_attr(feature = "schemars", schemars(range(min = 0, max = 100)))]
    pub margin: f32,
}

impl Default for Selector {
    fn default() -> Self {
        Self { worth: BTreeMap::new(), value_weight: 1.0, distance_weight: 0.01, margin: 0.25 }
    }
}
