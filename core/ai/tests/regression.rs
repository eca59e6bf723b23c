//! Finding a goal's actions by regression, against planning with all of them.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use regroup_ai::goap::{Action, Condition, Outcome, Planner, relevant_actions};

fn condition() -> impl Strategy<Value = Condition<u8>> {
    (0..6_u8, any::<bool>()).prop_map(|(fact, holds)| Condition { fact, holds })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn it_loses_no_plan_and_repeats_nothing(
        parts in vec((0..5_u32, vec(condition(), 0..3), vec(condition(), 1..3)), 0..12),
        wanted in condition(),
        state in any::<u8>(),
    ) {
        let action = |(id, (cost, needs, effects))| Action { id, cost, needs, effects };
        let all: Vec<Action<usize, u8>> = parts.into_iter().enumerate().map(action).collect();
        let mut asked = Vec::new();
        let found = relevant_actions(&wanted, |condition, is_goal| {
            assert!(!asked.contains(condition) && is_goal == asked.is_empty());
            asked.push(*condition);
            Vec::from_iter(all.iter().filter(|action| action.effects.contains(condition)).cloned())
        });
        prop_assert!((0..found.len()).all(|place| !found[..place].contains(&found[place])));

        let cost = |actions| match Planner::new(actions).plan(|fact| state >> fact & 1 == 1, &[wanted], 1000) {
            Outcome::Found { cost, .. } => Some(cost),
            _ => None,
        };
        prop_assert_eq!(cost(found), cost(all));
    }
}
