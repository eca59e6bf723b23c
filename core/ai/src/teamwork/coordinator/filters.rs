//! The Compatibility Filter, and for its rejects the Task Override Filter.

use super::allies::Allies;
use crate::rules::Filter;
use crate::teamwork::active_plans::ActivePlans;
use crate::teamwork::decision::Verdict;
use crate::teamwork::round::Round;
use crate::teamwork::situation::GoalOption;
use crate::teamwork::vocabulary::Vocabulary;

/// `gain_over` says how much better the option is than the current plan at a place.
pub fn judge<V: Vocabulary>(
    GoalOption { goal, side }: &GoalOption<V>,
    gain_over: impl Fn(usize) -> f32,
    plans: &ActivePlans<V>,
    allies: &Allies<V>,
    round: &Round<V>,
) -> Verdict {
    let gains = || plans.current().enumerate().map(|(place, plan)| (&plan.goal, gain_over(place)));
    let is_compatible = |(current, gain)| {
        round.situation.is_compatible(goal, current, gain)
            && (round.playbook.filters.is_none() || passes(Filter::Compatibility, goal, gain, round))
    };
    let overrides = |(current, gain)| {
        round.situation.overrides(goal, current, gain) || passes(Filter::Override, goal, gain, round)
    };
    if plans.pursues(goal) {
        Verdict::Current
    } else if (side.is_none() && has_room(goal, plans, allies, round)) || gains().all(is_compatible) {
        Verdict::Compatible
    } else if gains().any(overrides) {
        Verdict::Overrides
    } else {
        Verdict::Rejected
    }
}

/// Whether a plan for the goal could run beside the others.
pub fn has_room<V: Vocabulary>(
    goal: &V::Goal,
    plans: &ActivePlans<V>,
    allies: &Allies<V>,
    round: &Round<V>,
) -> bool {
    let takes_room = |succeeds: &Option<(_, _)>| {
        succeeds.as_ref().is_none_or(|(id, _)| plans.current().all(|plan| plan.id != *id))
    };
    let coming =
        plans.drafts.iter().filter(|draft| draft.plan.borrow().is_none() && takes_room(&draft.succeeds));
    plans.current().count() + coming.count() + allies.plans_of_peers(goal)
        < round.settings.plans_at_once as usize
}

/// Whether one of a filter's rules lets through a goal that is `gain` better than a current one.
fn passes<V: Vocabulary>(filter: Filter, goal: &V::Goal, gain: f32, round: &Round<V>) -> bool {
    round.playbook.filters.iter().flatten().any(|(rule, when)| {
        rule.filter == filter
            && rule.goals.iter().any(|kind| kind == V::kind(goal))
            && rule.gain.is_none_or(|least| gain >= least)
            && round.first_unmet(when, goal).is_none()
    })
}
