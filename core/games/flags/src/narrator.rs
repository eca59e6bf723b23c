//! Events for what agents decide, where the world would show nothing: holding fire, fleeing, cheering, and
//! adapting to a person.

use std::collections::BTreeMap;

use regroup_ai::goap::Condition;
use regroup_ai::mind::Obstacle;
use regroup_ai::{AgentId, Tick};
use regroup_engine::society::TEAMMATE;
use regroup_engine::time::TICKS_PER_SECOND;
use serde::Serialize;

use crate::actions::Fact;
use crate::event::{FlagsEvent, Help};
use crate::goals::{Goal, is_minding};
use crate::mind::AgentMind;
use crate::perception::Perception;
use crate::things::{Spot, Weapon};

/// Ticks for which an event silences others of its kind, so that a crowd does not fill the log.
const PAUSE: Tick = 7 * TICKS_PER_SECOND;

/// It holds the tick from which each kind of event can be told again.
#[derive(Clone, Default, Serialize)]
pub struct Narrator {
    holding_fire: Tick,
    fleeing: Tick,
    cheering: Tick,
    /// For each kind of help.
    #[serde(skip)]
    helping: [Tick; 4],
    /// What the person's teammates were doing a tick ago.
    #[serde(skip)]
    goals: BTreeMap<AgentId, Option<Goal>>,
}

impl Narrator {
    pub fn tell(&mut self, mind: &AgentMind, me: Perception, now: Tick) -> Option<FlagsEvent> {
        let name = |agent| me.society.name(agent).to_owned();
        let help = self.help(mind, me);
        let (next, what) = match mind.role_goal() {
            _ if let Some((help, toward)) = help.filter(|&(help, _)| self.helping[help as usize] <= now) => (
                &mut self.helping[help as usize],
                FlagsEvent::Helped { agent: name(me.id), help, toward: name(toward) },
            ),
            Some(Goal::Flee(danger)) if self.fleeing <= now => {
                (&mut self.fleeing, FlagsEvent::Fled { agent: name(me.id), from: name(danger) })
            }
            Some(Goal::Cheer(team)) if self.cheering <= now => {
                let team = me.society.team_name(team).to_owned();
                (&mut self.cheering, FlagsEvent::Cheered { agent: name(me.id), team })
            }
            _ if me.setting.has_vips && self.holding_fire <= now => (
                &mut self.holding_fire,
                FlagsEvent::HeldFire { vip: name(spared(mind, me)?), agent: name(me.id) },
            ),
            _ => return None,
        };
        *next = now + PAUSE;
        Some(what)
    }

    /// How a teammate of the person has just changed its goal for the team's sake, and on account of whom.
    fn help(&mut self, mind: &AgentMind, me: Perception) -> Option<(Help, AgentId)> {
        let person = me.society.player?.agent;
        let goal = mind.role_goal();
        let before = me.society.holds(me.id, TEAMMATE, person).then(|| self.goals.insert(me.id, goal))??;
        match (before, goal.filter(|_| goal != before)?) {
            (_, Goal::BackUp(carrier)) if carrier == person => Some((Help::BacksUp, person)),
            (_, Goal::Intercept(thief)) => Some((Help::Intercepts, thief)),
            (_, Goal::Defend(_)) if !me.is_in_base() => Some((Help::FallsBack, person)),
            (Some(Goal::Defend(_)), _) if me.as_agent(person).is_some_and(is_minding) => {
                Some((Help::MovesUp, person))
            }
            _ => None,
        }
    }
}

/// The VIP who keeps it from the shot that it would most like to take.
fn spared(mind: &AgentMind, me: Perception) -> Option<AgentId> {
    mind.hands.passed_over().iter().find_map(|&(_, obstacle)| match obstacle {
        Obstacle::Unmet(Condition { fact: Fact::VipInLine(target), .. })
            if me.is_at(Spot::Range(Weapon::Bullet, target)) =>
        {
            me.vip_in_line(target)
        }
        _ => None,
    })
}
