//! What an agent means to do in one tick, and how each action comes down to that.

use glam::Vec2;
use regroup_ai::AgentId;

use super::words::{Action, Goal, Spot, Weapon};
use super::world::{FlagId, NodeId, Viewpoint};

/// Whoever stays somewhere closes in to this share of the leeway. At its very edge the least shove would put
/// them out of it again, and they would stutter.
const CLOSE_IN: f32 = 0.75;
/// Whoever circles heads for the point that lies this share of the radius ahead.
const CIRCLING_LEAD: f32 = 0.3;

#[derive(Clone, Copy, Default)]
pub struct Intent {
    /// The move, in metres.
    pub step: Vec2,
    /// Metres to the end of the walk that the move is part of.
    pub way_left: f32,
    pub aim: Option<Vec2>,
    pub act: Option<Act>,
}

/// Whoever intends one has seen to it that it is allowed and within reach. The world adds the waits (a
/// weapon that reloads, a resource that regrows) and settles contests.
#[derive(Clone, Copy)]
pub enum Act {
    Take(FlagId),
    Plant,
    Drop,
    /// With whom it is meant for, if anyone.
    Use(Weapon, Option<AgentId>),
    Collect(NodeId),
    Deliver(AgentId),
    Seize(AgentId),
    ShowCard(AgentId),
    Cheer,
    PostBounty(AgentId),
    Pay(AgentId),
}

impl Intent {
    /// One tick's worth of an action.
    pub fn of(action: Action, me: Viewpoint) -> Self {
        match action {
            Action::Walk(spot) => Self::walk(me, me.place_of(spot), 0.0),
            Action::TakeFlag(flag) => Self::act(Act::Take(flag)),
            Action::PlantFlag => Self::act(Act::Plant),
            Action::Shoot(target) => Self::attack(me, Weapon::Bullet, target),
            Action::Charge(target) => Self::attack(me, Weapon::Charge, target),
            Action::LayMine(target) => Self::attack(me, Weapon::Mine, target),
            Action::Shield(ward) => Self::shield(me, ward),
            Action::Collect(node) => Self::close_in(me, Spot::Node(node)).and(Self::act(Act::Collect(node))),
            Action::Deliver(receiver) => Self::act(Act::Deliver(receiver)),
            Action::Seize(vip) => Self::act(Act::Seize(vip)),
            Action::ShowCard(offender) => Self::act(Act::ShowCard(offender)),
            Action::Cheer => Self::act(Act::Cheer),
            Action::PostBounty(head) => Self::act(Act::PostBounty(head)),
            Action::Pay(hunter) => Self::act(Act::Pay(hunter)),
        }
    }

    /// One tick's worth of keeping a goal that holds.
    pub fn keep(goal: Goal, me: Viewpoint) -> Self {
        match goal {
            Goal::Protect(ward) => Self::shield(me, ward),
            Goal::BackUp(ward) if me.nature().absorbs_bullets() => Self::shield(me, ward),
            _ => Self::close_in(me, goal.target()),
        }
    }

    /// One tick's worth of staying at a spot. To stay around someone is to keep circling them.
    pub fn stay(me: Viewpoint, spot: Spot) -> Self {
        let Spot::Around(_) = spot else { return Self::close_in(me, spot) };
        let (middle, radius) = (me.place_of(spot), me.leeway(spot) * CLOSE_IN);
        let out = (me.body().at - middle).normalize_or(Vec2::Y);
        let onward = out.perp() * out.perp().dot(me.body().facing).signum();
        let next = middle + (out + onward * CIRCLING_LEAD).normalize() * radius;
        let way = if me.world.arena.contains(next) { next } else { me.body().at - onward };
        Self::walk(me, way, 0.0)
    }

    /// Toward a place and around any cover, stopping `short` of it.
    pub fn walk(me: Viewpoint, to: Vec2, short: f32) -> Self {
        let (direction, distance) = (to - me.body().at).normalize_and_length();
        let direction =
            me.world.arena.cover.detour(me.body().at, to, me.setup().body_radius).unwrap_or(direction);
        let way_left = distance - short;
        Self { step: direction * way_left.clamp(0.0, me.nature().stride), way_left, ..Self::default() }
    }

    /// Keeps this move, and takes the other's aim and act unless it has an act of its own.
    pub fn and(self, other: Self) -> Self {
        if self.act.is_some() || other.act.is_none() {
            self
        } else {
            Self { aim: other.aim, act: other.act, ..self }
        }
    }

    pub fn act(act: Act) -> Self {
        Self { act: Some(act), ..Self::default() }
    }

    fn close_in(me: Viewpoint, spot: Spot) -> Self {
        Self::walk(me, me.place_of(spot), me.leeway(spot) * CLOSE_IN)
    }

    fn attack(me: Viewpoint, weapon: Weapon, target: AgentId) -> Self {
        let range = Spot::Range(weapon, target);
        let (here, there) = (me.body().at, me.place_of(range));
        let Self { mut step, way_left, .. } = Self::close_in(me, range);
        // It edges on as cover nears its line of fire. If it waited until the line was cut, it would stutter.
        let urge = 1.0 - me.world.arena.cover.clearance(here, there) / me.setup().body_radius;
        if urge > 0.0 {
            step = Self::walk(me, there, 0.0)
                .step
                .clamp_length_max(step.length().max(urge * me.nature().stride));
        }
        Self { step, way_left, aim: Some(there - here), act: Some(Act::Use(weapon, Some(target))) }
    }

    /// From the wrong side of its ward a shield goes round, not through.
    fn shield(me: Viewpoint, ward: AgentId) -> Self {
        let (there, post) = (me.place_of(Spot::Agent(ward)), shield_post(me, ward));
        let (front, bearing) = (post - there, me.body().at - there);
        // Cover may be where the post is, or in the way round to it, so there it only keeps close.
        let close = me.setup().shield_distance;
        let room = (me.world.arena.cover.clearance(there, there) - close) / me.setup().body_radius - 1.0;
        if room < 0.0 {
            return Self { aim: Some(front), ..Self::walk(me, there, close) };
        }
        let flank = front.perp() * front.perp_dot(bearing).signum();
        let behind = (-front.normalize_or_zero().dot(bearing.normalize_or_zero()) + 0.5).clamp(0.0, 1.0);
        let way = front.lerp(flank, behind).normalize_or_zero() * front.length();
        // It leaves that for the post by degrees, or it would stutter where the cover ends.
        let way = bearing.clamp_length_max(close).lerp(way, room.min(1.0));
        Self { aim: Some(front), ..Self::walk(me, there + way, 0.0) }
    }
}

/// Where a shield stands: by its ward, on the side of the centre.
pub fn shield_post(me: Viewpoint, ward: AgentId) -> Vec2 {
    let there = me.place_of(Spot::Agent(ward));
    there - there.normalize_or(Vec2::Y) * me.setup().shield_distance
}
