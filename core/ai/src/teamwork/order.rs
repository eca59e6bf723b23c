//! What a coordinator asks of a member, and what the member says of it.

use serde::{Deserialize, Serialize};

use crate::goap::Condition;
use crate::mind::{Mind, Obstacle, Step};

use super::ids::{CoordinatorId, PlanId, Ticket};
use super::vocabulary::Vocabulary;
use crate::AgentId;
use crate::plan_library::Meanwhile;

/// One task, as its agent is told of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Order<V: Vocabulary> {
    /// The commitment that it rests on.
    pub ticket: Ticket,
    pub(super) plan: PlanId,
    pub(super) version: u32,
    /// What the plan is for.
    pub goal: V::Goal,
    /// Its name in the plan. None for a side task.
    pub name: Option<String>,
    /// What to do.
    pub task: V::Task,
    /// The agent that it targets, if that is the agent of another task.
    pub ward: Option<AgentId>,
    /// Whether it is to be kept up until the order is withdrawn.
    pub held: bool,
    /// Whether to do it now.
    pub cue: Cue,
    /// Whether a `when` or a `while` holds it back.
    pub awaits_condition: bool,
    /// What to do until the cue is to go, if the plan says.
    pub meanwhile: Option<Meanwhile>,
}

impl<V: Vocabulary> Order<V> {
    /// Whether an agent who serves one may go on undisturbed with the other.
    pub(crate) fn asks_the_same(&self, other: &Self) -> bool {
        (self.ticket, self.cue, self.ward, self.held) == (other.ticket, other.cue, other.ward, other.held)
            && self.meanwhile == other.meanwhile
    }
}

/// Whether a task may be done now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cue {
    /// A task before it is not done, or its conditions have yet to hold.
    Wait,
    /// Now.
    Go,
    /// Its agent is borrowed, a held task before it has lapsed, or its `while` has stopped holding.
    Pause,
}

/// How far a task is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Progress<R> {
    /// Not there yet.
    Pending,
    /// A held task is established.
    Holding,
    /// It ended well.
    Done,
    /// It cannot be done.
    Failed(R),
}

impl<R> Progress<R> {
    /// How far a [`Mind`] is with the `goal` that stands for a task, given the step that it has just taken.
    /// If there is no plan for the goal, `reason` puts the unmet condition in the game's own terms.
    pub fn of<G: Clone + PartialEq, A: Clone, F: Clone + Ord>(
        goal: &G,
        mind: &Mind<G, A, F>,
        step: &Step<G, A>,
        reason: impl FnOnce(&Condition<F>) -> R,
    ) -> Self {
        let obstacle = mind.passed_over().iter().find(|(own, _)| own == goal).map(|(_, obstacle)| obstacle);
        match (step, obstacle) {
            (Step::Achieved(achieved), _) if achieved == goal => Self::Done,
            (Step::Hold, _) if mind.goal() == Some(goal) => Self::Holding,
            (_, Some(Obstacle::AlreadyMet)) => Self::Done,
            (_, Some(Obstacle::Unmet(unmet))) => Self::Failed(reason(unmet)),
            (_, Some(Obstacle::OutOfBudget) | None) => Self::Pending,
        }
    }
}

/// How a member stands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Report<V: Vocabulary> {
    /// Whether it takes orders just now.
    pub willing: bool,
    /// Whether it hears too little of its team to take a task.
    pub(super) is_cut_off: bool,
    /// Whether a person plays it.
    pub played: bool,
    /// The coordinator that it is committed to.
    pub committed_to: Option<CoordinatorId>,
    /// The name of the plan's task that it is at work on.
    pub doing: Option<String>,
    pub(super) progress: Vec<(Ticket, Progress<V::Reason>)>,
}
