mod fault;

use std::f32::consts::TAU;

pub use fault::{Fault, Message};
use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::angle;
use crate::scenario::Change;

/// Anything that a person does to a run. Nothing else changes the world.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Command {
    /// The person's agent walks this way until told otherwise, or stops.
    Steer(Option<Heading>),
    /// It walks to a place, and uses whatever lies there.
    GoTo(Place),
    /// It walks up to the named agent and acts on it.
    Approach(String),
    /// It acts once: along the heading, or without one on whatever is nearest.
    Act(Option<Heading>),
    /// The person takes over the named agent, or lets go and watches.
    TakeOver(Option<String>),
    /// An injected fault: the named agent goes down, wherever it is.
    Stun(String),
    /// The named agent gets up.
    Revive(String),
    /// Changes to the scenario, made together or not at all.
    Edit(Vec<Change>),
    /// The person accepts or refuses the tasks on offer. With none on offer, a no gives up those that they have.
    Answer(bool),
    /// The person sends their subordinates after the named agent: to attack an opponent, or stay with anyone else.
    Order(String),
    Inject(Fault),
    /// Ends a fault that is in force.
    Lift(Fault),
    /// The person takes the seat of the named team's coordinator, or leaves it.
    Coordinate(Option<String>),
    /// Their answer to the coordinator's dilemma. None gives the goal up for a while.
    Direct(Option<Staffing>),
}

/// A skeleton, and an agent for each of its open tasks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Staffing {
    pub skeleton: String,
    /// Each a task and an agent.
    pub seats: Vec<(String, String)>,
}

/// One of 256 directions: 0 is to the right and 64 is down the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Heading(pub u8);

/// A place in eighths of a metre. Input is rounded before the simulation sees it, to keep links short.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Place(pub i16, pub i16);

impl Command {
    /// Whether it is a move within the game. Whatever is not listed reaches in from outside.
    pub fn is_play(&self) -> bool {
        matches!(
            self,
            Self::Steer(_)
                | Self::GoTo(_)
                | Self::Approach(_)
                | Self::Act(_)
                | Self::Answer(_)
                | Self::Order(_)
        )
    }
    /// The name of the agent that it is about.
    pub fn agent(&self) -> Option<&str> {
        match self {
            Self::Approach(name)
            | Self::Order(name)
            | Self::Stun(name)
            | Self::Revive(name)
            | Self::TakeOver(Some(name)) => Some(name),
            Self::Inject(fault) | Self::Lift(fault) => fault.agent(),
            _ => None,
        }
    }
}

impl Heading {
    pub fn along(direction: Vec2) -> Self {
        Self((angle::of(direction) / TAU * 256.0).round() as i32 as u8)
    }

    pub fn direction(self) -> Vec2 {
        angle::direction(f32::from(self.0) / 256.0 * TAU)
    }
}

impl Place {
    pub fn near(point: Vec2) -> Self {
        let eighths = (point * 8.0).round();
        Self(eighths.x as i16, eighths.y as i16)
    }

    pub fn point(self) -> Vec2 {
        Vec2::new(self.0.into(), self.1.into()) / 8.0
    }
}
