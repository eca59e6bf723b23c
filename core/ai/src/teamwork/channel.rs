//! The Communication Layer.
//!
//! Every routine message states the whole of its sender's position, never a change. So a late or lost
//! one strands nobody: the next heartbeat says it again.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{BeliefBase, PlanId, Vocabulary};
use crate::{AgentId, TeamId, Tick};

/// The messages in flight between one coordinator and its members.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Channel<V: Vocabulary> {
    /// Ticks that a message takes.
    pub delay: Tick,
    upward: Vec<Envelope<Upward<V>>>,
    downward: Vec<Envelope<Downward<V>>>,
}

/// A message on its way.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Envelope<M> {
    /// The member who sent it, or whom it is for.
    pub agent: AgentId,
    /// When it was sent.
    pub sent: Tick,
    /// When it arrives.
    pub due: Tick,
    /// What it says.
    pub message: M,
}

/// From a member to the coordinator.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub enum Upward<V: Vocabulary> {
    /// The heartbeat, with all that the member believes.
    Report(Report<V>, BeliefBase<V::Observation>),
    /// The answer to a request.
    Answer {
        /// The tasks that were asked for.
        tickets: Vec<Ticket>,
        /// Whether the member commits to them.
        accepts: bool,
    },
}

/// From the coordinator to a member.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub enum Downward<V: Vocabulary> {
    /// Will you commit to these tasks?
    Request(Vec<Ticket>),
    /// All the member's unfinished tasks, in the order to do them. None releases it.
    Orders(Vec<Order<V>>),
    /// An announcement: the team's fused beliefs.
    Beliefs(Arc<BeliefBase<V::Observation>>),
    /// An announcement: a plan has succeeded, failed or been aborted, and its team is dissolved.
    Dissolved(PlanId),
}

/// How a member stands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Report<V: Vocabulary> {
    /// Whether it takes orders at all.
    pub willing: bool,
    /// The coordinator that it is committed to.
    pub committed_to: Option<TeamId>,
    /// The name of the plan's task that it is at work on.
    pub doing: Option<String>,
    /// How far it is with each task that it has started.
    pub progress: Vec<(Ticket, Progress<V::Reason>)>,
}

/// Names one task given to one agent. A task that changes hands, or is done again, gets a new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket(pub(super) TeamId, pub(super) u32);

/// How far a task is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Progress<R> {
    /// Not there yet.
    Pending,
    /// A held task is established.
    Holding,
    /// It ended well.
    Done,
    /// It cannot be done.
    Failed(R),
}

/// One task, as its agent is told of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Order<V: Vocabulary> {
    /// The commitment that it rests on.
    pub ticket: Ticket,
    /// The plan that it belongs to.
    pub plan: PlanId,
    /// The plan's version.
    pub version: u32,
    /// Its name in the plan. None for a side task.
    pub name: Option<String>,
    /// What to do.
    pub task: V::Task,
    /// The agent that it targets, if that is the agent of another task.
    pub ward: Option<AgentId>,
    /// Whether it is to be kept up until the order is withdrawn.
    pub held: bool,
    /// Whether to do it now.
    pub cue: Cue,
}

/// Whether a task may be done now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cue {
    /// A task before it is not done.
    Wait,
    /// Now.
    Go,
    /// Its agent is borrowed, or a held task before it has lapsed.
    Pause,
}

impl<V: Vocabulary> Channel<V> {
    /// An empty channel.
    pub fn new(delay: Tick) -> Self {
        Self { delay, upward: Vec::new(), downward: Vec::new() }
    }

    /// Message loss: drops each message due by `now` for which `lost` says so. Call it before they are read.
    pub fn lose(&mut self, now: Tick, mut lost: impl FnMut() -> bool) {
        self.upward.retain(|envelope| envelope.due > now || !lost());
        self.downward.retain(|envelope| envelope.due > now || !lost());
    }

    /// Takes the messages that reach members now. Pass each to [`Member::receive`](super::Member::receive),
    /// unless its agent cannot hear.
    pub fn arrivals(&mut self, now: Tick) -> Vec<Envelope<Downward<V>>> {
        self.downward.extract_if(.., |envelope| envelope.due <= now).collect()
    }

    /// The messages on their way to the coordinator.
    pub fn upward(&self) -> &[Envelope<Upward<V>>] {
        &self.upward
    }

    /// The messages on their way to members.
    pub fn downward(&self) -> &[Envelope<Downward<V>>] {
        &self.downward
    }

    pub(super) fn inbox(&mut self, now: Tick) -> impl Iterator<Item = Envelope<Upward<V>>> {
        self.upward.extract_if(.., move |envelope| envelope.due <= now)
    }

    pub(super) fn send_up(&mut self, now: Tick, agent: AgentId, message: Upward<V>) {
        self.upward.push(Envelope { agent, sent: now, due: now + self.delay.max(1), message });
    }

    pub(super) fn send_down(&mut self, now: Tick, agent: AgentId, message: Downward<V>) {
        self.downward.push(Envelope { agent, sent: now, due: now + self.delay.max(1), message });
    }
}
