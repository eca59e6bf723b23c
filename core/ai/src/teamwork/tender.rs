//! Calls for bids: how a contract net fills ARA's table of scores. After Reid Smith's Contract Net Protocol.

use serde::{Deserialize, Serialize};

use super::channel::Upward;
use super::{Situation, Vocabulary};
use crate::{AgentId, Tick};

/// Deadlines for which bids are kept: enough to climb the whole ladder of repairs with one round on each rung.
const BIDS_LAST: Tick = 3;

/// A task as it is announced, with the tasks whose effects a bidder may count on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Lot<V: Vocabulary> {
    pub task: V::Task,
    pub assumed: Vec<V::Task>,
}

/// How well one agent suits a lot.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Bid<V: Vocabulary> {
    pub ability: f32,
    pub opportunity: Result<f32, V::Reason>,
}

/// A manager's open calls. Asking for bids that it lacks opens a call, so ARA itself needs no notion of waiting.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Tenders<V: Vocabulary>(Vec<Call<V>>);

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
struct Call<V: Vocabulary> {
    lot: Lot<V>,
    opened: Tick,
    /// Everyone who has been asked, with their bid once it is in.
    bids: Vec<(AgentId, Option<Bid<V>>)>,
}

impl<V: Vocabulary> Bid<V> {
    const NONE: Self = Self { ability: 0.0, opportunity: Ok(0.0) };

    pub fn on(lot: &Lot<V>, agent: AgentId, situation: &impl Situation<V>) -> Self {
        let assumed: Vec<&V::Task> = lot.assumed.iter().collect();
        match situation.ability(agent, &lot.task) {
            0.0 => Self::NONE,
            ability => Self { ability, opportunity: situation.opportunity(agent, &lot.task, &assumed) },
        }
    }

    pub fn for_all(lots: Vec<Lot<V>>, agent: AgentId, situation: &impl Situation<V>) -> Upward<V> {
        Upward::Bids(lots.into_iter().map(|lot| (Self::on(&lot, agent, situation), lot)).collect())
    }
}

impl<V: Vocabulary> Tenders<V> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    /// A bid for each of the pool, once all are in or the deadline has passed. Whoever has not bid scores 0.
    pub fn bids(&mut self, lot: Lot<V>, pool: &[AgentId], now: Tick, deadline: Tick) -> Option<Vec<Bid<V>>> {
        let calls = &mut self.0;
        let place = calls.iter().position(|call| call.lot == lot).unwrap_or_else(|| {
            calls.push(Call { lot, opened: now, bids: Vec::new() });
            calls.len() - 1
        });
        let call = &mut calls[place];
        let is_closed = now >= call.opened + deadline;
        let bid_of = |&agent: &AgentId| match call.bids.iter().find(|(bidder, _)| *bidder == agent) {
            Some((_, bid)) => bid.clone().or(is_closed.then_some(Bid::NONE)),
            None => {
                // A newcomer gets a full deadline of its own.
                call.bids.push((agent, None));
                call.opened = now;
                None
            }
        };
        pool.iter().map(bid_of).collect::<Vec<_>>().into_iter().collect()
    }

    pub fn file(&mut self, agent: AgentId, bids: Vec<(Bid<V>, Lot<V>)>) {
        for (bid, lot) in bids {
            let mut asked = self.0.iter_mut().filter(|call| call.lot == lot).flat_map(|call| &mut call.bids);
            if let Some((_, own)) = asked.find(|(bidder, _)| *bidder == agent) {
                *own = Some(bid);
            }
        }
    }

    /// Whether an agent has been asked for a bid on a task, and has given none.
    pub fn lacks_bid(&self, agent: AgentId, task: &V::Task) -> bool {
        let mut bids = self.0.iter().filter(|call| call.lot.task == *task).flat_map(|call| &call.bids);
        bids.any(|(bidder, bid)| *bidder == agent && bid.is_none())
    }

    /// The lots that an agent has yet to bid on, among the calls opened at or after a tick.
    pub fn awaited_from(&self, agent: AgentId, since: Tick) -> Vec<Lot<V>> {
        let is_awaited =
            |call: &&Call<V>| call.bids.iter().any(|(bidder, bid)| *bidder == agent && bid.is_none());
        self.0
            .iter()
            .filter(|call| call.opened >= since)
            .filter(is_awaited)
            .map(|call| call.lot.clone())
            .collect()
    }

    pub fn forget_old(&mut self, now: Tick, deadline: Tick) {
        self.0.retain(|call| now < call.opened + BIDS_LAST * deadline);
    }
}
