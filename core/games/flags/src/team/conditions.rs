//! Every condition that a rule can ask of a base or an agent, one to a row.

use std::cell::RefCell;

use regroup_ai::rules::Test;
use regroup_ai::teamwork::Member;
use regroup_ai::{TeamId, Tick};
use regroup_engine::rule::is_doing;
use regroup_engine::society::OPPOSING;
use regroup_engine::time::ticks;

use super::believed_world::{BelievedWorld, GUARD_RADII};
use super::vocabulary::{Tactics, Target};
use crate::perception::Perception;
use crate::table::table;
use crate::things::{FlagState, Weapon};

pub struct StateDefinition {
    /// What it means to a coordinator, in an option or a skeleton.
    pub believed: fn(BelievedWorld, Target) -> bool,
    /// What it means to one who sees everything, in a transition.
    truth: Truth,
}

/// It is asked of an agent, whose team is taken for the rule's own team and for the base's.
enum Truth {
    OfAgent(fn(Perception, Option<&Member<Tactics>>) -> bool),
    /// It takes a look at every flag or at a crowd, so it is worked out once for a team.
    OfTeam(fn(Perception) -> bool),
}

table! {
    /// What a rule can ask of a base or an agent.
    State: StateDefinition {
        /// It belongs to the rule's own team.
        Ours => StateDefinition {
            believed: |known, it| known.team_of(it) == known.team(),
            truth: Truth::OfAgent(|_, _| true),
        },

        /// A flag from the base lies on the ground.
        Dropped => StateDefinition {
            believed: |known, it| it.base().is_some_and(|base| {
                known.flags_from(base).any(|flag| flag.state == FlagState::Dropped)
            }),
            truth: Truth::OfTeam(|me| me.flags_from(me.team()).any(|flag| flag.state == FlagState::Dropped)),
        },

        /// An opponent is making off with a flag from the base.
        Robbed => StateDefinition {
            believed: |known, it| it.base().is_some_and(|base| known.thief(base).is_some()),
            truth: Truth::OfTeam(|me| {
                let mut carriers = me.flags_from(me.team()).filter_map(|flag| flag.carrier());
                carriers.any(|carrier| me.society.holds(me.team(), OPPOSING, carrier))
            }),
        },

        /// An opponent who can shoot is near the base.
        Guarded => StateDefinition {
            believed: |known, it| it.base().is_some_and(|base| known.guard(base).is_some()),
            truth: Truth::OfTeam(|me| {
                let Some(base) = me.arena().base_of(me.team()) else { return false };
                let mut is_guarded = false;
                me.agents_within(base, GUARD_RADII * me.arena().base_radius, |_, other| {
                    let shoots = me.setting.type_of(other).has(Weapon::Bullet);
                    is_guarded |= shoots && me.society.holds(me.team(), OPPOSING, other);
                });
                is_guarded
            }),
        },

        /// The base's team is one flag from winning.
        Leading => StateDefinition {
            believed: |known, it| known.score(known.team_of(it)) + 1 >= known.setting.setup.flags_to_win,
            truth: Truth::OfTeam(|me| me.score(me.team()) + 1 >= me.setup().flags_to_win),
        },

        /// The base's team has more flags than any other.
        Ahead => StateDefinition {
            believed: |known, it| known.setting.arena.is_ahead(known.team_of(it), |team| known.score(team)),
            truth: Truth::OfTeam(|me| me.arena().is_ahead(me.team(), |team| me.score(team))),
        },

        /// The rule's own team is one flag from winning.
        MatchPoint => StateDefinition {
            believed: |known, _| known.score(known.team()) + 1 >= known.setting.setup.flags_to_win,
            truth: State::Leading.definition().truth,
        },

        /// The agent has a flag.
        Carrying => StateDefinition {
            believed: |known, it| it.agent().is_some_and(|agent| known.load(agent).is_some()),
            truth: Truth::OfAgent(|me, _| me.body().flag.is_some()),
        },

        /// The agent was seen to go down, or has fallen silent.
        Down => StateDefinition {
            believed: |known, it| it.agent().is_some_and(|agent| known.is_down(agent)),
            truth: Truth::OfAgent(|me, _| !me.body().is_alive()),
        },

        /// The agent has a task in a plan.
        Committed => StateDefinition {
            believed: |known, it| {
                let report = it.agent().and_then(|agent| known.knowledge.reports.latest(agent));
                report.is_some_and(|report| report.committed_to.is_some())
            },
            truth: Truth::OfAgent(|_, member| member.is_some_and(|it| it.report().committed_to.is_some())),
        },
    }
}

/// Tests the conditions of transitions in one state of the world.
#[derive(Default)]
pub struct TrueConditions {
    of_teams: RefCell<Vec<((TeamId, State), bool)>>,
}

impl TrueConditions {
    pub fn holds(&self, test: &Test, me: Perception, member: Option<&Member<Tactics>>, now: Tick) -> bool {
        me.society.meter.charge(1, 50);
        match test {
            &Test::After(seconds) => now >= ticks(seconds),
            Test::Doing(task) => is_doing(member.map(Member::report).as_ref(), task),
            Test::In(_) => false,
            Test::State(word) => word.parse().is_ok_and(|state: State| match state.definition().truth {
                Truth::OfAgent(holds) => holds(me, member),
                Truth::OfTeam(holds) => {
                    let (mut known, key) = (self.of_teams.borrow_mut(), (me.team(), state));
                    let answer = known.iter().find(|(asked, _)| *asked == key).map(|&(_, answer)| answer);
                    answer.unwrap_or_else(|| {
                        me.society.meter.charge(me.flag_count(), 3);
                        known.push_mut((key, holds(me))).1
                    })
                }
            }),
        }
    }
}
