//! What a rule's conditions mean to one who sees everything, as a transition does.

use regroup_ai::{AgentId, Tick};

use super::Flags;
use super::picture::GUARD_RADII;
use super::words::{ActionKind, State};
use super::world::{FlagState, Viewpoint};
use crate::rule::{Test, is_doing};
use crate::society::{OPPOSING, Society};

impl Flags {
    /// The rule's own team is taken to be the agent's, and what is asked of a base is asked of that team's.
    pub(super) fn is_true(&self, test: Test, agent: AgentId, society: &Society, now: Tick) -> bool {
        let (world, team) = (&self.world, society.team_of(agent));
        let report = || self.teamwork.as_ref().map(|teamwork| teamwork.member(agent).report());
        let mut flags = world.flags.iter().filter(|flag| flag.from == team).map(|flag| flag.state);
        match test {
            Test::After(seconds) => now >= crate::ticks(seconds),
            Test::Doing(task) => is_doing(report().as_ref(), task),
            Test::In(_) => false,
            Test::State(state) => state.parse().is_ok_and(|state| match state {
                State::Ours => true,
                State::Dropped => flags.any(|state| state == FlagState::Dropped),
                State::Robbed => flags.any(
                    |state| matches!(state, FlagState::Carried(by) if society.holds(team, OPPOSING, by)),
                ),
                State::Guarded => is_guarded(world.seen_by(agent, society)),
                State::Leading | State::MatchPoint => {
                    world.flags_of(team) + 1 >= society.scenario.flags.flags_to_win
                }
                State::Ahead => world.is_ahead(team),
                State::Carrying => world.body(agent).flag.is_some(),
                State::Down => !world.body(agent).is_alive(),
                State::Committed => report().is_some_and(|report| report.committed_to.is_some()),
            }),
        }
    }
}

fn is_guarded(me: Viewpoint) -> bool {
    let (world, mut is_guarded) = (me.world, false);
    if let Some(base) = world.arena.base_of(me.team()) {
        world.agents_within(base, GUARD_RADII * world.arena.base_radius, |_, other| {
            is_guarded |=
                world.nature(other).can(ActionKind::Shoot) && me.society.holds(me.team(), OPPOSING, other);
        });
    }
    is_guarded
}
