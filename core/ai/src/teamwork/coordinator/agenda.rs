//! What a coordinator has under way, and what it remembers having gone wrong.

use std::cell::RefCell;

use serde::{Deserialize, Serialize};

use super::Draft;
use super::allies::Allies;
use super::consult::Consultation;
use crate::teamwork::ara::{Ara, Failure, Pace};
use crate::teamwork::decision::Trace;
use crate::teamwork::tender::Tenders;
use crate::teamwork::{
    Absence, Borrow, Coordination, CoordinatorId, Knowledge, News, Notice, Obstacle, Order, PlanId,
    PlanLibrary, Report, Settings, Situation, SocialPlan, Trouble, Vocabulary,
};
use crate::{AgentId, Tick};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Agenda<V: Vocabulary> {
    pub id: CoordinatorId,
    pub plans: Vec<SocialPlan<V>>,
    pub drafts: Vec<Draft<V>>,
    /// The plan that ended last, and how.
    pub ended: Option<Ended<V>>,
    pub allies: Allies<V>,
    /// The goals for which bids are awaited, and whether each is a side task's.
    pub bidding: Vec<(V::Goal, bool)>,
    pub postponed: Vec<Postponed<V>>,
    pub failures: Vec<Failure<V>>,
    /// Who has refused a request or let it go unanswered, and when.
    pub refusers: Vec<(AgentId, Absence, Tick)>,
    /// The members whose late reports have been news, each with its plan.
    pub missed: Vec<(PlanId, AgentId)>,
    /// Skeletons that have just been added or edited, and may deserve to replace a running plan.
    pub edited: Vec<String>,
    /// Plans whose end has yet to be announced.
    pub dissolved: Vec<PlanId>,
    /// The latest orders of each member who has any.
    pub ordered: Vec<(AgentId, Vec<Order<V>>)>,
    /// Set while a person is consulted.
    pub consultation: Option<Consultation>,
    /// The last number given to a plan or a ticket.
    pub serial: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Postponed<V: Vocabulary> {
    pub goal: V::Goal,
    pub obstacles: Vec<(String, Obstacle<V>)>,
    pub until: Tick,
    /// Who was available then, in order. Anyone else is a reason to try again sooner.
    pub pool: Vec<AgentId>,
}

/// A plan that is over.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
#[non_exhaustive]
pub struct Ended<V: Vocabulary> {
    /// The plan as it stood.
    pub plan: SocialPlan<V>,
    /// When it ended.
    pub at: Tick,
    /// Why, unless it succeeded.
    pub trouble: Option<Trouble<V>>,
}

/// Which plans have work left for each agent. Asking every plan about every agent takes too long in a large team.
pub struct Needed<'a, V: Vocabulary>(Vec<(AgentId, &'a SocialPlan<V>)>);

impl<'a, V: Vocabulary> Needed<'a, V> {
    pub fn by(plans: impl Iterator<Item = &'a SocialPlan<V>>) -> Self {
        let seats = plans.flat_map(|plan| plan.unfinished().map(move |(_, own)| (own.agent, plan)));
        let mut seats: Vec<_> = seats.collect();
        tiny_sort::stable::sort_by_key(&mut seats, |&(agent, _)| agent);
        seats.dedup_by(|a, b| a.0 == b.0 && std::ptr::eq(a.1, b.1));
        Self(seats)
    }

    /// In the order in which they were given.
    pub fn plans(&self, agent: AgentId) -> impl Iterator<Item = &'a SocialPlan<V>> {
        let rest = &self.0[self.0.partition_point(|&(own, _)| own < agent)..];
        rest.iter().take_while(move |&&(own, _)| own == agent).map(|&(_, plan)| plan)
    }
}

/// What one deliberation reads, and what its searches write on the side.
pub struct Round<'a, V: Vocabulary, S> {
    pub knowledge: &'a Knowledge<V>,
    pub situation: &'a S,
    pub library: &'a PlanLibrary,
    pub settings: &'a Settings,
    pub tenders: RefCell<Tenders<V>>,
    pub trace: Trace<V>,
    pub pace: Pace<V>,
}

