//! The types in which the coordinators of Capture the Flag think.

use regroup_ai::mind::Obstacle;
use regroup_ai::teamwork::Vocabulary;
use regroup_ai::{AgentId, TeamId};
use serde::{Deserialize, Serialize};

use super::verbs::Task;
use super::{Noun, TeamGoalKind};
use crate::actions::Fact;
use crate::perception::Sighting;

/// Capture the Flag's types for teamwork.
#[derive(Clone, Debug, PartialEq)]
pub struct Tactics;

impl Vocabulary for Tactics {
    type Goal = TeamGoal;
    type Task = Task;
    type Binding = Binding;
    type Observation = Sighting;
    type Reason = Reason;

    fn kind(goal: &TeamGoal) -> &str {
        goal.kind.into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TeamGoal {
    pub kind: TeamGoalKind,
    pub about: Target,
    /// How many of that base's flags the team had brought home before. The goal is one more.
    pub haul: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Target {
    Base(TeamId),
    Agent(AgentId),
}

impl Target {
    pub fn base(self) -> Option<TeamId> {
        if let Self::Base(team) = self { Some(team) } else { None }
    }

    pub fn agent(self) -> Option<AgentId> {
        if let Self::Agent(agent) = self { Some(agent) } else { None }
    }
}

/// The opponents whom a goal's skeletons can name, as they were when its plan began.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Binding {
    /// The nearest who carries a flag from the base.
    pub thief: Option<AgentId>,
    /// The shooter nearest to the base.
    pub guard: Option<AgentId>,
}

/// Why a task cannot be done, or a skeleton used.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reason {
    /// The agent's planner finds no way.
    NoPlan(Obstacle<Fact>),
    /// A skeleton's condition, as written.
    Condition(String),
    /// The goal has no such thing.
    Unbound(Noun),
    /// The base has only this many flags to take.
    TooFewFlags(u32),
    HandsFull,
    HandsEmpty,
    /// No role of the agent's allows it.
    NoLicence,
    /// The agent, or its target, has not been seen.
    OutOfSight,
}
