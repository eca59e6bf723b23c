use super::protocol::{Hosts, Protocol};

/// The paper's: one coordinator, which repairs its plans.
pub struct Ara;

impl Protocol for Ara {
    fn hosts(&self) -> Hosts {
        Hosts::Centre
    }
}
