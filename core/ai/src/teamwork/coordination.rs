//! The ways for a team to work together. To add one, write a file that implements `Protocol` and name it here.

mod ara;
mod contract_net;
mod fixed;
mod protocol;
mod solo;

pub(super) use contract_net::MOST_MANAGERS;
pub use protocol::Repair;
pub(super) use protocol::{Hosts, Protocol, Setback};
use serde::{Deserialize, Serialize};

use crate::rules::Borrow;

/// A way for a team to work together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Coordination {
    /// Nobody coordinates: each agent takes what looks best to it.
    Solo,
    /// A coordinator makes social plans, but never repairs one.
    Fixed,
    /// A coordinator makes social plans, and repairs them.
    #[cfg_attr(feature = "schemars", schemars(title = "ARA"))]
    Ara,
    /// No centre: whoever notices a goal calls for bids, awards the tasks and watches over them.
    ContractNet,
}

impl Coordination {
    pub(super) fn protocol(self) -> &'static dyn Protocol {
        match self {
            Self::Solo => &solo::Solo,
            Self::Fixed => &fixed::Fixed,
            Self::Ara => &ara::Ara,
            Self::ContractNet => &contract_net::ContractNet,
        }
    }

    /// Whether anyone makes plans for the team.
    pub fn is_coordinated(self) -> bool {
        self.protocol().hosts() != Hosts::Nobody
    }

    /// How many coordinators a team of so many members has.
    pub fn coordinators(self, members: usize) -> usize {
        match self.protocol().hosts() {
            Hosts::Nobody => 0,
            Hosts::Centre => 1,
            Hosts::Members(most) => members.min(most),
        }
    }

    /// Whether each agent scores itself for a task, in a bid.
    pub fn takes_bids(self) -> bool {
        self.protocol().takes_bids()
    }

    /// Whether a plan that fails may be mended, and not just given up.
    pub fn repairs_plans(self) -> bool {
        self.protocol().ladder(Setback::TaskFailed, &[Repair::Reallocate]).contains(&Repair::Reallocate)
    }

    /// How a side task that asks for an agent in one way really gets it.
    pub fn borrow(self, asked: Borrow) -> Borrow {
        self.protocol().borrow(asked)
    }
}
