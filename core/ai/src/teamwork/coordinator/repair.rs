//! What a coordinator does about a plan in trouble: it climbs the ladder of [`Repair`]s.

use super::agenda::{Agenda, Round};
use super::deliberate::{Ranked, weighings};
use crate::AgentId;
use crate::teamwork::ara::awaits_bids;
use crate::teamwork::{
    Borrow, Notice, Origin, Progress, Repair, Situation, Skeleton, SocialPlan, Trouble, Vocabulary, Why,
};

impl<V: Vocabulary> Agenda<V> {
    pub fn repair<S: Situation<V>>(
        &mut self,
        ranked: &[Ranked<V>],
        round: &Round<V, S>,
        notices: &mut Vec<Notice<V>>,
    ) {
        let (edited, asked) = (std::mem::take(&mut self.edited), self.take_question(round));
        let troubled = |plan: &SocialPlan<V>| {
            let trouble = self.trouble(plan, round);
            let wants_attention = trouble.is_some() || !edited.is_empty();
            (wants_attention && plan.borrow().is_none() && !self.has_successor(plan))
                .then(|| (plan.clone(), trouble))
        };
        for (plan, trouble) in self.plans.iter().filter_map(troubled).collect::<Vec<_>>() {
            if !self.switch_to_edited(&plan, &edited, round)
                && let Some(trouble) = trouble
                && !self.consult((&plan, &trouble), asked.as_ref(), round, notices)
            {
                round.trace.note(&plan.goal, || Why::Selected(weighings(ranked)));
                self.climb_ladder(&plan, trouble, round, notices);
            }
        }
    }

    fn climb_ladder<S: Situation<V>>(
        &mut self,
        plan: &SocialPlan<V>,
        trouble: Trouble<V>,
        round: &Round<V, S>,
        notices: &mut Vec<Notice<V>>,
    ) {
        self.blame(plan, &trouble, round);
        let ladder: &[Repair] = match trouble {
            // The designer's word counts whatever the team's own habits are.
            Trouble::Edited => &[Repair::Reallocate, Repair::Replan, Repair::Postpone],
            // If nobody can stand in, the task waits for its agent to come back.
            Trouble::CalledAway(_) if round.settings.repairs.contains(&Repair::Reallocate) => {
                &[Repair::Reallocate]
            }
            Trouble::CalledAway(_) => &[],
            // Without repairs a plan waits for a lost member until its task is overdue, and is then given up.
            Trouble::SeenDown(lost) | Trouble::Silent(lost, _) if round.never_repairs() => {
                let quiet = round.now() - round.knowledge.reports.last_heard(lost).unwrap_or(0);
                if quiet > round.settings.task_deadline { &[Repair::Postpone] } else { &[] }
            }
            _ if round.never_repairs() => &[Repair::Postpone],
            _ => &round.settings.repairs,
        };
        let mut obstacles = Vec::new();
        let lost =
            if let Trouble::SeenDown(lost) | Trouble::Silent(lost, _) = trouble { Some(lost) } else { None };
        for &repair in ladder.iter().filter(|&&repair| repair != Repair::Assist || lost.is_some()) {
            round.trace.note(&plan.goal, || Why::Repairing(trouble.clone(), repair));
            let ara = || self.ara(&plan.goal, Some(plan.id), round);
            match repair {
                Repair::Assist if lost.is_some_and(|lost| self.is_being_helped(lost)) => return,
                Repair::Assist => {}
                Repair::Reallocate => match ara().reconfigure(plan) {
                    Ok(allocated) => {
                        self.redraft(plan, allocated, trouble, round);
                        // If everyone keeps their tasks there is nobody to ask, and no reason to wait.
                        return self.settle_commitments(round, notices);
                    }
                    Err(obstacle) if obstacle.is_pending() => return,
                    Err(obstacle) => {
                        obstacles.extend(plan.skeleton().map(|name| ara().pass_over(name, obstacle)))
                    }
                },
                Repair::Replan => match ara().plan(|name, _| Some(name) != plan.skeleton()) {
                    Ok(allocated) => {
                        self.abandon(plan, trouble, round, notices);
                        return self.draft(&plan.goal, allocated, None, round);
                    }
                    Err(others) if awaits_bids(&others) => return,
                    Err(others) => obstacles.extend(others),
                },
                Repair::Postpone => {
                    self.abandon(plan, trouble, round, notices);
                    return self.postpone(&plan.goal, obstacles, round, notices);
                }
            }
        }
    }

    pub fn abandon<S: Situation<V>>(
        &mut self,
        plan: &SocialPlan<V>,
        trouble: Trouble<V>,
        round: &Round<V, S>,
        notices: &mut Vec<Notice<V>>,
    ) {
        if trouble != Trouble::Edited {
            self.remember_failure(plan, None, round);
        }
        self.dissolve(plan.id, Some(trouble), round.now(), notices);
    }

    /// Drafts a plan from a skeleton that an edit has put ahead of the running one, if a team can be found.
    fn switch_to_edited<S: Situation<V>>(
        &mut self,
        plan: &SocialPlan<V>,
        edited: &[String],
        round: &Round<V, S>,
    ) -> bool {
        let Origin::Skeleton { name: own, outline, .. } = &plan.origin else { return false };
        let Some(preference) = round.library.get(own).map(|skeleton| skeleton.preference) else {
            return false;
        };
        let is_demoted = preference < outline.preference;
        let is_ahead = |name: &str, skeleton: &Skeleton| {
            skeleton.preference > preference && (is_demoted || edited.iter().any(|edited| edited == name))
        };
        if plan.assignments.iter().any(|assignment| assignment.progress == Progress::Holding) {
            return false;
        }
        match self.ara(&plan.goal, Some(plan.id), round).plan(is_ahead) {
            Ok(allocated) => self.draft(&plan.goal, allocated, Some((plan.id, Trouble::Edited)), round),
            Err(obstacles) if awaits_bids(&obstacles) => self.edited = edited.to_vec(),
            Err(_) => return false,
        }
        true
    }

    /// Keeps the agent that has just failed at a task from being given it again.
    pub fn blame<S: Situation<V>>(
        &mut self,
        plan: &SocialPlan<V>,
        trouble: &Trouble<V>,
        round: &Round<V, S>,
    ) {
        if let Trouble::Blocked(agent, task, _)
        | Trouble::Overdue(agent, task)
        | Trouble::Dawdling(agent, task) = trouble
        {
            self.remember_failure(plan, Some((task.clone(), *agent)), round);
        }
    }

    /// Whether a helper who is near enough to wait for has been sent to a lost member.
    pub fn is_being_helped(&self, lost: AgentId) -> bool {
        self.undertakings()
            .any(|side| matches!(side.origin, Origin::Side { borrow, helps } if helps == Some(lost) && borrow != Borrow::Spare))
    }
}
