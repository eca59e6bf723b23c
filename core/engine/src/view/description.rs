use glam::Vec2;
use regroup_ai::AgentId;
use serde::Serialize;

use crate::command::Place;

/// A scene in words, for those who do not see the stage.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Description {
    /// In the order of their ids, and then those who wait to respawn.
    pub agents: Vec<AgentInWords>,
    /// All else that is on the stage.
    pub things: Vec<ThingInWords>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct AgentInWords {
    #[cfg_attr(feature = "ts", ts(type = "number"))]
    pub agent: AgentId,
    /// None while it waits to respawn.
    #[cfg_attr(feature = "ts", ts(type = "[number, number] | null"))]
    pub at: Option<Vec2>,
    /// Such as "in the gallery".
    pub place: String,
    /// One word for its task or goal.
    pub doing: Option<String>,
    /// What else the stage shows of it, such as "stunned" or "carries the key".
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct ThingInWords {
    /// Such as "the brass key".
    pub name: String,
    /// Such as "open", "with Kit" or "in the hall".
    pub state: String,
    #[cfg_attr(feature = "ts", ts(type = "[number, number]"))]
    pub at: Vec2,
    /// For `Command::GoTo`.
    pub go_to: Place,
}

impl ThingInWords {
    pub fn new(name: String, state: String, at: Vec2) -> Self {
        Self { name, state, at, go_to: Place::near(at) }
    }
}
