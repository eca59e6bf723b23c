//! Events for what agents decide, where the world would show nothing: holding fire, fleeing and cheering.

use regroup_ai::goap::Condition;
use regroup_ai::mind::Hindrance;
use regroup_ai::{AgentId, Tick};
use serde::Serialize;

use super::brain::Brain;
use super::outlook::Fact;
use super::words::{Goal, Spot, Weapon};
use super::world::Viewpoint;
use crate::TICKS_PER_SECOND;
use crate::event::What;

/// Ticks for which a remark silences others of its kind, so that a crowd does not fill the log.
const PAUSE: Tick = 7 * TICKS_PER_SECOND;

/// The tick from which each kind of remark can be made again.
#[derive(Clone, Default, Serialize)]
pub struct Remarks {
    holding_fire: Tick,
    fleeing: Tick,
    cheering: Tick,
}

impl Remarks {
    pub fn make(&mut self, brain: &Brain, me: Viewpoint, now: Tick) -> Option<What> {
        let name = |agent| me.society.name(agent).to_owned();
        let (next, what) = match brain.legs.goal() {
            Some(&Goal::Flee(danger)) if self.fleeing <= now => {
                (&mut self.fleeing, What::Fled { agent: name(me.id), from: name(danger) })
            }
            Some(&Goal::Cheer(team)) if self.cheering <= now => {
                let team = me.society.team_name(team).to_owned();
                (&mut self.cheering, What::Cheered { agent: name(me.id), team })
            }
            _ if me.world.has_vips && self.holding_fire <= now => {
                (&mut self.holding_fire, What::HeldFire { vip: name(spared(brain, me)?), agent: name(me.id) })
            }
            _ => return None,
        };
        *next = now + PAUSE;
        Some(what)
    }
}

/// The VIP who keeps it from the shot that it would most like to take.
fn spared(brain: &Brain, me: Viewpoint) -> Option<AgentId> {
    brain.hands.passed_over().iter().find_map(|&(_, hindrance)| match hindrance {
        Hindrance::Unmet(Condition { fact: Fact::VipInLine(target), .. })
            if me.is_at(Spot::Range(Weapon::Bullet, target)) =>
        {
            me.vip_in_line(target)
        }
        _ => None,
    })
}
