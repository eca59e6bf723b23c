//! The check of an allocator's answer, against the exact search.

use proptest::collection::vec;
use proptest::option::weighted;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use regroup_ai::allocation::{Outcome, Problem, Score, Search, Task, TeamSize, allocate};

fn task() -> impl Strategy<Value = Task> {
    let parts =
        (vec(0..4_u8, 3), weighted(0.2, 0..3_usize), weighted(0.4, 0..3_usize), weighted(0.1, 0..3_usize));
    parts.prop_map(|(scores, same, other, pinned)| {
        let score = |quarters| Score { ability: 1.0, opportunity: f32::from(quarters) / 4.0 };
        let mut task = Task::new(scores.into_iter().map(score).collect());
        (task.same_agent, task.other_agent, task.pinned) =
            (Vec::from_iter(same), Vec::from_iter(other), pinned);
        task
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn the_best_answer_that_it_allows_is_the_best_allocation(tasks in vec(task(), 3), size in 1..4_usize) {
        let problem = Problem::new(3, tasks, TeamSize::AtMost(size));
        // The fourth agent does not exist.
        let answers = (0..64).map(|number| [number % 4, number / 4 % 4, number / 16]);
        let best = answers.filter_map(|answer| problem.check(&answer).ok()).reduce(f32::max);
        match allocate(&problem, Search::Best, 10_000, |_| {}) {
            Outcome::Found { agents, total } => prop_assert_eq!((best, problem.check(&agents)), (Some(total), Ok(total))),
            _ => prop_assert_eq!(best, None),
        }
    }
}
