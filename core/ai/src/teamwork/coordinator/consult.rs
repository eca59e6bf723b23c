//! A coordinator that puts its failures to a person before ARA repairs them.

use serde::{Deserialize, Serialize};

use super::means_end_reasoner;
use crate::AgentId;
use crate::teamwork::ara::by_hand::Vacancy;
use crate::teamwork::ara::{Ara, commitment, monitoring};
use crate::teamwork::coordination::Repair;
use crate::teamwork::ids::PlanId;
use crate::teamwork::notice::{News, Trouble};
use crate::teamwork::obstacle::Obstacle;
use crate::teamwork::plan::SocialPlan;
use crate::teamwork::vocabulary::Vocabulary;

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

impl Consultation {
    /// The plan that it has asked about in the latest update.
    pub fn asked_about(&self) -> Option<PlanId> {
        self.question.as_ref().map(|question| question.plan)
    }

    pub fn rule(&mut self, ruling: Ruling) {
        if let Some(question) = &mut self.question {
            question.ruling = Some(ruling);
        }
    }

    /// Ends the question of the last update, and forgets the declined troubles that are over.
    pub fn take_question<V: Vocabulary>(&mut self, Ara { plans, round, .. }: &Ara<V>) -> Option<Question> {
        self.declined.retain(|&declined| {
            let mut running = plans.running.iter();
            running.any(|plan| {
                (plan.id, plan.version) == declined && monitoring::trouble(plans, plan, round).is_some()
            })
        });
        self.question.take()
    }

    /// Asks about a plan in trouble, or acts on the answer. Returns false if the ladder is to be climbed.
    pub fn consult<V: Vocabulary>(
        &mut self,
        plan: &SocialPlan<V>,
        trouble: &Trouble<V>,
        asked: Option<&Question>,
        ara: &mut Ara<V>,
    ) -> bool {
        // An edit, a borrowed member and one who is about to be revived are no failures.
        let will_assist =
            |lost| ara.plans.is_being_helped(lost) && ara.round.settings.repairs.contains(&Repair::Assist);
        let is_routine = matches!(trouble, Trouble::Edited | Trouble::CalledAway(_))
            || trouble.lost_member().is_some_and(will_assist);
        if is_routine || self.declined.contains(&(plan.id, plan.version)) {
            return false;
        }
        let Some(Question { ruling, .. }) = asked.filter(|question| question.plan == plan.id) else {
            // One at a time: another plan waits for a later update.
            if self.question.is_none() {
                self.question = Some(Question { plan: plan.id, ruling: None });
                ara.plans.notices.push(plan.notice(News::Dilemma(trouble.clone())));
            }
            return true;
        };
        let is_obeyed = ruling.as_ref().is_some_and(|ruling| obey(ruling, plan, trouble.clone(), ara));
        self.declined.extend((!is_obeyed).then_some((plan.id, plan.version)));
        is_obeyed
    }
}

fn obey<V: Vocabulary>(ruling: &Ruling, plan: &SocialPlan<V>, trouble: Trouble<V>, ara: &mut Ara<V>) -> bool {
    let Ruling::Staff(skeleton, picks) = ruling else {
        means_end_reasoner::abandon(plan, trouble, ara);
        means_end_reasoner::cool_down(&plan.goal, Vec::new(), ara);
        return true;
    };
    let Some(allocated) = ara.attempt(&plan.goal, Some(plan.id)).staff_by_hand(skeleton, plan, picks) else {
        return false;
    };
    ara.setbacks.blame_agent(plan, &trouble, ara.round);
    if plan.skeleton() == Some(skeleton) {
        commitment::redraft(ara.plans, ara.setbacks, plan, allocated, trouble, ara.round);
    } else {
        means_end_reasoner::abandon(plan, trouble, ara);
        commitment::draft(ara.plans, &plan.goal, allocated, None, ara.round);
    }
    true
}
