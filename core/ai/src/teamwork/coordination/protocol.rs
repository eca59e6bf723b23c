use serde::{Deserialize, Serialize};

use crate::rules::Borrow;

/// What sets one way to coordinate apart. The defaults are the paper's.
pub trait Protocol {
    /// Where a team's coordinators run.
    fn hosts(&self) -> Hosts;

    /// Whether scores come from the agents' own bids, and not from the coordinator's beliefs.
    fn takes_bids(&self) -> bool {
        false
    }

    /// The repairs to try in turn, given those that the team's settings list. With none, the plan waits.
    fn ladder<'a>(&self, _setback: Setback, repairs: &'a [Repair]) -> &'a [Repair] {
        repairs
    }

    /// How a side task that asks for an agent in one way gets it.
    fn borrow(&self, asked: Borrow) -> Borrow {
        asked
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Hosts {
    Nobody,
    /// One coordinator, which has no body and cannot fall.
    Centre,
    /// One in the head of each member, up to so many.
    Members(usize),
}

/// The kinds of trouble that a way to coordinate can tell apart.
#[derive(Clone, Copy)]
pub enum Setback {
    /// A member is down or silent, and may come back in time.
    MemberMissing,
    /// It has been away for longer than a task may take.
    MemberOverdue,
    /// A member cannot or will not do its task.
    TaskFailed,
}

/// A rung of the ladder that a plan in trouble climbs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Repair {
    /// Wait, if a helper is on the way to the member who was lost.
    Assist,
    /// Go on with the same skeleton and another allocation.
    Reallocate,
    /// Try another skeleton for the same goal.
    Replan,
    /// Give the goal up for a while.
    Postpone,
}
