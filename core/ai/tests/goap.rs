//! The planner, against problems with known answers and against brute force.

use std::collections::BTreeSet;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use regroup_ai::goap::{Action, Condition, Outcome, Planner};
use serde::Deserialize;

const AMPLE: u32 = 100_000;
const FACTS: u32 = 6;

/// The states that each known problem may expand. The others need no search.
const STATES: [(&str, u32); 5] = [
    ("crafting.json", 42),
    ("negative_self.json", 1),
    ("overestimate.json", 2),
    ("same_effect.json", 1),
    ("soldier.json", 40),
];

#[test]
fn known_problems_cost_what_they_should_and_take_no_more_work() {
    #[derive(Deserialize)]
    struct File {
        about: About,
        init: BTreeSet<String>,
        goal: Vec<String>,
        actions: Vec<Entry>,
    }
    #[derive(Deserialize)]
    struct About {
        optimal_cost: Option<u64>,
    }
    #[derive(Default, Deserialize)]
    #[serde(default)]
    struct Entry {
        cost: u32,
        pre: Vec<String>,
        pre_not: Vec<String>,
        add: Vec<String>,
        del: Vec<String>,
    }
    fn conditions(yes: Vec<String>, no: Vec<String>) -> Vec<Condition<String>> {
        yes.into_iter().map(Condition::is).chain(no.into_iter().map(Condition::not)).collect()
    }

    for path in std::fs::read_dir("tests/problems/plan").unwrap().map(|entry| entry.unwrap().path()) {
        let file: File = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
        let actions = file.actions.into_iter().map(|Entry { cost, pre, pre_not, add, del }| Action {
            id: (),
            cost,
            needs: conditions(pre, pre_not),
            effects: conditions(add, del),
        });
        let goal = conditions(file.goal, Vec::new());
        let budget = STATES.iter().find(|(name, _)| path.ends_with(name)).map_or(0, |&(_, states)| states);
        let cost = match Planner::new(actions.collect()).plan(|fact| file.init.contains(fact), &goal, budget)
        {
            Outcome::Found { cost, .. } => Some(cost),
            Outcome::Impossible { .. } => None,
            Outcome::OutOfBudget => panic!("{path:?} ran out of budget"),
        };
        assert_eq!(cost, file.about.optimal_cost, "{path:?}");
    }
}

/// Plans from a world in which nothing holds.
fn plan(actions: Vec<Action<(), &'static str>>, goal: &[&'static str]) -> Outcome<&'static str> {
    let goal: Vec<_> = goal.iter().copied().map(Condition::is).collect();
    Planner::new(actions).plan(|_| false, &goal, AMPLE)
}

fn action<F>() -> Action<(), F> {
    Action::new((), 1)
}

fn unmet(fact: &str) -> Outcome<&str> {
    Outcome::Impossible { unmet: Condition::is(fact) }
}

#[test]
fn the_reason_is_the_root_cause() {
    let actions = vec![
        action().adds("awake"),
        action().needs("awake").needs("at").adds("holding"),
        action().needs("reachable").adds("at"),
    ];
    assert_eq!(plan(actions, &["awake", "holding"]), unmet("reachable"));
}

#[test]
fn the_reason_can_be_a_fact_that_must_not_hold() {
    let planner = Planner::new(vec![action().needs_not("watched").adds("inside")]);
    let outcome = planner.plan(|&fact| fact == "watched", &[Condition::is("inside")], AMPLE);
    assert_eq!(outcome, Outcome::Impossible { unmet: Condition::not("watched") });
}

#[test]
fn a_key_behind_its_own_door_is_the_reason() {
    let actions = vec![
        action().needs("open").adds("treasure"),
        action().needs("key").adds("open"),
        action().needs("open").adds("key"),
    ];
    assert_eq!(plan(actions, &["treasure"]), unmet("key"));
}

#[test]
fn when_actions_undo_each_other_the_reason_is_the_goal_never_met() {
    let actions = vec![
        action().adds("left").removes("right"),
        action().adds("right").removes("left"),
        action().needs("left").needs("right").adds("open"),
    ];
    assert_eq!(plan(actions, &["left", "open"]), unmet("open"));
}

#[test]
fn of_equal_plans_the_first_listed_wins() {
    let outcome = plan(vec![action().adds("across"), action().adds("across")], &["across"]);
    assert_eq!(outcome, Outcome::Found { steps: vec![0], cost: 1 });
}

#[test]
fn the_budget_counts_states_that_matter() {
    let chain = (0..300).map(|fact| Action::new((), u32::MAX).needs(fact).removes(fact).adds(fact + 1));
    let distractions = (1000..1040).map(|fact| Action::new((), 0).adds(fact));
    let planner = Planner::new(chain.chain(distractions).collect());
    let plan = |goal, budget| planner.plan(|&fact| fact == 0, &[Condition::is(goal)], budget);

    let cost = 300 * u64::from(u32::MAX);
    assert_eq!(plan(300, 300), Outcome::Found { steps: (0..300).collect(), cost });
    assert_eq!(plan(300, 299), Outcome::OutOfBudget);
    assert_eq!(plan(0, 0), Outcome::Found { steps: vec![], cost: 0 });
}

