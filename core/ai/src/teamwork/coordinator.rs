mod agenda;
mod allies;
mod commit;
mod consult;
mod deliberate;
mod monitor;
mod orders;
mod repair;

use std::cell::RefCell;
use std::sync::Arc;

pub use agenda::Ended;
use agenda::{Agenda, Round};
pub use allies::Claim;
pub use commit::Draft;
pub use consult::{Course, Dilemma, Ruling};
use serde::{Deserialize, Serialize};

use super::ara::{Memo, Pace};
use super::channel::{Channel, Upward};
use super::decision::Trace;
use super::tender::Tenders;
use super::{
    BeliefBase, Decision, Effort, InFlight, Knowledge, Notice, Obstacle, PlanLibrary, Reasoner, Settings,
    Situation, SocialPlan, Trouble, Vocabulary, Weighing,
};
use crate::{AgentId, TeamId, Tick};

/// Heartbeats for which a host that has been down only listens, since all that it knows is stale.
const CATCHING_UP: Tick = 2;

/// The paper's ARAG: it chooses what a team pursues, has ARA make social plans, and keeps them going.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Coordinator<V: Vocabulary> {
    pub(super) knowledge: Knowledge<V>,
    pub(super) channel: Channel<V>,
    library: Arc<PlanLibrary>,
    settings: Settings,
    /// Its teammates, without the guests.
    members: Vec<AgentId>,
    agenda: Agenda<V>,
    pub(super) tenders: Tenders<V>,
    memo: Memo<V>,
    /// Set when something has happened that should not wait for the next heartbeat.
    has_news: bool,
    /// The first and the latest tick of its host's last time down.
    down: Option<(Tick, Tick)>,
}

/// Names a coordinator. The order of ids settles clashes between allies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct CoordinatorId {
    /// The team that it serves.
    pub team: TeamId,
    /// In a contract net, the member in whose head it runs.
    pub host: Option<AgentId>,
}

impl<V: Vocabulary> Coordinator<V> {
    /// The ARAG update. It deliberates at each heartbeat, and whenever there is news. When others have used up
    /// the time, it only keeps its plans going.
    pub(super) fn update(
        &mut self,
        now: Tick,
        is_awake: bool,
        has_time: bool,
        reasoner: &impl Reasoner<V>,
        effort: &mut Effort,
        decisions: Option<&mut Vec<Decision<V>>>,
    ) -> Vec<Notice<V>> {
        let mut notices = Vec::new();
        if !is_awake {
            self.lie_still(now, &mut notices);
            return notices;
        }
        self.take_in(now, &mut notices);
        let is_heartbeat = now.is_multiple_of(self.settings.heartbeat);
        let catch_up = CATCHING_UP * self.settings.heartbeat + self.channel.delay;
        if self.down.is_some_and(|(_, last)| now < last + catch_up) {
            return Vec::new();
        } else if !(self.has_news && has_time || is_heartbeat) {
            return notices;
        }
        let Self { knowledge, library, settings, agenda, tenders, channel, memo, .. } = self;
        let situation = &reasoner.reason(knowledge);
        let round = Round {
            knowledge,
            library,
            settings,
            situation,
            pace: Pace::new(std::mem::replace(memo, Memo::new()), situation),
            tenders: RefCell::new(std::mem::replace(tenders, Tenders::new())),
            trace: Trace::new(knowledge.id(), decisions.is_some()),
        };
        let reading = round.pace.reading(situation);
        Self::deliberate(agenda, &round, has_time, &mut notices);
        agenda.communicate(&round, channel);
        *tenders = round.tenders.into_inner();
        self.has_news = agenda.has_asked() || round.pace.has_run_out();
        effort.steps += round.pace.reading(situation) - reading;
        *memo = round.pace.into_memo(now);
        *effort += round.trace.effort();
        if let Some(decisions) = decisions {
            decisions.extend(round.trace.into_decisions());
        }
        notices
    }

