//! A coordinator that puts its failures to a person before ARA repairs them.

use serde::{Deserialize, Serialize};

use super::Coordinator;
use super::agenda::{Agenda, Round};
use crate::AgentId;
use crate::teamwork::{
    News, Notice, Obstacle, PlanId, Repair, Situation, SocialPlan, Trouble, Vacancy, Vocabulary,
};

/// A plan in trouble, and the ways to go on. It is open for one tick.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Dilemma<'a, V: Vocabulary> {
    /// The plan.
    pub plan: &'a SocialPlan<V>,
    /// What is wrong with it.
    pub trouble: Trouble<V>,
    /// Each skeleton for its goal, by preference, with the tasks to allocate or what rules it out.
    pub courses: Vec<(String, Course<V>)>,
}

/// The tasks of a skeleton that need an agent, or what rules it out.
pub type Course<V> = Result<Vec<Vacancy<V>>, Obstacle<V>>;

/// A person's answer to a [`Dilemma`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Ruling {
    /// Go on by the named skeleton, with an agent for each named [`Vacancy`]. Scores and constraints are not
    /// looked at, so a foolish ruling fails in the game.
    Staff(String, Vec<(String, AgentId)>),
    /// Give the goal up for a while.
    Postpone,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Consultation {
    question: Option<Question>,
    /// Versions of plans whose present trouble has been left to ARA.
    declined: Vec<(PlanId, u32)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Question {
    plan: PlanId,
    ruling: Option<Ruling>,
}

impl<V: Vocabulary> Coordinator<V> {
    /// Whether it [consults](crate::teamwork::Teamwork::consult) a person.
    pub fn consults(&self) -> bool {
        self.agenda.consultation.is_some()
    }

    /// What it has asked a person in the latest update, if anything.
    pub fn dilemma(&self, situation: &impl Situation<V>) -> Option<Dilemma<'_, V>> {
        let id = self.agenda.consultation.as_ref()?.question.as_ref()?.plan;
        let plan = self.plans().iter().find(|plan| plan.id == id && !self.agenda.has_successor(plan))?;
        let round = &self.round(situation);
        let ara = self.agenda.ara(&plan.goal, Some(id), round);
        let courses = ara.skeletons().into_iter().map(|(name, _)| (name.clone(), ara.vacancies(name, plan)));
        Some(Dilemma { plan, trouble: self.agenda.trouble(plan, round)?, courses: courses.collect() })
    }

    pub(in crate::teamwork) fn set_consults(&mut self, consults: bool) {
        if consults != self.consults() {
            (self.agenda.consultation, self.has_news) = (consults.then(Consultation::default), true);
        }
    }

    pub(in crate::teamwork) fn rule(&mut self, ruling: Ruling) {
        if let Some(question) = self.agenda.consultation.as_mut().and_then(|own| own.question.as_mut()) {
            question.ruling = Some(ruling);
        }
    }
}

impl<V: Vocabulary> Agenda<V> {
    pub fn has_asked(&self) -> bool {
        self.consultation.as_ref().is_some_and(|own| own.question.is_some())
    }

    /// Ends the question of the last update, and forgets the declined troubles that are over.
    pub fn take_question<S: Situation<V>>(&mut self, round: &Round<V, S>) -> Option<Question> {
        let mut own = self.consultation.take()?;
        own.declined.retain(|&declined| {
            let mut plans = self.plans.iter();
            plans.any(|plan| (plan.id, plan.version) == declined && self.trouble(plan, round).is_some())
        });
        self.consultation.insert(own).question.take()
    }

    /// Asks about a plan in trouble, or acts on the answer. Returns false if the ladder is to be climbed.
    pub fn consult<S: Situation<V>>(
        &mut self,
        (plan, trouble): (&SocialPlan<V>, &Trouble<V>),
        asked: Option<&Question>,
        round: &Round<V, S>,
        notices: &mut Vec<Notice<V>>,
    ) -> bool {
        // An edit, a borrowed member and one who is about to be revived are no failures.
        let is_routine = match *trouble {
            Trouble::Edited | Trouble::CalledAway(_) => true,
            Trouble::SeenDown(lost) | Trouble::Silent(lost, _) => {
                self.is_being_helped(lost) && round.settings.repairs.contains(&Repair::Assist)
            }
            _ => false,
        };
        let version = (plan.id, plan.version);
        let Some(own) =
            self.consultation.as_mut().filter(|own| !is_routine && !own.declined.contains(&version))
        else {
            return false;
        };
        let Some(Question { ruling, .. }) = asked.filter(|question| question.plan == plan.id) else {
            // One at a time: another plan waits for a later update.
            if own.question.is_none() {
                own.question = Some(Question { plan: plan.id, ruling: None });
                notices.push(plan.notice(News::Dilemma(trouble.clone())));
            }
            return true;
        };
        let is_obeyed =
            ruling.as_ref().is_some_and(|ruling| self.obey(ruling, plan, trouble, round, notices));
        if let Some(own) = self.consultation.as_mut().filter(|_| !is_obeyed) {
            own.declined.push(version);
        }
        is_obeyed
    }

    fn obey<S: Situation<V>>(
        &mut self,
        ruling: &Ruling,
        plan: &SocialPlan<V>,
        trouble: &Trouble<V>,
        round: &Round<V, S>,
        notices: &mut Vec<Notice<V>>,
    ) -> bool {
        let Ruling::Staff(skeleton, picks) = ruling else {
            self.abandon(plan, trouble.clone(), round, notices);
            self.cool_down(&plan.goal, Vec::new(), round);
            return true;
        };
        let Some(allocated) = self.ara(&plan.goal, Some(plan.id), round).staff_by_hand(skeleton, plan, picks)
        else {
            return false;
        };
        self.blame(plan, trouble, round);
        if plan.skeleton() == Some(skeleton) {
            self.redraft(plan, allocated, trouble.clone(), round);
            self.settle_commitments(round, notices);
        } else {
            self.abandon(plan, trouble.clone(), round, notices);
            self.draft(&plan.goal, allocated, None, round);
        }
        true
    }
}
