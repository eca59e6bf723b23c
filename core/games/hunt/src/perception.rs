//! From the true world to one agent's beliefs.

use glam::Vec2;
use regroup_ai::teamwork::Observation;
use regroup_ai::teamwork::beliefs::{Belief, BeliefBase};
use regroup_ai::{AgentId, TeamId, Tick};
use regroup_engine::society::{OPPOSING, TEAMMATE};
use regroup_engine::time::TICKS_PER_SECOND;
use serde::{Deserialize, Serialize};

use super::map::{Door, DoorId, ItemId, Map};
use super::setting::Setting;
use super::world::{Body, Whereabouts, World};

/// Metres within which an agent notices things behind its back. An opponent on tiptoe is not one of them.
const AWARENESS: f32 = 2.0;
/// How many of one team an agent heeds in one look, nearest first. In a throng, all would otherwise track all.
const ATTENTION: usize = 16;
/// Metres that someone may have walked after the last report that got through.
const UNREPORTED: f32 = 3.5;
/// How long word of a teammate's deed may take to get round.
pub const NEWS_TRAVELS: Tick = 3 * TICKS_PER_SECOND / 2;

pub type Beliefs = BeliefBase<Sighting>;

/// None means that it is not where it was thought to be.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Sighting {
    Agent(AgentId, Option<Pose>),
    Item(ItemId, Option<Whereabouts>),
    /// Whether it is open.
    Door(DoorId, bool),
    /// Whether it is jammed. There is no word of one that never was.
    Jam(DoorId, bool),
    /// Heard: a challenger has promised this team the bounty on it.
    Bounty(ItemId, TeamId),
    /// Heard: an order to go after someone.
    Errand {
        by: AgentId,
        about: AgentId,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pose {
    pub at: Vec2,
    pub facing: Vec2,
    pub stunned: bool,
    /// The share that is done of the act that it is in the middle of.
    pub work: f32,
    /// Nobody saw this: it is where a missing teammate may have fallen.
    pub is_guess: bool,
}

impl Pose {
    fn at(at: Vec2) -> Self {
        Self { at, facing: Vec2::Y, stunned: false, work: 0.0, is_guess: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Subject {
    Door(DoorId),
    Jam(DoorId),
    Item(ItemId),
    Agent(AgentId),
    Bounty(ItemId, TeamId),
    Errand,
}

impl Observation for Sighting {
    type Subject = Subject;

    fn subject_of(agent: AgentId) -> Option<Subject> {
        Some(Subject::Agent(agent))
    }

    fn subject(&self) -> Subject {
        match *self {
            Self::Agent(agent, _) => Subject::Agent(agent),
            Self::Item(item, _) => Subject::Item(item),
            Self::Door(door, _) => Subject::Door(door),
            Self::Jam(door, _) => Subject::Jam(door),
            Self::Bounty(item, team) => Subject::Bounty(item, team),
            Self::Errand { .. } => Subject::Errand,
        }
    }

    /// The newest wins, except that an empty pedestal does not contradict whoever has just emptied it.
    fn supersedes(told: &Belief<Self>, held: &Belief<Self>) -> bool {
        use Whereabouts::{Carried, Saved, Spent};
        match (told.what, held.what) {
            (_, Self::Item(_, Some(Spent(..) | Saved))) => false,
            (Self::Item(_, Some(Spent(..) | Saved)), _) => true,
            (Self::Item(_, None), Self::Item(_, Some(Carried(_)))) => told.at >= held.at + NEWS_TRAVELS,
            (Self::Item(_, Some(Carried(_))), Self::Item(_, None)) => told.at + NEWS_TRAVELS > held.at,
            _ => told.at >= held.at,
        }
    }
}

/// A crew starts out knowing where things lie, and that every door is shut.
pub fn briefing(map: &Map) -> impl Iterator<Item = Sighting> {
    map.item_ids().map(|item| Sighting::Item(item, Some(Whereabouts::Lying(map.item(item).home))))
}

impl World {
    pub fn sighting_of(&self, agent: AgentId) -> Sighting {
        let Body { at, facing, stunned, work, .. } = *self.body(agent);
        let work = work.map_or(0.0, |(_, done)| done);
        Sighting::Agent(agent, Some(Pose { at, facing, stunned, work, is_guess: false }))
    }

    /// A coordinator knows where its members start, so it can look for one who falls before its first report.
    pub fn roll_call(&self, agent: AgentId) -> Sighting {
        Sighting::Agent(agent, Some(Pose::at(self.body(agent).start)))
    }

    /// What one would believe who saw everything, as a script does.
    pub fn truth(&self, setting: Setting) -> Beliefs {
        let doors = setting.map.door_ids().map(|door| Sighting::Door(door, self.open.contains(door)));
        let items = setting.map.item_ids().map(|item| Sighting::Item(item, Some(self.item(item))));
        let mut truth = Beliefs::new([]);
        let all = doors.chain(items).chain(setting.present().map(|agent| self.sighting_of(agent)));
        truth.learn_all(all.map(|what| Belief { what, source: None, at: setting.now }));
        setting.society.meter.charge(truth.len(), 60);
        truth
    }

    /// What an agent perceives now, which includes what is not where it believes it to be.
    /// `silence` is how old word of a teammate can be while all is well.
    pub fn look(
        &self,
        agent: AgentId,
        beliefs: &Beliefs,
        silence: Option<Tick>,
        setting: Setting,
    ) -> Vec<Sighting> {
        let eyes = Eyes { world: self, agent, at: self.body(agent).at, silence, setting };
        let mut seen = eyes.agents(beliefs);
        seen.extend(eyes.doors(beliefs));
        seen.extend(setting.map.item_ids().filter_map(|item| eyes.item(item, beliefs)));
        // In a heap, the search for the nearest looks at everyone.
        setting.society.meter.charge(self.bodies.len() + 3 * beliefs.len() + 30 * seen.len(), 3);
        seen
    }
}

struct Eyes<'a> {
    world: &'a World,
    agent: AgentId,
    at: Vec2,
    silence: Option<Tick>,
    setting: Setting<'a>,
}

impl Eyes<'_> {
    fn notices(&self, point: Vec2) -> bool {
        self.world.sees(self.agent, point, self.setting) || self.is_beside(point)
    }

    fn is_beside(&self, point: Vec2) -> bool {
        self.at.distance_squared(point) <= AWARENESS * AWARENESS
            && self.setting.map.is_in_sight(self.at, point, self.world.open)
    }

    fn notices_agent(&self, other: AgentId) -> bool {
        let (at, society) = (self.world.body(other).at, self.setting.society);
        other == self.agent
            || self.world.sees(self.agent, at, self.setting)
            || (self.is_beside(at) && !society.holds(other, OPPOSING, self.agent))
    }

    fn agents(&self, beliefs: &Beliefs) -> Vec<Sighting> {
        let range = self.setting.nature(self.agent).sight.max(AWARENESS);
        let near = self.world.crowd.nearest(self.at, range, ATTENTION).into_iter().map(|(_, other)| other);
        let mut seen: Vec<_> = near
            .filter(|&other| self.notices_agent(other))
            .map(|other| self.world.sighting_of(other))
            .collect();
        for belief in beliefs.iter() {
            let Sighting::Agent(other, Some(pose)) = belief.what else { continue };
            let is_caught = self.world.body(other).caught.is_some_and(|(_, by)| by == self.agent);
            // Word of a teammate is late by nature, and its own newer report may be on the way.
            let silence = self.silence.filter(|_| self.setting.society.holds(self.agent, TEAMMATE, other));
            // A teammate is only given up on the spot, since it may have fallen a little farther on.
            let is_near_enough =
                silence.is_none() || self.at.distance(pose.at) <= self.setting.numbers().reach;
            let has_left = belief.at + silence.unwrap_or(NEWS_TRAVELS) < self.setting.now
                && self.is_beside(pose.at)
                && is_near_enough;
            if (is_caught || has_left)
                && !(self.setting.society.is_present(other) && self.notices_agent(other))
            {
                seen.push(Sighting::Agent(other, silence.and_then(|_| self.beyond_a_door(pose))));
            }
        }
        seen
    }

    /// A silent teammate who is not where it last was may have got through a door that has shut since.
    fn beyond_a_door(&self, last: Pose) -> Option<Pose> {
        let map = self.setting.map;
        let is_near = |door: &&Door| door.key().is_none() && door.distance(last.at) <= UNREPORTED;
        let sides = map.doors.iter().filter(is_near).flat_map(|door| door.sides);
        // A doorway is in no zone.
        let near_side = map.zone_at(last.at).or(map.zone_at(self.at));
        let beyond = sides.filter(|&side| map.zone_at(side) != near_side);
        let at = beyond.min_by(|a, b| a.distance(last.at).total_cmp(&b.distance(last.at)))?;
        (!last.stunned && !last.is_guess).then_some(Pose { is_guess: true, ..Pose::at(at) })
    }

    /// Whoever stands by a plate hears its door move.
    fn doors(&self, beliefs: &Beliefs) -> impl Iterator<Item = Sighting> {
        let map = self.setting.map;
        let is_noticed = |&door: &DoorId| {
            let door = map.door(door);
            door.distance(self.at) <= AWARENESS
                || door.sides.iter().any(|&side| self.notices(door.centre().lerp(side, 0.2)))
                || door.plates().iter().any(|&plate| self.is_beside(map.plate(plate)))
        };
        map.door_ids().filter(is_noticed).flat_map(|door| {
            let is_jammed = self.world.jammed.contains(door);
            let jam = (is_jammed || beliefs.about(&Subject::Jam(door)).is_some())
                .then_some(Sighting::Jam(door, is_jammed));
            jam.into_iter().chain([Sighting::Door(door, self.world.open.contains(door))])
        })
    }

    fn item(&self, item: ItemId, beliefs: &Beliefs) -> Option<Sighting> {
        let truth = self.world.item(item);
        let is_noticed = |whereabouts| match whereabouts {
            Whereabouts::Lying(at) => self.notices(at),
            Whereabouts::Carried(by) => self.setting.society.is_present(by) && self.notices_agent(by),
            Whereabouts::Spent(by, _) => by == self.agent,
            Whereabouts::Saved => false,
        };
        if is_noticed(truth) {
            return Some(Sighting::Item(item, Some(truth)));
        }
        let Sighting::Item(_, Some(believed)) = beliefs.about(&Subject::Item(item))?.what else {
            return None;
        };
        is_noticed(believed).then_some(Sighting::Item(item, None))
    }
}
