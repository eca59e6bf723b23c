//! What a guard makes of what they have seen: whom to attack, what to secure, and where not to tread.

use glam::Vec2;
use regroup_ai::AgentId;
use regroup_engine::rng::Rng;
use regroup_engine::society::OPPOSING;
use regroup_engine::time::TICKS_PER_SECOND;

use super::map::{Cell, ItemId};
use super::outlook::Outlook;
use super::perception::Pose;
use super::vocabulary::{Deed, Target};
use super::world::{Whereabouts, in_view, post_of};

/// Ticks for which a guard goes on looking for someone who has gone out of sight.
const TRAIL_STAYS_WARM: u32 = 6 * TICKS_PER_SECOND;
/// Metres that a sneak keeps from the far edge of a field of vision, which may be coming nearer.
const BERTH: f32 = 1.5;
/// Radians that a sneak keeps from its sides.
const SIDE_BERTH: f32 = 0.3;
/// Metres behind its mark at which a sneak aims.
const AT_THE_HEELS: f32 = 0.6;
/// Metres that the next stop of a patrol is away, at the least.
const SHORTEST_BEAT: f32 = 8.0;

impl Outlook<'_> {
    pub fn post(&self) -> Cell {
        Cell::at(post_of(self.agent, self.picture.setting))
    }

    /// Whether it can see that an opponent is looking at it.
    pub fn is_spotted_by(&self, other: AgentId) -> bool {
        let picture = &self.picture;
        let looks = |pose: Pose| in_view(other, pose.at, pose.facing, self.at, picture.open, picture.setting);
        picture.is_seen(other) && picture.sighting(other).is_some_and(|(pose, _)| looks(pose))
    }

    pub fn is_worth_stalking(&self, other: AgentId) -> bool {
        self.picture.sighting(other).is_some_and(|(pose, belief)| {
            !pose.stunned && belief.at + TRAIL_STAYS_WARM > self.picture.setting.now
        })
    }

    /// What to do about something that thieves have moved. What lies in its place is left alone, or a guard
    /// would win by tidying up and never meet the crew.
    pub fn securing(&self, item: ItemId) -> Option<Deed> {
        let (picture, map) = (&self.picture, self.picture.setting.map);
        let is_in_place = picture.whereabouts(item) == Some(Whereabouts::Lying(map.item(item).home));
        let is_astray = (picture.is_for_taking(item) && !is_in_place) || picture.has(self.agent, item);
        is_astray.then(|| if map.is_key(item) { Deed::Take(item) } else { Deed::Secure(item) })
    }

    pub fn place_behind(&self, other: AgentId) -> Option<Vec2> {
        let (pose, _) = self.picture.sighting(other)?;
        let behind = pose.at - pose.facing * AT_THE_HEELS;
        let is_free = self.picture.setting.map.is_walkable(Cell::at(behind), self.picture.open);
        Some(if is_free { behind } else { pose.at })
    }

    /// Tells the places that are in or near the view of an opponent who was seen a moment ago.
    pub fn watched_places(&self) -> impl Fn(Vec2) -> bool {
        let picture = &self.picture;
        let setting = picture.setting;
        let is_lookout =
            |&other: &AgentId| picture.is_seen(other) && setting.society.holds(other, OPPOSING, self.agent);
        let cone = |other| {
            let nature = setting.nature(other);
            let half = (nature.field_of_vision / 2.0 + SIDE_BERTH).min(std::f32::consts::PI);
            Some((picture.sighting(other)?.0, nature.sight + BERTH, libm::cosf(half)))
        };
        let cones: Vec<_> = picture.agents().filter(is_lookout).filter_map(cone).collect();
        move |point| {
            setting.society.meter.charge(cones.len(), 8);
            cones.iter().any(|&(pose, range, edge)| {
                let (direction, distance) = (point - pose.at).normalize_and_length();
                distance <= range
                    && pose.facing.dot(direction) >= edge
                    && setting.map.is_in_sight(pose.at, point, picture.open)
            })
        }
    }

    /// Somewhere that thieves have business: a door, or a key or treasure that should still be there.
    pub fn place_to_patrol(&self, rng: &mut Rng) -> Option<Cell> {
        let (picture, map) = (&self.picture, self.picture.setting.map);
        let sights = map.item_ids().map(Target::Item).chain(map.door_ids().map(Target::Door));
        let stops: Vec<Vec2> = sights
            .filter_map(|target| picture.destination(self.at, target, picture.unlocked))
            .filter(|stop| stop.distance(self.at) >= SHORTEST_BEAT)
            .collect();
        stops.get(rng.below(stops.len().max(1) as u32) as usize).map(|&stop| Cell::at(stop))
    }
}