    fn deliberate<S: Situation<V>>(
        agenda: &mut Agenda<V>,
        round: &Round<V, S>,
        has_time: bool,
        notices: &mut Vec<Notice<V>>,
    ) {
        agenda.forget_old_setbacks(round);
        agenda.give_way_to_allies(round, notices);
        agenda.settle_commitments(round, notices);
        agenda.monitor(round, notices);
        if !has_time {
            return round.pace.run_out();
        }
        let options = agenda.gather_options(round);
        let goals =
            || options.iter().map(|(_, own)| &own.goal).chain(agenda.drafts.iter().map(|own| &own.plan.goal));
        agenda.postponed.retain(|postponed| goals().any(|goal| *goal == postponed.goal));
        let ranked = agenda.rank(options, round);
        round.pace.restart(round.situation);
        // Help comes first, since a plan may wait for it; errands for spare hands come last.
        agenda.borrow_for_urgent_tasks(&ranked, round);
        agenda.repair(&ranked, round, notices);
        agenda.select(&ranked, round, notices);
        agenda.borrow_spare_hands(&ranked, round);
    }

    /// Its name.
    pub fn id(&self) -> CoordinatorId {
        self.knowledge.id()
    }

    /// All that it knows.
    pub fn knowledge(&self) -> &Knowledge<V> {
        &self.knowledge
    }

    /// How it works.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The plans and side tasks that are running.
    pub fn plans(&self) -> &[SocialPlan<V>] {
        &self.agenda.plans
    }

    /// The plans and side tasks that wait for commitments.
    pub fn drafts(&self) -> &[Draft<V>] {
        &self.agenda.drafts
    }

    /// The plan that ended last.
    pub fn last_ended(&self) -> Option<&Ended<V>> {
        self.agenda.ended.as_ref()
    }

    /// What keeps a running plan from going on as it is, if anything does.
    pub fn trouble(&self, plan: &SocialPlan<V>, situation: &impl Situation<V>) -> Option<Trouble<V>> {
        self.agenda.trouble(plan, &self.round(situation))
    }

    /// The options as the Task Selector would see them now, best first.
    pub fn options(&self, situation: &impl Situation<V>) -> Vec<Weighing<V>> {
        let round = &self.round(situation);
        deliberate::weighings(&self.agenda.rank(self.agenda.gather_options(round), round))
    }

    /// The goals that it has found no plan for, each with what stood in the way of each skeleton.
    pub fn postponed(&self) -> impl Iterator<Item = (&V::Goal, &[(String, Obstacle<V>)])> {
        self.agenda.postponed.iter().map(|postponed| (&postponed.goal, &*postponed.obstacles))
    }

    /// The other skeletons for a plan's goal, by preference, each with what would stop it from being used now.
    /// Nobody is asked: in a contract net these are the manager's own estimates.
    pub fn alternatives(
        &self,
        plan: &SocialPlan<V>,
        situation: &impl Situation<V>,
    ) -> Vec<(String, Option<Obstacle<V>>)> {
        let round = &self.round(situation);
        let mut ara = self.agenda.ara(&plan.goal, Some(plan.id), round);
        ara.tenders = None;
        let others = ara.skeletons().into_iter().filter(|(name, _)| Some(name.as_str()) != plan.skeleton());
        others.map(|(name, _)| (name.clone(), ara.try_skeleton(name).err())).collect()
    }

    /// The messages on their way to and from its members.
    pub fn messages(&self) -> impl Iterator<Item = InFlight> {
        self.channel.in_flight()
    }

    /// Those that were due in the latest update, and were lost.
    pub fn lost_messages(&self) -> impl Iterator<Item = InFlight> {
        self.channel.lost.iter().copied().filter(|lost| lost.due == self.knowledge.now)
    }

    pub(super) fn new(
        id: CoordinatorId,
        beliefs: BeliefBase<V::Observation>,
        library: Arc<PlanLibrary>,
    ) -> Self {
        Self {
            knowledge: Knowledge::new(id, 0, beliefs),
            channel: Channel::new(id.host),
            library,
            settings: Settings::default(),
            members: Vec::new(),
            agenda: Agenda::new(id),
            tenders: Tenders::new(),
            memo: Memo::new(),
            has_news: false,
            down: None,
        }
    }

