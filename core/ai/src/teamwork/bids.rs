//! Calls for bids: how a contract net fills ARA's table of scores.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::situation::Situation;
use super::vocabulary::Vocabulary;
use crate::{AgentId, Tick};

/// Deadlines for which bids are kept: enough to climb the whole ladder of repairs with one round on each rung.
const BIDS_LAST: Tick = 3;
/// A manager calls for bids on no further plan while it has so many calls open, or has asked for so many bids.
const MOST_CALLS: usize = 256;
const MOST_BIDS: usize = 20_000;

/// A task, with the tasks whose effects its agent may count on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct TaskToScore<V: Vocabulary> {
    pub task: V::Task,
    pub assumed: Arc<[V::Task]>,
}

/// How well one agent suits a task.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Bid<V: Vocabulary> {
    pub ability: f32,
    pub opportunity: Result<f32, V::Reason>,
}

/// A manager's open calls. Asking for bids that it lacks opens a call, so ARA itself needs no notion of waiting.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct CallsForBids<V: Vocabulary>(Vec<Call<V>>);

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
struct Call<V: Vocabulary> {
    wanted: TaskToScore<V>,
    opened: Tick,
    /// Everyone who has been asked, with their bid once it is in. In the order of the agents.
    bids: Vec<(AgentId, Option<Bid<V>>)>,
}

impl<V: Vocabulary> Bid<V> {
    const NONE: Self = Self { ability: 0.0, opportunity: Ok(0.0) };

    pub fn on(wanted: &TaskToScore<V>, agent: AgentId, situation: &dyn Situation<V>) -> Self {
        let assumed: Vec<&V::Task> = wanted.assumed.iter().collect();
        match situation.ability(agent, &wanted.task) {
            0.0 => Self::NONE,
            ability => Self { ability, opportunity: situation.opportunity(agent, &wanted.task, &assumed) },
        }
    }

    /// Takes tasks from the front, as many as there are steps for, and returns the steps that it has used.
    pub fn for_all(
        tasks: &mut Vec<TaskToScore<V>>,
        agent: AgentId,
        steps: u64,
        situation: &dyn Situation<V>,
    ) -> (Vec<(Self, TaskToScore<V>)>, u64) {
        // The manager looks for each bid's call among the others.
        let (before, overhead) = (situation.work(), tasks.len() as u64 * (300 + 5 * tasks.len() as u64));
        let in_time = tasks.extract_if(.., |_| situation.work() - before < steps);
        let bids = in_time.map(|wanted| (Self::on(&wanted, agent, situation), wanted)).collect();
        (bids, situation.work() - before + overhead)
    }
}

impl<V: Vocabulary> Call<V> {
    fn place(&self, agent: AgentId) -> Result<usize, usize> {
        self.bids.binary_search_by_key(&agent, |&(bidder, _)| bidder)
    }

    fn awaits(&self, agent: AgentId) -> bool {
        self.place(agent).is_ok_and(|place| self.bids[place].1.is_none())
    }
}

impl<V: Vocabulary> CallsForBids<V> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    /// A bid for each of the pool, once all are in or the deadline has passed. Whoever has not bid scores 0.
    pub fn bids(
        &mut self,
        wanted: TaskToScore<V>,
        pool: &[AgentId],
        now: Tick,
        deadline: Tick,
    ) -> Option<Vec<Bid<V>>> {
        let calls = &mut self.0;
        let place = calls.iter().position(|call| call.wanted == wanted).unwrap_or_else(|| {
            calls.push(Call { wanted, opened: now, bids: Vec::new() });
            calls.len() - 1
        });
        let call = &mut calls[place];
        let is_closed = now >= call.opened + deadline;
        let bid_of = |&agent: &AgentId| match call.place(agent) {
            Ok(place) => call.bids[place].1.clone().or(is_closed.then_some(Bid::NONE)),
            Err(place) => {
                // A newcomer gets a full deadline of its own.
                call.bids.insert(place, (agent, None));
                call.opened = now;
                None
            }
        };
        pool.iter().map(bid_of).collect::<Vec<_>>().into_iter().collect()
    }

    pub fn is_called(&self, wanted: &TaskToScore<V>) -> bool {
        self.0.iter().any(|call| call.wanted == *wanted)
    }

    /// Side tasks leave half of the room to plans.
    pub fn has_room(&self, is_side_task: bool) -> bool {
        let (share, bids) = (1 + usize::from(is_side_task), self.0.iter().map(|call| call.bids.len()));
        self.0.len() < MOST_CALLS / share && bids.sum::<usize>() < MOST_BIDS / share
    }

    pub fn file(&mut self, agent: AgentId, bids: Vec<(Bid<V>, TaskToScore<V>)>) {
        for (bid, wanted) in bids {
            if let Some(call) = self.0.iter_mut().find(|call| call.wanted == wanted)
                && let Ok(place) = call.place(agent)
            {
                call.bids[place].1 = Some(bid);
            }
        }
    }

    /// Whether an agent has been asked for a bid on a task, and has given none.
    pub fn lacks_bid(&self, agent: AgentId, task: &V::Task) -> bool {
        self.0.iter().any(|call| call.wanted.task == *task && call.awaits(agent))
    }

    /// The tasks that an agent has yet to bid on, among the calls opened at or after a tick.
    pub fn awaited_from(&self, agent: AgentId, since: Tick) -> Vec<TaskToScore<V>> {
        let is_awaited = |call: &&Call<V>| call.awaits(agent);
        self.0
            .iter()
            .filter(|call| call.opened >= since)
            .filter(is_awaited)
            .map(|call| call.wanted.clone())
            .collect()
    }

    /// Gives the calls that are not answered yet one more tick.
    pub fn extend(&mut self, now: Tick) {
        let is_open =
            |call: &&mut Call<V>| call.opened + 1 < now && call.bids.iter().any(|(_, bid)| bid.is_none());
        self.0.iter_mut().filter(is_open).for_each(|call| call.opened += 1);
    }

    pub fn forget_old(&mut self, now: Tick, deadline: Tick) {
        self.0.retain(|call| now < call.opened + BIDS_LAST * deadline);
    }
}
