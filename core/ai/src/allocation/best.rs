//! The allocation with the highest total score, by branch and bound.
//!
//! Tasks that all need different agents are an assignment problem, which the Kuhn-Munkres algorithm
//! solves at once. So the search splits the tasks into such cliques and solves each alone. No allocation
//! can beat the sum. If the result breaks no constraint between cliques and fits the team size, it is the
//! answer; otherwise the search splits into two branches that both rule that result out.

use std::borrow::Cow;

use pathfinding::prelude::{Matrix, kuhn_munkres};

use super::allocator::{Allocator, Obstacle, Outcome, Step};
use super::groups::Groups;
use super::problem::Problem;
use super::table::{FULL_SCORE, Points, Table};
use crate::Budget;

/// The worth of a pair that is ruled out: any sum that includes it is negative.
const BARRED: Points = -(1 << 48);

pub struct Best;

impl Allocator for Best {
    fn allocate(&self, problem: &Problem, budget: &mut Budget, trace: &mut dyn FnMut(Step)) -> Outcome {
        Table::new(problem, trace).map_or_else(Outcome::Impossible, |table| search(&table, budget, trace))
    }

    /// Its tries are whole assignment problems.
    fn budget(&self) -> Budget {
        Budget::new(300, 12_000_000)
    }
}

fn search(table: &Table, budget: &mut Budget, trace: &mut dyn FnMut(Step)) -> Outcome {
    let no_team = Outcome::Impossible(Obstacle::NoTeamFits);
    let Some(groups) = Groups::new(table) else { return no_team };
    let cliques = groups.cliques();
    if cliques.iter().any(|clique| clique.len() > table.team_size()) {
        return no_team;
    }

    let mut best = None;
    let mut to_beat = -1;
    let root = Branch::root(table, &groups);
    // A branch waits as its last cut and the number of cuts before that, since a table for each would fill the memory.
    let (mut branches, mut cuts) = (vec![(0, None)], Vec::new());
    while let Some((depth, cut)) = branches.pop() {
        if !budget.take_try() {
            trace(Step::CutShort);
            return best.map_or(Outcome::OutOfBudget, |agents| table.found(agents));
        }
        cuts.truncate(depth);
        cuts.extend(cut);
        let mut branch = Cow::Borrowed(&root);
        cuts.iter().for_each(|&cut| branch.to_mut().narrow(cut, &groups));
        // Kuhn-Munkres scans the agents up to once for each pair of a clique's groups.
        let scans: usize = cliques.iter().map(|clique| clique.len() * (clique.len() + 7) / 2).sum();
        budget.spend(scans + 2 * cuts.len() + 8, table.problem.agents + groups.count + 20);
        let Some((bound, choice)) = branch.solve_apart(&cliques) else { continue };
        if bound <= to_beat {
            continue;
        }
        let agents: Vec<usize> = groups.of_task.iter().map(|&group| choice[group]).collect();
        let total = table.total(&agents);
        let mut split = |first, second| branches.extend([second, first].map(|cut| (cuts.len(), Some(cut))));
        if let Some(agent) = branch.best_of_too_many(&choice) {
            trace(Step::TooManyAgents { agents, total, agent });
            split(Cut::With(agent), Cut::Without(agent));
        } else if let Some((group, agent)) = branch.best_in_clash(&choice, &groups) {
            trace(Step::Clash { agents, total, task: groups.first_task(group), agent });
            split(Cut::Given(group, agent), Cut::Denied(group, agent));
        } else {
            trace(Step::Improved { agents: agents.clone(), total });
            (best, to_beat) = (Some(agents), bound);
        }
    }
    best.map_or(no_team, |agents| table.found(agents))
}

/// What sets a branch apart from its parent.
#[derive(Clone, Copy)]
enum Cut {
    /// The agent is in the team.
    With(usize),
    Without(usize),
    /// The group goes to the agent.
    Given(usize, usize),
    Denied(usize, usize),
}

/// A part of the space of allocations.
#[derive(Clone)]
struct Branch {
    /// What it is worth to give a group (the row) to an agent (the column), or [`BARRED`].
    worth: Matrix<Points>,
    /// The agents that have a place in the team. Once it is full, all others are barred.
    team: Vec<usize>,
    team_size: usize,
}

