//! What a rule's conditions mean to one who sees everything, as a transition does.

use std::cell::RefCell;

use regroup_ai::{AgentId, TeamId, Tick};
use regroup_engine::rule::{Test, is_doing};
use regroup_engine::society::{OPPOSING, Society};

use super::Flags;
use super::picture::GUARD_RADII;
use super::words::{ActionKind, State};
use super::world::{FlagState, Viewpoint};
use crate::setup::FlagsSetup;

/// The states of teams that have been worked out so far. Each takes a look at every flag, or at a crowd.
pub type TeamStates = RefCell<Vec<((TeamId, State), bool)>>;

impl Flags {
    /// The rule's own team is taken to be the agent's, and what is asked of a base is asked of that team's.
    pub(super) fn is_true(
        &self,
        test: Test,
        agent: AgentId,
        known: &TeamStates,
        society: &Society,
        now: Tick,
    ) -> bool {
        let (world, team) = (&self.world, society.team_of(agent));
        let report = || self.teamwork.as_ref().map(|teamwork| teamwork.member(agent).report());
        let flags = || world.flags.iter().filter(|flag| flag.from == team).map(|flag| flag.state);
        let of_team = |state, work_out: &dyn Fn() -> bool| {
            let mut known = known.borrow_mut();
            known.iter().find(|(key, _)| *key == (team, state)).map(|&(_, holds)| holds).unwrap_or_else(
                || {
                    society.meter.charge(world.flags.len(), 3);
                    known.push_mut(((team, state), work_out())).1
                },
            )
        };
        society.meter.charge(1, 50);
        match test {
            Test::After(seconds) => now >= regroup_engine::time::ticks(seconds),
            Test::Doing(task) => is_doing(report().as_ref(), task),
            Test::In(_) => false,
            Test::State(state) => state.parse().is_ok_and(|state| match state {
                State::Ours => true,
                State::Dropped => of_team(state, &|| flags().any(|state| state == FlagState::Dropped)),
                State::Robbed => of_team(state, &|| {
                    flags().any(|state| matches!(state, FlagState::Carried(by) if society.holds(team, OPPOSING, by)))
                }),
                State::Guarded => of_team(state, &|| is_guarded(world.seen_by(agent, society))),
                State::Leading | State::MatchPoint => {
                    of_team(state, &|| world.flags_of(team) + 1 >= FlagsSetup::of(&society.scenario).flags_to_win)
                }
                State::Ahead => of_team(state, &|| world.is_ahead(team)),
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
