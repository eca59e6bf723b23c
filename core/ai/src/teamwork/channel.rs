//! The Communication Layer.
//!
//! Every routine message states the whole of its sender's position, never a change. So a late or lost
//! one strands nobody: the next heartbeat says it again.

use serde::{Deserialize, Serialize};

use super::coordinator::Claim;
use super::tender::{Bid, Lot};
use super::{BeliefBase, CoordinatorId, Order, PlanId, Report, Ticket, Vocabulary};
use crate::{AgentId, Tick};

/// The messages in flight to and from one coordinator.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Channel<V: Vocabulary> {
    pub delay: Tick,
    /// How many messages it has carried.
    pub sent: u32,
    /// What a coordinator and its host tell each other is no message: it is never slow, lost or counted.
    host: Option<AgentId>,
    upward: Vec<Envelope<AgentId, Upward<V>>>,
    downward: Vec<Envelope<AgentId, Downward<V>>>,
    across: Vec<Bulletin<V>>,
    /// The latest that were lost, only to be shown.
    #[serde(skip)]
    pub lost: Vec<InFlight>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Envelope<P, M> {
    /// Who is at the other end from the coordinator.
    pub party: P,
    pub sent: Tick,
    pub due: Tick,
    pub message: M,
}

/// From a coordinator to an ally: all the goals that it is pursuing.
pub type Bulletin<V> = Envelope<CoordinatorId, Vec<Claim<V>>>;

/// From a member to the coordinator.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub enum Upward<V: Vocabulary> {
    /// The heartbeat, with all that the member believes.
    Report(Report<V>, BeliefBase<V::Observation>),
    Bids(Vec<(Bid<V>, Lot<V>)>),
    Answer {
        tickets: Vec<Ticket>,
        accepts: bool,
    },
}

/// From the coordinator to a member.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub enum Downward<V: Vocabulary> {
    /// How well would you do these?
    Call(Vec<Lot<V>>),
    /// Will you commit to these?
    Request(Vec<Order<V>>),
    /// All the member's unfinished tasks, in the order to do them. None releases it.
    Orders(Vec<Order<V>>),
    /// An announcement: the team's fused beliefs.
    Beliefs(BeliefBase<V::Observation>),
    /// An announcement: a plan has succeeded, failed or been aborted, and its team is dissolved.
    Dissolved(PlanId),
}

/// A message on its way between a member and a coordinator, for a game to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct InFlight {
    /// The member who sent it, or whom it is for.
    pub agent: AgentId,
    /// What it is.
    pub kind: MessageKind,
    /// When it was sent.
    pub sent: Tick,
    /// When it arrives.
    pub due: Tick,
}

/// What a message is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum MessageKind {
    /// A member's heartbeat.
    Report,
    /// To a member: a call for bids.
    Call,
    /// A member's bids.
    Bid,
    /// To a member: will you commit?
    Request,
    /// A member's yes.
    Acceptance,
    /// A member's no.
    Refusal,
    /// To a member: its tasks.
    Orders,
    /// To every member: the team's beliefs.
    Announcement,
    /// To every member: a plan has ended.
    Dissolution,
}

impl<V: Vocabulary> Channel<V> {
    pub fn new(host: Option<AgentId>) -> Self {
        Self {
            delay: 1,
            sent: 0,
            host,
            upward: Vec::new(),
            downward: Vec::new(),
            across: Vec::new(),
            lost: Vec::new(),
        }
    }

    /// Drops each message due by `now` for which `lost` says so, given the agent at its far end and its kind.
    pub fn lose(&mut self, now: Tick, mut lost: impl FnMut(Option<AgentId>, MessageKind) -> bool) {
        let mut is_lost =
            |own: InFlight| own.due <= now && Some(own.agent) != self.host && lost(Some(own.agent), own.kind);
        self.lost.retain(|own| own.due == now);
        self.lost.extend(self.upward.extract_if(.., |own| is_lost(own.as_seen())).map(|own| own.as_seen()));
        self.lost.extend(self.downward.extract_if(.., |own| is_lost(own.as_seen())).map(|own| own.as_seen()));
        self.across.retain(|own| own.due > now || !lost(own.party.host, MessageKind::Announcement));
    }

    pub fn for_coordinator(&mut self, now: Tick) -> Vec<Envelope<AgentId, Upward<V>>> {
        self.upward.extract_if(.., |envelope| envelope.due <= now).collect()
    }

    pub fn for_members(&mut self, now: Tick) -> Vec<Envelope<AgentId, Downward<V>>> {
        self.downward.extract_if(.., |envelope| envelope.due <= now).collect()
    }

    pub fn for_allies(&mut self, now: Tick) -> Vec<Bulletin<V>> {
        self.across.extract_if(.., |envelope| envelope.due <= now).collect()
    }

    pub fn send_up(&mut self, now: Tick, agent: AgentId, message: Upward<V>) {
        let envelope = self.post(now, agent, Some(agent) == self.host, message);
        self.upward.push(envelope);
    }

    pub fn send_down(&mut self, now: Tick, agent: AgentId, message: Downward<V>) {
        let envelope = self.post(now, agent, Some(agent) == self.host, message);
        self.downward.push(envelope);
    }

    pub fn send_across(&mut self, now: Tick, ally: CoordinatorId, claims: Vec<Claim<V>>) {
        let envelope = self.post(now, ally, false, claims);
        self.across.push(envelope);
    }

    pub fn in_flight(&self) -> impl Iterator<Item = InFlight> {
        let upward = self.upward.iter().map(|own| own.as_seen());
        let downward = self.downward.iter().map(|own| own.as_seen());
        upward.chain(downward).filter(|flight| Some(flight.agent) != self.host)
    }

    fn post<P, M>(&mut self, now: Tick, party: P, is_local: bool, message: M) -> Envelope<P, M> {
        self.sent += u32::from(!is_local);
        Envelope { party, sent: now, due: now + if is_local { 1 } else { self.delay.max(1) }, message }
    }
}

impl<V: Vocabulary> Envelope<AgentId, Upward<V>> {
    fn as_seen(&self) -> InFlight {
        let kind = match self.message {
            Upward::Report(..) => MessageKind::Report,
            Upward::Bids(_) => MessageKind::Bid,
            Upward::Answer { accepts: true, .. } => MessageKind::Acceptance,
            Upward::Answer { accepts: false, .. } => MessageKind::Refusal,
        };
        InFlight { agent: self.party, kind, sent: self.sent, due: self.due }
    }
}

impl<V: Vocabulary> Envelope<AgentId, Downward<V>> {
    fn as_seen(&self) -> InFlight {
        let kind = match self.message {
            Downward::Call(_) => MessageKind::Call,
            Downward::Request(_) => MessageKind::Request,
            Downward::Orders(_) => MessageKind::Orders,
            Downward::Beliefs(_) => MessageKind::Announcement,
            Downward::Dissolved(_) => MessageKind::Dissolution,
        };
        InFlight { agent: self.party, kind, sent: self.sent, due: self.due }
    }
}