#[test]
fn a_wide_search_gets_all_of_its_budget() {
    // All 57 states with up to four switches on have their turn, and then the first with five.
    let planner = Planner::new((0..6).map(|switch| action().adds(switch)).collect());
    let plan = |budget| planner.plan(|_| false, &Vec::from_iter((0..6).map(Condition::is)), budget);
    assert_eq!(plan(58), Outcome::Found { steps: (0..6).collect(), cost: 6 });
    assert!((0..58).all(|budget| plan(budget) == Outcome::OutOfBudget));
}

#[test]
fn the_search_does_not_stray_from_a_goal_of_many_parts() {
    // Each of ten lamps must be lit in turn, and all but the first can be put out again, which makes 513 states.
    let light = |lamp| if lamp == 0 { action().adds(0) } else { action().needs(lamp - 1).adds(lamp) };
    let swap = |lamp| action().needs(lamp).removes(lamp).adds(0);
    let planner = Planner::new((0..10).map(light).chain((1..10).map(swap)).collect());
    let outcome = planner.plan(|_| false, &Vec::from_iter((0..10).map(Condition::is)), 10);
    assert_eq!(outcome, Outcome::Found { steps: (0..10).collect(), cost: 10 });
}

fn meets(state: u32, conditions: &[Condition<u32>]) -> bool {
    conditions.iter().all(|condition| ((state >> condition.fact) & 1 == 1) == condition.holds)
}

fn perform(state: u32, action: &Action<(), u32>) -> Option<u32> {
    let mask =
        |holds| action.effects.iter().filter(|e| e.holds == holds).fold(0, |mask, e| mask | 1 << e.fact);
    meets(state, &action.needs).then(|| state & !mask(false) | mask(true))
}

/// The least cost, and at that cost the fewest steps, by Bellman-Ford over every state.
fn brute_force(actions: &[Action<(), u32>], start: u32, goal: &[Condition<u32>]) -> Option<(u64, usize)> {
    let mut best = [None; 1 << FACTS];
    best[start as usize] = Some((0, 0));
    loop {
        let before = best;
        for (state, way) in (0..).zip(before) {
            for action in actions {
                if let (Some((cost, steps)), Some(next)) = (way, perform(state, action)) {
                    let way = (cost + u64::from(action.cost), steps + 1);
                    best[next as usize] = Some(best[next as usize].map_or(way, |known| way.min(known)));
                }
            }
        }
        if best == before {
            return (0..).zip(best).filter_map(|(state, way)| way.filter(|_| meets(state, goal))).min();
        }
    }
}

fn conditions(most: usize) -> impl Strategy<Value = Vec<Condition<u32>>> {
    vec((0..FACTS, any::<bool>()).prop_map(|(fact, holds)| Condition { fact, holds }), 0..=most)
}

fn actions() -> impl Strategy<Value = Vec<Action<(), u32>>> {
    let action = (0..5u32, conditions(2), conditions(4));
    vec(action.prop_map(|(cost, needs, effects)| Action { id: (), cost, needs, effects }), 0..16)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn plans_are_valid_and_cheapest(actions in actions(), start in 0..1u32 << FACTS, goal in conditions(4)) {
        let expected = brute_force(&actions, start, &goal);
        let planner = Planner::new(actions);
        match planner.plan(|&fact| meets(start, &[Condition::is(fact)]), &goal, AMPLE) {
            Outcome::Found { steps, cost } => {
                let mut plan = steps.iter().map(|&step| &planner.actions()[step]);
                prop_assert_eq!(Some((cost, steps.len())), expected);
                prop_assert_eq!(plan.clone().map(|action| u64::from(action.cost)).sum::<u64>(), cost);
                prop_assert!(plan.try_fold(start, perform).is_some_and(|end| meets(end, &goal)));
            }
            Outcome::Impossible { unmet } => {
                prop_assert_eq!(expected, None);
                prop_assert!(!meets(start, &[unmet]));
                let out_of_reach = brute_force(planner.actions(), start, &[unmet]).is_none();
                prop_assert!(out_of_reach || goal.contains(&unmet));
            }
            Outcome::OutOfBudget => prop_assert!(false, "out of budget"),
        }
    }

    #[test]
    fn a_small_budget_never_gives_a_wrong_answer(actions in actions(), goal in conditions(4), budget in 0..8u32) {
        let expected = brute_force(&actions, 0, &goal);
        match Planner::new(actions).plan(|_| false, &goal, budget) {
            Outcome::Found { steps, cost } => prop_assert_eq!(Some((cost, steps.len())), expected),
            Outcome::Impossible { .. } => prop_assert_eq!(expected, None),
            Outcome::OutOfBudget => {}
        }
    }

    #[test]
    fn many_idle_facts_change_nothing(actions in actions(), goal in conditions(4), gap in 5..30u32) {
        let spread = |conditions: &[Condition<u32>]| -> Vec<_> {
            conditions.iter().map(|c| Condition { fact: c.fact * gap, holds: c.holds }).collect()
        };
        let filler = (0..FACTS * gap).filter(|fact| fact % gap != 0).fold(action(), Action::adds);
        let wide = actions.iter().map(|a| Action { needs: spread(&a.needs), effects: spread(&a.effects), ..*a });
        let wide = Planner::new(wide.chain([filler]).collect()).plan(|_| false, &spread(&goal), AMPLE);

        let mut narrow = Planner::new(actions).plan(|_| false, &goal, AMPLE);
        if let Outcome::Impossible { unmet } = &mut narrow {
            unmet.fact *= gap;
        }
        prop_assert_eq!(wide, narrow);
    }
}
