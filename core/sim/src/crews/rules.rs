//! The scenario's options, filters and selector, applied to what a coordinator believes.

use regroup_ai::teamwork::{GoalOption, SideTask, Situation, Standing, Vocabulary};

use crate::rule::{Test, When, Who};
use crate::scenario::{Filter, OptionRule, Scenario, Stream};

/// A game says what the words of a rule mean, and gets its analyzers, filters and selector in return.
pub trait Rules<V: Vocabulary>: Situation<V> {
    /// What a rule looks at, and a team goal is about.
    type Subject: Copy;

    fn scenario(&self) -> &Scenario;
    /// What a rule's `each` names.
    fn each(&self, who: Who) -> Vec<Self::Subject>;
    /// A rule's condition.
    fn holds(&self, test: Test, subject: Self::Subject) -> bool;
    /// The team goal of a kind about a subject, if there is such a goal.
    fn goal(&self, kind: &str, about: Self::Subject) -> Option<V::Goal>;
    fn subject(goal: &V::Goal) -> Self::Subject;
    /// The side task for a goal, if its rule borrows an agent.
    fn side_task(&self, rule: &OptionRule, goal: &V::Goal) -> Option<SideTask<V>>;

    /// The first of the conditions that does not hold, as it is written.
    fn first_unmet<'a>(&self, conditions: &'a [String], subject: Self::Subject) -> Option<&'a str> {
        When::first_unmet(conditions, |test| self.holds(test, subject))
    }

    /// What the rules of one analyzer propose.
    fn options(&self, stream: Stream) -> Vec<GoalOption<V>> {
        let mut options = Vec::new();
        for rule in self.scenario().options.values().filter(|rule| rule.from == stream) {
            let subjects = self.each(Who::parse(&rule.each)).into_iter();
            let fitting = subjects.filter(|&about| self.first_unmet(&rule.when, about).is_none());
            let goals = fitting.filter_map(|about| self.goal(&rule.goal, about));
            let open = goals.filter(|goal| self.standing(goal) == Standing::Open);
            options.extend(open.map(|goal| match self.side_task(rule, &goal) {
                Some(side) => GoalOption::with_side_task(goal, side),
                None => GoalOption::new(goal),
            }));
        }
        options
    }

    /// Whether a rule of the filter lets through an option that is `gain` better than the current goal.
    fn passes(&self, filter: Filter, option: &V::Goal, gain: f32) -> bool {
        self.scenario().filters.values().any(|rule| {
            rule.filter == filter
                && rule.goals.iter().any(|goal| goal == V::kind(option))
                && rule.gain.is_none_or(|least| gain >= least)
                && self.first_unmet(&rule.when, Self::subject(option)).is_none()
        })
    }

    /// A goal's utility, given the value of what it is about and the metres to it.
    fn weigh(&self, goal: &V::Goal, value: f32, distance: f32) -> f32 {
        let selector = &self.scenario().selector;
        let worth = selector.worth.get(V::kind(goal)).copied().unwrap_or(0.0);
        worth + selector.value_weight * value - selector.distance_weight * distance
    }
}
