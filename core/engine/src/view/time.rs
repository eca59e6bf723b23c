//! What-ifs, and the things that faults are done to.

use glam::Vec2;
use regroup_ai::{AgentId, Tick};
use serde::Serialize;

use crate::command::Fault;
use crate::event::Line;

/// A what-if beside its original.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Comparison {
    /// The tick at which the what-if was started.
    pub fork: Tick,
    /// What the person has done in it.
    pub changes: Vec<Line>,
    /// The first tick at which anything else differs between the stories, once both have been played so far.
    pub parting: Option<Tick>,
    pub original: Branch,
    pub what_if: Branch,
    /// The original's turning points since the fork, for the timeline.
    pub marks: Vec<Line>,
    /// How many later commands of the original the what-if lacks.
    pub left_out: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Branch {
    /// The weightier part of its story, from the parting on.
    pub lines: Vec<Line>,
    pub ending: Option<Line>,
}

/// Where an agent is in the original.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Ghost {
    #[cfg_attr(feature = "ts", ts(type = "number"))]
    pub agent: AgentId,
    #[cfg_attr(feature = "ts", ts(type = "[number, number]"))]
    pub at: Vec2,
}

/// A door or a key, with the fault that can be done to it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Prop {
    pub fault: Fault,
    #[cfg_attr(feature = "ts", ts(type = "[number, number]"))]
    pub at: Vec2,
    pub carrier: Option<String>,
}
