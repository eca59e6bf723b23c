//! What a game supplies: the seven things of the paper's section 4.3.

use std::fmt::Debug;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{BeliefBase, CoordinatorId, Observation, ReportBase, Skeleton, TaskGraph};
use crate::{AgentId, TeamId, Tick};

/// Plain data, which can be copied, compared and saved with a game.
pub trait Data: Clone + Debug + PartialEq + Serialize + DeserializeOwned {}

impl<T: Clone + Debug + PartialEq + Serialize + DeserializeOwned> Data for T {}

/// The types in which a game speaks of teamwork. Implement it on a unit struct.
pub trait Vocabulary: Clone + Debug + PartialEq {
    /// What a team can pursue, such as stealing one treasure.
    type Goal: Data;
    /// One step of a plan, bound to its target.
    type Task: Data;
    /// The choices made in grounding a skeleton, such as which door to use. `()` if there are none.
    type Binding: Data;
    /// What an agent can perceive and tell.
    type Observation: Data + Observation;
    /// Why something cannot be done.
    type Reason: Data;

    /// The name by which skeletons say that they are [for](Skeleton::goal) this goal.
    fn kind(goal: &Self::Goal) -> &str;
}

/// All that a coordinator knows.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
#[non_exhaustive]
pub struct Knowledge<V: Vocabulary> {
    /// The team that it serves.
    pub team: TeamId,
    /// In a contract net, the member in whose head it runs.
    pub host: Option<AgentId>,
    /// The tick of its latest update.
    pub now: Tick,
    /// What it has been told about the world.
    pub beliefs: BeliefBase<V::Observation>,
    /// What it has heard from each teammate, and when.
    pub reports: ReportBase<V>,
}

impl<V: Vocabulary> Knowledge<V> {
    pub(super) fn new(id: CoordinatorId, now: Tick, beliefs: BeliefBase<V::Observation>) -> Self {
        Self { team: id.team, host: id.host, now, beliefs, reports: ReportBase::new() }
    }

    pub(super) fn id(&self) -> CoordinatorId {
        CoordinatorId { team: self.team, host: self.host }
    }
}

/// The Reasoner: derives from what is known whatever the game needs to answer a coordinator's questions.
pub trait Reasoner<V: Vocabulary> {
    /// It is also called with one agent's beliefs and no reports, when that agent scores itself for a bid.
    fn reason<'a>(&'a self, knowledge: &'a Knowledge<V>) -> impl Situation<V> + 'a;
}

/// The game's reading of a coordinator's [`Knowledge`]. It must not look at the true world.
///
/// Only the first three methods are required.
#[expect(unused_variables, reason = "the defaults ignore arguments whose names belong in the documentation")]
pub trait Situation<V: Vocabulary> {
    /// The Opportunity Analyzer: the goals that the beliefs about the world suggest, and that are still open.
    fn analyze_opportunities(&self) -> Vec<GoalOption<V>>;

    /// Whether a goal is still worth a plan.
    fn standing(&self, goal: &V::Goal) -> Standing;

    /// Binds a skeleton's targets, if its [conditions](Skeleton::when) hold: see [`TaskGraph::from_skeleton`].
    ///
    /// When a running plan's skeleton is edited, `before` is the binding that the plan began with: keep to it
    /// if possible, and do not test the conditions again.
    fn ground(
        &self,
        skeleton: &Skeleton,
        goal: &V::Goal,
        before: Option<&V::Binding>,
    ) -> Result<Grounding<V>, V::Reason>;

    /// A second grounding, made for the `agents` who are free. It is asked for when no skeleton has found a team
    /// as [`ground`](Self::ground) gave it: fewer agents may manage by taking turns. By default there is none.
    fn ground_for(&self, skeleton: &Skeleton, goal: &V::Goal, agents: &[AgentId]) -> Option<Grounding<V>> {
        None
    }

    /// The Report Analyzer: what the team's reports, and its silences, call for. By default, nothing.
    fn analyze_reports(&self) -> Vec<GoalOption<V>> {
        Vec::new()
    }

