//! Team formation and task allocation: who does which task of a plan.
//!
//! These are the second and third phases of the Adversarial Reconfiguration Algorithm (Barbara
//! Dunin-Kęplicz and Rafał Tyl, "Teamwork in Adversarial Video Games", section 5), as pure functions
//! over a table of scores. Agents and tasks are indexes into that table.
//!
//! The published search is greedy, and can miss an allocation that exists:
//!
//! ```
//! use regroup_ai::allocation::{Obstacle, Outcome, Problem, Score, Search, Task, TeamSize, allocate};
//!
//! let scores = |row: [f32; 2]| row.map(|opportunity| Score { ability: 1.0, opportunity }).to_vec();
//! let (hold, mut grab) = (Task::new(scores([0.9, 0.7])), Task::new(scores([0.8, 0.0])));
//! grab.other_agent.push(0);
//! let problem = Problem::new(2, vec![hold, grab], TeamSize::Exactly(2));
//!
//! let published = allocate(&problem, Search::Published, 100, |_| {});
//! assert_eq!(published, Outcome::Impossible(Obstacle::NoTeamFits));
//!
//! let best = allocate(&problem, Search::Best, 100, |_| {});
//! assert_eq!(best, Outcome::Found { agents: vec![1, 0], total: 1.5 });
//! ```

mod best;
mod groups;
mod problem;
mod published;
mod revolving_door;
mod table;

use serde::{Deserialize, Serialize};

pub use problem::{Problem, Score, TNorm, Task, TeamSize};

use revolving_door::revolving_door;
use table::Table;

use crate::Budget;

/// Gives every task of `problem` to an agent, and tells `trace` what the search does on the way.
///
/// `budget` counts the teams that [`Search::Published`] may try, or the assignment problems that
/// [`Search::Best`] may solve. Scores are compared to six decimal places, so rounding decides nothing.
pub fn allocate(problem: &Problem, search: Search, budget: u32, trace: impl FnMut(Step)) -> Outcome {
    allocate_within(problem, search, &mut Budget::tries(budget), trace)
}

/// The same as [`allocate`], within a [`Budget`] that bounds its time too. What it spends is taken off.
pub fn allocate_within(
    problem: &Problem,
    search: Search,
    budget: &mut Budget,
    mut trace: impl FnMut(Step),
) -> Outcome {
    if let Some(task) = problem.malformed_task() {
        return Outcome::Impossible(Obstacle::Malformed { task });
    }
    let table = Table::new(problem);
    trace(Step::Pool { agents: table.pool.clone() });
    if let Some(obstacle) = table.obstacle() {
        return Outcome::Impossible(obstacle);
    }
    match search {
        Search::Published => published::search(&table, budget, &mut trace),
        Search::Best => best::search(&table, budget, &mut trace),
    }
}

/// How to look for an allocation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Search {
    /// The paper's: teams in revolving-door order, each allocated greedily. The first that works wins.
    #[default]
    Published,
    /// Keeps as many [current](Task::current) assignments as it can, and then seeks the highest total
    /// score. Exact within the budget; beyond it, the best found so far.
    ///
    /// Tasks that all need different agents take a budget of 1. Choosing a small team for many tasks
    /// from a large pool can take thousands, though a first allocation comes early.
    Best,
}

/// What came of an allocation.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Outcome {
    /// Every task has an agent. The team is the agents named here: a member with no task is released.
    Found {
        /// The agent of each task.
        agents: Vec<usize>,
        /// The sum of their scores.
        total: f32,
    },
    /// The search ended without an allocation.
    Impossible(Obstacle),
    /// The search stopped early. An allocation may exist.
    OutOfBudget,
}

/// Why there is no allocation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Obstacle {
    /// No agent scores enough for a task.
    NobodyFor {
        /// The first such task.
        task: usize,
    },
    /// The pool is smaller than the team.
    TooFewAgents {
        /// The size of the pool.
        able: usize,
        /// The size of the team.
        needed: usize,
    },
    /// Each task has somebody, but the search found no team that covers them all within the constraints.
    NoTeamFits,
    /// A task names a task or an agent that the problem lacks, or has not one score for each agent.
    Malformed {
        /// The first such task.
        task: usize,
    },
}

/// Something that a search did, for explanations.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Step {
    /// The agents were filtered by ability. Every search starts with this step.
    Pool {
        /// Those who are pinned or have some ability for some task, in order.
        agents: Vec<usize>,
    },
    /// The published search took the next team.
    TeamTried {
        /// Its members, in order.
        team: Vec<usize>,
    },
    /// The published search gave a task to a member of that team.
    PairChosen {
        /// The task.
        task: usize,
        /// The member.
        agent: usize,
        /// The t-norm of its ability and opportunity.
        score: f32,
    },
    /// The published search gave that team up.
    TeamFailed {
        /// The first ready task, which no member could take.
        task: usize,
    },
    /// The best search made a guess that ignores the team size. It goes on with one agent in, and then out.
    TooManyAgents {
        /// The agent of each task.
        agents: Vec<usize>,
        /// The sum of their scores.
        total: f32,
        /// That agent.
        agent: usize,
    },
    /// The best search made a guess that gives one agent tasks that need different ones. It goes on with
    /// one of them given to that agent, and then denied.
    Clash {
        /// The agent of each task.
        agents: Vec<usize>,
        /// The sum of their scores.
        total: f32,
        /// That task.
        task: usize,
        /// That agent.
        agent: usize,
    },
    /// The best search ran out of budget, so what it has found may not be the best.
    CutShort,
    /// The best search found its first allocation, or a better one.
    Improved {
        /// The agent of each task.
        agents: Vec<usize>,
        /// The sum of their scores.
        total: f32,
    },
}
