//! Faults on demand, beside the stun.

use serde::{Deserialize, Serialize};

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
    pub fn all_for(agent: &str) -> impl Iterator<Item = Self> {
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
}
