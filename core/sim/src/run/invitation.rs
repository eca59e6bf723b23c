use regroup_ai::{AgentId, Tick};

use super::Run;
use super::state::{Entry, State};
use crate::TICKS_PER_SECOND;
use crate::command::Command;
use crate::event::What;

/// How soon after the stun the team must have reformed.
const PAYOFF: Tick = 3 * TICKS_PER_SECOND;
/// The delays at which the stun is tried, so that the answer stays good for as long as it is shown.
const DELAYS: [Tick; 2] = [0, Run::INVITATION_LASTS];
/// Each candidate costs two short replays.
const CANDIDATES: usize = 4;

impl Run {
    /// Ticks after which [`Run::invitation`] should be asked again.
    pub const INVITATION_LASTS: Tick = TICKS_PER_SECOND / 2;

    /// Whom a newcomer should stun to see a team reform: a committed member whom no helper can reach in
    /// time, and whom another can replace while the rest keep their tasks. It keeps to `marked` for as long as that one will do.
    ///
    /// The answer comes from trying it on a copy of the world, so it holds under any rules.
    pub fn invitation(&self, marked: Option<AgentId>) -> Option<AgentId> {
        let mut members: Vec<AgentId> =
            self.scene().figures.iter().filter(|figure| figure.committed).map(|figure| figure.id).collect();
        members.sort_by_key(|&agent| Some(agent) != marked);
        let mut candidates = members.into_iter().take(CANDIDATES);
        candidates.find(|&agent| DELAYS.iter().all(|&delay| self.reforms_without(agent, delay)))
    }

    fn reforms_without(&self, agent: AgentId, delay: Tick) -> bool {
        let mut state: State = self.state.clone();
        let name = state.society.name(agent).to_owned();
        let stun = [Entry { tick: 0, command: Command::Stun(name.clone()), document: self.start.clone() }];
        let mut events = Vec::new();
        for tick in 0..delay + PAYOFF {
            state.step(if tick == delay { &stun } else { &[] }, &mut events);
            let replaced = events.drain(..).any(|event| match event.what {
                What::Reconfigured { handovers, .. } => {
                    !handovers.is_empty() && handovers.iter().all(|task| task.from.as_ref() == Some(&name))
                }
                _ => false,
            });
            if replaced || state.verdict.is_some() {
                return replaced && tick >= delay;
            }
        }
        false
    }
}
