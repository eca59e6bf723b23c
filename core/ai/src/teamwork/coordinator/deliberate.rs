//! From options to a choice: three streams, two filters and the Task Selector (the paper's section 4.1).

use std::cell::LazyCell;

use super::agenda::{Agenda, Needed, Round};
use crate::AgentId;
use crate::teamwork::ara::{Attempt, awaits_bids};
use crate::teamwork::{
    Absence, Borrow, GoalOption, GroundTask, Notice, Obstacle, Origin, Progress, SideTask, Situation,
    SocialPlan, Source, TaskGraph, Trouble, Verdict, Vocabulary, Weighing, Why,
};

/// An option with what the filters did with it, and its utility.
pub struct Ranked<V: Vocabulary> {
    option: GoalOption<V>,
    source: Source,
    verdict: Verdict,
    utility: f32,
}

impl<V: Vocabulary> Agenda<V> {
    /// The three streams: the current plans' goals, the Opportunity Analyzer and the Report Analyzer.
    pub fn gather_options<S: Situation<V>>(&self, round: &Round<V, S>) -> Vec<(Source, GoalOption<V>)> {
        let current = self.current().map(|plan| (Source::Plans, GoalOption::new(plan.goal.clone())));
        let streams = [
            (Source::Opportunities, round.situation.analyze_opportunities()),
            (Source::Reports, round.situation.analyze_reports()),
        ];
        let proposed =
            streams.into_iter().flat_map(|(source, own)| own.into_iter().map(move |own| (source, own)));
        current
            .chain(proposed.filter(|(_, own)| !self.pursues(&own.goal) && !self.is_claimed(&own.goal)))
            .collect()
    }

    /// By utility, highest first, with the margin in favour of what is being pursued.
    pub fn rank<S: Situation<V>>(
        &self,
        options: Vec<(Source, GoalOption<V>)>,
        round: &Round<V, S>,
    ) -> Vec<Ranked<V>> {
        let utility = |goal| round.situation.utility(goal);
        let current = LazyCell::new(|| Vec::from_iter(self.current().map(|plan| utility(&plan.goal))));
        let rank = |(source, option): (Source, GoalOption<V>)| {
            let utility = round.situation.utility(&option.goal);
            let verdict = self.filter(&option, |place| utility - current[place], round);
            let margin = if verdict == Verdict::Current { round.settings.margin } else { 0.0 };
            Ranked { utility: utility + margin, source, verdict, option }
        };
        let mut ranked: Vec<_> = options.into_iter().map(rank).collect();
        tiny_sort::stable::sort_by(&mut ranked, |a, b| b.utility.total_cmp(&a.utility));
        ranked
    }

    /// The Compatibility Filter, and for its rejects the Task Override Filter.
    fn filter<S: Situation<V>>(
        &self,
        GoalOption { goal, side }: &GoalOption<V>,
        gain_over: impl Fn(usize) -> f32,
        round: &Round<V, S>,
    ) -> Verdict {
        let situation = round.situation;
        let gains = || self.current().enumerate().map(|(place, plan)| (&plan.goal, gain_over(place)));
        if self.pursues(goal) {
            Verdict::Current
        } else if (side.is_none() && self.has_room(goal, round))
            || gains().all(|(current, gain)| situation.is_compatible(goal, current, gain))
        {
            Verdict::Compatible
        } else if gains().any(|(current, gain)| situation.overrides(goal, current, gain)) {
            Verdict::Overrides
        } else {
            Verdict::Rejected
        }
    }

    /// The Task Selector: plans for the best goals that there is room for, or that beat a current one.
    pub fn select<S: Situation<V>>(
        &mut self,
        ranked: &[Ranked<V>],
        round: &Round<V, S>,
        notices: &mut Vec<Notice<V>>,
    ) {
        // It is no goal's fault that there is nobody to plan with, or that first reports are still coming in.
        let reports = &round.knowledge.reports;
        let is_awaited = |agent| reports.latest(agent).is_none() && !reports.is_late(agent);
        let has_nobody = !reports.teammates().any(|agent| round.can_count_on(agent));
        if has_nobody || reports.teammates().any(is_awaited) || self.must_let_ally_ask() {
            return;
        }
        let mut free = None;
        for (place, Ranked { option: GoalOption { goal, side }, verdict, .. }) in ranked.iter().enumerate() {
            if side.is_some()
                || *verdict == Verdict::Rejected
                || self.pursues(goal)
                || self.is_cooling(goal, &mut free, round)
                || !self.may_raise(goal, round)
            {
                continue;
            }
            let replaced = match self.has_room(goal, round) {
                true => None,
                false => {
                    match ranked[place..].iter().rev().find_map(|worse| self.replaceable(&worse.option.goal))
                    {
                        Some(plan) => Some(plan.id),
                        None => return,
                    }
                }
            };
            round.trace.note(goal, || Why::Selected(weighings(ranked)));
            match self.ara(goal, replaced, round).plan(|_, _| true) {
                Ok(plan) => {
                    free = None;
                    self.draft(goal, plan, replaced.map(|id| (id, Trouble::BetterGoal(goal.clone()))), round)
                }
                Err(obstacles) if awaits_bids(&obstacles) => return self.bidding.push((goal.clone(), false)),
                Err(obstacles) => self.postpone(goal, obstacles, round, notices),
            }
        }
    }

