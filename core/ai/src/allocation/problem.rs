use serde::{Deserialize, Serialize};

/// The tasks of one plan, and how well each agent suits each.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Problem {
    /// The number of agents.
    pub agents: usize,
    /// The tasks that need an agent. One agent may take several, unless a constraint forbids it.
    pub tasks: Vec<Task>,
    /// How many agents the plan takes.
    pub team_size: TeamSize,
    /// How ability and opportunity combine into a score.
    pub t_norm: TNorm,
    /// The lowest score that makes an agent eligible for a task, from 0 to 1. A score of 0 never does.
    pub min_score: f32,
    /// How many of the first agents head a [shortlist](super::Step::Shortlist) whatever they score, as people do.
    #[serde(default)]
    pub first_in_line: usize,
}

impl Problem {
    /// With the [product](TNorm::Product) for a t-norm, and no minimum score.
    pub fn new(agents: usize, tasks: Vec<Task>, team_size: TeamSize) -> Self {
        Self { agents, tasks, team_size, t_norm: TNorm::Product, min_score: 0.0, first_in_line: 0 }
    }

    /// The first task that names a task or an agent that does not exist, or has not one score for each agent.
    pub(super) fn malformed_task(&self) -> Option<usize> {
        self.tasks.iter().position(|task| {
            let mut others = task.after.iter().chain(&task.same_agent).chain(&task.other_agent);
            task.scores.len() != self.agents
                || others.any(|&other| other >= self.tasks.len())
                || task.pinned.iter().chain(&task.current).any(|&agent| agent >= self.agents)
        })
    }
}

/// One step of a plan. A constraint binds both its tasks, whichever states it; one that names the task
/// itself is ignored.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Task {
    /// Its predecessors, which the published search allocates first. They must not form a cycle.
    pub after: Vec<usize>,
    /// Tasks that must go to the same agent.
    pub same_agent: Vec<usize>,
    /// Tasks that must go to another agent.
    pub other_agent: Vec<usize>,
    /// One for each agent.
    pub scores: Vec<Score>,
    /// The agent that must get it whatever its score, as a holder stays on its plate. That agent is in
    /// the pool and in every team.
    pub pinned: Option<usize>,
    /// The agent that has it now. Only [`Search::Best`](super::Search::Best) looks at this.
    pub current: Option<usize>,
}

impl Task {
    /// A task that is tied to no other, with a score for each agent.
    pub fn new(scores: Vec<Score>) -> Self {
        Self { scores, ..Self::default() }
    }
}

/// How well an agent suits a task.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Score {
    /// Its skill at the task, from 0 to 1.
    pub ability: f32,
    /// How much the circumstances favour it, from 0 to 1.
    pub opportunity: f32,
}

/// How many agents a plan takes. An allocation never uses more, and may use fewer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TeamSize {
    /// For a new plan, which needs this many able agents in the pool.
    Exactly(usize),
    /// For a reconfiguration, which makes do with those who are left.
    AtMost(usize),
}

/// A fuzzy "and". The paper leaves the choice open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum TNorm {
    /// The lower of the two: the most lenient.
    Minimum,
    /// Their product.
    #[default]
    Product,
    /// What their sum exceeds 1 by: the strictest.
    #[cfg_attr(feature = "schemars", schemars(title = "Łukasiewicz"))]
    Lukasiewicz,
}

impl TNorm {
    /// Combines two degrees from 0 to 1.
    ///
    /// ```
    /// use regroup_ai::allocation::TNorm;
    ///
    /// assert_eq!(TNorm::Minimum.apply(0.75, 0.5), 0.5);
    /// assert_eq!(TNorm::Product.apply(0.75, 0.5), 0.375);
    /// assert_eq!(TNorm::Lukasiewicz.apply(0.75, 0.5), 0.25);
    /// ```
    pub fn apply(self, a: f32, b: f32) -> f32 {
        match self {
            Self::Minimum => a.min(b),
            Self::Product => a * b,
            Self::Lukasiewicz => (a + b - 1.0).max(0.0),
        }
    }
}
