//! The first three phases of the Adversarial Reconfiguration Algorithm (the paper's section 5): plan
//! selection, team formation and task allocation. Commitment and monitoring take time, so they are the
//! coordinator's.

mod by_hand;
mod pace;
mod shortage;
mod table;

use std::cell::RefCell;
use std::cmp::Reverse;

pub use by_hand::Vacancy;
pub use pace::{Attempt, Memo, Pace};
use serde::{Deserialize, Serialize};
use table::{Scoring, Table};

use super::decision::Trace;
use super::tender::{Bid, Lot, Tenders};
use super::{
    Absence, Effort, Grounding, Origin, PlanLibrary, Settings, Situation, Skeleton, SocialPlan, TaskGraph,
    Vocabulary, Why,
};
use crate::allocation::{self, Outcome, Search, allocate_within};
use crate::{AgentId, Budget};

/// Teams that the published search may try, and steps that it may take, in one attempt.
const PUBLISHED_BUDGET: Budget = Budget::new(2000, 12_000_000);
/// The same for the best search, whose tries are assignment problems.
const BEST_BUDGET: Budget = Budget::new(300, 12_000_000);

/// Why a skeleton gave no plan.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
#[non_exhaustive]
pub enum Obstacle<V: Vocabulary> {
    /// It has [flaws](Skeleton::flaws), is not in the library, or was grounded into an unsound graph.
    Flawed,
    /// It failed for this goal a short while ago.
    FailedLately,
    /// Its conditions do not hold, or a target cannot be bound.
    Inapplicable(V::Reason),
    /// Nobody available scores enough for the named task; with what hinders an able agent, if anything does.
    NobodyFor(String, Option<V::Reason>),
    /// There are too few able agents.
    TooFewAgents {
        /// How many are available.
        able: u32,
        /// How many it wants.
        needed: u32,
    },
    /// Each task has somebody, but no team covers them all within the constraints.
    NoTeamFits,
    /// The search gave up. A team may exist.
    OutOfBudget,
    /// The search is too long for one update, and goes on in the next.
    StillSearching,
    /// In a contract net, bids have been called for and are not all in.
    AwaitingBids,
    /// Nobody available has any [ability](Situation::ability) for the named task.
    NobodyAble(String),
    /// Nobody available can do the named task. These are the first few of those who could have.
    NobodyLeftFor(String, Vec<(AgentId, Absence)>),
    /// There are too few able agents, and others who are out of the running.
    TooFewLeft {
        /// How many are available.
        able: u32,
        /// How many it wants.
        needed: u32,
        /// The first few of the others.
        absent: Vec<(AgentId, Absence)>,
    },
}

impl<V: Vocabulary> Obstacle<V> {
    /// Whether the answer is still to come.
    pub(super) fn is_pending(&self) -> bool {
        matches!(self, Self::AwaitingBids | Self::StillSearching)
    }
}

type Grounded<V> = (Origin<V>, TaskGraph<<V as Vocabulary>::Task>);

/// A plan before anyone has been asked.
pub struct Allocated<V: Vocabulary> {
    pub origin: Origin<V>,
    pub graph: TaskGraph<V::Task>,
    pub seats: Vec<Seat>,
}

/// What becomes of one task.
#[derive(Clone, Copy, PartialEq)]
pub enum Seat {
    /// It stays done.
    Done(AgentId),
    Open(AgentId),
}

/// One attempt to find a plan for one goal.
pub struct Ara<'a, V: Vocabulary, S> {
    pub goal: &'a V::Goal,
    /// The agents who are free to take part.
    pub pool: Vec<AgentId>,
    /// The teammates who could not take part even if they were free.
    pub absent: Vec<(AgentId, Absence)>,
    /// The other teammates, if the trace wants them.
    pub left_out: Vec<(AgentId, Absence)>,
    pub situation: &'a S,
    pub library: &'a PlanLibrary,
    pub settings: &'a Settings,
    pub failures: &'a [Failure<V>],
    /// Set if scores come from the agents' own bids.
    pub tenders: Option<&'a RefCell<Tenders<V>>>,
    pub trace: &'a Trace<V>,
    pub pace: &'a Pace<V>,
    pub now: crate::Tick,
}