    pub fn borrow_for_urgent_tasks<S: Situation<V>>(&mut self, ranked: &[Ranked<V>], round: &Round<V, S>) {
        self.start_side_tasks(ranked, |borrow| borrow != Borrow::Spare, round);
    }

    pub fn borrow_spare_hands<S: Situation<V>>(&mut self, ranked: &[Ranked<V>], round: &Round<V, S>) {
        self.start_side_tasks(ranked, |borrow| borrow == Borrow::Spare, round);
    }

    fn start_side_tasks<S: Situation<V>>(
        &mut self,
        ranked: &[Ranked<V>],
        wanted: fn(Borrow) -> bool,
        round: &Round<V, S>,
    ) {
        for Ranked { option: GoalOption { goal, side }, .. } in
            ranked.iter().filter(|own| own.verdict != Verdict::Rejected)
        {
            let Some(SideTask { task, borrow, candidates, helps }) = side else { continue };
            let borrow = if round.never_repairs() { Borrow::Spare } else { *borrow };
            let is_repair = helps.is_some_and(|lost| self.plan_of(lost).is_some());
            let may_start = borrow != Borrow::Spare || self.may_raise(goal, round);
            if !wanted(borrow) || self.pursues(goal) || !may_start || (is_repair && round.never_repairs()) {
                continue;
            }
            let attempt = (goal, Attempt::SideTask(borrow));
            let staffed = round.pace.attempt(attempt, round.situation, || {
                // A chase cannot wait for a person to make up their mind.
                let is_quick = |agent| borrow != Borrow::HandOver || !round.is_played(agent);
                let [running, drafted] =
                    [Needed::by(self.plans.iter()), Needed::by(self.drafts.iter().map(|own| &own.plan))];
                let may_go =
                    |&agent: &AgentId| can_lend(agent, borrow, &running, &drafted) && is_quick(agent);
                round
                    .pace
                    .charge(round.knowledge.reports.teammates().count() + self.undertakings().count(), 150);
                let graph = TaskGraph::new(vec![GroundTask::new(V::kind(goal).to_owned(), task.clone())], 1);
                round.trace.note(goal, || Why::Selected(weighings(ranked)));
                let mut ara = self.ara_among(candidates.iter().copied().filter(may_go), goal, round);
                for (agent, absence) in &mut ara.left_out {
                    if *absence == Absence::Busy && !candidates.contains(agent) {
                        *absence = Absence::NoCandidate;
                    }
                }
                ara.staff(Origin::Side { borrow, helps: *helps }, graph, None)
            });
            match staffed {
                Ok(allocated) => self.draft(goal, allocated, None, round),
                Err(Obstacle::AwaitingBids) => self.bidding.push((goal.clone(), true)),
                Err(_) => {}
            }
        }
    }

    /// The running plans that are not side tasks.
    fn current(&self) -> impl Iterator<Item = &SocialPlan<V>> {
        self.plans.iter().filter(|plan| plan.borrow().is_none())
    }

    fn pursues(&self, goal: &V::Goal) -> bool {
        self.undertakings().any(|plan| plan.goal == *goal)
    }

    fn has_room<S>(&self, goal: &V::Goal, round: &Round<V, S>) -> bool {
        let takes_room = |succeeds: &Option<(_, _)>| {
            succeeds.as_ref().is_none_or(|(id, _)| self.current().all(|plan| plan.id != *id))
        };
        let coming =
            self.drafts.iter().filter(|draft| draft.plan.borrow().is_none() && takes_room(&draft.succeeds));
        self.current().count() + coming.count() + self.plans_of_peers(goal)
            < round.settings.plans_at_once as usize
    }

    /// The running plan for a goal, unless a change must wait: for a held task, or for a draft's answers.
    fn replaceable(&self, goal: &V::Goal) -> Option<&SocialPlan<V>> {
        let plan = self.current().find(|plan| plan.goal == *goal)?;
        let is_holding = plan.assignments.iter().any(|assignment| assignment.progress == Progress::Holding);
        (!is_holding && !self.has_successor(plan)).then_some(plan)
    }

    pub fn has_successor(&self, plan: &SocialPlan<V>) -> bool {
        self.drafts.iter().any(|draft| draft.succeeds.as_ref().is_some_and(|(id, _)| *id == plan.id))
    }
}

fn can_lend<V: Vocabulary>(agent: AgentId, borrow: Borrow, running: &Needed<V>, drafted: &Needed<V>) -> bool {
    drafted.plans(agent).all(|plan| plan.borrow().is_none())
        && running.plans(agent).chain(drafted.plans(agent)).all(|plan| match plan.borrow() {
            _ if borrow == Borrow::Spare => false,
            Some(other) => other == Borrow::Spare,
            None => plan.holders().all(|holder| holder != agent),
        })
}

pub fn weighings<V: Vocabulary>(ranked: &[Ranked<V>]) -> Vec<Weighing<V>> {
    let weighing = |&Ranked { ref option, source, verdict, utility }: &Ranked<V>| Weighing {
        goal: option.goal.clone(),
        source,
        side: option.side.as_ref().map(|side| side.borrow),
        verdict,
        utility,
    };
    ranked.iter().map(weighing).collect()
}
