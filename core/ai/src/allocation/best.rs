//! The allocation with the highest total score, by branch and bound.
//!
//! Tasks that all need different agents are an assignment problem, which the Kuhn-Munkres algorithm
//! solves at once. So the search splits the tasks into such cliques and solves each alone. No allocation
//! can beat the sum. If the result breaks no constraint between cliques and fits the team size, it is the
//! answer; otherwise the search splits into two branches that both rule that result out.

use pathfinding::prelude::{Matrix, kuhn_munkres};

use super::groups::Groups;
use super::table::{FULL_SCORE, Points, Table};
use super::{Obstacle, Outcome, Step};

/// The worth of a pair that is ruled out: any sum that includes it is negative.
const BARRED: Points = -(1 << 48);

pub fn search(table: &Table, mut budget: u32, trace: &mut dyn FnMut(Step)) -> Outcome {
    let no_team = Outcome::Impossible(Obstacle::NoTeamFits);
    let Some(groups) = Groups::new(table) else { return no_team };
    let cliques = groups.cliques();
    if cliques.iter().any(|clique| clique.len() > table.team_size()) {
        return no_team;
    }

    let mut best = None;
    let mut to_beat = -1;
    let mut branches = vec![Branch::root(table, &groups)];
    while let Some(branch) = branches.pop() {
        if budget == 0 {
            trace(Step::CutShort);
            return best.map_or(Outcome::OutOfBudget, |agents| table.found(agents));
        }
        budget -= 1;

        let Some((bound, choice)) = branch.solve_apart(&cliques) else { continue };
        if bound <= to_beat {
            continue;
        }
        let agents: Vec<usize> = groups.of_task.iter().map(|&group| choice[group]).collect();
        let total = table.total(&agents);
        if let Some((agent, [with, without])) = branch.split_on_team(&choice) {
            trace(Step::TooManyAgents { agents, total, agent });
            branches.extend([without, with]);
        } else if let Some((group, [given, denied])) = branch.split_on_clash(&choice, &groups) {
            trace(Step::Clash { agents, total, task: groups.first_task(group), agent: choice[group] });
            branches.extend([denied, given]);
        } else {
            trace(Step::Improved { agents: agents.clone(), total });
            (best, to_beat) = (Some(agents), bound);
        }
    }
    best.map_or(no_team, |agents| table.found(agents))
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

    /// If rivals chose one agent: either the group that values it most gets it, or that group does not.
    fn split_on_clash(&self, choice: &[usize], groups: &Groups) -> Option<(usize, [Self; 2])> {
        let clashes = |&(group, agent): &(usize, usize)| {
            choice.iter().enumerate().any(|(other, &own)| own == agent && groups.are_rivals(group, other))
        };
        let (group, agent) =
            (choice.iter().copied().enumerate()).filter(clashes).max_by_key(|&pair| self.worth[pair])?;

        let (mut given, mut denied) = (self.clone(), self.clone());
        given.enlist(agent);
        given.bar(|g, a| g == group && a != agent);
        groups.rivals(group).for_each(|rival| given.worth[(rival, agent)] = BARRED);
        denied.worth[(group, agent)] = BARRED;
        Some((group, [given, denied]))
    }

    /// If too many agents were chosen: either the most valuable newcomer is in the team, or it is out.
    fn split_on_team(&self, choice: &[usize]) -> Option<(usize, [Self; 2])> {
        if self.team.len() + choice.len() <= self.team_size {
            return None;
        }
        let is_newcomer = |agent: &usize| choice.contains(agent) && !self.team.contains(agent);
        let newcomers = (0..self.worth.columns).filter(is_newcomer);
        if self.team.len() + newcomers.clone().count() <= self.team_size {
            return None;
        }
        let agent = newcomers.max_by_key(|&agent| {
            let its_groups = (0..choice.len()).filter(|&group| choice[group] == agent);
            its_groups.map(|group| self.worth[(group, agent)]).sum::<Points>()
        })?;

        let (mut with, mut without) = (self.clone(), self.clone());
        with.enlist(agent);
        without.bar(|_, a| a == agent);
        Some((agent, [with, without]))
    }

    fn enlist(&mut self, agent: usize) {
        if !self.team.contains(&agent) {
            self.team.push(agent);
        }
        if self.team.len() == self.team_size {
            let team = self.team.clone();
            self.bar(|_, agent| !team.contains(&agent));
        }
    }

    fn bar(&mut self, is_barred: impl Fn(usize, usize) -> bool) {
        for ((group, agent), worth) in self.worth.items_mut() {
            if is_barred(group, agent) {
                *worth = BARRED;
            }
        }
    }
}
