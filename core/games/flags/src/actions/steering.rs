//! One tick's move toward, around or in front of something. There is none if its place is not known.

use glam::Vec2;
use regroup_ai::AgentId;

use crate::perception::Perception;
use crate::things::{Motion, Spot, Weapon};

/// Whoever stays somewhere closes in to this share of the leeway. At its very edge the least shove would put
/// them out of it again, and they would stutter.
const CLOSE_IN: f32 = 0.75;
/// Whoever circles heads for the point that lies this share of the radius ahead.
const CIRCLING_LEAD: f32 = 0.3;

/// Toward a place and around any cover, stopping `short` of it.
pub fn walk(me: Perception, to: Vec2, short: f32) -> Motion {
    let (direction, distance) = (to - me.body().at).normalize_and_length();
    let direction = me.arena().cover.detour(me.body().at, to, me.setup().body_radius).unwrap_or(direction);
    let way_left = distance - short;
    Motion { step: direction * way_left.clamp(0.0, me.agent_type().stride), way_left, aim: None }
}

pub fn close_in(me: Perception, spot: Spot) -> Option<Motion> {
    Some(walk(me, me.place_of(spot)?, me.leeway(spot) * CLOSE_IN))
}

/// To stay around someone is to keep circling them.
pub fn stay(me: Perception, spot: Spot) -> Option<Motion> {
    let Spot::Around(_) = spot else { return close_in(me, spot) };
    let (middle, radius) = (me.place_of(spot)?, me.leeway(spot) * CLOSE_IN);
    let out = (me.body().at - middle).normalize_or(Vec2::Y);
    let onward = out.perp() * out.perp().dot(me.body().facing).signum();
    let next = middle + (out + onward * CIRCLING_LEAD).normalize() * radius;
    Some(walk(me, if me.arena().contains(next) { next } else { me.body().at - onward }, 0.0))
}

pub fn attack(me: Perception, weapon: Weapon, target: AgentId) -> Option<Motion> {
    let (here, there) = (me.body().at, me.body_of(target)?.at);
    let Motion { mut step, way_left, .. } = close_in(me, Spot::Range(weapon, target))?;
    // It edges on as cover nears its line of fire. If it waited until the line was cut, it would stutter.
    let urge = 1.0 - me.arena().cover.clearance(here, there) / me.setup().body_radius;
    if urge > 0.0 {
        step = walk(me, there, 0.0).step.clamp_length_max(step.length().max(urge * me.agent_type().stride));
    }
    Some(Motion { step, way_left, aim: Some(there - here) })
}

/// From the wrong side of its ward a shield goes round, not through.
pub fn shield(me: Perception, ward: AgentId) -> Option<Motion> {
    let there = me.body_of(ward)?.at;
    let (front, bearing) = (shield_post(me, there) - there, me.body().at - there);
    // Cover may be where the post is, or in the way round to it, so there it only keeps close.
    let close = me.setup().shield_distance;
    let room = (me.arena().cover.clearance(there, there) - close) / me.setup().body_radius - 1.0;
    if room < 0.0 {
        return Some(Motion { aim: Some(front), ..walk(me, there, close) });
    }
    let flank = front.perp() * front.perp_dot(bearing).signum();
    let behind = (-front.normalize_or_zero().dot(bearing.normalize_or_zero()) + 0.5).clamp(0.0, 1.0);
    let way = front.lerp(flank, behind).normalize_or_zero() * front.length();
    // It leaves that for the post by degrees, or it would stutter where the cover ends.
    let way = bearing.clamp_length_max(close).lerp(way, room.min(1.0));
    Some(Motion { aim: Some(front), ..walk(me, there + way, 0.0) })
}

/// Where a shield stands: by its ward, on the side of the centre.
pub fn shield_post(me: Perception, ward: Vec2) -> Vec2 {
    ward - ward.normalize_or(Vec2::Y) * me.setup().shield_distance
}
