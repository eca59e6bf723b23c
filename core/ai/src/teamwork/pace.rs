//! Spreads a long search for a plan over updates.
//!
//! A deliberation has an allowance of steps. When that is spent, whatever is left is
//! [`StillSearching`](Obstacle::StillSearching), and the next update goes on with a [`Memo`] of what is known so far.

use std::cell::{Cell, RefCell};

use serde::{Deserialize, Serialize};

use super::bids::{Bid, TaskToScore};
use super::obstacle::Obstacle;
use super::situation::Situation;
use super::vocabulary::Vocabulary;
use crate::rules::Borrow;
use crate::{AgentId, Tick};

/// Steps after which a deliberation begins no further attempt. One attempt may take as many to score agents.
const ALLOWANCE: u64 = 8_000_000;
/// What was found within so few steps is found again, and not kept.
const WORTH_KEEPING: u64 = ALLOWANCE / 4;
/// A memo that has stopped growing is out of date after so many ticks.
const MEMO_LASTS: Tick = 1800;
/// More rows of scores than any one plan has.
const MOST_ROWS: usize = 512;
/// What an agent's score for a task costs, beside the game's own work.
const STEPS_A_SCORE: u64 = 60;

/// The work of one deliberation.
pub struct Pace<'a, V: Vocabulary> {
    situation: &'a dyn Situation<V>,
    memo: RefCell<Memo<V>>,
    /// The library's own steps. The game counts its own.
    steps: Cell<u64>,
    /// The reading at which the deliberation began.
    first: u64,
    /// The reading at which the allowance began.
    start: Cell<u64>,
    has_run_out: Cell<bool>,
    has_waited: Cell<bool>,
}

/// What an unfinished deliberation has found out.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Memo<V: Vocabulary> {
    /// From when the work first ran out: the most dead ends and scores that it has held, and when that was new.
    peak: Option<((usize, usize), Tick)>,
    dead_ends: Vec<(V::Goal, Vec<DeadEnd<V>>)>,
    scores: Vec<(TaskToScore<V>, Row<V>)>,
}

type DeadEnd<V> = (Approach, Obstacle<V>);
/// In the order of the agents.
type Row<V> = Vec<(AgentId, Bid<V>)>;

/// One way to see to a goal.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Approach {
    /// By its place in the library.
    Skeleton(usize),
    /// The same, grounded for the agents that there are.
    MakingDo(usize),
    Reconfiguration,
    SideTask(Borrow),
}

impl<V: Vocabulary> Memo<V> {
    pub fn new() -> Self {
        Self { peak: None, dead_ends: Vec::new(), scores: Vec::new() }
    }
}

impl<'a, V: Vocabulary> Pace<'a, V> {
    pub fn new(memo: Memo<V>, situation: &'a dyn Situation<V>) -> Self {
        let (steps, has_run_out, has_waited) = Default::default();
        let first = situation.work();
        Self {
            situation,
            memo: RefCell::new(memo),
            first,
            start: Cell::new(first),
            steps,
            has_run_out,
            has_waited,
        }
    }

    /// For so many things at so many steps each.
    pub fn charge(&self, things: usize, each: u64) {
        self.steps.update(|steps| steps + things as u64 * each);
    }

    /// The game's steps and the library's together.
    pub fn reading(&self) -> u64 {
        self.situation.work() + self.steps.get()
    }

    /// The steps of the whole deliberation so far.
    pub fn total(&self) -> u64 {
        self.reading() - self.first
    }

    /// Lets the allowance begin now, so that what came before cannot keep every search from being made.
    pub fn restart(&self) {
        self.start.set(self.reading());
    }

    /// Whether further work must wait. If so, the deliberation counts as unfinished.
    fn must_stop(&self) -> bool {
        let is_spent = self.spent() > ALLOWANCE;
        self.has_run_out.update(|before| before || is_spent);
        is_spent
    }

    pub fn run_out(&self) {
        self.has_run_out.set(true);
    }

    pub fn has_run_out(&self) -> bool {
        self.has_run_out.get()
    }

    /// Makes an attempt, unless it is known to fail or must wait.
    pub fn attempt<T>(
        &self,
        goal: &V::Goal,
        approach: Approach,
        make: impl FnOnce() -> Result<T, Obstacle<V>>,
    ) -> Result<T, Obstacle<V>> {
        if let Some(obstacle) = self.dead_end(goal, approach) {
            return Err(obstacle);
        } else if self.must_stop() {
            return Err(Obstacle::StillSearching);
        }
        let result = make();
        match &result {
            Err(obstacle) if obstacle.is_pending() => self.has_waited.set(true),
            Err(obstacle) if self.is_keeping() => {
                let goals = &mut self.memo.borrow_mut().dead_ends;
                let place = goals.iter().position(|(own, _)| own == goal).unwrap_or_else(|| {
                    goals.push((goal.clone(), Vec::new()));
                    goals.len() - 1
                });
                goals[place].1.push((approach, obstacle.clone()));
            }
            _ => {}
        }
        result
    }