    /// The Compatibility Filter: whether an option, `gain` better than a current goal, goes together with it.
    /// By default every option does, so utility and the [margin](super::Settings::margin) alone decide.
    fn is_compatible(&self, option: &V::Goal, current: &V::Goal, gain: f32) -> bool {
        true
    }

    /// The Task Override Filter: whether an incompatible option is urgent enough for a hearing. By default
    /// none is.
    fn overrides(&self, option: &V::Goal, current: &V::Goal, gain: f32) -> bool {
        false
    }

    /// A running count of the work that the game's answers have taken, in the steps of a [`Budget`](crate::Budget).
    /// A coordinator reads it to spread a long search over updates. By default every answer counts as quick.
    fn work(&self) -> u64 {
        0
    }

    /// What the Task Selector ranks goals by. By default all are equal, and the first proposed comes first.
    fn utility(&self, goal: &V::Goal) -> f32 {
        0.0
    }

    /// An agent's fixed skill at a task, from 0 to 1. By default, 1.
    fn ability(&self, agent: AgentId, task: &V::Task) -> f32 {
        1.0
    }

    /// How well placed an agent is for a task, from 0 to 1, once the `assumed` tasks have had their effects.
    /// By default, 1.
    fn opportunity(&self, agent: AgentId, task: &V::Task, assumed: &[&V::Task]) -> Result<f32, V::Reason> {
        Ok(1.0)
    }

    /// Any number that grows as an agent gets on with its task, such as minus the length of the way that is
    /// left. A task is overdue only when this has stopped growing. `ward` is the agent that the task targets, if
    /// that is the agent of another task. By default, its [opportunity](Self::opportunity).
    fn nearness(
        &self,
        agent: AgentId,
        task: &V::Task,
        ward: Option<AgentId>,
        assumed: &[&V::Task],
    ) -> Option<f32> {
        self.opportunity(agent, task, assumed).ok()
    }

    /// Whether what a finished task brought about still holds. If not, it is done again where needed. By
    /// default it holds for ever.
    fn lasts(&self, task: &V::Task, done_by: AgentId) -> bool {
        true
    }

    /// Whether a teammate has seen the agent put out of action. By default only silence tells.
    fn is_seen_down(&self, agent: AgentId) -> bool {
        false
    }
}

/// A skeleton with its targets bound.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Grounding<V: Vocabulary> {
    /// The tasks.
    pub graph: TaskGraph<V::Task>,
    /// The choices that were made.
    pub binding: V::Binding,
}

impl<V: Vocabulary> Grounding<V> {
    /// The tasks, and the choices that led to them.
    pub fn new(graph: TaskGraph<V::Task>, binding: V::Binding) -> Self {
        Self { graph, binding }
    }
}

/// Something that the team might do.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct GoalOption<V: Vocabulary> {
    /// The team goal.
    pub goal: V::Goal,
    /// Set if it needs no skeleton, but one agent beside the plans.
    pub side: Option<SideTask<V>>,
}

impl<V: Vocabulary> GoalOption<V> {
    /// A goal that needs a plan from the library.
    pub fn new(goal: V::Goal) -> Self {
        Self { goal, side: None }
    }

    /// A goal that one borrowed agent sees to.
    pub fn with_side_task(goal: V::Goal, side: SideTask<V>) -> Self {
        Self { goal, side: Some(side) }
    }
}

/// One task for one borrowed agent.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SideTask<V: Vocabulary> {
    /// What to do.
    pub task: V::Task,
    /// What becomes of the agent's own task.
    pub borrow: Borrow,
    /// Who may be asked. Of these the best scorer is, but never one with a held task under way.
    pub candidates: Vec<AgentId>,
    /// The teammate whom it would bring back, for whom a plan may [wait](super::Repair::Assist).
    pub helps: Option<AgentId>,
}

impl<V: Vocabulary> SideTask<V> {
    /// One that [helps](Self::helps) nobody.
    pub fn new(task: V::Task, borrow: Borrow, candidates: Vec<AgentId>) -> Self {
        Self { task, borrow, candidates, helps: None }
    }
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

/// Where a team goal stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Standing {
    /// Still to be reached.
    Open,
    /// Reached.
    Met,
    /// Out of reach by any plan.
    Moot,
}
