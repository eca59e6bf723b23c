//! The safe zone. Nothing stops an attack there: the rule holds only as far as a referee enforces it.

use glam::Vec2;
use regroup_ai::AgentId;
use regroup_engine::game::Turn;

use super::{Life, Viewpoint, World};
use crate::event::FlagsEvent;
use crate::intent::{Act, Intent};
use crate::setup::FlagsSetup;
use crate::words::Spot;

impl Viewpoint<'_> {
    pub fn referees(self, other: AgentId) -> bool {
        other != self.id && self.holds_any(self.nature().referees, other)
    }

    /// Whether it has been sent off before.
    pub fn is_cautioned(self) -> bool {
        self.world.cautioned.contains(&self.id)
    }

    /// Whether a referee would book it for attacking a target now.
    pub fn would_foul(self, target: AgentId) -> bool {
        [self.id, target].iter().any(|&agent| is_safe(self.world.body(agent).at, self.setup()))
            && self.witness().is_some()
    }

    /// A referee of its own who can see it.
    fn witness(self) -> Option<AgentId> {
        self.world.referees.iter().copied().find(|&referee| {
            let referee = self.world.seen_by(referee, self.society);
            referee.body().is_alive() && referee.referees(self.id) && referee.sees(Spot::Agent(self.id))
        })
    }
}

impl World {
    /// Books an agent whose weapon was used, or has hit someone, at a place in the safe zone.
    pub(super) fn judge_attack(&mut self, agent: AgentId, place: Vec2, turn: &mut Turn) {
        let me = self.seen_by(agent, turn.society);
        if is_safe(place, me.setup())
            && me.body().is_alive()
            && !me.body().is_booked
            && let Some(referee) = me.witness()
        {
            self.bodies[agent.index()].is_booked = true;
            let [agent, referee] = [agent, referee].map(|agent| turn.society.name(agent).to_owned());
            turn.emit(FlagsEvent::Fouled { agent, referee });
        }
    }

    pub(super) fn show_cards(&mut self, intents: &[Intent], turn: &mut Turn) {
        for (referee, intent) in turn.society.agents().zip(intents) {
            if let Some(Act::ShowCard(offender)) = intent.act
                && self.body(offender).is_booked
            {
                let (agent, team) = turn.society.badge(offender);
                turn.emit(FlagsEvent::SentOff {
                    agent,
                    team,
                    referee: turn.society.name(referee).to_owned(),
                });
                let until = turn.now
                    + regroup_engine::time::ticks(FlagsSetup::of(&turn.society.scenario).send_off_time);
                self.take_off(offender, Life::Dead { until }, turn);
                self.cautioned.insert(offender);
            }
        }
    }
}

fn is_safe(place: Vec2, setup: &FlagsSetup) -> bool {
    place.length() <= setup.safe_radius
}