impl<V: Vocabulary, S: Situation<V>> Round<'_, V, S> {
    pub fn now(&self) -> Tick {
        self.knowledge.now
    }

    /// Whether a teammate is reporting, on its feet, and ready to take this coordinator's orders.
    pub fn can_count_on(&self, agent: AgentId) -> bool {
        self.absence(agent).is_none()
    }

    fn absence(&self, agent: AgentId) -> Option<Absence> {
        let reports = &self.knowledge.reports;
        if self.situation.is_seen_down(agent) {
            Some(Absence::SeenDown)
        } else if reports.is_silent(agent) || reports.latest(agent).is_none() {
            Some(Absence::Silent(reports.last_heard(agent).unwrap_or(0)))
        } else if self.is_cut_off(agent) {
            Some(Absence::CutOff)
        } else {
            (!self.takes_orders(agent)).then_some(Absence::TakesNoOrders)
        }
    }

    pub fn takes_orders(&self, agent: AgentId) -> bool {
        let is_ours = |report: &Report<V>| report.committed_to.is_none_or(|own| own == self.knowledge.id());
        self.knowledge.reports.latest(agent).is_some_and(|report| report.willing && is_ours(report))
    }

    pub fn is_cut_off(&self, agent: AgentId) -> bool {
        self.knowledge.reports.latest(agent).is_some_and(|report| report.is_cut_off)
    }

    pub fn is_played(&self, agent: AgentId) -> bool {
        self.knowledge.reports.latest(agent).is_some_and(|report| report.played)
    }

    pub fn is_heartbeat(&self) -> bool {
        self.now().is_multiple_of(self.settings.heartbeat)
    }

    pub fn never_repairs(&self) -> bool {
        self.settings.coordination == Coordination::Fixed
    }
}

impl<V: Vocabulary> Agenda<V> {
    pub fn new(id: CoordinatorId) -> Self {
        Self {
            id,
            plans: Vec::new(),
            drafts: Vec::new(),
            ended: None,
            allies: Allies::new(),
            bidding: Vec::new(),
            postponed: Vec::new(),
            failures: Vec::new(),
            refusers: Vec::new(),
            missed: Vec::new(),
            edited: Vec::new(),
            dissolved: Vec::new(),
            ordered: Vec::new(),
            consultation: None,
            serial: 0,
        }
    }

    /// Running plans and drafts alike.
    pub fn undertakings(&self) -> impl Iterator<Item = &SocialPlan<V>> {
        self.plans.iter().chain(self.drafts.iter().map(|draft| &draft.plan))
    }

    /// The running plan, not a side task, in which an agent has work left.
    pub fn plan_of(&self, agent: AgentId) -> Option<&SocialPlan<V>> {
        self.plans.iter().find(|plan| plan.borrow().is_none() && plan.needs(agent))
    }

    /// How an agent is borrowed by a running side task.
    pub fn borrow_of(&self, agent: AgentId) -> Option<Borrow> {
        self.plans.iter().filter(|plan| plan.needs(agent)).find_map(SocialPlan::borrow)
    }

