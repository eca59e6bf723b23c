//! The search of Barbara Dunin-Kęplicz and Rafał Tyl, "Teamwork in Adversarial Video Games", section 5:
//! team formation from Algorithm 1, and the greedy allocation of Algorithm 2.

use super::allocator::{Allocator, Obstacle, Outcome, Step};
use super::problem::{Problem, Task};
use super::revolving_door::revolving_door;
use super::shortlist::shortlist;
use super::table::{Points, Table, to_score};
use crate::Budget;

pub struct Published;

impl Allocator for Published {
    fn allocate(&self, problem: &Problem, budget: &mut Budget, trace: &mut dyn FnMut(Step)) -> Outcome {
        Table::new(problem, trace).map_or_else(Outcome::Impossible, |table| search(&table, budget, trace))
    }
}

/// Tries teams until one works. Pinned agents are in every team, and the other places revolve.
fn search(table: &Table, budget: &mut Budget, trace: &mut dyn FnMut(Step)) -> Outcome {
    let free: Vec<usize> = table.pool.iter().copied().filter(|agent| !table.pinned.contains(agent)).collect();
    let (ties, places) = (Ties::new(table), table.team_size() - table.pinned.len());
    // A budget that is cut short stops the usual search early, and does not make another of it.
    let listed = shortlist(table, &free, places, budget.tries.max(Published.budget().tries), budget);
    if let Some(listed) = &listed {
        trace(Step::Shortlist { agents: listed.clone() });
    }
    let free = listed.as_ref().unwrap_or(&free);
    for places in revolving_door(free.len(), places) {
        if !budget.take_try() {
            return Outcome::OutOfBudget;
        }
        let mut team: Vec<usize> = places.into_iter().map(|place| free[place]).collect();
        team.extend(&table.pinned);
        tiny_sort::unstable::sort(&mut team);
        trace(Step::TeamTried { team: team.clone() });
        match allocate_greedily(table, &ties, &team, budget, trace) {
            Ok(agents) => return table.found(agents),
            Err(task) => trace(Step::TeamFailed { task }),
        }
    }
    if listed.is_some() { Outcome::OutOfBudget } else { Outcome::Impossible(Obstacle::NoTeamFits) }
}

/// Takes the best pair of a ready task and a member, again and again, and never looks ahead.
/// The error is the task at which it got stuck.
fn allocate_greedily(
    table: &Table,
    ties: &Ties,
    team: &[usize],
    budget: &mut Budget,
    trace: &mut dyn FnMut(Step),
) -> Result<Vec<usize>, usize> {
    let tasks = &table.problem.tasks;
    let mut points: Vec<Points> = Vec::with_capacity(tasks.len() * team.len());
    for task in 0..tasks.len() {
        points.extend(team.iter().map(|&agent| table.points(task, agent).unwrap_or(BARRED)));
    }
    budget.spend(points.len() + 8 * team.len() + 50, 4);
    let vacancy = |(task, points)| Vacancy::new(task, points, ties.waits[task]);
    let mut open: Vec<Vacancy> = points.chunks_mut(team.len().max(1)).enumerate().map(vacancy).collect();

    let mut agents = vec![0; tasks.len()];
    while let Some(first) = open.first() {
        budget.spend(open.len(), 8);
        // Pinned tasks go first, so that no greedy choice can clash with them.
        let pinned = open.iter().position(|own| tasks[own.task].pinned.is_some());
        let ready = (open.iter().enumerate())
            .filter(|&(place, own)| pinned.map_or(own.waits == 0, |pinned| pinned == place));
        // Of equal scores `max_by_key` takes the last, as the paper's `>=` does.
        let best = ready.clone().max_by_key(|(_, own)| own.top()).filter(|(_, own)| own.top() != BARRED);
        let Some((place, _)) = best else {
            return Err(ready.map(|(_, own)| own.task).next().unwrap_or(first.task));
        };
        let chosen = open.remove(place);
        agents[chosen.task] = team[chosen.best];
        trace(Step::PairChosen {
            task: chosen.task,
            agent: team[chosen.best],
            score: to_score(chosen.top()),
        });
        for other in &mut open {
            other.heed(ties.between(chosen.task, other.task), chosen.best, budget);
        }
    }
    if team.is_empty() && !tasks.is_empty() { Err(0) } else { Ok(agents) }
}

/// The points of a member who may not take a task.
const BARRED: Points = -1;

/// A task that has no agent yet.
struct Vacancy<'a> {
    task: usize,
    /// For each member of the team.
    points: &'a mut [Points],
    /// The last member with the most.
    best: usize,
    /// How many of its predecessors have no agent either.
    waits: u32,
}

impl<'a> Vacancy<'a> {
    fn new(task: usize, points: &'a mut [Points], waits: u32) -> Self {
        Self { task, best: best_of(points), points, waits }
    }

    fn top(&self) -> Points {
        self.points[self.best]
    }

    /// Another task has gone to a member.
    fn heed(&mut self, tie: Tie, member: usize, budget: &mut Budget) {
        self.waits -= u32::from(tie.precedes);
        if tie.other_agent {
            self.points[member] = BARRED;
        }
        if tie.same_agent {
            let kept = self.points[member];
            self.points.fill(BARRED);
            self.points[member] = kept;
        }
        if tie.same_agent || tie.other_agent && self.best == member {
            budget.spend(self.points.len(), 1);
            self.best = best_of(self.points);
        }
    }
}

fn best_of(points: &[Points]) -> usize {
    let most = points.iter().copied().max();
    points.iter().rposition(|&own| Some(own) == most).unwrap_or(0)
}

/// What the allocation of one task means for another.
#[derive(Clone, Copy, Default)]
struct Tie {
    precedes: bool,
    same_agent: bool,
    other_agent: bool,
}

struct Ties {
    /// A square table of the tasks.
    all: Vec<Tie>,
    /// How many predecessors each task has.
    waits: Vec<u32>,
}

impl Ties {
    fn new(table: &Table) -> Self {
        let count = table.problem.tasks.len();
        let (mut all, mut waits) = (vec![Tie::default(); count * count], vec![0; count]);
        for (task, Task { after, same_agent, other_agent, .. }) in table.problem.tasks.iter().enumerate() {
            for &before in after {
                waits[task] += u32::from(!std::mem::replace(&mut all[before * count + task].precedes, true));
            }
            let both_ways = |&other: &usize| [task * count + other, other * count + task];
            same_agent.iter().flat_map(both_ways).for_each(|pair| all[pair].same_agent = true);
            other_agent.iter().flat_map(both_ways).for_each(|pair| all[pair].other_agent = true);
        }
        Self { all, waits }
    }

    fn between(&self, allocated: usize, other: usize) -> Tie {
        self.all[allocated * self.waits.len() + other]
    }
}
