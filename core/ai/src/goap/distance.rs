//! How long a plan is, and how long the rest of one must be.

use std::ops::{Add, Sub};

use super::literals::{Facts, Literals};
use super::rules::Rule;

/// A cost, and in the low half a number of steps. Steps break ties, which keeps pointless free actions out of
/// a plan.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Distance(u128);

impl Distance {
    pub const NONE: Self = Self(0);
    pub const ENDLESS: Self = Self(u128::MAX);

    /// So many steps of one cost.
    pub fn of(steps: u32, cost: u32) -> Self {
        Self(u128::from(u64::from(steps) * u64::from(cost)) << 64 | u128::from(steps))
    }

    pub fn cost(self) -> u64 {
        (self.0 >> 64) as u64
    }

    pub fn steps(self) -> usize {
        self.0 as usize
    }
}

impl Add for Distance {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Distance {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

/// A distance to the goal that is never too long.
///
/// The usual GOAP heuristic, the number of unmet goal conditions, overestimates when one action meets several,
/// and then yields a dearer plan. This one supposes that every step meets as many as any action does, at the
/// lowest cost of any action that meets one.
pub struct Estimate<'a, S> {
    goal: &'a Literals<S>,
    most_met: u32,
    lowest_cost: u32,
}

impl<'a, S: Facts> Estimate<'a, S> {
    pub fn new(goal: &'a Literals<S>, rules: &[&Rule<S>]) -> Self {
        let mut estimate = Self { goal, most_met: 1, lowest_cost: u32::MAX };
        for rule in rules.iter().filter(|rule| rule.effects.overlaps(goal)) {
            estimate.most_met = estimate.most_met.max(rule.effects.count_shared(goal));
            estimate.lowest_cost = estimate.lowest_cost.min(rule.cost);
        }
        estimate
    }

    /// [`Distance::NONE`] only if the state meets the goal.
    #[inline]
    pub fn at(&self, state: &S) -> Distance {
        let unmet = self.goal.count_unmet(state);
        // A division takes longer than all the rest.
        let steps = if self.most_met == 1 { unmet } else { unmet.div_ceil(self.most_met) };
        Distance::of(steps, self.lowest_cost)
    }
}
