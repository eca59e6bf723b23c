/// What a search may still spend. Both parts are counts, so a search ends at the same point on every machine.
///
/// Tries alone do not bound time or memory, since one try of a large problem can cost a million of a small one's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Budget {
    /// States to expand, teams to try or guesses to make.
    pub tries: u32,
    /// Steps of work, each about a nanosecond on a desktop processor. A byte that a search keeps counts as ten.
    /// The try that uses up the last step is finished.
    pub steps: u64,
}

impl Budget {
    /// So many tries or so many steps, whichever runs out first.
    pub const fn new(tries: u32, steps: u64) -> Self {
        Self { tries, steps }
    }

    /// So many tries, whatever they cost.
    pub const fn tries(tries: u32) -> Self {
        Self::new(tries, u64::MAX)
    }

    /// Counts one try. Returns false if there is no room for another.
    pub fn take_try(&mut self) -> bool {
        let has_room = self.tries > 0 && self.steps > 0;
        self.tries -= u32::from(has_room);
        has_room
    }

    /// Takes off the steps for so many things, at so many each.
    pub fn spend(&mut self, things: usize, each: usize) {
        self.steps = self.steps.saturating_sub(things as u64 * each as u64);
    }

    pub(crate) fn keep(&mut self, things: usize, bytes_each: usize) {
        self.spend(things, 10 * bytes_each);
    }
}
