//! Team planning.

mod skeleton;

use serde::{Deserialize, Serialize};
pub use skeleton::{Flaw, PlanLibrary, Skeleton, SkeletonTask};

/// How a side task gets its one agent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Borrow {
    /// The agent's own task goes to a teammate.
    HandOver,
    /// The agent's own task waits for it.
    Pause,
    /// Only an agent without a task, and a plan may take it back.
    Spare,
}

/// A rung of the ladder that a plan in trouble climbs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Repair {
    /// Wait, if a helper is on the way to the member who was lost.
    Assist,
    /// Go on with the same skeleton and another allocation.
    Reallocate,
    /// Try another skeleton for the same goal.
    Replan,
    /// Give the goal up for a while.
    Postpone,
}
