//! What the thieves are about, for the measures.

use regroup_ai::{AgentId, TeamId};
use regroup_engine::survey::{Activity, Errand};

use super::State;
use super::brain::Duty;
use super::map::{Doors, ItemId, Map, PlateId};
use super::setting::{Nature, Setting};
use super::vocabulary::Deed;
use super::words::Skill;
use super::world::Whereabouts;

impl State {
    pub(super) fn note_steps(&mut self) {
        for (place, brain) in self.brains.iter().enumerate() {
            self.steps.note(place, brain.agent.mind().plan().next());
        }
    }

    pub(super) fn survey(&self, setting: Setting) -> Vec<Activity> {
        let activity = |agent: AgentId| {
            let (body, brain) = (self.world.body(agent), &self.brains[agent.index()]);
            let deed = match brain.duty() {
                _ if body.stunned => None,
                Duty::Waiting(task) => Some(task.deed),
                Duty::Task(_, goal) => Some(goal.deed),
                Duty::Script(_) | Duty::Roles => brain.agent.mind().goal().map(|goal| goal.deed),
            };
            let is_waiting = matches!(brain.duty(), Duty::Waiting(_));
            Activity {
                agent,
                team: setting.society.team_of(agent),
                at: (!body.stunned).then_some(body.at),
                is_busy: !is_waiting && deed.is_some_and(|deed| !deed.is_stroll()),
                errand: deed.and_then(|deed| self.errand(agent, deed, setting.map)),
            }
        };
        setting.present().filter(|&agent| setting.nature(agent).is_thief()).map(activity).collect()
    }

    /// A plan's tasks and a role's goals that are about the same thing are the same errand.
    fn errand(&self, agent: AgentId, deed: Deed, map: &Map) -> Option<Errand> {
        let item = match deed {
            Deed::StandOn(plate) => return Some(Errand::Hold(plate.0)),
            Deed::Take(item) | Deed::Steal(item) => Some(item),
            Deed::Unlock(door) | Deed::Open(door) => map.door(door).key(),
            Deed::Leave(..) => {
                map.treasures().find(|&item| self.world.item(item) == Whereabouts::Carried(agent))
            }
            _ => None,
        };
        item.map(|item| Errand::Carry(item.0))
    }

    /// With every door open. None without the skill for it.
    pub(super) fn metres_to(&self, agent: AgentId, errand: Errand, setting: Setting) -> Option<f32> {
        let (skill, place) = match errand {
            Errand::Carry(item) => (setting.skill_to_take(ItemId(item)), self.world.place_of(ItemId(item))?),
            Errand::Hold(plate) => (Skill::StandOn, setting.map.plate(PlateId(plate))),
        };
        setting.nature(agent).cost(skill)?;
        setting.map.distance(self.world.body(agent).at, place, setting.map.door_ids().collect())
    }

    pub(super) fn locked_treasures(&self, map: &Map) -> u32 {
        let is_stolen = |&item: &ItemId| matches!(self.world.item(item), Whereabouts::Spent(..));
        let is_locked = |&item: &ItemId| !map.connects(map.entrance, map.item(item).home, Doors::default());
        map.treasures().filter(is_stolen).filter(is_locked).count() as u32
    }
}

/// The teams with a thief, and then those that defend.
pub fn contenders(setting: Setting) -> Vec<TeamId> {
    let society = setting.society;
    let has = |team, test: fn(&Nature) -> bool| {
        society.agents().any(|agent| society.team_of(agent) == team && test(setting.nature(agent)))
    };
    let (crews, rest): (Vec<_>, Vec<_>) = society.teams().partition(|&team| has(team, Nature::is_thief));
    crews.into_iter().chain(rest.into_iter().filter(|&team| has(team, Nature::is_defender))).collect()
}
