//! Faults on demand, beside the stun: what they are, and which are in force.

use regroup_ai::AgentId;
use regroup_ai::teamwork::{Disturbance, MessageKind};
use serde::{Deserialize, Serialize};

use crate::event::What;
use crate::game::{Game, Turn};
use crate::society::Society;

/// Agents, keys and doors go by their names in the scenario.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Fault {
    /// No message gets to or from the agent, until this is lifted.
    Silence(String),
    /// The next such message between the agent and a coordinator is lost.
    LoseMessage(String, Message),
    /// The agent gives up its tasks, or with none refuses the next.
    Refuse(String),
    /// The key vanishes, from the floor or from a hand. Lifting this puts it back where it first lay.
    TakeKey(String),
    /// The door shuts, and stays shut until this is lifted.
    JamDoor(String),
}

/// A message that can be lost on demand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Message {
    Report,
    Orders,
    Request,
    Answer,
}

impl Fault {
    /// All that can be done to a member of a coordinated team.
    pub(crate) fn all_for(agent: &str) -> impl Iterator<Item = Self> {
        let messages = [Message::Report, Message::Orders, Message::Request, Message::Answer];
        let losses = messages.map(|message| Self::LoseMessage(agent.to_owned(), message));
        [Self::Silence(agent.to_owned()), Self::Refuse(agent.to_owned())].into_iter().chain(losses)
    }

    /// The name of the agent that it is about.
    pub fn agent(&self) -> Option<&str> {
        match self {
            Self::Silence(agent) | Self::LoseMessage(agent, _) | Self::Refuse(agent) => Some(agent),
            Self::TakeKey(_) | Self::JamDoor(_) => None,
        }
    }

    /// As teamwork knows it. None for a fault of the world.
    fn disturbance(&self, society: &Society) -> Option<(AgentId, Disturbance)> {
        let disturbance = match self {
            Self::Silence(_) => Disturbance::Silence,
            Self::Refuse(_) => Disturbance::Refusal,
            Self::LoseMessage(_, message) => Disturbance::Loss(match message {
                Message::Report => MessageKind::Report,
                Message::Orders => MessageKind::Orders,
                Message::Request => MessageKind::Request,
                Message::Answer => MessageKind::Acceptance,
            }),
            Self::TakeKey(_) | Self::JamDoor(_) => return None,
        };
        Some((society.agent_named(self.agent()?)?, disturbance))
    }
}

/// The faults in force, oldest first. Their effects are part of the game's own state.
#[derive(Clone, Default)]
pub(crate) struct Faults(pub Vec<Fault>);

impl Faults {
    /// Injects or lifts a fault, unless that would change nothing.
    pub fn set(&mut self, fault: &Fault, in_force: bool, game: &mut dyn Game, turn: &mut Turn) {
        if self.0.contains(fault) == in_force {
            return;
        }
        let has_effect = match fault.disturbance(turn.society) {
            Some((agent, own)) => game.crews_mut().map(|crews| crews.disturb(agent, own, in_force)).is_some(),
            None => game.tamper(fault, in_force, turn),
        };
        if has_effect {
            self.note(fault, in_force);
            let fault = fault.clone();
            turn.emit(if in_force { What::FaultInjected { fault } } else { What::FaultLifted { fault } });
        }
    }

    pub fn note(&mut self, fault: &Fault, in_force: bool) {
        self.0.retain(|own| own != fault);
        self.0.extend(in_force.then(|| fault.clone()));
    }

    /// A lost message and a refusal happen once.
    pub fn drop_spent(&mut self, game: &dyn Game, turn: &mut Turn) {
        let is_spent = |fault: &mut Fault| {
            let disturbed = fault.disturbance(turn.society).zip(game.crews());
            disturbed.is_some_and(|((agent, own), crews)| !crews.is_disturbed(agent, own))
        };
        for fault in self.0.extract_if(.., is_spent).collect::<Vec<_>>() {
            if let Fault::LoseMessage(agent, message) = fault {
                turn.emit(What::MessageLost { agent, message });
            }
        }
    }
}
