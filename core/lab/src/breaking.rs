//! Break my plan: a search for the fewest stuns and lost messages that cost a team its win.
//!
//! [`Search`] says which sets of faults to try, and [`Target::play`] tries one. So any number of threads can
//! share the work, and [`Search::finish`] does it all on one.

mod finding;
mod target;

use std::cmp::Reverse;
use std::collections::BTreeSet;

pub use finding::{Finding, Verdict};
use regroup_engine::run::Recording;
pub use target::{Blow, Target, Trial};

/// The most faults in a set.
const LARGEST: usize = 3;

/// Tries no fault, then single faults, then pairs, then threes, and stops at the first loss.
pub struct Search {
    target: Target,
    budget: usize,
    /// The sets of the present stage that are still to be played, in order.
    pending: Vec<Vec<Blow>>,
    /// The sets that the team has won in spite of.
    survived: BTreeSet<Vec<Blow>>,
    /// Those of the present stage, to build the next on.
    stage: Vec<(Vec<Blow>, Trial)>,
    /// The smallest set so far that it has not.
    fatal: Option<Vec<Blow>>,
    played: usize,
}

impl Search {
    /// A budget that takes some seconds on a built-in scenario.
    pub const BUDGET: u32 = 1000;

    /// `budget` is in games. Showing that a set has no fault to spare may take up to six more.
    pub fn new(target: Target, budget: u32) -> Self {
        Self {
            target,
            budget: budget as usize,
            pending: vec![Vec::new()],
            survived: BTreeSet::new(),
            stage: Vec::new(),
            fatal: None,
            played: 0,
        }
    }

    pub fn target(&self) -> &Target {
        &self.target
    }

    /// The sets to play next. It is empty once the search is over.
    pub fn pending(&self) -> &[Vec<Blow>] {
        &self.pending
    }

    /// The games that have counted so far.
    pub fn played(&self) -> usize {
        self.played
    }

    /// Takes the trials of the first few pending sets, in their order. Those after a loss are ignored, so
    /// that it does not matter how many were played at once.
    pub fn hear(&mut self, trials: Vec<Trial>) {
        let sets: Vec<_> = self.pending.drain(..trials.len()).collect();
        for (set, trial) in sets.into_iter().zip(trials) {
            self.played += 1;
            if !trial.won {
                self.pending = parts(&set).filter(|part| !self.survived.contains(part)).collect();
                self.fatal = Some(set);
                return;
            }
            self.survived.insert(set.clone());
            self.stage.push((set, trial));
        }
        if self.pending.is_empty() && self.fatal.is_none() {
            self.pending = self.next_stage();
        }
    }

    /// Plays all that is left, on this thread.
    pub fn finish(&mut self) -> Finding {
        while let Some(set) = self.pending.first() {
            self.hear(vec![self.target.play(set)]);
        }
        self.finding()
    }

    /// The game that the team does not win, if one has been found.
    pub fn replay(&self) -> Option<Recording> {
        Some(self.target.recording(self.fatal.as_ref()?))
    }

    /// Each set of the last stage with one more fault. There are too many, so it favours the sets that
    /// held the team up longest, and the faults that come soonest after them, while it is still recovering.
    fn next_stage(&mut self) -> Vec<Vec<Blow>> {
        let mut stage = std::mem::take(&mut self.stage);
        let left = self.budget.saturating_sub(self.played);
        let share = match stage.first().map(|(set, _)| set.len()) {
            Some(0) => left,
            Some(size @ ..LARGEST) => left / (LARGEST - size),
            _ => return Vec::new(),
        };
        tiny_sort::stable::sort_by_key(&mut stage, |(_, trial)| Reverse(trial.ticks));
        let mut order = Vec::new();
        for (rank, (_, trial)) in stage.iter().enumerate() {
            let places = 0..trial.openings.len().min(share);
            order.extend(places.map(|place| ((rank + 1) * (place + 1), rank, place)));
        }
        tiny_sort::unstable::sort(&mut order);

        let mut seen = BTreeSet::new();
        let sets = order.into_iter().map(|(_, rank, place)| {
            let (set, trial) = &stage[rank];
            // Single faults have no recovery to follow, so too many of them are thinned evenly over the game.
            let all = trial.openings.len();
            let place = if set.is_empty() { place * all / all.min(share) } else { place };
            let mut larger = set.clone();
            larger.insert(set.partition_point(|blow| *blow < trial.openings[place]), trial.openings[place]);
            larger
        });
        sets.filter(|set| seen.insert(set.clone())).take(share).collect()
    }
}

/// Every smaller set within a set, the smallest first.
fn parts(set: &[Blow]) -> impl Iterator<Item = Vec<Blow>> {
    let of_size = |size| (0..1_u32 << set.len()).filter(move |mask| mask.count_ones() as usize == size);
    let part = |mask: u32| (0..set.len()).filter(|place| mask >> place & 1 == 1).map(|at| set[at]).collect();
    (1..set.len()).flat_map(of_size).map(part)
}
