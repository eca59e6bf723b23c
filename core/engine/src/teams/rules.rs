//! The scenario's options, filters and selector, applied to what a coordinator believes.

use regroup_ai::Tick;
use regroup_ai::teamwork::{GoalOption, Knowledge, SideTask, Situation, Standing, Vocabulary};

use crate::rule::{Test, When, Who};
use crate::scenario::{Filter, OptionRule, Scenario, Stream};
use crate::society::Society;

const STEPS_AN_ANALYZER: u64 = 5_000_000;
/// Ticks after which an analyzer that cannot look at everything turns to other subjects.
const ATTENTION_SPAN: Tick = 5 * crate::time::TICKS_PER_SECOND;
/// Steps of this length come to every place of any list.
const LARGE_PRIME: u64 = 1_000_003;

/// A game says what the words of a rule mean, and gets its analyzers, filters and selector in return.
pub trait Rules<V: Vocabulary>: Situation<V> {
    /// What a rule looks at, and a team goal is about.
    type Subject: Copy;

    fn society(&self) -> &Society;
    fn knowledge(&self) -> &Knowledge<V>;
    /// What a rule's `each` names.
    fn each(&self, who: Who) -> Vec<Self::Subject>;
    /// A rule's condition.
    fn holds(&self, test: Test, subject: Self::Subject) -> bool;
    /// The team goal of a kind about a subject, if there is such a goal.
    fn goal(&self, kind: &str, about: Self::Subject) -> Option<V::Goal>;
    fn subject(goal: &V::Goal) -> Self::Subject;
    /// The side task for a goal, if its rule borrows an agent.
    fn side_task(&self, rule: &OptionRule, goal: &V::Goal) -> Option<SideTask<V>>;

    fn scenario(&self) -> &Scenario {
        &self.society().scenario
    }

    /// The first of the conditions that does not hold, as it is written.
    fn first_unmet<'a>(&self, conditions: &'a [String], subject: Self::Subject) -> Option<&'a str> {
        When::first_unmet(conditions, |test| {
            self.society().meter.charge(1, 60);
            self.holds(test, subject)
        })
    }

    /// What the rules of one analyzer propose. If that is too much for one update, each rule looks at an equal
    /// number of its subjects, and at others after a while.
    fn options(&self, stream: Stream) -> Vec<GoalOption<V>> {
        let (meter, mut rules) = (&self.society().meter, Vec::<(&OptionRule, Vec<Self::Subject>)>::new());
        for rule in self.scenario().options.values().filter(|rule| rule.from == stream) {
            let known =
                rules.iter().find(|(earlier, _)| earlier.each == rule.each).map(|(_, own)| own.clone());
            rules.push((rule, known.unwrap_or_else(|| self.each(Who::parse(&rule.each)))));
        }
        let (allowance, mut options) = (meter.allow(STEPS_AN_ANALYZER), Vec::new());
        let shift = u64::from(self.knowledge().now / ATTENTION_SPAN) * LARGE_PRIME;
        let most = rules.iter().map(|(_, subjects)| subjects.len()).max().unwrap_or(0);
        let looks = (0..most).flat_map(|turn| (0..rules.len()).map(move |number| (number, turn)));
        for (number, turn) in looks.take_while(|_| !allowance.is_spent()) {
            let (rule, subjects) = &rules[number];
            meter.charge(1, 5);
            if turn < subjects.len() {
                let place = ((turn as u64 + shift) % subjects.len() as u64) as usize;
                options.extend(self.option(rule, subjects[place]).map(|option| ((number, place), option)));
            }
        }
        tiny_sort::unstable::sort_by_key(&mut options, |&(order, _)| order);
        options.into_iter().map(|(_, option)| option).collect()
    }

    /// What a rule proposes about one subject.
    fn option(&self, rule: &OptionRule, about: Self::Subject) -> Option<GoalOption<V>> {
        let goal = self.first_unmet(&rule.when, about).is_none().then(|| self.goal(&rule.goal, about))??;
        self.society().meter.charge(1, 150);
        if self.standing(&goal) != Standing::Open {
            return None;
        }
        // Paid ahead: its utility takes a look at every teammate, and each filter judges it beside each plan.
        let (Scenario { filters, teams, .. }, known) = (self.scenario(), self.knowledge());
        let plans = teams[self.society().team_name(known.team)].plans_at_once as usize;
        let tests: usize = filters.values().map(|filter| 1 + 4 * filter.when.len()).sum();
        self.society().meter.charge(100 + 3 * known.reports.teammates().count() + plans * tests, 20);
        Some(match self.side_task(rule, &goal) {
            Some(side) => GoalOption::with_side_task(goal, side),
            None => GoalOption::new(goal),
        })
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