impl Branch {
    fn root(table: &Table, groups: &Groups) -> Self {
        let problem = table.problem;
        // One assignment kept outweighs all the scores together.
        let bonus = FULL_SCORE * problem.tasks.len() as Points + 1;
        let mut worth = Matrix::new(groups.count, problem.agents, 0);
        for (task, &group) in groups.of_task.iter().enumerate() {
            let row = &mut worth.as_mut()[group * problem.agents..][..problem.agents];
            for (cell, points) in row.iter_mut().zip(table.row(task)) {
                *cell = points.filter(|_| *cell != BARRED).map_or(BARRED, |points| *cell + points);
            }
            if let Some(kept) = problem.tasks[task].current.filter(|&agent| row[agent] != BARRED) {
                row[kept] += bonus;
            }
        }
        let mut root = Self { worth, team: Vec::new(), team_size: table.team_size() };
        table.pinned.iter().for_each(|&agent| root.enlist(agent));
        root
    }

    /// The best agent for each group, with their total worth, if the cliques had nothing to do with each other.
    fn solve_apart(&self, cliques: &[Vec<usize>]) -> Option<(Points, Vec<usize>)> {
        let mut bound = 0;
        let mut choice = vec![0; self.worth.rows];
        for clique in cliques {
            let (worth, agents) = if clique.len() == self.worth.rows {
                kuhn_munkres(&self.worth)
            } else {
                let cell = |(row, agent): (usize, _)| self.worth[(clique[row], agent)];
                kuhn_munkres(&Matrix::from_fn(clique.len(), self.worth.columns, cell))
            };
            if worth < 0 {
                return None;
            }
            bound += worth;
            clique.iter().zip(agents).for_each(|(&group, agent)| choice[group] = agent);
        }
        Some((bound, choice))
    }

    /// If rivals chose one agent, the group that values it most, and that agent.
    fn best_in_clash(&self, choice: &[usize], groups: &Groups) -> Option<(usize, usize)> {
        let clashes = |&(group, agent): &(usize, usize)| {
            choice.iter().enumerate().any(|(other, &own)| own == agent && groups.are_rivals(group, other))
        };
        choice.iter().copied().enumerate().filter(clashes).max_by_key(|&pair| self.worth[pair])
    }

    /// If too many agents were chosen, the most valuable newcomer.
    fn best_of_too_many(&self, choice: &[usize]) -> Option<usize> {
        if self.team.len() + choice.len() <= self.team_size {
            return None;
        }
        let mut newcomers: Vec<usize> =
            choice.iter().copied().filter(|own| !self.team.contains(own)).collect();
        tiny_sort::unstable::sort(&mut newcomers);
        newcomers.dedup();
        if self.team.len() + newcomers.len() <= self.team_size {
            return None;
        }
        newcomers.into_iter().max_by_key(|&agent| {
            let its_groups = (0..choice.len()).filter(|&group| choice[group] == agent);
            its_groups.map(|group| self.worth[(group, agent)]).sum::<Points>()
        })
    }

    fn narrow(&mut self, cut: Cut, groups: &Groups) {
        match cut {
            Cut::With(agent) => self.enlist(agent),
            Cut::Without(agent) => self.bar_from_all(agent),
            Cut::Given(group, agent) => {
                self.enlist(agent);
                let others = (0..self.worth.columns).filter(|&other| other != agent);
                others.for_each(|other| self.worth[(group, other)] = BARRED);
                groups.rivals(group).for_each(|rival| self.worth[(rival, agent)] = BARRED);
            }
            Cut::Denied(group, agent) => self.worth[(group, agent)] = BARRED,
        }
    }

    fn enlist(&mut self, agent: usize) {
        if self.team.contains(&agent) {
            return;
        }
        self.team.push(agent);
        if self.team.len() == self.team_size {
            for other in 0..self.worth.columns {
                if !self.team.contains(&other) {
                    self.bar_from_all(other);
                }
            }
        }
    }

    fn bar_from_all(&mut self, agent: usize) {
        (0..self.worth.rows).for_each(|group| self.worth[(group, agent)] = BARRED);
    }
}
