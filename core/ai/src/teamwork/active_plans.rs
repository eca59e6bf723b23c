use serde::{Deserialize, Serialize};

use super::ids::{PlanId, Ticket};
use super::notice::{News, Notice, Trouble};
use super::plan::{Origin, SocialPlan};
use super::report_base::ReportBase;
use super::vocabulary::Vocabulary;
use crate::rules::Borrow;
use crate::{AgentId, Tick};

/// The plans and side tasks that a coordinator has under way, and the news of them.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct ActivePlans<V: Vocabulary> {
    pub running: Vec<SocialPlan<V>>,
    pub drafts: Vec<Draft<V>>,
    /// The plan that ended last, and how.
    pub ended: Option<Ended<V>>,
    /// Plans whose end has yet to be announced.
    pub dissolved: Vec<PlanId>,
    /// For the game, which gets them at the end of the update.
    pub notices: Vec<Notice<V>>,
    /// The members whose late reports have been news, each with its plan.
    missed: Vec<(PlanId, AgentId)>,
    /// The last number given to a plan or a ticket.
    serial: u32,
}

/// A plan, or a new version of one, that waits for commitments. Whatever it would replace runs on meanwhile.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
#[non_exhaustive]
pub struct Draft<V: Vocabulary> {
    /// The plan as it would be.
    pub plan: SocialPlan<V>,
    /// The running plan that it would reconfigure or replace, and why.
    pub succeeds: Option<(PlanId, Trouble<V>)>,
    /// The tasks whose agents have not answered yet.
    pub unanswered: Vec<(AgentId, Ticket)>,
    /// When the agents were first asked.
    pub asked: Tick,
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

impl<V: Vocabulary> ActivePlans<V> {
    pub fn new() -> Self {
        let (running, drafts, dissolved, notices, missed) = Default::default();
        Self { running, drafts, ended: None, dissolved, notices, missed, serial: 0 }
    }

    /// Running plans and drafts alike.
    pub fn all(&self) -> impl Iterator<Item = &SocialPlan<V>> {
        self.running.iter().chain(self.drafts.iter().map(|draft| &draft.plan))
    }

    /// The running plans that are not side tasks.
    pub fn current(&self) -> impl Iterator<Item = &SocialPlan<V>> {
        self.running.iter().filter(|plan| plan.borrow().is_none())
    }

    /// Whether a task that is left has a `when` or a `while`.
    pub fn has_conditions(&self) -> bool {
        self.running.iter().flat_map(SocialPlan::unfinished).any(|(task, _)| task.has_conditions())
    }

    pub fn pursues(&self, goal: &V::Goal) -> bool {
        self.all().any(|plan| plan.goal == *goal)
    }

    /// The current plan in which an agent has work left.
    pub fn plan_of(&self, agent: AgentId) -> Option<&SocialPlan<V>> {
        self.current().find(|plan| plan.needs(agent))
    }

    /// How an agent is borrowed by a running side task.
    pub fn borrow_of(&self, agent: AgentId) -> Option<Borrow> {
        self.running.iter().filter(|plan| plan.needs(agent)).find_map(SocialPlan::borrow)
    }

    /// Who is needed by the running plans, and who by the drafts.
    pub fn needed(&self) -> [Needed<'_, V>; 2] {
        [Needed::by(self.running.iter()), Needed::by(self.drafts.iter().map(|own| &own.plan))]
    }

    pub fn has_successor(&self, plan: &SocialPlan<V>) -> bool {
        self.drafts.iter().any(|draft| draft.succeeds.as_ref().is_some_and(|(id, _)| *id == plan.id))
    }

    /// Whether a helper who is near enough to wait for has been sent to a lost member.
    pub fn is_being_helped(&self, lost: AgentId) -> bool {
        self.all()
            .any(|side| matches!(side.origin, Origin::Side { borrow, helps } if helps == Some(lost) && borrow != Borrow::Spare))
    }

    /// Tells of a member's late report, unless its plan has had that news already.
    pub fn miss_report(&mut self, agent: AgentId) {
        if let Some(plan) = self.plan_of(agent).filter(|plan| !self.missed.contains(&(plan.id, agent))) {
            let (id, notice) = (plan.id, plan.notice(News::ReportMissed(agent)));
            self.missed.push((id, agent));
            self.notices.push(notice);
        }
    }

    /// Once a member is presumed down, its next late report is news again.
    pub fn forget_missed(&mut self, reports: &ReportBase<V>) {
        self.missed.retain(|&(_, agent)| !reports.is_silent(agent));
    }

    /// Ends a running plan or side task, in failure if there is trouble, and dissolves its team.
    pub fn dissolve(&mut self, id: PlanId, trouble: Option<Trouble<V>>, at: Tick) {
        self.drafts.retain(|draft| draft.plan.id != id);
        let Some(plan) = self.running.extract_if(.., |plan| plan.id == id).next() else { return };
        self.dissolved.push(id);
        self.missed.retain(|&(plan, _)| plan != id);
        if plan.borrow().is_none() {
            self.notices.push(plan.notice(trouble.clone().map_or(News::Succeeded, News::Failed)));
            self.ended = Some(Ended { plan, at, trouble });
        }
    }

    pub fn dissolve_all(&mut self, trouble: &Trouble<V>, at: Tick) {
        self.drafts.clear();
        while let Some(plan) = self.running.first() {
            self.dissolve(plan.id, Some(trouble.clone()), at);
        }
    }

    pub fn next_serial(&mut self) -> u32 {
        self.serial += 1;
        self.serial
    }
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
