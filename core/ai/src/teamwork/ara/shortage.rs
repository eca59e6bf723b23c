//! When a search finds too few agents: the real reason for that, and the game's second try with those there are.

use super::{Allocated, Ara, Attempt, Obstacle};
use crate::AgentId;
use crate::teamwork::{Absence, GroundTask, Grounding, Origin, Situation, TaskGraph, Vocabulary};

/// How many absent teammates an obstacle names.
const NAMED: usize = 3;

impl<V: Vocabulary, S: Situation<V>> Ara<'_, V, S> {
    /// A search sees only its table, in which whoever is absent, has not bid or has just failed scores nothing.
    pub(super) fn real_reason(
        &self,
        obstacle: Obstacle<V>,
        skeleton: Option<&str>,
        graph: &TaskGraph<V::Task>,
    ) -> Obstacle<V> {
        match obstacle {
            Obstacle::NobodyFor(name, None) => {
                let task = graph.tasks.iter().filter(|task| task.name == name).collect::<Vec<_>>();
                let absent = self.missed(&task, skeleton);
                if !absent.is_empty() {
                    Obstacle::NobodyLeftFor(name, absent)
                } else if self.pool.iter().any(|&agent| self.is_able(agent, &task)) {
                    Obstacle::NobodyFor(name, None)
                } else {
                    Obstacle::NobodyAble(name)
                }
            }
            Obstacle::TooFewAgents { able, needed } => {
                match self.missed(&Vec::from_iter(&graph.tasks), skeleton) {
                    absent if absent.is_empty() => obstacle,
                    absent => Obstacle::TooFewLeft { able, needed, absent },
                }
            }
            _ => obstacle,
        }
    }

    /// After every skeleton has met an obstacle, the first that the game can ground for the pool as it is.
    pub(super) fn make_do(&self, obstacles: &mut [(String, Obstacle<V>)]) -> Option<Allocated<V>> {
        for (name, obstacle) in obstacles.iter_mut().filter(|(_, own)| may_get_round(own)) {
            let attempt = self.attempt(Attempt::MakingDo(self.place_of(name)), || {
                let skeleton = &self.library[name.as_str()];
                let grounding = self.situation.ground_for(skeleton, self.goal, &self.pool);
                let Grounding { graph, binding } =
                    grounding.filter(|own| own.graph.is_sound()).ok_or(Obstacle::Flawed)?;
                let origin =
                    Origin::Skeleton { name: name.clone(), outline: Box::new(skeleton.clone()), binding };
                self.staff(origin, graph, None)
            });
            match attempt {
                Ok(allocated) => return Some(allocated),
                Err(pending) if pending.is_pending() => {
                    *obstacle = pending;
                    break;
                }
                Err(_) => {}
            }
        }
        None
    }

    /// The first few teammates who are able to do one of the tasks, and were out of the running.
    fn missed(&self, tasks: &[&GroundTask<V::Task>], skeleton: Option<&str>) -> Vec<(AgentId, Absence)> {
        self.pace.charge(self.pool.len() * tasks.len(), 40);
        let excuse = |agent| {
            tasks.iter().find_map(|own| {
                if self.tenders.is_some_and(|tenders| tenders.borrow().lacks_bid(agent, &own.task)) {
                    Some((agent, Absence::NoAnswer))
                } else {
                    self.has_failed(skeleton, Some((&own.name, agent)))
                        .then_some((agent, Absence::FailedLately))
                }
            })
        };
        let all = self.pool.iter().copied().filter_map(excuse).chain(self.absent.iter().copied());
        all.filter(|&(agent, _)| self.is_able(agent, tasks)).take(NAMED).collect()
    }

    fn is_able(&self, agent: AgentId, tasks: &[&GroundTask<V::Task>]) -> bool {
        tasks.iter().any(|own| self.situation.ability(agent, &own.task) > 0.0)
    }
}

/// Another grounding is no cure for low scores, or for a skill that nobody has.
fn may_get_round<V: Vocabulary>(obstacle: &Obstacle<V>) -> bool {
    use Obstacle::{Inapplicable, NoTeamFits, NobodyFor, OutOfBudget, TooFewAgents, TooFewLeft};
    matches!(
        obstacle,
        Inapplicable(_)
            | NobodyFor(_, Some(_))
            | TooFewAgents { .. }
            | TooFewLeft { .. }
            | NoTeamFits
            | OutOfBudget
    )
}
