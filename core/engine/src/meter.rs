//! Counts work, so that a tick can stop in time at the same point on every machine.

use std::cell::Cell;
use std::rc::Rc;

use serde::Serialize;

/// A running count of steps, each about a nanosecond in a release build. Clones share it.
///
/// Views add to it too, so only what it gains within one tick may decide anything, and nothing may be charged
/// less for being cached since an earlier tick.
#[derive(Clone, Default)]
pub struct Meter(Rc<Cell<u64>>);

impl Meter {
    /// For so many things at so many steps each.
    pub fn charge(&self, things: usize, each: u64) {
        self.0.set(self.0.get() + things as u64 * each);
    }

    pub fn reading(&self) -> u64 {
        self.0.get()
    }

    /// So many steps from now on.
    pub fn allow(&self, steps: u64) -> Allowance {
        Allowance { meter: self.clone(), until: self.reading() + steps }
    }
}

pub struct Allowance {
    meter: Meter,
    until: u64,
}

impl Allowance {
    pub fn is_spent(&self) -> bool {
        self.meter.reading() > self.until
    }
}

/// Shares an allowance among agents or rules. Whoever finds it spent comes first in the next tick.
#[derive(Clone, Default, Serialize)]
pub struct Rota {
    first: u16,
}

impl Rota {
    /// Each number below `count`, with whether there are steps left for it.
    pub fn turns(&mut self, count: usize, allowance: Allowance) -> impl Iterator<Item = (usize, bool)> {
        let (first, mut has_time) = (usize::from(self.first).min(count), true);
        (first..count).chain(0..first).map(move |number| {
            if has_time && allowance.is_spent() {
                (self.first, has_time) = (number as u16, false);
            }
            (number, has_time)
        })
    }
}
