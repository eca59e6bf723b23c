//! The Task Selector, which ranks the options by utility.

use std::cell::LazyCell;

use super::allies::Allies;
use super::analyzers::Proposal;
use super::filters;
use crate::teamwork::active_plans::ActivePlans;
use crate::teamwork::decision::{Source, Verdict, Weighing};
use crate::teamwork::round::Round;
use crate::teamwork::situation::GoalOption;
use crate::teamwork::vocabulary::Vocabulary;

/// An option, with what the filters did with it and its utility.
pub struct Ranked<'a, V: Vocabulary> {
    pub option: GoalOption<V>,
    pub verdict: Verdict,
    source: Source,
    rule: Option<&'a str>,
    utility: f32,
}

/// Highest first, with the margin in favour of what is being pursued. The filters judge each option on the way,
/// since they need its utility too.
pub fn rank<'a, V: Vocabulary>(
    proposals: Vec<Proposal<'a, V>>,
    plans: &ActivePlans<V>,
    allies: &Allies<V>,
    round: &Round<V>,
) -> Vec<Ranked<'a, V>> {
    let current = LazyCell::new(|| Vec::from_iter(plans.current().map(|plan| utility(&plan.goal, round))));
    let margin = round.playbook.selector.as_ref().map_or(round.settings.margin, |selector| selector.margin);
    let rank = |Proposal { option, source, rule }: Proposal<'a, V>| {
        let utility = utility(&option.goal, round);
        let verdict = filters::judge(&option, |place| utility - current[place], plans, allies, round);
        let margin = if verdict == Verdict::Current { margin } else { 0.0 };
        Ranked { utility: utility + margin, source, rule, verdict, option }
    };
    let mut ranked: Vec<_> = proposals.into_iter().map(rank).collect();
    tiny_sort::stable::sort_by(&mut ranked, |a, b| b.utility.total_cmp(&a.utility));
    ranked
}

pub fn weighings<V: Vocabulary>(ranked: &[Ranked<V>]) -> Vec<Weighing<V>> {
    let weighing = |&Ranked { ref option, source, rule, verdict, utility }: &Ranked<V>| Weighing {
        goal: option.goal.clone(),
        source,
        rule: rule.map(str::to_owned),
        side: option.side.as_ref().map(|side| side.borrow),
        verdict,
        utility,
    };
    ranked.iter().map(weighing).collect()
}

fn utility<V: Vocabulary>(goal: &V::Goal, Round { situation, playbook, .. }: &Round<V>) -> f32 {
    let by_rule = playbook.selector.as_ref().map_or(0.0, |selector| {
        selector.worth.get(V::kind(goal)).copied().unwrap_or(0.0)
            + selector.value_weight * situation.value(goal)
            - selector.distance_weight * situation.distance(goal)
    });
    by_rule + situation.utility(goal)
}
