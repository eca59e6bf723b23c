//! ARA's third phase, task allocation: an allocator gives each task of the table to an agent.

use super::attempt::{Attempt, Grounded, Seat};
use super::team_formation::Table;
use crate::allocation;
use crate::allocation::{Allocator, Checked, Outcome};
use crate::teamwork::decision::Why;
use crate::teamwork::effort::Effort;
use crate::teamwork::obstacle::Obstacle;
use crate::teamwork::round::Round;
use crate::teamwork::vocabulary::Vocabulary;

/// Tasks that could run at once go to different agents, unless no team can be found that way.
pub fn allocate<V: Vocabulary>(
    attempt: &Attempt<V>,
    Grounded { origin, graph }: &Grounded<V>,
    table: Table<V>,
) -> Result<Vec<Seat>, Obstacle<V>> {
    let (skeleton, Round { situation, settings, trace, pace, .. }) = (origin.skeleton(), attempt.round);
    let fallback = settings.search.allocator();
    let own = situation.allocator().map(|allocator| Checked { allocator, fallback });
    let allocator = own.as_ref().map_or(fallback, |own| own as &dyn Allocator);

    let budget = allocator.budget();
    let mut tries = 0;
    let mut solve = |spread| {
        let (problem, mut steps) = (table.problem(spread), Vec::new());
        let mut record = |step| {
            tries += u32::from(Effort::is_try(&step));
            steps.extend(trace.is_wanted().then_some(step));
        };
        let mut left = budget;
        let outcome = allocator.allocate(&problem, &mut left, &mut record);
        pace.charge(1, budget.steps - left.steps);
        pace.charge(graph.tasks.len() * (attempt.pool.len() + graph.tasks.len().pow(2) / 16), 20);
        (outcome, problem, steps)
    };
    let (outcome, problem, steps) = match solve(true) {
        (Outcome::Impossible(allocation::Obstacle::NoTeamFits) | Outcome::OutOfBudget, ..) => solve(false),
        solved => solved,
    };
    if skeleton.is_some() {
        trace.spend(Effort::of(&outcome, tries));
    }
    trace.note(attempt.goal, || Why::Scored {
        skeleton: skeleton.map(str::to_owned),
        tasks: table.scores(&outcome),
        left_out: attempt.left_out.clone(),
        search: settings.search,
        problem,
        steps,
    });
    table.seats(outcome).map_err(|own| attempt.real_reason(own, skeleton, graph))
}
