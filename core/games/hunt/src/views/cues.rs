//! What the stage hints at: what each agent has in mind, and where to stand for a stun.

use std::f32::consts::TAU;

use regroup_ai::{AgentId, Tick};
use regroup_engine::society::OPPOSING;

use crate::State;
use crate::brain::Duty;
use crate::picture::Picture;
use crate::setting::Setting;
use crate::view::{BlindSpot, Thought};
use crate::vocabulary::Deed;
use crate::words::Skill;

/// Metres within which a blind spot is shown.
const STALKING: f32 = 4.5;
/// Ticks after which a sighting is a memory. It spans two looks around.
const GLIMPSE: Tick = 8;

impl State {
    pub(super) fn thought(&self, agent: AgentId, setting: Setting) -> Option<Thought> {
        if self.world.body(agent).stunned || setting.society.is_player(agent) {
            return None;
        }
        let brain = &self.brains[agent.index()];
        let deed =
            if let Duty::Waiting(task) = brain.duty() { task.deed } else { brain.agent.mind().goal()?.deed };
        Some(match deed {
            Deed::Take(item) | Deed::Steal(item) | Deed::Secure(item) => {
                Thought::Loot(setting.map.item(item).loot)
            }
            Deed::Unlock(_) | Deed::Open(_) => Thought::Door,
            Deed::StandOn(_) => Thought::Plate,
            Deed::Leave(..) | Deed::Escape(..) => Thought::Exit,
            Deed::Revive(_) => Thought::FirstAid,
            Deed::Pursue(other) => {
                let (beliefs, team) = (self.teamwork.member(agent).beliefs(), setting.society.team_of(agent));
                match Picture::new(beliefs, team, None, setting).sighting(other) {
                    Some((_, belief)) if belief.at + GLIMPSE >= setting.now => Thought::InSight,
                    last => Thought::LostSight(last.map(|(pose, _)| pose.at)),
                }
            }
            _ => return None,
        })
    }

    pub(super) fn blind_spot(
        &self,
        stalker: AgentId,
        in_reach: Option<AgentId>,
        setting: Setting,
    ) -> Option<BlindSpot> {
        let (world, own) = (&self.world, self.world.body(stalker));
        if own.stunned || own.caught.is_some() || !setting.nature(stalker).has(Skill::Stun) {
            return None;
        }
        let is_open_to_it = |&(_, other): &(f32, AgentId)| {
            let body = world.body(other);
            !body.stunned
                && setting.society.holds(stalker, OPPOSING, other)
                && setting.map.is_in_sight(own.at, body.at, world.open)
        };
        let near = world.crowd.nearest(own.at, STALKING, 4).into_iter().filter(is_open_to_it);
        let agent = in_reach.or(near.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, nearest)| nearest))?;
        Some(BlindSpot {
            agent,
            reach: setting.numbers().reach,
            width: TAU - setting.nature(agent).field_of_vision,
        })
    }
}
