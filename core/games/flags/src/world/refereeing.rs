//! The safe zone. Nothing stops an attack there: the rule holds only as far as a referee enforces it.

use glam::Vec2;
use regroup_ai::AgentId;
use regroup_engine::game::Turn;
use regroup_engine::society::Society;
use regroup_engine::time::ticks;

use super::{Life, World};
use crate::event::FlagsEvent;

impl World {
    /// Books an agent whose weapon was used, or has hit someone, at a place in the safe zone.
    pub(super) fn judge_attack(&mut self, agent: AgentId, place: Vec2, turn: &mut Turn) {
        if self.is_safe(place)
            && self.body(agent).is_alive()
            && !self.body(agent).is_booked
            && let Some(referee) = { self.witnesses(agent, turn.society).next() }
        {
            self.bodies[agent.index()].is_booked = true;
            let [agent, referee] = [agent, referee].map(|agent| turn.society.name(agent).to_owned());
            turn.emit(FlagsEvent::Fouled { agent, referee });
        }
    }

    pub fn send_off(&mut self, referee: AgentId, offender: AgentId, turn: &mut Turn) {
        if self.body(offender).is_booked {
            let (agent, team) = turn.society.badge(offender);
            turn.emit(FlagsEvent::SentOff { agent, team, referee: turn.society.name(referee).to_owned() });
            let until = turn.now + ticks(self.setting.setup.send_off_time);
            self.take_off(offender, Life::Dead { until }, turn);
            self.cautioned.insert(offender);
        }
    }

    pub fn is_safe(&self, place: Vec2) -> bool {
        place.length() <= self.setting.setup.safe_radius
    }

    /// An agent's referees who can see it.
    pub fn witnesses(&self, agent: AgentId, society: &Society) -> impl Iterator<Item = AgentId> {
        self.setting.referees.iter().copied().filter(move |&referee| {
            let (body, referee) = (self.body(referee), self.setting.profile(referee, society));
            body.is_alive() && referee.referees(agent) && referee.would_see(body.at, self.body(agent).at)
        })
    }
}