/// A skeleton, or one agent at one of its tasks, that should not be tried again just yet.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Failure<V: Vocabulary> {
    pub goal: V::Goal,
    /// None for a side task.
    pub skeleton: Option<String>,
    pub seat: Option<(String, AgentId)>,
    pub until: crate::Tick,
}

impl<'a, V: Vocabulary, S: Situation<V>> Ara<'a, V, S> {
    /// Phase 1, plan selection: the first skeleton by preference for which a team can be found.
    pub fn plan(
        &self,
        among: impl Fn(&str, &Skeleton) -> bool,
    ) -> Result<Allocated<V>, Vec<(String, Obstacle<V>)>> {
        let mut obstacles = Vec::new();
        for (name, _) in self.skeletons().into_iter().filter(|(name, skeleton)| among(name, skeleton)) {
            match self.try_skeleton(name) {
                // Bids are called for on every skeleton at once, but a later one must wait its turn.
                Ok(_) if awaits_bids(&obstacles) => break,
                Ok(allocated) => return Ok(allocated),
                Err(Obstacle::StillSearching) => {
                    obstacles.push((name.clone(), Obstacle::StillSearching));
                    break;
                }
                Err(obstacle) => obstacles.push(self.pass_over(name, obstacle)),
            }
        }
        if awaits_bids(&obstacles) {
            return Err(obstacles);
        }
        self.make_do(&mut obstacles).ok_or(obstacles)
    }

    pub fn pass_over(&self, name: &str, obstacle: Obstacle<V>) -> (String, Obstacle<V>) {
        self.trace.note(self.goal, || Why::PassedOver(name.to_owned(), obstacle.clone()));
        (name.to_owned(), obstacle)
    }

    /// The Means-End Reasoner's list: the skeletons for the goal, by preference.
    pub fn skeletons(&self) -> Vec<(&'a String, &'a Skeleton)> {
        let mut skeletons: Vec<_> =
            self.library.iter().filter(|(_, own)| own.goal == V::kind(self.goal)).collect();
        tiny_sort::stable::sort_by_key(&mut skeletons, |(_, skeleton)| Reverse(skeleton.preference));
        skeletons
    }

    pub fn try_skeleton(&self, name: &str) -> Result<Allocated<V>, Obstacle<V>> {
        if self.has_failed(Some(name), None) {
            return Err(Obstacle::FailedLately);
        }
        self.attempt(Attempt::Skeleton(self.place_of(name)), || self.ground_and_staff(name, None, None))
    }

    /// Reconfiguration enters at phase 2, with the plan's own graph unless its skeleton has been edited.
    pub fn reconfigure(&self, plan: &SocialPlan<V>) -> Result<Allocated<V>, Obstacle<V>> {
        self.attempt(Attempt::Reconfiguration, || match &plan.origin {
            Origin::Skeleton { name, outline, binding } if self.library.get(name) != Some(outline) => {
                self.ground_and_staff(name, Some(binding), Some(plan))
            }
            origin => self.staff(origin.clone(), plan.graph.clone(), Some(plan)),
        })
    }

    fn attempt<T>(
        &self,
        attempt: Attempt,
        make: impl FnOnce() -> Result<T, Obstacle<V>>,
    ) -> Result<T, Obstacle<V>> {
        self.pace.attempt((self.goal, attempt), self.situation, make)
    }

    fn place_of(&self, skeleton: &str) -> usize {
        self.pace.charge(self.library.len() + self.failures.len(), 5);
        self.library.keys().take_while(|name| *name != skeleton).count()
    }

    fn ground_and_staff(
        &self,
        name: &str,
        before: Option<&V::Binding>,
        running: Option<&SocialPlan<V>>,
    ) -> Result<Allocated<V>, Obstacle<V>> {
        let (origin, graph) = self.ground(name, before)?;
        self.staff(origin, graph, running)
    }

