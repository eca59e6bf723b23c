//! What a rule's conditions mean to one who sees everything, as a transition does.

use regroup_ai::{AgentId, Tick};

use super::Flags;
use super::vocabulary::State;
use crate::rule::{Test, is_doing};
use crate::society::Society;

impl Flags {
    /// The rule's own team is taken to be the agent's.
    pub(super) fn is_true(&self, test: Test, agent: AgentId, society: &Society, now: Tick) -> bool {
        let body = self.world.body(agent);
        let report = || self.teamwork.as_ref().map(|teamwork| teamwork.member(agent).report());
        match test {
            Test::After(seconds) => now >= crate::ticks(seconds),
            Test::Doing(task) => is_doing(report().as_ref(), task),
            Test::In(_) => false,
            Test::State(state) => state.parse().is_ok_and(|state| match state {
                State::Ours => true,
                State::Leading | State::MatchPoint => {
                    self.world.flags_of(society.team_of(agent)) + 1 >= society.scenario.flags.flags_to_win
                }
                State::Carrying => body.flag.is_some(),
                State::Down => !body.is_alive(),
                State::Committed => report().is_some_and(|report| report.committed_to.is_some()),
                State::Dropped | State::Robbed | State::Guarded => false,
            }),
        }
    }
}
