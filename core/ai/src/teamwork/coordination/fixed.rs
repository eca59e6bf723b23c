use super::protocol::{Hosts, Protocol, Repair, Setback};
use crate::rules::Borrow;

/// One coordinator, which never changes a plan once it runs.
pub struct Fixed;

impl Protocol for Fixed {
    fn hosts(&self) -> Hosts {
        Hosts::Centre
    }

    fn ladder<'a>(&self, setback: Setback, _: &'a [Repair]) -> &'a [Repair] {
        match setback {
            Setback::MemberMissing => &[],
            Setback::MemberOverdue | Setback::TaskFailed => &[Repair::Postpone],
        }
    }

    fn borrow(&self, _: Borrow) -> Borrow {
        Borrow::Spare
    }
}
