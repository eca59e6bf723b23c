use serde::{Deserialize, Serialize};

/// A moment or a span of game time, counted in steps. The library has no clock of its own.
pub type Tick = u32;

/// An agent. Agents are numbered from 0 without gaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct AgentId(pub u16);

/// A team, and the coordinator that serves it. Teams are numbered from 0 without gaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct TeamId(pub u8);

impl AgentId {
    /// Its place in a list of all agents.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl TeamId {
    /// Its place in a list of all teams.
    pub fn index(self) -> usize {
        self.0.into()
    }
}
