use super::protocol::{Hosts, Protocol};

/// Nobody coordinates.
pub struct Solo;

impl Protocol for Solo {
    fn hosts(&self) -> Hosts {
        Hosts::Nobody
    }
}
