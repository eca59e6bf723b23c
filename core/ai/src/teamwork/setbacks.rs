use serde::{Deserialize, Serialize};

use super::notice::Trouble;
use super::obstacle::{Absence, Obstacles};
use super::plan::SocialPlan;
use super::round::Round;
use super::vocabulary::Vocabulary;
use crate::{AgentId, Tick};

/// What a coordinator remembers having gone wrong, so that it does not try the same again at once.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Setbacks<V: Vocabulary> {
    pub postponed: Vec<Postponed<V>>,
    failures: Vec<Failure<V>>,
    /// Who has refused a request or let it go unanswered, and when.
    refusers: Vec<(AgentId, Absence, Tick)>,
}

/// A goal that cools down, so that an impossible one does not starve the rest.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Postponed<V: Vocabulary> {
    pub goal: V::Goal,
    pub obstacles: Obstacles<V>,
    pub until: Tick,
    /// Who was available then, in order. Anyone else is a reason to try again sooner.
    pub pool: Vec<AgentId>,
}

/// A skeleton, or one agent at one of its tasks, that should not be tried again just yet.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
struct Failure<V: Vocabulary> {
    goal: V::Goal,
    /// None for a side task.
    skeleton: Option<String>,
    seat: Option<(String, AgentId)>,
    until: Tick,
}

impl<V: Vocabulary> Setbacks<V> {
    pub fn new() -> Self {
        Self { postponed: Vec::new(), failures: Vec::new(), refusers: Vec::new() }
    }

    /// Keeps a plan's skeleton from being tried again for a while.
    pub fn blame_skeleton(&mut self, plan: &SocialPlan<V>, round: &Round<V>) {
        self.note_failure(plan, None, round);
    }

    /// Keeps the agent that has just failed at a task, if one has, from being given it again.
    pub fn blame_agent(&mut self, plan: &SocialPlan<V>, trouble: &Trouble<V>, round: &Round<V>) {
        if let Trouble::Blocked(agent, task, _)
        | Trouble::Overdue(agent, task)
        | Trouble::Dawdling(agent, task) = trouble
        {
            self.note_failure(plan, Some((task.clone(), *agent)), round);
        }
    }

    pub fn has_failed(&self, goal: &V::Goal, skeleton: Option<&str>, seat: Option<(&str, AgentId)>) -> bool {
        self.failures.iter().any(|failure| {
            failure.goal == *goal
                && failure.skeleton.as_deref() == skeleton
                && failure.seat.as_ref().map(|(task, agent)| (&**task, *agent)) == seat
        })
    }

    /// The goal of each failure.
    pub fn failed_goals(&self) -> impl ExactSizeIterator<Item = &V::Goal> {
        self.failures.iter().map(|failure| &failure.goal)
    }

    pub fn note_refusal(&mut self, agent: AgentId, refusal: Absence, now: Tick) {
        self.refusers.push((agent, refusal, now));
    }

    pub fn refusal_of(&self, agent: AgentId) -> Option<Absence> {
        self.refusers.iter().find(|&&(refuser, ..)| refuser == agent).map(|&(_, refusal, _)| refusal)
    }

    /// A refuser is left out for the rest of the attempt, and after that until it next reports.
    pub fn forget_old(&mut self, is_asking: bool, round: &Round<V>) {
        self.failures.retain(|failure| failure.until > round.now());
        let is_unheard =
            |agent, since| round.knowledge.reports.last_heard(agent).is_some_and(|heard| heard <= since);
        self.refusers.retain(|&(agent, _, at)| is_asking || is_unheard(agent, at));
    }

    /// After an edit, what has failed may work.
    pub fn forgive(&mut self) {
        self.failures.clear();
        self.postponed.clear();
    }

    fn note_failure(&mut self, plan: &SocialPlan<V>, seat: Option<(String, AgentId)>, round: &Round<V>) {
        let (goal, skeleton) = (plan.goal.clone(), plan.skeleton().map(str::to_owned));
        self.failures.retain(|old| (&old.goal, &old.skeleton, &old.seat) != (&goal, &skeleton, &seat));
        self.failures.push(Failure { goal, skeleton, seat, until: round.now() + round.settings.cool_down });
    }
}
