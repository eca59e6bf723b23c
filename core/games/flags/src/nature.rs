use regroup_ai::AgentId;
use regroup_ai::roles::{Motives, Roles};
use regroup_engine::society::{OPPOSING, Society};
use strum::EnumCount;

use super::words::{ActionKind, GoalKind, Weapon};
use crate::setup::FlagsSetup;

/// An agent's type and skills, with every name looked up once.
pub struct Nature {
    pub motives: Motives<GoalKind>,
    /// Metres a tick.
    pub stride: f32,
    pub health: f32,
    pub sight: f32,
    /// The roles toward someone that let its weapons harm them.
    pub harms: Roles,
    /// The roles toward a team that let it take their flags.
    pub robs: Roles,
    /// The roles toward someone that make it a VIP to them.
    pub follows: Roles,
    /// The roles toward someone that make it their referee.
    pub referees: Roles,
    /// The roles toward someone that open its bounties to them.
    pub challenges: Roles,
    /// For each kind of goal, the roles that give it, and none for one that it does not care for.
    givers: [Roles; GoalKind::COUNT],
    costs: [Option<u32>; ActionKind::COUNT],
    /// Its skill at each action, and 0 for one that it lacks.
    grades: [f32; ActionKind::COUNT],
    /// In seconds, for each weapon.
    reloads: [f32; 3],
}

impl Nature {
    pub fn of(agent: AgentId, society: &Society) -> Self {
        let (kind, setup) = (society.kind(agent), FlagsSetup::of(&society.scenario));
        let skill =
            |action: ActionKind| *society.entry(agent).skills.get::<str>(action.into()).unwrap_or(&1.0);
        let (mut costs, mut grades) = ([None; ActionKind::COUNT], [0.0; ActionKind::COUNT]);
        for (name, &cost) in &kind.actions {
            if let Ok(action) = name.parse::<ActionKind>() {
                (costs[action as usize], grades[action as usize]) = (Some(cost), skill(action));
            }
        }
        let motives = society.motives(agent);
        let mut all_givers = [Roles::NONE; GoalKind::COUNT];
        motives.pool(Roles::ALL).for_each(|(&goal, roles)| all_givers[goal as usize] = roles);
        let givers = |goal: GoalKind| all_givers[goal as usize];
        // A user's own role that gives one of these goals is as good as opposing.
        let licence = |goal| givers(goal) | Roles::of(OPPOSING);
        let speed = costs[ActionKind::Walk as usize].map_or(0.0, |_| kind.speed * skill(ActionKind::Walk));
        Self {
            stride: speed * regroup_engine::time::DT,
            health: kind.health,
            sight: kind.sight.unwrap_or(f32::INFINITY),
            harms: licence(GoalKind::Attack) | givers(GoalKind::Hunt) | givers(GoalKind::Intercept),
            robs: licence(GoalKind::Capture),
            follows: givers(GoalKind::Follow),
            referees: givers(GoalKind::SendOff),
            challenges: givers(GoalKind::Challenge),
            reloads: Weapon::ALL.map(|weapon| weapon.reload(setup) / skill(weapon.action())),
            motives,
            givers: all_givers,
            costs,
            grades,
        }
    }

    pub fn givers(&self, goal: GoalKind) -> Roles {
        self.givers[goal as usize]
    }

    /// None if it lacks the action.
    pub fn cost(&self, action: ActionKind) -> Option<u32> {
        self.costs[action as usize]
    }

    pub fn grade(&self, action: ActionKind) -> f32 {
        self.grades[action as usize]
    }

    pub fn can(&self, action: ActionKind) -> bool {
        self.cost(action).is_some()
    }

    pub fn has_actions_of(&self, other: &Self) -> bool {
        self.costs == other.costs
    }

    pub fn absorbs_bullets(&self) -> bool {
        self.can(ActionKind::Shield)
    }

    pub fn weapons(&self) -> impl Iterator<Item = Weapon> {
        Weapon::ALL.into_iter().filter(|weapon| self.can(weapon.action()))
    }

    pub fn is_armed(&self) -> bool {
        self.weapons().next().is_some()
    }

    pub fn reload(&self, weapon: Weapon) -> regroup_ai::Tick {
        regroup_engine::time::ticks(self.reloads[weapon as usize])
    }
}

impl Weapon {
    pub fn range(self, setup: &FlagsSetup) -> f32 {
        [setup.bullet_range, setup.charge_range, setup.mine_range][self as usize]
    }

    pub fn damage(self, setup: &FlagsSetup) -> f32 {
        [setup.bullet_damage, setup.charge_damage, setup.mine_damage][self as usize]
    }

    fn reload(self, setup: &FlagsSetup) -> f32 {
        [setup.bullet_reload, setup.charge_reload, setup.mine_reload][self as usize]
    }
}
