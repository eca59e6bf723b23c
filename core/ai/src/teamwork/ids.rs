use serde::{Deserialize, Serialize};

use crate::{AgentId, TeamId};

/// Names a coordinator. The order of ids settles clashes between allies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct CoordinatorId {
    /// The team that it serves.
    pub team: TeamId,
    /// In a contract net, the member in whose head it runs.
    pub host: Option<AgentId>,
}

/// Names a plan, through all its reconfigurations.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlanId(pub(super) CoordinatorId, pub(super) u32);

impl PlanId {
    /// Among the plans of one coordinator, a later one has a higher number.
    pub fn number(self) -> u32 {
        self.1
    }
}

/// Names one task given to one agent. A task that changes hands, or is done again, gets a new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket(pub(super) CoordinatorId, pub(super) u32);