    /// What stood in the way of an attempt in an earlier update of this deliberation.
    fn dead_end(&self, goal: &V::Goal, approach: Approach) -> Option<Obstacle<V>> {
        let memo = self.memo.borrow();
        let (_, dead_ends) = memo.peak.and(memo.dead_ends.iter().find(|(own, _)| own == goal))?;
        self.charge(dead_ends.len() + memo.dead_ends.len(), 4);
        dead_ends.iter().find(|(own, _)| *own == approach).map(|(_, obstacle)| obstacle.clone())
    }

    /// The reading at which the scoring of a table that begins now must stop.
    pub fn end_of_scoring(&self) -> u64 {
        self.reading() + ALLOWANCE
    }

    /// How well each of the pool suits a task. None if there was no time to score them all.
    pub fn score(&self, wanted: TaskToScore<V>, pool: &[AgentId], until: u64) -> Option<Vec<Bid<V>>> {
        let kept = self.memo.borrow_mut().scores.extract_if(.., |(own, _)| *own == wanted).next();
        let mut row = kept.map(|(_, row)| row).unwrap_or_default();
        let place_in = |row: &Row<V>, agent| row.binary_search_by_key(&agent, |&(own, _)| own);
        let mut bids = Vec::with_capacity(pool.len());
        for &agent in pool {
            bids.push(match place_in(&row, agent) {
                Ok(place) => row[place].1.clone(),
                Err(_) if self.reading() > until => break,
                Err(_) => {
                    self.charge(1, STEPS_A_SCORE);
                    Bid::on(&wanted, agent, self.situation)
                }
            });
        }
        let is_whole = bids.len() == pool.len();
        if self.is_keeping() {
            for (&agent, bid) in pool.iter().zip(&bids) {
                if let Err(place) = place_in(&row, agent) {
                    row.insert(place, (agent, bid.clone()));
                }
            }
            let scores = &mut self.memo.borrow_mut().scores;
            scores.drain(..scores.len().saturating_sub(MOST_ROWS));
            scores.push((wanted, row));
        }
        self.has_run_out.update(|before| before || !is_whole);
        is_whole.then_some(bids)
    }

    /// Scores grow stale, so they are kept only until their table is whole.
    pub fn forget_scores(&self) {
        self.memo.borrow_mut().scores.clear();
    }

    /// A goal has a plan or has been given up, so the next search for it starts afresh.
    pub fn conclude(&self, goal: &V::Goal) {
        self.memo.borrow_mut().dead_ends.retain(|(own, _)| own != goal);
    }

    /// What the next update is to go on with. It is empty once a deliberation has got through.
    pub fn into_memo(self, now: Tick) -> Memo<V> {
        let mut memo = self.memo.into_inner();
        let goes_on = self.has_run_out.get() || self.has_waited.get() && memo.peak.is_some();
        // Only a new peak counts, or a search that finds the same things over and over would never start afresh.
        let dead_ends = memo.dead_ends.iter().map(|(_, own)| own.len()).sum();
        let size = (dead_ends, memo.scores.iter().map(|(_, row)| row.len()).sum());
        let (peak, since) = memo.peak.filter(|&(peak, _)| peak >= size).unwrap_or((size, now));
        memo.peak = Some((peak, since));
        if goes_on && now < since + MEMO_LASTS { memo } else { Memo::new() }
    }

    fn spent(&self) -> u64 {
        self.reading() - self.start.get()
    }

    fn is_keeping(&self) -> bool {
        self.memo.borrow().peak.is_some() || self.spent() > WORTH_KEEPING
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::teamwork::vocabulary::Strings;
    use crate::teamwork::{Grounding, Skeleton, Standing};

    struct Blank;

    impl Situation<Strings> for Blank {
        fn standing(&self, _: &String) -> Standing {
            Standing::Open
        }

        fn ground(&self, _: &Skeleton, _: &String, _: Option<&()>) -> Result<Grounding<Strings>, String> {
            Err(String::new())
        }
    }

    /// One update, which has time for one attempt. Returns whether that had to be made.
    fn tries(skeleton: usize, memo: &mut Memo<Strings>, now: Tick) -> bool {
        let pace = Pace::new(memo.clone(), &Blank);
        _ = pace.attempt(&String::new(), Approach::Skeleton(skeleton), || {
            pace.charge(1, ALLOWANCE);
            Err::<(), _>(Obstacle::NoTeamFits)
        });
        let was_made = pace.reading() >= ALLOWANCE;
        pace.run_out();
        *memo = pace.into_memo(now);
        was_made
    }

    #[test]
    fn a_memo_lasts_for_as_long_as_its_search_advances() {
        let mut memo = Memo::new();
        for skeleton in 0..4 {
            assert!(tries(skeleton, &mut memo, skeleton as Tick * MEMO_LASTS));
        }
        assert!(!tries(0, &mut memo, 4 * MEMO_LASTS - 1));
        assert!(!tries(0, &mut memo, 4 * MEMO_LASTS));
        assert!(tries(0, &mut memo, 4 * MEMO_LASTS + 1));
    }
}
