use serde::{Deserialize, Serialize};

use super::graph::{GroundTask, TaskGraph};
use super::ids::{PlanId, Ticket};
use super::notice::{News, Notice};
use super::order::{Cue, Progress};
use super::vocabulary::Vocabulary;
use crate::plan_library::Skeleton;
use crate::rules::Borrow;
use crate::{AgentId, Tick};

/// A partial order of tasks, each with an agent. A side task is a plan of one task.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct SocialPlan<V: Vocabulary> {
    /// Its name.
    pub id: PlanId,
    /// 1 at first, and one more with each reconfiguration.
    pub version: u32,
    /// What it is for.
    pub goal: V::Goal,
    pub(super) origin: Origin<V>,
    /// The tasks.
    pub graph: TaskGraph<V::Task>,
    /// One for each task.
    pub assignments: Vec<Assignment<V>>,
}

/// What a plan was made from.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub enum Origin<V: Vocabulary> {
    /// A skeleton of the library.
    Skeleton {
        /// Its name.
        name: String,
        /// The skeleton as it was, to notice an edit by.
        outline: Box<Skeleton>,
        /// How it was grounded.
        binding: V::Binding,
    },
    /// A [`SideTask`](crate::teamwork::plans::SideTask).
    Side {
        /// What becomes of its agent's own task.
        borrow: Borrow,
        /// The teammate whom it would bring back.
        helps: Option<AgentId>,
    },
}

impl<V: Vocabulary> Origin<V> {
    pub fn skeleton(&self) -> Option<&str> {
        if let Self::Skeleton { name, .. } = self { Some(name) } else { None }
    }
}

/// Who has a task, and how far they are as far as the coordinator knows.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Assignment<V: Vocabulary> {
    /// The agent.
    pub agent: AgentId,
    /// The commitment.
    pub ticket: Ticket,
    /// What the agent has reported.
    pub progress: Progress<V::Reason>,
    /// What the agent is told.
    pub cue: Cue,
    /// When its progress or cue last changed.
    pub since: Tick,
    /// Who had the task before, and when they lost it.
    pub replaced: Option<(AgentId, Tick)>,
    /// The agent's best [nearness](crate::teamwork::Situation::nearness) so far, and when it reached that.
    pub(super) headway: (f32, Tick),
}

impl<V: Vocabulary> Assignment<V> {
    /// Whether the task has ended well.
    pub fn is_done(&self) -> bool {
        self.progress == Progress::Done
    }

    /// For how long an agent who should be at work on it has been getting no nearer. None if no work is due.
    pub fn idle_for(&self, now: Tick) -> Option<Tick> {
        self.is_due().then(|| now.saturating_sub(self.since.max(self.headway.1)))
    }

    pub(super) fn is_due(&self) -> bool {
        self.progress == Progress::Pending && self.cue == Cue::Go
    }
}

impl<V: Vocabulary> SocialPlan<V> {
    /// The name of its skeleton. None for a side task.
    pub fn skeleton(&self) -> Option<&str> {
        self.origin.skeleton()
    }

    /// How it borrowed its agent, if it is a side task.
    pub fn borrow(&self) -> Option<Borrow> {
        match self.origin {
            Origin::Skeleton { .. } => None,
            Origin::Side { borrow, .. } => Some(borrow),
        }
    }

    /// Each task with its assignment.
    pub fn tasks(&self) -> impl Iterator<Item = (&GroundTask<V::Task>, &Assignment<V>)> {
        self.graph.tasks.iter().zip(&self.assignments)
    }

    /// The agents of its unfinished tasks, in order.
    pub fn members(&self) -> Vec<AgentId> {
        let mut members: Vec<AgentId> = self.unfinished().map(|(_, assignment)| assignment.agent).collect();
        tiny_sort::unstable::sort(&mut members);
        members.dedup();
        members
    }

    pub(super) fn notice(&self, news: News<V>) -> Notice<V> {
        Notice {
            from: self.id.0,
            goal: self.goal.clone(),
            skeleton: self.skeleton().map(str::to_owned),
            news,
        }
    }

    pub(super) fn unfinished(&self) -> impl Iterator<Item = (&GroundTask<V::Task>, &Assignment<V>)> {
        self.tasks().filter(|(_, assignment)| !assignment.is_done())
    }

    pub(super) fn needs(&self, agent: AgentId) -> bool {
        self.unfinished().any(|(_, assignment)| assignment.agent == agent)
    }

    /// Whether one of its held tasks is established. A change of plan must wait for that to end.
    pub(super) fn is_holding(&self) -> bool {
        self.assignments.iter().any(|assignment| assignment.progress == Progress::Holding)
    }

    /// The agents whose held tasks are established, or under way.
    pub(super) fn holders(&self) -> impl Iterator<Item = AgentId> {
        let holding =
            self.unfinished().filter(|(task, assignment)| task.is_held() && assignment.cue == Cue::Go);
        holding.map(|(_, assignment)| assignment.agent)
    }

    /// The assignment of the task with the same name and content, so that an edited plan keeps its past.
    pub(super) fn assignment_of(&self, wanted: &GroundTask<V::Task>) -> Option<&Assignment<V>> {
        let same = |task: &GroundTask<V::Task>| task.name == wanted.name && task.task == wanted.task;
        self.tasks().find(|(task, _)| same(task)).map(|(_, assignment)| assignment)
    }

    /// Whether a task may be done now, were its agent free. `stands` says whether a holder can be counted on.
    pub(super) fn cue(&self, task: usize, stands: impl Fn(AgentId) -> bool) -> Cue {
        let is_settled = |&before: &usize| match &self.assignments[before] {
            Assignment { progress: Progress::Holding, agent, .. } => stands(*agent),
            assignment => assignment.is_done(),
        };
        let is_lapsed = |before: &usize| self.graph.tasks[*before].is_held() && !is_settled(before);
        let ancestors = self.graph.ancestors(task);
        match self.assignments[task].cue {
            Cue::Go | Cue::Pause if ancestors.iter().any(is_lapsed) => Cue::Pause,
            _ if ancestors.iter().all(is_settled) => Cue::Go,
            _ => Cue::Wait,
        }
    }
}
