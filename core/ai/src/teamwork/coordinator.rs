mod agenda;
mod commit;
mod deliberate;
mod monitor;
mod orders;
mod repair;

use std::sync::Arc;

use agenda::{Agenda, Round};
pub use commit::Draft;
use serde::{Deserialize, Serialize};

use super::{
    BeliefBase, Channel, Knowledge, News, Notice, Obstacle, PlanLibrary, ReportBase, Settings, Situation,
    SocialPlan, Trouble, Upward, Vocabulary,
};
use crate::{AgentId, TeamId, Tick};

/// The paper's ARAG: it chooses what a team pursues, has ARA make social plans, and keeps them going.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Coordinator<V: Vocabulary> {
    knowledge: Knowledge<V>,
    library: Arc<PlanLibrary>,
    settings: Settings,
    agenda: Agenda<V>,
    /// Set when something has happened that should not wait for the next heartbeat.
    has_news: bool,
}

impl<V: Vocabulary> Coordinator<V> {
    /// A coordinator for a team, with what it knows from the start.
    pub fn new(
        team: TeamId,
        beliefs: BeliefBase<V::Observation>,
        library: Arc<PlanLibrary>,
        settings: Settings,
    ) -> Self {
        let knowledge = Knowledge { team, now: 0, beliefs, reports: ReportBase::new() };
        Self { knowledge, library, settings, agenda: Agenda::default(), has_news: false }
    }

    /// The ARAG update. Call it every tick, with the agents who are the team's teammates now, in order.
    ///
    /// `reason` is the Reasoner. It is called only on ticks when the coordinator deliberates: at each
    /// heartbeat, and whenever there is news.
    pub fn update<'a, S: Situation<V>>(
        &'a mut self,
        now: Tick,
        teammates: &[AgentId],
        channel: &mut Channel<V>,
        reason: impl FnOnce(&'a Knowledge<V>) -> S,
    ) -> Vec<Notice<V>> {
        let mut notices = self.take_in(now, teammates, channel);
        let is_heartbeat = now.is_multiple_of(self.settings.heartbeat);
        if !std::mem::take(&mut self.has_news) && !is_heartbeat {
            return notices;
        }
        let Self { knowledge, library, settings, agenda, .. } = self;
        let round = &Round { knowledge, library, settings, situation: &reason(knowledge) };

        agenda.forget_old_setbacks(round);
        agenda.settle_commitments(round, &mut notices);
        agenda.monitor(round, &mut notices);
        let options = agenda.gather_options(round);
        let options = agenda.filter(options, round);
        let ranked = agenda.rank(options, round);
        // Help comes first, since a plan may wait for it; errands for spare hands come last.
        agenda.borrow_for_urgent_tasks(&ranked, round);
        agenda.repair(round, &mut notices);
        agenda.select(&ranked, round, &mut notices);
        agenda.borrow_spare_hands(&ranked, round);
        agenda.communicate(round, is_heartbeat, channel);
        notices
    }

    /// Takes on an edited library and settings. A running plan whose skeleton has changed is reconfigured
    /// at the next update and keeps its finished tasks; past failures are forgiven.
    pub fn revise(&mut self, library: Arc<PlanLibrary>, settings: Settings) {
        self.agenda.note_edit(&self.library, &library);
        (self.library, self.settings, self.has_news) = (library, settings, true);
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

    /// The plan that ended last, with its trouble unless it succeeded.
    pub fn last_ended(&self) -> Option<(&SocialPlan<V>, Option<&Trouble<V>>)> {
        self.agenda.ended.as_ref().map(|(plan, trouble)| (plan, trouble.as_ref()))
    }

    /// What keeps a running plan from going on as it is, if anything does.
    pub fn trouble(&self, plan: &SocialPlan<V>, situation: &impl Situation<V>) -> Option<Trouble<V>> {
        self.agenda.trouble(plan, &self.round(situation))
    }

    /// The goals that it has found no plan for, each with what stood in the way of each skeleton.
    pub fn postponed(&self) -> impl Iterator<Item = (&V::Goal, &[(String, Obstacle<V>)])> {
        self.agenda.postponed.iter().map(|postponed| (&postponed.goal, &*postponed.obstacles))
    }

    /// The other skeletons for a plan's goal, by preference, each with what would stop it from being used now.
    pub fn alternatives(
        &self,
        plan: &SocialPlan<V>,
        situation: &impl Situation<V>,
    ) -> Vec<(String, Option<Obstacle<V>>)> {
        let round = &self.round(situation);
        let ara = self.agenda.ara(&plan.goal, Some(plan.id), round);
        let others = ara.skeletons().into_iter().filter(|(name, _)| Some(name.as_str()) != plan.skeleton());
        others.map(|(name, _)| (name.clone(), ara.try_skeleton(name).err())).collect()
    }

    fn round<'a, S>(&'a self, situation: &'a S) -> Round<'a, V, S> {
        Round { knowledge: &self.knowledge, library: &self.library, settings: &self.settings, situation }
    }

    /// Files the messages that have arrived, and notes who has gone quiet.
    fn take_in(&mut self, now: Tick, teammates: &[AgentId], channel: &mut Channel<V>) -> Vec<Notice<V>> {
        let Knowledge { beliefs, reports, .. } = &mut self.knowledge;
        self.has_news |= reports.enrol(now, teammates);
        for envelope in channel.inbox(now) {
            match envelope.message {
                _ if !reports.is_teammate(envelope.agent) => {}
                Upward::Report(report, told) => {
                    beliefs.merge(&told);
                    self.has_news |= reports.file(now, envelope.agent, report);
                }
                Upward::Answer { tickets, accepts } => {
                    self.agenda.file_answer(now, envelope.agent, &tickets, accepts);
                    self.has_news = true;
                }
            }
        }
        let fading = reports.listen(now, &self.settings);
        self.has_news |= !fading.is_empty();
        self.knowledge.now = now;
        let just_late = fading.into_iter().filter(|&agent| !self.knowledge.reports.is_silent(agent));
        let missed = |agent| Some(self.agenda.plan_of(agent)?.notice(News::ReportMissed(agent)));
        just_late.filter_map(missed).collect()
    }
}
