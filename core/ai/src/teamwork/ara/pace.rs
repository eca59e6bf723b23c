//! Spreads a long search for a plan over updates.
//!
//! A deliberation has an allowance of steps. When that is spent, whatever is left is
//! [`StillSearching`](Obstacle::StillSearching), and the next update goes on with a [`Memo`] of what is known so far.

use std::cell::{Cell, RefCell};

use serde::{Deserialize, Serialize};

use super::Obstacle;
use crate::teamwork::tender::{Bid, Lot};
use crate::teamwork::{Borrow, Situation, Vocabulary};
use crate::{AgentId, Tick};

/// Steps after which a deliberation begins no further attempt. One attempt may take as many to score agents.
const ALLOWANCE: u64 = 8_000_000;
/// What was found within so few steps is found again, and not kept.
const WORTH_KEEPING: u64 = ALLOWANCE / 4;
/// A memo that is never finished with is out of date after so many ticks.
const MEMO_LASTS: Tick = 1800;
/// More rows of scores than any one plan has.
const MOST_ROWS: usize = 512;
/// What an agent's score for a task costs, beside the game's own work.
const STEPS_A_SCORE: u64 = 60;

/// The work of one deliberation.
pub struct Pace<V: Vocabulary> {
    memo: RefCell<Memo<V>>,
    /// The library's own steps. The game counts its own.
    steps: Cell<u64>,
    /// The reading at which the allowance began.
    start: Cell<u64>,
    has_run_out: Cell<bool>,
    has_waited: Cell<bool>,
}

/// What an unfinished deliberation has found out.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Memo<V: Vocabulary> {
    /// When the work first ran out.
    since: Option<Tick>,
    dead_ends: Vec<(V::Goal, Vec<DeadEnd<V>>)>,
    scores: Vec<(Lot<V>, Row<V>)>,
}

type DeadEnd<V> = (Attempt, Obstacle<V>);
/// In the order of the agents.
type Row<V> = Vec<(AgentId, Bid<V>)>;

/// One way to see to a goal.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Attempt {
    /// By its place in the library.
    Skeleton(usize),
    /// The same, grounded for the agents that there are.
    MakingDo(usize),
    Reconfiguration,
    SideTask(Borrow),
}

impl<V: Vocabulary> Memo<V> {
    pub fn new() -> Self {
        Self { since: None, dead_ends: Vec::new(), scores: Vec::new() }
    }
}

impl<V: Vocabulary> Pace<V> {
    pub fn new(memo: Memo<V>, situation: &impl Situation<V>) -> Self {
        let (steps, has_run_out, has_waited) = Default::default();
        Self { memo: RefCell::new(memo), start: Cell::new(situation.work()), steps, has_run_out, has_waited }
    }

    /// For so many things at so many steps each.
    pub fn charge(&self, things: usize, each: u64) {
        self.steps.update(|steps| steps + things as u64 * each);
    }

    /// The game's steps and the library's together.
    pub fn reading(&self, situation: &impl Situation<V>) -> u64 {
        situation.work() + self.steps.get()
    }

    /// Lets the allowance begin now, so that what came before cannot keep every search from being made.
    pub fn restart(&self, situation: &impl Situation<V>) {
        self.start.set(self.reading(situation));
    }

    /// Whether further work must wait. If so, the deliberation counts as unfinished.
    pub fn must_stop(&self, situation: &impl Situation<V>) -> bool {
        let is_spent = self.spent(situation) > ALLOWANCE;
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
        (goal, attempt): (&V::Goal, Attempt),
        situation: &impl Situation<V>,
        make: impl FnOnce() -> Result<T, Obstacle<V>>,
    ) -> Result<T, Obstacle<V>> {
        if let Some(obstacle) = self.dead_end(goal, attempt) {
            return Err(obstacle);
        } else if self.must_stop(situation) {
            return Err(Obstacle::StillSearching);
        }
        let result = make();
        match &result {
            Err(obstacle) if obstacle.is_pending() => self.has_waited.set(true),
            Err(obstacle) if self.is_keeping(situation) => {
                let goals = &mut self.memo.borrow_mut().dead_ends;
                let place = goals.iter().position(|(own, _)| own == goal).unwrap_or_else(|| {
                    goals.push((goal.clone(), Vec::new()));
                    goals.len() - 1
                });
                goals[place].1.push((attempt, obstacle.clone()));
            }
            _ => {}
        }
        result
    }

    /// What stood in the way of an attempt in an earlier update of this deliberation.
    fn dead_end(&self, goal: &V::Goal, attempt: Attempt) -> Option<Obstacle<V>> {
        let memo = self.memo.borrow();
        let (_, dead_ends) = memo.since.and(memo.dead_ends.iter().find(|(own, _)| own == goal))?;
        self.charge(dead_ends.len() + memo.dead_ends.len(), 4);
        dead_ends.iter().find(|(own, _)| *own == attempt).map(|(_, obstacle)| obstacle.clone())
    }

    /// The reading at which the scoring of a table that begins now must stop.
    pub fn end_of_scoring(&self, situation: &impl Situation<V>) -> u64 {
        self.reading(situation) + ALLOWANCE
    }

    /// How well each of the pool suits a lot. None if there was no time to score them all.
    pub fn score(
        &self,
        lot: Lot<V>,
        pool: &[AgentId],
        until: u64,
        situation: &impl Situation<V>,
    ) -> Option<Vec<Bid<V>>> {
        let kept = self.memo.borrow_mut().scores.extract_if(.., |(own, _)| *own == lot).next();
        let mut row = kept.map(|(_, row)| row).unwrap_or_default();
        let place_in = |row: &Row<V>, agent| row.binary_search_by_key(&agent, |&(own, _)| own);
        let mut bids = Vec::with_capacity(pool.len());
        for &agent in pool {
            bids.push(match place_in(&row, agent) {
                Ok(place) => row[place].1.clone(),
                Err(_) if self.reading(situation) > until => break,
                Err(_) => {
                    self.charge(1, STEPS_A_SCORE);
                    Bid::on(&lot, agent, situation)
                }
            });
        }
        let is_whole = bids.len() == pool.len();
        if self.is_keeping(situation) {
            for (&agent, bid) in pool.iter().zip(&bids) {
                if let Err(place) = place_in(&row, agent) {
                    row.insert(place, (agent, bid.clone()));
                }
            }
            let scores = &mut self.memo.borrow_mut().scores;
            scores.drain(..scores.len().saturating_sub(MOST_ROWS));
            scores.push((lot, row));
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
        let goes_on = self.has_run_out.get() || self.has_waited.get() && memo.since.is_some();
        if goes_on && now < *memo.since.get_or_insert(now) + MEMO_LASTS { memo } else { Memo::new() }
    }

    fn spent(&self, situation: &impl Situation<V>) -> u64 {
        self.reading(situation) - self.start.get()
    }

    fn is_keeping(&self, situation: &impl Situation<V>) -> bool {
        self.memo.borrow().since.is_some() || self.spent(situation) > WORTH_KEEPING
    }
}
