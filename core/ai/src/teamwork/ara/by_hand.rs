//! Plan selection and task allocation laid open, for a person to do in ARA's place.

use super::attempt::{Allocated, Attempt, Grounded};
use super::plan_selection;
use super::team_formation::Table;
use crate::AgentId;
use crate::allocation::Outcome;
use crate::teamwork::decision::AgentScore;
use crate::teamwork::obstacle::Obstacle;
use crate::teamwork::plan::SocialPlan;
use crate::teamwork::vocabulary::Vocabulary;

/// A task that needs an agent.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Vacancy<V: Vocabulary> {
    /// Its name in the plan.
    pub name: String,
    /// What to do.
    pub task: V::Task,
    /// Who has it now, if that agent is still available.
    pub current: Option<AgentId>,
    /// The tasks that must go to the same agent.
    pub same_agent: Vec<String>,
    /// The tasks that must go to other agents.
    pub other_agent: Vec<String>,
    /// One for each agent who is available, as ARA would score them.
    pub scores: Vec<AgentScore<V>>,
}

impl<V: Vocabulary> Attempt<'_, V> {
    /// What would have to be allocated if a plan in trouble went on by the named skeleton, each task after
    /// those that it waits for.
    pub fn vacancies(&self, skeleton: &str, plan: &SocialPlan<V>) -> Result<Vec<Vacancy<V>>, Obstacle<V>> {
        let running = Some(plan).filter(|plan| plan.skeleton() == Some(skeleton));
        let grounded = self.lay_out(skeleton, running)?;
        let (graph, table) = (&grounded.graph, Table::new(self, &grounded, running)?);
        let open: Vec<usize> = table.open_places().collect();
        let names = |rows: &[usize]| rows.iter().map(|&row| graph.tasks[open[row]].name.clone()).collect();
        let (problem, scored) = (table.problem(false), table.scores(&Outcome::OutOfBudget));
        let vacancy = |place: usize| {
            let index = open.iter().position(|&own| own == place)?;
            let row = &problem.tasks[index];
            Some(Vacancy {
                name: graph.tasks[place].name.clone(),
                task: graph.tasks[place].task.clone(),
                current: row.current.map(|agent| self.pool[agent]),
                same_agent: names(&row.same_agent),
                other_agent: names(&row.other_agent),
                scores: scored[index].scores.clone(),
            })
        };
        Ok(graph.in_order().into_iter().filter_map(vacancy).collect())
    }

    /// The plan with the given agents, whatever their scores. None unless each vacancy has an available one.
    pub fn staff_by_hand(
        &self,
        skeleton: &str,
        plan: &SocialPlan<V>,
        picks: &[(String, AgentId)],
    ) -> Option<Allocated<V>> {
        let running = Some(plan).filter(|plan| plan.skeleton() == Some(skeleton));
        let grounded = self.lay_out(skeleton, running).ok()?;
        let (graph, table) = (&grounded.graph, Table::new(self, &grounded, running).ok()?);
        let pick = |place: usize| {
            let (_, agent) = picks.iter().find(|(task, _)| *task == graph.tasks[place].name)?;
            self.pool.iter().position(|own| own == agent)
        };
        let agents = table.open_places().map(pick).collect::<Option<_>>()?;
        let seats = table.seats(Outcome::Found { agents, total: 0.0 }).ok()?;
        Some(Allocated { grounded, seats })
    }

    /// A plan's own skeleton carries on where it is. Another starts afresh.
    fn lay_out(&self, skeleton: &str, running: Option<&SocialPlan<V>>) -> Result<Grounded<V>, Obstacle<V>> {
        running.map_or_else(|| plan_selection::ground(self, skeleton, None), |plan| Ok(Grounded::of(plan)))
    }
}
