//! What every part of a hunt may read: the map, the numbers, and what each agent is made of.

use regroup_ai::roles::{Motives, Roles};
use regroup_ai::{AgentId, TeamId, Tick};
use regroup_engine::scenario::Team;
use regroup_engine::society::Society;
use strum::IntoEnumIterator;

use super::map::{ItemId, Map};
use super::vocabulary::Deed;
use super::words::{RoleGoal, Skill};
use crate::setup::HuntSetup;

/// Farther than any map is wide.
const UNLIMITED_SIGHT: f32 = 400.0;

#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub now: Tick,
    pub setup: &'a HuntSetup,
    pub map: &'a Map,
    pub society: &'a Society,
    pub natures: &'a [Nature],
}

/// An agent's type and skills, in the game's own words.
pub struct Nature {
    pub motives: Motives<RoleGoal>,
    pub speed: f32,
    pub sight: f32,
    /// In radians.
    pub field_of_vision: f32,
    /// The cosine of half of that.
    pub edge_of_vision: f32,
    /// The cost and the grade of each skill that it has.
    skills: Vec<Option<(u32, f32)>>,
}

impl<'a> Setting<'a> {
    pub fn numbers(&self) -> &'a HuntSetup {
        self.setup
    }

    pub fn nature(&self, agent: AgentId) -> &'a Nature {
        &self.natures[agent.index()]
    }

    pub fn team(&self, team: TeamId) -> &'a Team {
        &self.society.scenario.teams[self.society.team_name(team)]
    }

    pub fn present(&self) -> impl Iterator<Item = AgentId> + use<'a> {
        let society = self.society;
        society.meter.charge(self.natures.len(), 20);
        society.agents().filter(|&agent| society.is_present(agent))
    }

    /// The goals that an agent's roles give it, each with those roles.
    pub fn goals_of(&self, agent: AgentId) -> impl Iterator<Item = (&'a RoleGoal, Roles)> + use<'a> {
        self.nature(agent).motives.pool(self.society.relations.held_by(agent))
    }

    /// Whether a role that an agent holds toward another gives it a goal.
    pub fn is_given(&self, agent: AgentId, goal: RoleGoal, toward: AgentId) -> bool {
        let roles = self.society.relations.roles(agent, toward);
        self.nature(agent).motives.pool(roles).any(|(&own, _)| own == goal)
    }

    pub fn subordinates(self, of: AgentId) -> impl Iterator<Item = AgentId> + use<'a> {
        self.present().filter(move |&agent| agent != of && self.is_given(agent, RoleGoal::Obey, of))
    }

    /// An agent's grade at the action behind a task.
    pub fn ability(&self, agent: AgentId, deed: Deed) -> f32 {
        let nature = self.nature(agent);
        nature.grade(match deed {
            // A guard would carry a treasure the wrong way.
            Deed::Take(item) if nature.is_guard() && !self.map.is_key(item) => return 0.0,
            Deed::Take(item) => self.skill_to_take(item),
            Deed::Unlock(_) => Skill::Unlock,
            Deed::StandOn(_) => Skill::StandOn,
            Deed::Revive(_) => Skill::Revive,
            Deed::Pursue(_) => Skill::Pursue,
            _ => Skill::Walk,
        })
    }

    pub fn skill_to_take(&self, item: ItemId) -> Skill {
        if self.map.is_key(item) { Skill::TakeKey } else { Skill::TakeTreasure }
    }
}

impl Nature {
    pub fn of(agent: AgentId, society: &Society) -> Self {
        let (kind, grades) = (society.kind(agent), &society.entry(agent).skills);
        let skill = |skill: Skill| {
            let name: &str = skill.into();
            kind.actions.get(name).map(|&cost| (cost, grades.get(name).copied().unwrap_or(1.0)))
        };
        let field_of_vision = kind.field_of_vision.to_radians();
        Self {
            motives: society.motives(agent),
            speed: kind.speed,
            sight: kind.sight.unwrap_or(UNLIMITED_SIGHT),
            field_of_vision,
            edge_of_vision: libm::cosf(field_of_vision / 2.0),
            skills: Skill::iter().map(skill).collect(),
        }
    }

    pub fn cost(&self, skill: Skill) -> Option<u32> {
        self.skills[skill as usize].map(|(cost, _)| cost)
    }

    /// 0 without the skill.
    pub fn grade(&self, skill: Skill) -> f32 {
        self.skills[skill as usize].map_or(0.0, |(_, grade)| grade)
    }

    pub fn has(&self, skill: Skill) -> bool {
        self.skills[skill as usize].is_some()
    }

    pub fn has_actions_of(&self, other: &Self) -> bool {
        Skill::iter().all(|skill| self.cost(skill) == other.cost(skill))
    }

    pub fn is_guard(&self) -> bool {
        self.has(Skill::Secure)
    }

    /// Whether it can have a hand in a theft. Visitors and wardens cannot.
    pub fn is_thief(&self) -> bool {
        let trade = [Skill::TakeTreasure, Skill::TakeKey, Skill::Unlock, Skill::StandOn];
        !self.is_guard() && trade.into_iter().any(|skill| self.has(skill))
    }

    /// Whether its team wins if the thieves fail.
    pub fn is_defender(&self) -> bool {
        self.is_guard() || (!self.is_thief() && (self.has(Skill::Stun) || self.has(Skill::Ram)))
    }
}