    fn ground(&self, name: &str, before: Option<&V::Binding>) -> Result<Grounded<V>, Obstacle<V>> {
        let is_sound =
            |skeleton: &&Skeleton| skeleton.goal == V::kind(self.goal) && skeleton.flaws().is_empty();
        let skeleton = self.library.get(name).filter(is_sound).ok_or(Obstacle::Flawed)?;
        // Looking for its flaws, and copying it.
        let links = skeleton.tasks.values().map(|task| 1 + task.after.len() + task.until.len());
        self.pace.charge(links.sum::<usize>() * (skeleton.tasks.len() + 10), 30);
        let Grounding { graph, binding } =
            self.situation.ground(skeleton, self.goal, before).map_err(Obstacle::Inapplicable)?;
        if !graph.is_sound() {
            return Err(Obstacle::Flawed);
        }
        let origin = Origin::Skeleton { name: name.to_owned(), outline: Box::new(skeleton.clone()), binding };
        Ok((origin, graph))
    }

    /// Phases 2 and 3, team formation and task allocation, over one table of agents by unfinished tasks.
    pub fn staff(
        &self,
        origin: Origin<V>,
        graph: TaskGraph<V::Task>,
        running: Option<&SocialPlan<V>>,
    ) -> Result<Allocated<V>, Obstacle<V>> {
        let (skeleton, search) = match &origin {
            Origin::Skeleton { name, .. } => (Some(&**name), self.settings.search),
            Origin::Side { .. } => (None, Search::Best),
        };
        let table = Table::new(self, skeleton, &graph, running)?;
        let budget = if search == Search::Best { BEST_BUDGET } else { PUBLISHED_BUDGET };
        let mut tries = 0;
        let mut solve = |spread| {
            let (problem, mut steps) = (table.problem(spread), Vec::new());
            let record = |step| {
                tries += u32::from(Effort::is_try(&step));
                steps.extend(self.trace.is_wanted().then_some(step));
            };
            let mut left = budget;
            let outcome = allocate_within(&problem, search, &mut left, record);
            self.pace.charge(1, budget.steps - left.steps);
            self.pace.charge(graph.tasks.len() * (self.pool.len() + graph.tasks.len().pow(2) / 16), 20);
            (outcome, problem, steps)
        };
        let (outcome, problem, steps) = match solve(true) {
            (Outcome::Impossible(allocation::Obstacle::NoTeamFits) | Outcome::OutOfBudget, ..) => {
                solve(false)
            }
            solved => solved,
        };
        if skeleton.is_some() {
            self.trace.spend(Effort::of(&outcome, tries));
        }
        self.trace.note(self.goal, || Why::Scored {
            skeleton: skeleton.map(str::to_owned),
            tasks: table.scores(&outcome),
            left_out: self.left_out.clone(),
            problem,
            steps,
        });
        let seats = table.seats(outcome).map_err(|own| self.real_reason(own, skeleton, &graph))?;
        Ok(Allocated { origin, graph, seats })
    }

    /// One for each of the pool. None until they are in, or have been worked out.
    fn bids(&self, lot: Lot<V>, scoring: &Scoring) -> Option<Vec<Bid<V>>> {
        match self.tenders {
            Some(tenders) if !scoring.may_call && !tenders.borrow().is_called(&lot) => {
                self.pace.run_out();
                None
            }
            Some(tenders) => {
                tenders.borrow_mut().bids(lot, &self.pool, self.now, self.settings.answer_wait())
            }
            None => self.pace.score(lot, &self.pool, scoring.until, self.situation),
        }
    }

    fn has_failed(&self, skeleton: Option<&str>, seat: Option<(&str, AgentId)>) -> bool {
        self.failures.iter().any(|failure| {
            failure.goal == *self.goal
                && failure.skeleton.as_deref() == skeleton
                && failure.seat.as_ref().map(|(task, agent)| (&**task, *agent)) == seat
        })
    }
}

pub fn awaits_bids<V: Vocabulary>(obstacles: &[(String, Obstacle<V>)]) -> bool {
    obstacles.iter().any(|(_, obstacle)| obstacle.is_pending())
}
