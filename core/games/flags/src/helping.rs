//! Goals that fall to whoever is best placed. Nobody hands them out: each agent looks where its teammates are,
//! so a team fits itself around a person.

use glam::Vec2;
use regroup_ai::AgentId;
use regroup_engine::society::TEAMMATE;

use super::pool;
use super::words::{GoalKind, Spot};
use super::world::{FlagState, Viewpoint};

/// One is at home within this many radii of one's base, and a flag is at hand within as many.
const CLOSE: f32 = 2.0;
/// One goes to a carrier or after a thief from within this many.
const RALLY: f32 = 4.0;
/// Metres that anyone may have moved since the start of the tick.
const DRIFT: f32 = 2.0;

/// The base is minded by the nearest who cares to, unless an armed person is there.
pub fn must_defend(me: Viewpoint) -> bool {
    let (base, own) = (me.place_of(Spot::Base(me.team())), me.distance_to(Spot::Base(me.team())));
    let minds = |mate: Viewpoint| match me.society.is_player(mate.id) {
        true => is_minding(mate),
        false => cares(mate, GoalKind::Defend) && mate.body().at.distance(base) < own,
    };
    me.body().has_free_hands()
        && me.world.flags_of(me.team()) > 0
        && !has_flag_at_hand(me, |state| state == FlagState::Dropped)
        && !has_free_mate(me, base, own.max(radii(me, CLOSE)), &|mate| {
            mate.team() == me.team() && minds(mate)
        })
}

/// Whether an agent could keep thieves off its base from where it is.
pub fn is_minding(agent: Viewpoint) -> bool {
    agent.body().is_alive()
        && agent.nature().is_armed()
        && agent.distance_to(Spot::Base(agent.team())) <= radii(agent, CLOSE)
}

/// A carrier gets the nearest shield, and the nearest other teammate who has no flag at hand.
pub fn must_back_up(me: Viewpoint, carrier: AgentId) -> bool {
    let (ward, own) = (me.world.body(carrier), me.distance_to(Spot::Agent(carrier)));
    let shields = me.nature().absorbs_bullets();
    let is_spare = |agent: Viewpoint| shields || !has_flag_at_hand(agent, |_| true);
    let is_better_placed = |mate: Viewpoint| {
        !me.society.is_player(mate.id)
            && mate.nature().absorbs_bullets() == shields
            && mate.body().at.distance(ward.at) < own
            && cares(mate, GoalKind::BackUp)
            && is_spare(mate)
    };
    ward.flag.is_some()
        && me.body().has_free_hands()
        && own <= radii(me, RALLY)
        && is_spare(me)
        && !has_free_mate(me, ward.at, own, &is_better_placed)
}

pub fn must_intercept(me: Viewpoint, thief: AgentId) -> bool {
    me.world.body(thief).flag.is_some_and(|flag| me.world.flag(flag).from == me.team())
        && me.body().has_free_hands()
        && me.distance_to(Spot::Agent(thief)) <= radii(me, RALLY)
}

/// Whether it sees a teammate with free hands near a place, who passes a test.
fn has_free_mate(me: Viewpoint, place: Vec2, within: f32, test: &dyn Fn(Viewpoint) -> bool) -> bool {
    let mut found = false;
    me.world.agents_within(place, within + DRIFT, |_, other| {
        let mate = me.world.seen_by(other, me.society);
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

fn has_flag_at_hand(me: Viewpoint, counts: impl Fn(FlagState) -> bool) -> bool {
    me.flags().any(|(distance, flag)| {
        distance <= radii(me, CLOSE)
            && counts(me.world.flag(flag).state)
            && me.may_take(flag, me.nature().robs)
    })
}

fn cares(agent: Viewpoint, goal: GoalKind) -> bool {
    pool::givers(agent, goal).is_some()
}

fn radii(me: Viewpoint, count: f32) -> f32 {
    count * me.world.arena.base_radius
}
