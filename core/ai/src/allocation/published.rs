//! The search of Barbara Dunin-Kęplicz and Rafał Tyl, "Teamwork in Adversarial Video Games", section 5:
//! team formation from Algorithm 1, and the greedy allocation of Algorithm 2.

use super::table::{Points, Table, to_score};
use super::{Obstacle, Outcome, Step, revolving_door};

/// Tries teams until one works. Pinned agents are in every team, and the other places revolve.
pub fn search(table: &Table, mut budget: u32, trace: &mut dyn FnMut(Step)) -> Outcome {
    let free: Vec<usize> = table.pool.iter().copied().filter(|agent| !table.pinned.contains(agent)).collect();
    for places in revolving_door(free.len(), table.team_size() - table.pinned.len()) {
        if budget == 0 {
            return Outcome::OutOfBudget;
        }
        budget -= 1;

        let mut team: Vec<usize> = places.into_iter().map(|place| free[place]).collect();
        team.extend(&table.pinned);
        tiny_sort::unstable::sort(&mut team);
        trace(Step::TeamTried { team: team.clone() });
        match allocate_greedily(table, &team, trace) {
            Ok(agents) => return table.found(agents),
            Err(task) => trace(Step::TeamFailed { task }),
        }
    }
    Outcome::Impossible(Obstacle::NoTeamFits)
}

/// Takes the best pair of a ready task and a member, again and again, and never looks ahead.
/// The error is the task at which it got stuck.
fn allocate_greedily(
    table: &Table,
    team: &[usize],
    trace: &mut dyn FnMut(Step),
) -> Result<Vec<usize>, usize> {
    let mut draft = Draft { table, agents: vec![None; table.problem.tasks.len()] };
    while let Some(unallocated) = draft.agents.iter().position(Option::is_none) {
        let ready = draft.ready();
        // Of equal scores `max_by_key` takes the last, as the paper's `>=` does.
        let (task, agent, points) = (ready.iter())
            .flat_map(|&task| team.iter().map(move |&agent| (task, agent)))
            .filter_map(|(task, agent)| Some((task, agent, draft.points(task, agent)?)))
            .max_by_key(|&(_, _, points)| points)
            .ok_or(ready.first().copied().unwrap_or(unallocated))?;
        draft.agents[task] = Some(agent);
        trace(Step::PairChosen { task, agent, score: to_score(points) });
    }
    Ok(draft.agents.into_iter().flatten().collect())
}

/// An allocation in the making.
struct Draft<'a> {
    table: &'a Table<'a>,
    agents: Vec<Option<usize>>,
}

impl Draft<'_> {
    /// The tasks to choose from next. Pinned ones go first, so that no greedy choice can clash with them.
    fn ready(&self) -> Vec<usize> {
        let tasks = &self.table.problem.tasks;
        let open = (0..tasks.len()).filter(|&task| self.agents[task].is_none());
        match open.clone().find(|&task| tasks[task].pinned.is_some()) {
            Some(pinned) => vec![pinned],
            None => {
                open.filter(|&task| tasks[task].after.iter().all(|&t| self.agents[t].is_some())).collect()
            }
        }
    }

    /// `None` if the agent is not eligible, or would break a constraint with an allocated task.
    fn points(&self, task: usize, agent: usize) -> Option<Points> {
        let points = self.table.points(task, agent)?;
        let tasks = &self.table.problem.tasks;
        let clashes = |other: usize, holder: usize| {
            if holder == agent {
                tasks[task].other_agent.contains(&other) || tasks[other].other_agent.contains(&task)
            } else {
                tasks[task].same_agent.contains(&other) || tasks[other].same_agent.contains(&task)
            }
        };
        let mut holders = self.agents.iter().enumerate();
        (!holders.any(|(other, holder)| holder.is_some_and(|holder| clashes(other, holder))))
            .then_some(points)
    }
}
