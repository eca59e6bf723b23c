use std::rc::Rc;

use regroup_ai::Tick;

use super::state::State;

const FIRST_SPACING: Tick = crate::TICKS_PER_SECOND;
/// The most snapshots that a run keeps. Past its limit, every second one goes.
const MOST: usize = 320;
/// A state grows with its agents, so a crowd gets fewer snapshots: this many agents over all of them.
const MOST_AGENTS: usize = 80_000;
/// So many of the members' beliefs take as much room as one agent.
const BELIEFS_AN_AGENT: usize = 25;

/// Evenly spaced copies of all that has been played, to jump to.
#[derive(Clone)]
pub struct Snapshots {
    spacing: Tick,
    /// The state at tick 0, at `spacing`, at twice that, and so on.
    states: Vec<Rc<State>>,
}

impl Snapshots {
    pub fn new(start: &State) -> Self {
        Self { spacing: FIRST_SPACING, states: vec![Rc::new(start.clone())] }
    }

    pub fn offer(&mut self, state: &State) {
        if state.tick != self.states.len() as Tick * self.spacing {
            return;
        }
        self.states.push(Rc::new(state.clone()));
        while self.states.len() > limit(state) {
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

/// How many snapshots of this size may be kept.
fn limit(State { society, game, .. }: &State) -> usize {
    let beliefs = |agent| game.crews().map_or(0, |crews| crews.beliefs_held(agent));
    let size: usize = society.agents().map(|agent| 1 + beliefs(agent) / BELIEFS_AN_AGENT).sum();
    (MOST_AGENTS / size.max(1)).clamp(2, MOST)
}
