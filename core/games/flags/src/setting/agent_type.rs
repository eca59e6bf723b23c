use regroup_ai::Tick;
use regroup_ai::roles::Roles;

use crate::things::Weapon;

/// An agent's type and skills, with every name looked up once.
pub struct AgentType {
    /// Metres a tick.
    pub stride: f32,
    pub health: f32,
    pub sight: f32,
    pub absorbs_bullets: bool,
    /// Whether deliveries can win it over.
    pub has_allegiance: bool,
    /// For each weapon, if it has that one.
    pub reloads: [Option<Tick>; 3],

    /// The roles toward someone that let its weapons harm them.
    pub harms: Roles,
    /// The roles toward a team that let it take their flags.
    pub robs: Roles,
    /// Those of them that also make it want to.
    pub captures: Roles,
    /// The roles toward someone that let it hand them a resource.
    pub provides: Roles,
    /// The roles toward someone that make it a VIP to them.
    pub follows: Roles,
    /// The roles toward someone that make it their referee.
    pub referees: Roles,
    /// The roles toward someone that open its bounties to them.
    pub challenges: Roles,

    /// By row in the table of actions: the cost, if it has the action, and its skill, or else 0.
    pub costs: Vec<Option<u32>>,
    pub grades: Vec<f32>,
    /// By row in the table of goals: the roles that give the goal, and none if it does not care for it.
    pub givers: Vec<Roles>,
    /// The rows of the goals that it cares for, most important first.
    pub ranking: Vec<usize>,
}

impl AgentType {
    pub fn has(&self, weapon: Weapon) -> bool {
        self.reloads[weapon as usize].is_some()
    }

    pub fn weapons(&self) -> impl Iterator<Item = Weapon> {
        Weapon::ALL.into_iter().filter(|&weapon| self.has(weapon))
    }

    pub fn is_armed(&self) -> bool {
        self.weapons().next().is_some()
    }

    pub fn reload(&self, weapon: Weapon) -> Tick {
        self.reloads[weapon as usize].unwrap_or_default()
    }
}
