//! What the thieves are about, for the measures.

use regroup_ai::{AgentId, TeamId};
use regroup_engine::survey::{Activity, Errand};

use crate::actions::{Action, STAND_ON, Take};
use crate::beliefs::Whereabouts;
use crate::goals::AgentGoal;
use crate::map::{Doors, ItemId, Map, PlateId};
use crate::mind::Assignment;
use crate::setting::{AgentType, Setting};
use crate::state::State;

impl State {
    pub fn activities(&self, setting: Setting) -> Vec<Activity> {
        let activity = |agent: AgentId| {
            let (body, mind) = (self.world.body(agent), &self.minds[agent.index()]);
            let goal = match mind.assignment() {
                _ if body.stunned => None,
                Assignment::Waiting(goal) | Assignment::Task(goal) => Some(goal),
                Assignment::Script(_) | Assignment::Roles => mind.goal(),
            };
            let is_waiting = matches!(mind.assignment(), Assignment::Waiting(_));
            Activity {
                agent,
                team: setting.society.team_of(agent),
                at: (!body.stunned).then_some(body.at),
                is_busy: !is_waiting && goal.is_some_and(|goal| !goal.is_stroll()),
                errand: goal.and_then(|goal| self.errand(agent, goal, setting.map)),
            }
        };
        setting.present().filter(|&agent| setting.agent_type(agent).is_thief).map(activity).collect()
    }

    /// A plan's tasks and a role's goals that are about the same thing are the same errand.
    fn errand(&self, agent: AgentId, goal: AgentGoal, map: &Map) -> Option<Errand> {
        let item = match goal {
            AgentGoal::StandOn(plate) => return Some(Errand::Hold(plate.0)),
            AgentGoal::Take(item) | AgentGoal::Steal(item) => Some(item),
            AgentGoal::Unlock(door) | AgentGoal::Open(door) => map.door(door).key(),
            AgentGoal::Leave(..) => {
                map.treasures().find(|&item| self.world.item(item) == Whereabouts::Carried(agent))
            }
            _ => None,
        };
        item.map(|item| Errand::Carry(item.0))
    }

    /// With every door open. None without the skill for it.
    pub fn metres_to(&self, agent: AgentId, errand: Errand, setting: Setting) -> Option<f32> {
        let (skill, place) = match errand {
            Errand::Carry(item) => {
                (Action::from(Take(ItemId(item))).skill(setting.map), self.world.place_of(ItemId(item))?)
            }
            Errand::Hold(plate) => (STAND_ON, setting.map.plate(PlateId(plate))),
        };
        setting.agent_type(agent).skills.cost(skill)?;
        setting.map.distance(self.world.body(agent).at, place, setting.map.door_ids().collect())
    }

    pub fn locked_treasures(&self, map: &Map) -> u32 {
        let is_stolen = |&item: &ItemId| matches!(self.world.item(item), Whereabouts::Spent(..));
        let is_locked = |&item: &ItemId| !map.connects(map.entrance, map.item(item).home, Doors::default());
        map.treasures().filter(is_stolen).filter(is_locked).count() as u32
    }
}

/// The teams with a thief, and then those that defend.
pub fn contenders(setting: Setting) -> Vec<TeamId> {
    let society = setting.society;
    let has = |team, test: fn(&AgentType) -> bool| {
        society.agents().any(|agent| society.team_of(agent) == team && test(setting.agent_type(agent)))
    };
    let (crews, rest): (Vec<_>, Vec<_>) = society.teams().partition(|&team| has(team, |kind| kind.is_thief));
    crews.into_iter().chain(rest.into_iter().filter(|&team| has(team, |kind| kind.is_defender))).collect()
}
