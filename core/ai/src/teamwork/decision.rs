//! The reasons for what coordinators do, written down by the algorithms as they run.

use std::cell::RefCell;

use super::{CoordinatorId, Obstacle, Repair, Trouble, Vocabulary};
use crate::AgentId;

/// One step of a coordinator's reasoning, from [`Teamwork::update_and_explain`](super::Teamwork::update_and_explain).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Decision<V: Vocabulary> {
    /// The coordinator.
    pub from: CoordinatorId,
    /// The team goal that it concerns.
    pub goal: V::Goal,
    /// What was decided, and on what grounds.
    pub why: Why<V>,
}

/// What a [`Decision`] says.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Why<V: Vocabulary> {
    /// The Task Selector turns to the goal. These are all its options, the goal among them, best first.
    Selected(Vec<Weighing<V>>),
    /// The named skeleton gives no plan.
    PassedOver(String, Obstacle<V>),
    /// The unfinished tasks have been scored, and allocated if that was possible.
    Scored {
        /// None for a side task.
        skeleton: Option<String>,
        /// Each after those that it waits for.
        tasks: Vec<TaskScores>,
    },
    /// The goal's plan is in trouble, and this rung of the ladder is tried.
    Repairing(Trouble<V>, Repair),
}

/// An option, as the Task Selector sees it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Weighing<V: Vocabulary> {
    /// The team goal.
    pub goal: V::Goal,
    /// What the filters did with it.
    pub verdict: Verdict,
    /// Its utility, with the [margin](super::Settings::margin) if it is current.
    pub utility: f32,
}

/// What the filters do with an option.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// It is being pursued, so it needs no filter's leave.
    Current,
    /// There is room for it, or the Compatibility Filter has let it through.
    Compatible,
    /// The Task Override Filter has earned it a hearing.
    Overrides,
    /// Neither filter has let it through.
    Rejected,
}

/// How well each available agent suits one task.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TaskScores {
    /// The task's name.
    pub task: String,
    /// Who gets it. None if no allocation was found.
    pub agent: Option<AgentId>,
    /// One for each agent who was free to take part.
    pub scores: Vec<AgentScore>,
}

/// How well one agent suits one task.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct AgentScore {
    /// The agent.
    pub agent: AgentId,
    /// Its [ability](super::Situation::ability).
    pub ability: f32,
    /// Its [opportunity](super::Situation::opportunity), or 0 if a finished task or a recent failure bars it.
    pub opportunity: f32,
    /// The [t-norm](super::Settings::t_norm) of the two.
    pub score: f32,
}

/// Where one deliberation writes its decisions, if anyone has asked for them. No coordinator keeps it, so
/// asking never changes a game.
pub struct Trace<V: Vocabulary> {
    from: CoordinatorId,
    decisions: Option<RefCell<Vec<Decision<V>>>>,
}

impl<V: Vocabulary> Trace<V> {
    pub fn new(from: CoordinatorId, is_wanted: bool) -> Self {
        Self { from, decisions: is_wanted.then(RefCell::default) }
    }

    pub fn note(&self, goal: &V::Goal, why: impl FnOnce() -> Why<V>) {
        if let Some(decisions) = &self.decisions {
            decisions.borrow_mut().push(Decision { from: self.from, goal: goal.clone(), why: why() });
        }
    }

    pub fn into_decisions(self) -> Vec<Decision<V>> {
        self.decisions.map(RefCell::into_inner).unwrap_or_default()
    }
}
