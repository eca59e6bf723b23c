use regroup_ai::{AgentId, Tick};

use super::Run;
use super::state::{Entry, State};
use crate::command::Command;
use crate::document::Document;
use crate::event::{Cause, EventKind};
use crate::time::TICKS_PER_SECOND;

/// How soon after the stun the team must have reformed.
const PAYOFF: Tick = 3 * TICKS_PER_SECOND;
/// Each candidate costs two short replays: a stun now, and one just before the answer is asked for again.
const CANDIDATES: usize = 4;

/// A search for whom to stun. All of it would hold up a slow machine, so it goes one candidate at a time.
pub struct Invitation {
    state: State,
    document: Document,
    /// The next one last.
    candidates: Vec<AgentId>,
    choice: Option<AgentId>,
}

/// How a team gets over a stun, the plainest to watch last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Recovery {
    None,
    /// It deals the tasks afresh, or takes up another plan.
    Reshuffle,
    /// Another steps in, and the rest keep their tasks.
    Replacement,
}

impl Run {
    /// Ticks after which [`Run::invitation`] should be asked again.
    pub const INVITATION_LASTS: Tick = TICKS_PER_SECOND / 2;

    /// Whom a newcomer should stun to see a team reform: a committed member whom no helper can reach in
    /// time, and for choice one whom another can replace. It keeps to `marked` unless there is a better.
    ///
    /// The answer comes from trying it on a copy of the world, so it holds under any rules.
    pub fn invitation(&self, marked: Option<AgentId>) -> Option<AgentId> {
        let mut search = Invitation::new(self, marked);
        while search.advance() {}
        search.choice()
    }
}

impl Invitation {
    /// The search that [`Run::invitation`] makes.
    pub fn new(run: &Run, marked: Option<AgentId>) -> Self {
        let figures = run.scene().figures;
        let members = figures.iter().filter(|figure| figure.committed).map(|figure| figure.id);
        let (mut candidates, others): (Vec<_>, Vec<_>) = members.partition(|&agent| Some(agent) == marked);
        candidates.extend(others);
        candidates.truncate(CANDIDATES);
        candidates.reverse();
        Self { state: run.state.clone(), document: run.start.clone(), candidates, choice: None }
    }

    /// Tries one candidate. Returns whether there are more to try.
    pub fn advance(&mut self) -> bool {
        let Some(agent) = self.candidates.pop() else { return false };
        let recovery = match self.recovery(agent, 0) {
            Recovery::None => Recovery::None,
            at_once => at_once.min(self.recovery(agent, Run::INVITATION_LASTS)),
        };
        match recovery {
            Recovery::None => {}
            Recovery::Reshuffle => self.choice = self.choice.or(Some(agent)),
            Recovery::Replacement => (self.choice, self.candidates) = (Some(agent), Vec::new()),
        }
        !self.candidates.is_empty()
    }

    /// The best so far.
    pub fn choice(&self) -> Option<AgentId> {
        self.choice
    }

    /// What follows if the agent is stunned after a delay.
    fn recovery(&self, agent: AgentId, delay: Tick) -> Recovery {
        let mut state: State = self.state.clone();
        let name = state.society.name(agent).to_owned();
        let stun = [Entry { tick: 0, command: Command::Stun(name.clone()), document: self.document.clone() }];
        let is_the_stun = |cause: &Cause| match cause {
            Cause::Silent { agent, .. } | Cause::SeenDown { agent } => *agent == name,
            _ => false,
        };
        let (mut events, mut planless) = (Vec::new(), None);
        for tick in 0..delay + PAYOFF {
            state.step(if tick == delay { &stun } else { &[] }, &mut events);
            for event in events.drain(..) {
                match event.what {
                    EventKind::Reconfigured { handovers, cause, .. } if is_the_stun(&cause) => {
                        let is_plain = handovers.iter().all(|task| task.from.as_ref() == Some(&name));
                        return if is_plain { Recovery::Replacement } else { Recovery::Reshuffle };
                    }
                    EventKind::PlanFailed { team, cause, .. } if is_the_stun(&cause) => planless = Some(team),
                    EventKind::PlanStarted { team, .. } if planless.as_ref() == Some(&team) => {
                        return Recovery::Reshuffle;
                    }
                    _ => {}
                }
            }
            if state.verdict.is_some() {
                break;
            }
        }
        Recovery::None
    }
}
