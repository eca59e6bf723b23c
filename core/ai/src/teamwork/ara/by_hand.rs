//! Plan selection and task allocation laid open, for a person to do in ARA's place.

use super::table::Table;
use super::{Allocated, Ara, Grounded, Obstacle};
use crate::AgentId;
use crate::allocation::Outcome;
use crate::teamwork::{AgentScore, Situation, SocialPlan, Vocabulary};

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

impl<V: Vocabulary, S: Situation<V>> Ara<'_, V, S> {
    /// What would have to be allocated if a plan in trouble went on by the named skeleton, each task after
    /// those that it waits for.
    pub fn vacancies(&self, skeleton: &str, plan: &SocialPlan<V>) -> Result<Vec<Vacancy<V>>, Obstacle<V>> {
        let running = Some(plan).filter(|plan| plan.skeleton() == Some(skeleton));
        let (_, graph) = self.lay_out(skeleton, running)?;
        let table = Table::new(self, Some(skeleton), &graph, running)?;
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
        let (origin, graph) = self.lay_out(skeleton, running).ok()?;
        let table = Table::new(self, Some(skeleton), &graph, running).ok()?;
        let pick = |place: usize| {
            let (_, agent) = picks.iter().find(|(task, _)| *task == graph.tasks[place].name)?;
            self.pool.iter().position(|own| own == agent)
        };
        let agents = table.open_places().map(pick).collect::<Option<_>>()?;
        let seats = table.seats(Outcome::Found { agents, total: 0.0 }).ok()?;
        Some(Allocated { origin, graph, seats })
    }

    /// A plan's own skeleton carries on where it is. Another starts afresh.
    fn lay_out(&self, skeleton: &str, running: Option<&SocialPlan<V>>) -> Result<Grounded<V>, Obstacle<V>> {
        running
            .map_or_else(|| self.ground(skeleton, None), |plan| Ok((plan.origin.clone(), plan.graph.clone())))
    }
}
