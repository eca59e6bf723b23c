use serde::{Deserialize, Serialize};

use super::{
    BeliefBase, Channel, Coordinator, Cue, Downward, Envelope, Order, Progress, Report, Ticket, Upward,
    Vocabulary,
};
use crate::{AgentId, TeamId, Tick};

/// An agent's side of teamwork: it answers requests, keeps its commitments, and reports.
///
/// A commitment is a lease to one coordinator. It lapses unless orders keep coming.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Member<V: Vocabulary> {
    /// What it has seen and been told. The game adds what it perceives.
    pub beliefs: BeliefBase<V::Observation>,
    /// Whether it takes orders at all.
    pub willing: bool,
    agent: AgentId,
    lease: Option<(TeamId, Tick)>,
    commitments: Vec<Commitment<V>>,
    orders: Vec<Order<V>>,
    /// When the present orders were sent, so that older ones which arrive late change nothing.
    ordered: Tick,
    /// The tick at which it reports out of turn, having news.
    news_at: Tick,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
struct Commitment<V: Vocabulary> {
    ticket: Ticket,
    /// Until then it is kept even if no orders mention it, as the rest of the team may not have answered.
    awaited_until: Tick,
    progress: Progress<V::Reason>,
}

impl<V: Vocabulary> Member<V> {
    /// A willing agent with no commitments. It first reports at tick 1.
    pub fn new(agent: AgentId, beliefs: BeliefBase<V::Observation>) -> Self {
        let (commitments, orders) = (Vec::new(), Vec::new());
        Self { beliefs, willing: true, agent, lease: None, commitments, orders, ordered: 0, news_at: 1 }
    }

    /// The task to do now.
    pub fn task(&self) -> Option<&Order<V>> {
        self.unfinished().find(|order| order.cue == Cue::Go)
    }

    /// The tasks that it is committed to and has not ended, in the order to do them.
    pub fn unfinished(&self) -> impl Iterator<Item = &Order<V>> {
        self.orders.iter().filter(|order| {
            let commitment = self.commitments.iter().find(|commitment| commitment.ticket == order.ticket);
            commitment.is_some_and(|own| matches!(own.progress, Progress::Pending | Progress::Holding))
        })
    }

    /// Notes how far its present [task](Self::task) is. A change is reported at the next tick.
    pub fn record(&mut self, now: Tick, progress: Progress<V::Reason>) {
        let ticket = self.task().map(|order| order.ticket);
        let commitment = self.commitments.iter_mut().find(|commitment| Some(commitment.ticket) == ticket);
        if let Some(commitment) = commitment.filter(|commitment| commitment.progress != progress) {
            commitment.progress = progress;
            self.news_at = now + 1;
        }
    }

    /// Stops work until it gets orders again, as when stunned or sent off the team.
    pub fn stand_down(&mut self) {
        self.lease = None;
        self.orders.clear();
        for commitment in self.commitments.iter_mut().filter(|own| own.progress == Progress::Holding) {
            commitment.progress = Progress::Pending;
        }
    }

    /// The coordinator that it is committed to.
    pub fn coordinator(&self) -> Option<TeamId> {
        self.lease.map(|(team, _)| team)
    }

    /// Sends a report if one is due. Call it each tick for each of its coordinators, while it can speak.
    pub fn report(&mut self, now: Tick, to: &Coordinator<V>, channel: &mut Channel<V>) {
        if !self.willing || self.lease.is_some_and(|(_, until)| until < now) {
            self.stand_down();
        }
        if now == self.news_at || (now + Tick::from(self.agent.0)).is_multiple_of(to.settings().heartbeat) {
            channel.send_up(now, self.agent, Upward::Report(self.standing(), self.beliefs.clone()));
        }
    }

    /// What it would report now.
    pub fn standing(&self) -> Report<V> {
        Report {
            willing: self.willing,
            committed_to: self.coordinator(),
            doing: self.task().and_then(|order| order.name.clone()),
            progress: self.commitments.iter().map(|own| (own.ticket, own.progress.clone())).collect(),
        }
    }

    /// Takes in a message from a coordinator, and answers if it is a request.
    pub fn receive(
        &mut self,
        envelope: Envelope<Downward<V>>,
        from: &Coordinator<V>,
        channel: &mut Channel<V>,
    ) {
        let (now, team) = (envelope.due, from.knowledge().team);
        let until = now + from.settings().lease();
        let is_free = self.willing && self.coordinator().is_none_or(|own| own == team);
        match envelope.message {
            Downward::Request(tickets) => {
                if is_free {
                    self.lease = Some((team, until));
                    self.commit(&tickets, until);
                }
                channel.send_up(now, self.agent, Upward::Answer { tickets, accepts: is_free });
            }
            Downward::Orders(orders) if is_free && envelope.sent >= self.ordered => {
                let is_ordered = |ticket| orders.iter().any(|order| order.ticket == ticket);
                self.commitments.retain(|own| is_ordered(own.ticket) || own.awaited_until > now);
                self.lease = (!orders.is_empty()).then_some((team, until));
                (self.orders, self.ordered) = (orders, envelope.sent);
            }
            Downward::Dissolved(plan) if is_free => self.orders.retain(|order| order.plan != plan),
            Downward::Beliefs(beliefs) => self.beliefs.merge(&beliefs),
            Downward::Orders(_) | Downward::Dissolved(_) => {}
        }
    }

    fn commit(&mut self, tickets: &[Ticket], awaited_until: Tick) {
        for &ticket in tickets {
            if self.commitments.iter().all(|commitment| commitment.ticket != ticket) {
                self.commitments.push(Commitment { ticket, awaited_until, progress: Progress::Pending });
            }
        }
    }
}
