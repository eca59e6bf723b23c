//! What the stage draws and the inspector shows. Places are in metres, with y growing down the screen.

mod beliefs;
mod blueprint;
mod description;
mod desk;
mod flags;
mod hunt;
mod inspector;
mod outcome;
mod time;
mod why;

pub use beliefs::*;
pub use blueprint::*;
pub use description::*;
pub use desk::*;
pub use flags::*;
use glam::Vec2;
pub use hunt::*;
pub use inspector::*;
pub use outcome::*;
use regroup_ai::{AgentId, TeamId};
use serde::Serialize;
pub use time::*;
pub use why::*;

/// Teams and agents, each in the order of their ids.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Cast {
    pub teams: Vec<CastTeam>,
    pub agents: Vec<CastAgent>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct CastTeam {
    pub name: String,
    /// As "#RRGGBB".
    pub colour: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct CastAgent {
    pub name: String,
    #[cfg_attr(feature = "ts", ts(type = "number"))]
    pub team: TeamId,
    /// The name of its type.
    pub kind: String,
    /// One of the figures in the game's catalog.
    pub figure: String,
}

/// What does not move.
#[derive(Clone, Debug, PartialEq)]
pub enum Board {
    Hunt(HuntBoard),
    Flags(FlagsBoard),
}

/// One tick of a game.
#[derive(Clone, Debug)]
pub struct Scene {
    /// The agents on the stage, in the order of their ids. The dead and the removed are left out.
    pub figures: Vec<Figure>,
    pub messages: Vec<Flight>,
    pub detail: Detail,
}

#[derive(Clone, Debug)]
pub enum Detail {
    Hunt(HuntScene),
    Flags(FlagsScene),
}

#[derive(Clone, Debug)]
pub struct Figure {
    pub id: AgentId,
    pub at: Vec2,
    /// Where it was a tick ago, to draw between ticks. The same as `at` after a jump.
    pub was: Vec2,
    /// A unit vector.
    pub facing: Vec2,
    pub stunned: bool,
    /// Whether it has stopped reporting, and nobody has seen why. Only a believed scene has such a figure.
    pub silent: bool,
    /// Whether it has an unfinished task in a social plan.
    pub committed: bool,
    /// One word for its task or goal.
    pub doing: Option<String>,
    /// The corners of the way that it means to go, its destination last.
    pub intention: Vec<Vec2>,
}

/// A message between an agent and a coordinator, which has no body.
#[derive(Clone, Copy, Debug)]
pub struct Flight {
    pub agent: AgentId,
    pub coordinator: TeamId,
    /// In a contract net, the member who stands in for the coordinator.
    pub host: Option<AgentId>,
    pub kind: FlightKind,
    /// From 0 when sent to 1 on arrival.
    pub progress: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FlightKind {
    /// From the agent, several times a second.
    Report,
    /// To the agent: will you do these tasks?
    Request,
    /// From the agent.
    Answer,
    /// To the agent, several times a second.
    Orders,
}