    pub(super) fn set_library(&mut self, library: Arc<PlanLibrary>) {
        if !Arc::ptr_eq(&self.library, &library) {
            self.memo = Memo::new();
        }
        self.agenda.note_edit(&self.library, &library);
        (self.library, self.has_news) = (library, true);
    }

    /// Returns whether its members or teammates have changed.
    pub(super) fn organize(
        &mut self,
        settings: &Settings,
        members: &[AgentId],
        teammates: &[AgentId],
    ) -> bool {
        let is_same =
            self.members == members && self.knowledge.reports.teammates().eq(teammates.iter().copied());
        self.settings = settings.within_range();
        (self.members, self.channel.delay, self.has_news) =
            (members.to_vec(), self.settings.message_delay, true);
        if !is_same {
            self.knowledge.reports.enrol(teammates);
        }
        !is_same
    }

    /// Whether some of another coordinator's own members are teammates of this one.
    pub(super) fn draws_on(&self, other: &Self) -> bool {
        other.members.iter().any(|&agent| self.knowledge.reports.is_teammate(agent))
    }

    pub(super) fn set_allies(&mut self, allies: Vec<CoordinatorId>) {
        self.agenda.allies.set(allies);
    }

    pub(super) fn hear(&mut self, ally: CoordinatorId, sent: Tick, claims: Vec<Claim<V>>) {
        self.has_news |= self.agenda.allies.hear(ally, sent, claims);
    }

    pub(super) fn abandon_all(&mut self, trouble: &Trouble<V>, notices: &mut Vec<Notice<V>>) {
        self.agenda.drafts.clear();
        for id in self.agenda.plans.iter().map(|plan| plan.id).collect::<Vec<_>>() {
            self.agenda.dissolve(id, Some(trouble.clone()), self.knowledge.now, notices);
        }
    }

    fn round<'a, S: Situation<V>>(&'a self, situation: &'a S) -> Round<'a, V, S> {
        Round {
            knowledge: &self.knowledge,
            library: &self.library,
            settings: &self.settings,
            situation,
            pace: Pace::new(Memo::new(), situation),
            tenders: RefCell::new(Tenders::new()),
            trace: Trace::new(self.id(), false),
        }
    }

    /// While its host is down it hears nothing. Once its members' leases have run out, its plans are gone.
    fn lie_still(&mut self, now: Tick, notices: &mut Vec<Notice<V>>) {
        self.channel.for_coordinator(now);
        let since = self.down.filter(|&(_, last)| last + 1 == now).map_or(now, |(since, _)| since);
        (self.down, self.knowledge.now) = (Some((since, now)), now);
        if let Some(host) = self.id().host.filter(|_| now - since >= self.settings.lease()) {
            self.abandon_all(&Trouble::Silent(host, now - since), notices);
        }
    }

    /// Files the messages that have arrived, and notes who has gone quiet.
    fn take_in(&mut self, now: Tick, notices: &mut Vec<Notice<V>>) {
        let Knowledge { beliefs, reports, .. } = &mut self.knowledge;
        for envelope in self.channel.for_coordinator(now) {
            let agent = envelope.party;
            self.has_news |= !matches!(envelope.message, Upward::Report(..));
            match envelope.message {
                _ if !reports.is_teammate(agent) => {}
                Upward::Report(report, told) => {
                    beliefs.merge(&told);
                    self.has_news |= reports.file(now, agent, report);
                }
                Upward::Bids(bids) => self.tenders.file(agent, bids),
                Upward::Answer { tickets, accepts } => self.agenda.file_answer(now, agent, &tickets, accepts),
            }
        }
        let fading = reports.listen(now, &self.settings);
        self.has_news |= !fading.is_empty();
        let just_late = fading.into_iter().filter(|&agent| !reports.is_silent(agent));
        notices.extend(just_late.filter_map(|agent| self.agenda.miss_report(agent)));
        self.knowledge.now = now;
    }
}
