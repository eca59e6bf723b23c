use super::protocol::{Hosts, Protocol};

/// After Reid Smith's Contract Net Protocol: each member can manage a plan, and awards its tasks by bids.
pub struct ContractNet;

/// In a larger net only this many members manage plans, since everyone reports to each that can.
pub const MOST_MANAGERS: usize = 12;

impl Protocol for ContractNet {
    fn hosts(&self) -> Hosts {
        Hosts::Members(MOST_MANAGERS)
    }

    fn takes_bids(&self) -> bool {
        true
    }
}
