//! Goals that fall to whoever is best placed. Nobody hands them out: each agent looks where its teammates are,
//! so a team fits itself around a person.

use glam::Vec2;
use regroup_ai::AgentId;
use regroup_engine::society::TEAMMATE;

use super::GoalKind;
use crate::perception::Perception;
use crate::things::{FlagState, Spot};

/// One is at home within this many radii of one's base, and a flag is at hand within as many.
const CLOSE: f32 = 2.0;
/// One goes to a carrier or after a thief from within this many.
const RALLY: f32 = 4.0;
/// Metres that anyone may have moved since the start of the tick.
const DRIFT: f32 = 2.0;

/// The base is minded by the nearest who cares to, unless an armed person is there.
pub fn must_defend(me: Perception) -> bool {
    let (base, distance) = (me.arena().home_of(me.team()), me.distance_to(Spot::Base(me.team())));
    let minds = |mate: Perception| match me.society.is_player(mate.id) {
        true => is_minding(mate),
        false => GoalKind::Defend.is_given(*mate) && mate.body().at.distance(base) < distance,
    };
    me.body().has_free_hands()
        && me.score(me.team()) > 0
        && !has_flag_at_hand(me, |state| state == FlagState::Dropped)
        && !has_free_mate(me, base, distance.max(radii(me, CLOSE)), &|mate| {
            mate.team() == me.team() && minds(mate)
        })
}

/// Whether an agent could keep thieves off its base from where it is.
pub fn is_minding(agent: Perception) -> bool {
    agent.body().is_alive()
        && agent.agent_type().is_armed()
        && agent.distance_to(Spot::Base(agent.team())) <= radii(agent, CLOSE)
}

/// A carrier gets the nearest shield, and the nearest other teammate who has no flag at hand.
pub fn must_back_up(me: Perception, carrier: AgentId) -> bool {
    let Some(ward) = me.body_of(carrier) else { return false };
    let distance = me.distance_to(Spot::Agent(carrier));
    let shields = me.agent_type().absorbs_bullets;
    let is_spare = |agent: Perception| shields || !has_flag_at_hand(agent, |_| true);
    let is_better_placed = |mate: Perception| {
        !me.society.is_player(mate.id)
            && mate.agent_type().absorbs_bullets == shields
            && mate.body().at.distance(ward.at) < distance
            && GoalKind::BackUp.is_given(*mate)
            && is_spare(mate)
    };
    ward.flag.is_some()
        && me.body().has_free_hands()
        && distance <= radii(me, RALLY)
        && is_spare(me)
        && !has_free_mate(me, ward.at, distance, &is_better_placed)
}

pub fn must_intercept(me: Perception, thief: AgentId) -> bool {
    let load = me.body_of(thief).and_then(|body| me.flag(body.flag?));
    load.is_some_and(|flag| flag.from == me.team())
        && me.body().has_free_hands()
        && me.distance_to(Spot::Agent(thief)) <= radii(me, RALLY)
}

/// Whether it sees a teammate with free hands near a place, who passes a test.
fn has_free_mate(me: Perception, place: Vec2, within: f32, test: &dyn Fn(Perception) -> bool) -> bool {
    let mut found = false;
    me.agents_within(place, within + DRIFT, |_, other| {
        let Some(mate) = me.as_agent(other) else { return };
        found = found
            || other != me.id
                && me.society.holds(me.id, TEAMMATE, other)
                && mate.body().is_alive()
                && mate.body().has_free_hands()
                && me.sees(Spot::Agent(other))
                && test(mate);
    });
    found
}

fn has_flag_at_hand(me: Perception, counts: impl Fn(FlagState) -> bool) -> bool {
    me.flags().any(|(distance, flag)| {
        distance <= radii(me, CLOSE)
            && me.flag(flag).is_some_and(|flag| counts(flag.state))
            && me.may_take(flag, me.agent_type().robs)
    })
}

fn radii(me: Perception, count: f32) -> f32 {
    count * me.arena().base_radius
}
