use regroup_ai::Tick;

use super::state::State;

/// The most snapshots that a run keeps. Past it, every second one goes.
const LIMIT: usize = 64;
const FIRST_SPACING: Tick = 10 * crate::TICKS_PER_SECOND;

/// Evenly spaced copies of a run's past, to rewind from.
pub struct Snapshots {
    spacing: Tick,
    /// The state at tick 0, at `spacing`, at twice that, and so on.
    states: Vec<State>,
}

impl Snapshots {
    pub fn new(start: &State) -> Self {
        Self { spacing: FIRST_SPACING, states: vec![start.clone()] }
    }

    pub fn offer(&mut self, state: &State) {
        if state.tick != self.states.len() as Tick * self.spacing {
            return;
        }
        self.states.push(state.clone());
        if self.states.len() > LIMIT {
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
