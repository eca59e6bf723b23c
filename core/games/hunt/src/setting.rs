//! What every part of a hunt may read: the map, the numbers, and what each agent is made of.

mod agent_type;
mod target;

pub use agent_type::{AgentType, RoleGoal, Skill, Skills};
use glam::Vec2;
use regroup_ai::roles::Roles;
use regroup_ai::{AgentId, TeamId, Tick};
use regroup_engine::scenario::Team;
use regroup_engine::society::Society;
pub use target::Target;

use crate::map::{Cell, Doors, Map};
use crate::setup::HuntSetup;

/// Metres from a plate's centre within which a body presses it.
pub const PLATE_RADIUS: f32 = 0.5;
/// Metres from their post within which a guard is safe, and treasures are too.
const POST_RADIUS: f32 = 1.5;

#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub now: Tick,
    pub setup: &'a HuntSetup,
    pub map: &'a Map,
    pub society: &'a Society,
    pub agent_types: &'a [AgentType],
}

impl<'a> Setting<'a> {
    pub fn new(map: &'a Map, agent_types: &'a [AgentType], society: &'a Society, now: Tick) -> Self {
        Self { now, setup: HuntSetup::of(&society.scenario), map, society, agent_types }
    }

    pub fn agent_type(&self, agent: AgentId) -> &'a AgentType {
        &self.agent_types[agent.index()]
    }

    pub fn team(&self, team: TeamId) -> &'a Team {
        &self.society.scenario.teams[self.society.team_name(team)]
    }

    pub fn present(&self) -> impl Iterator<Item = AgentId> + use<'a> {
        let society = self.society;
        society.meter.charge(self.agent_types.len(), 20);
        society.agents().filter(|&agent| society.is_present(agent))
    }

    /// The goals that an agent's roles give it, each with those roles.
    pub fn goals_of(&self, agent: AgentId) -> impl Iterator<Item = (&'a RoleGoal, Roles)> + use<'a> {
        self.agent_type(agent).motives.pool(self.society.relations.held_by(agent))
    }

    /// Whether a role that an agent holds toward another gives it a goal.
    pub fn is_given(&self, agent: AgentId, goal: RoleGoal, toward: AgentId) -> bool {
        let roles = self.society.relations.roles(agent, toward);
        self.agent_type(agent).motives.pool(roles).any(|(&given, _)| given == goal)
    }

    /// Where an agent starts, and where a guard belongs.
    pub fn post(&self, agent: AgentId) -> Vec2 {
        self.society.entry(agent).at.map_or(self.map.entrance, |at| Cell::from(at).centre())
    }

    pub fn is_at_post(&self, agent: AgentId, at: Vec2) -> bool {
        at.distance(self.post(agent)) <= POST_RADIUS
    }

    /// Whether an agent that stands and faces so has a place in its field of vision.
    pub fn in_view(&self, agent: AgentId, at: Vec2, facing: Vec2, point: Vec2, open: Doors) -> bool {
        let (kind, offset) = (self.agent_type(agent), point - at);
        offset.length_squared() <= kind.sight * kind.sight
            && facing.dot(offset) >= kind.edge_of_vision * offset.length()
            && self.map.is_in_sight(at, point, open)
    }

    pub fn subordinates(self, of: AgentId) -> impl Iterator<Item = AgentId> + use<'a> {
        self.present().filter(move |&agent| agent != of && self.is_given(agent, RoleGoal::Obey, of))
    }
}