    /// An attempt to plan for a goal, with whoever is free or belongs to the plan that it would `succeed`.
    pub fn ara<'a, S: Situation<V>>(
        &'a self,
        goal: &'a V::Goal,
        succeed: Option<PlanId>,
        round: &'a Round<V, S>,
    ) -> Ara<'a, V, S> {
        let keeps_busy = |plan: &&SocialPlan<V>| match plan.borrow() {
            Some(borrow) => borrow == Borrow::HandOver,
            None => Some(plan.id) != succeed,
        };
        let (busy, teammates) = (self.undertakings().filter(keeps_busy), round.knowledge.reports.teammates());
        let busy = Needed::by(busy);
        round.pace.charge(teammates.count(), 100);
        let is_free = |&agent: &AgentId| busy.plans(agent).next().is_none();
        self.ara_among(round.knowledge.reports.teammates().filter(is_free), goal, round)
    }

    pub fn ara_among<'a, S: Situation<V>>(
        &'a self,
        agents: impl Iterator<Item = AgentId>,
        goal: &'a V::Goal,
        round: &'a Round<V, S>,
    ) -> Ara<'a, V, S> {
        let absence = |agent| Some((agent, round.absence(agent).or_else(|| self.refusal_of(agent))?));
        let absent: Vec<_> = round.knowledge.reports.teammates().filter_map(absence).collect();
        let is_absent = |agent| absent.binary_search_by_key(&agent, |&(own, _)| own).is_ok();
        let mut pool: Vec<AgentId> =
            agents.filter(|&agent| round.knowledge.reports.is_teammate(agent) && !is_absent(agent)).collect();
        // The published search takes the first team that works, and a person would rather play than watch.
        tiny_sort::stable::sort_by_key(&mut pool, |&agent| !round.is_played(agent));
        let Round { situation, library, settings, ref trace, .. } = *round;
        let absence = |agent| absence(agent).unwrap_or((agent, Absence::Busy));
        let rest = round.knowledge.reports.teammates().filter(|agent| !pool.contains(agent));
        let left_out = if trace.is_wanted() { rest.map(absence).collect() } else { Vec::new() };
        let tenders = self.id.host.map(|_| &round.tenders);
        Ara {
            goal,
            pool,
            absent,
            left_out,
            situation,
            library,
            settings,
            failures: &self.failures,
            tenders,
            trace,
            pace: &round.pace,
            now: round.now(),
        }
    }

    pub fn refusal_of(&self, agent: AgentId) -> Option<Absence> {
        self.refusers.iter().find(|&&(refuser, ..)| refuser == agent).map(|&(_, refusal, _)| refusal)
    }

    /// News of a member's late report, unless its plan has had that news already.
    pub fn miss_report(&mut self, agent: AgentId) -> Option<Notice<V>> {
        let plan = self.plan_of(agent).filter(|plan| !self.missed.contains(&(plan.id, agent)))?;
        let (id, notice) = (plan.id, plan.notice(News::ReportMissed(agent)));
        self.missed.push((id, agent));
        Some(notice)
    }

    /// Ends a running plan or side task, in failure if there is trouble, and dissolves its team.
    pub fn dissolve(
        &mut self,
        id: PlanId,
        trouble: Option<Trouble<V>>,
        at: Tick,
        notices: &mut Vec<Notice<V>>,
    ) {
        self.drafts.retain(|draft| draft.plan.id != id);
        let Some(plan) = self.plans.extract_if(.., |plan| plan.id == id).next() else { return };
        self.dissolved.push(id);
        self.missed.retain(|&(plan, _)| plan != id);
        if plan.borrow().is_none() {
            notices.push(plan.notice(trouble.clone().map_or(News::Succeeded, News::Failed)));
            self.ended = Some(Ended { plan, at, trouble });
        }
    }

    /// Keeps a plan's skeleton, or one agent at one of its tasks, from being tried again for a while.
    pub fn remember_failure<S: Situation<V>>(
        &mut self,
        plan: &SocialPlan<V>,
        seat: Option<(String, AgentId)>,
        round: &Round<V, S>,
    ) {
        let (goal, skeleton) = (plan.goal.clone(), plan.skeleton().map(str::to_owned));
        self.failures.retain(|old| (&old.goal, &old.skeleton, &old.seat) != (&goal, &skeleton, &seat));
        self.failures.push(Failure { goal, skeleton, seat, until: round.now() + round.settings.cool_down });
    }

    /// Cools a goal down, so that an impossible one does not starve the rest. It is news the first time,
    /// and again when absent members turn out not to be the cause.
    pub fn postpone<S: Situation<V>>(
        &mut self,
        goal: &V::Goal,
        obstacles: Vec<(String, Obstacle<V>)>,
        round: &Round<V, S>,
        notices: &mut Vec<Notice<V>>,
    ) {
        let blames_absence = |obstacles: &[(String, Obstacle<V>)]| {
            let mut all = obstacles.iter().map(|(_, own)| own);
            all.any(|own| matches!(own, Obstacle::NobodyLeftFor(..) | Obstacle::TooFewLeft { .. }))
        };
        let old = self.postponed.iter().find(|old| old.goal == *goal);
        if old.is_none_or(|old| blames_absence(&old.obstacles) && !blames_absence(&obstacles)) {
            notices.push(Notice {
                from: self.id,
                goal: goal.clone(),
                skeleton: None,
                news: News::Postponed(obstacles.clone()),
            });
        }
        self.cool_down(goal, obstacles, round);
    }

    pub fn cool_down<S: Situation<V>>(
        &mut self,
        goal: &V::Goal,
        obstacles: Vec<(String, Obstacle<V>)>,
        round: &Round<V, S>,
    ) {
        round.pace.conclude(goal);
        self.postponed.retain(|old| old.goal != *goal);
        let (until, mut pool) = (round.now() + round.settings.cool_down, self.ara(goal, None, round).pool);
        tiny_sort::unstable::sort(&mut pool);
        self.postponed.push(Postponed { goal: goal.clone(), obstacles, until, pool });
    }

    /// `free` remembers who is available, from one goal to the next.
    pub fn is_cooling<S: Situation<V>>(
        &self,
        goal: &V::Goal,
        free: &mut Option<Vec<AgentId>>,
        round: &Round<V, S>,
    ) -> bool {
        let postponed = self.postponed.iter().find(|own| own.goal == *goal && own.until > round.now());
        postponed.is_some_and(|own| {
            let free = free.get_or_insert_with(|| self.ara(goal, None, round).pool);
            free.iter().all(|agent| own.pool.binary_search(agent).is_ok())
        })
    }

    pub fn forget_old_setbacks<S: Situation<V>>(&mut self, round: &Round<V, S>) {
        self.failures.retain(|failure| failure.until > round.now());
        round.tenders.borrow_mut().forget_old(round.now(), round.settings.answer_wait());
        self.bidding.clear();
        self.missed.retain(|&(_, agent)| !round.knowledge.reports.is_silent(agent));
        // A refuser is left out for the rest of the attempt, and after that until it next reports.
        if self.drafts.is_empty() {
            let reports = &round.knowledge.reports;
            self.refusers
                .retain(|&(agent, _, at)| reports.last_heard(agent).is_some_and(|heard| heard <= at));
        }
    }

    pub fn note_edit(&mut self, old: &PlanLibrary, new: &PlanLibrary) {
        let is_edited = |name: &str| !std::ptr::eq(old, new) && old.get(name) != new.get(name);
        self.edited.extend(new.keys().filter(|name| is_edited(name)).cloned());
        self.drafts.retain(|draft| !draft.plan.skeleton().is_some_and(is_edited));
        self.failures.clear();
        self.postponed.clear();
    }
}
