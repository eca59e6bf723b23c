use std::rc::Rc;

use regroup_ai::Tick;

use super::state::State;

const FIRST_SPACING: Tick = crate::TICKS_PER_SECOND;
/// The most snapshots that a run keeps. Past its limit, every second one goes.
const MOST: usize = 320;
/// A state grows with its agents, so a crowd gets fewer snapshots: this many agents over all of them.
const MOST_AGENTS: usize = 80_000;

/// Evenly spaced copies of all that has been played, to jump to.
#[derive(Clone)]
pub struct Snapshots {
    spacing: Tick,
    limit: usize,
    /// The state at tick 0, at `spacing`, at twice that, and so on.
    states: Vec<Rc<State>>,
}

impl Snapshots {
    pub fn new(start: &State) -> Self {
        let limit = (MOST_AGENTS / start.society.agents().count().max(1)).min(MOST);
        Self { spacing: FIRST_SPACING, limit, states: vec![Rc::new(start.clone())] }
    }

    pub fn offer(&mut self, state: &State) {
        if state.tick != self.states.len() as Tick * self.spacing {
            return;
        }
        self.states.push(Rc::new(state.clone()));
        if self.states.len() > self.limit {
            self.spacing *= 2;
            self.states.retain(|state| state.tick % self.spacing == 0);
        }
    }

    pub fn latest_at(&self, tick: Tick) -> &State {
        &self.states[((tick / self.spacing) as usize).min(self.states.len() - 1)]
    }

    pub fn forget_after(&mut self, tick: Tick) {
        self.states.retain(|state| state.tick <= tick);
    }
}
