//! What the first three phases work from, and what they hand on.

use std::cell::RefCell;

use crate::AgentId;
use crate::rules::Borrow;
use crate::teamwork::active_plans::{ActivePlans, Needed};
use crate::teamwork::bids::CallsForBids;
use crate::teamwork::graph::TaskGraph;
use crate::teamwork::ids::PlanId;
use crate::teamwork::obstacle::{Absence, Obstacle};
use crate::teamwork::pace::Approach;
use crate::teamwork::plan::{Origin, SocialPlan};
use crate::teamwork::round::Round;
use crate::teamwork::setbacks::Setbacks;
use crate::teamwork::vocabulary::Vocabulary;

/// One attempt to find a plan for one goal.
pub struct Attempt<'a, V: Vocabulary> {
    pub goal: &'a V::Goal,
    /// The agents who are free to take part.
    pub pool: Vec<AgentId>,
    /// The teammates who could not take part even if they were free.
    pub absent: Vec<(AgentId, Absence)>,
    /// The other teammates, if the trace wants them.
    pub left_out: Vec<(AgentId, Absence)>,
    /// Set if scores come from the agents' own bids.
    pub calls: Option<&'a RefCell<CallsForBids<V>>>,
    pub setbacks: &'a Setbacks<V>,
    pub round: &'a Round<'a, V>,
}

/// A plan before it has agents.
pub struct Grounded<V: Vocabulary> {
    pub origin: Origin<V>,
    pub graph: TaskGraph<V::Task>,
}

/// A plan before anyone has been asked.
pub struct Allocated<V: Vocabulary> {
    pub grounded: Grounded<V>,
    pub seats: Vec<Seat>,
}

/// What becomes of one task.
#[derive(Clone, Copy, PartialEq)]
pub enum Seat {
    /// It stays done.
    Done(AgentId),
    Open(AgentId),
    /// It is optional, and the plan does without it.
    Vacant,
}

impl<'a, V: Vocabulary> Attempt<'a, V> {
    /// With whoever is free, or belongs to the plan that it `replaces`.
    pub fn new(
        goal: &'a V::Goal,
        replaces: Option<PlanId>,
        plans: &ActivePlans<V>,
        setbacks: &'a Setbacks<V>,
        round: &'a Round<V>,
    ) -> Self {
        let keeps_busy = |plan: &&SocialPlan<V>| match plan.borrow() {
            Some(borrow) => borrow == Borrow::HandOver,
            None => Some(plan.id) != replaces,
        };
        let (busy, reports) = (Needed::by(plans.all().filter(keeps_busy)), &round.knowledge.reports);
        round.pace.charge(reports.teammates().count(), 100);
        Self::among(
            reports.teammates().filter(|&agent| busy.plans(agent).next().is_none()),
            goal,
            setbacks,
            round,
        )
    }

    /// With those of some agents who can be counted on.
    pub fn among(
        agents: impl Iterator<Item = AgentId>,
        goal: &'a V::Goal,
        setbacks: &'a Setbacks<V>,
        round: &'a Round<V>,
    ) -> Self {
        let absence = |agent| Some((agent, round.absence(agent).or_else(|| setbacks.refusal_of(agent))?));
        let absent: Vec<_> = round.knowledge.reports.teammates().filter_map(absence).collect();
        let is_absent = |agent| absent.binary_search_by_key(&agent, |&(own, _)| own).is_ok();
        let mut pool: Vec<AgentId> =
            agents.filter(|&agent| round.knowledge.reports.is_teammate(agent) && !is_absent(agent)).collect();
        // The published search takes the first team that works, and a person would rather play than watch.
        tiny_sort::stable::sort_by_key(&mut pool, |&agent| !round.is_played(agent));
        let absence = |agent| absence(agent).unwrap_or((agent, Absence::Busy));
        let rest = round.knowledge.reports.teammates().filter(|agent| !pool.contains(agent));
        let left_out = if round.trace.is_wanted() { rest.map(absence).collect() } else { Vec::new() };
        let calls = round.settings.coordination.takes_bids().then_some(&round.calls);
        Self { goal, pool, absent, left_out, calls, setbacks, round }
    }

    /// Tries one approach, unless it is known to fail or must wait for the next update.
    pub fn by<T>(
        &self,
        approach: Approach,
        make: impl FnOnce() -> Result<T, Obstacle<V>>,
    ) -> Result<T, Obstacle<V>> {
        self.round.pace.attempt(self.goal, approach, make)
    }

    pub fn has_failed(&self, skeleton: Option<&str>, seat: Option<(&str, AgentId)>) -> bool {
        self.setbacks.has_failed(self.goal, skeleton, seat)
    }
}

impl<V: Vocabulary> Grounded<V> {
    /// A running plan's own tasks.
    pub fn of(plan: &SocialPlan<V>) -> Self {
        Self { origin: plan.origin.clone(), graph: plan.graph.clone() }
    }
}
