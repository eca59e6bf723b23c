//! VIPs: whoever takes charge of one leads it, and wins a flag by getting it home.

use regroup_ai::AgentId;
use regroup_engine::game::Turn;

use super::World;
use crate::event::FlagsEvent;
use crate::things::Spot;

/// Metres from its VIP at which an escort has lost it.
const LEASH: f32 = 8.0;

impl World {
    pub fn seize(&mut self, agent: AgentId, vip: AgentId, turn: &mut Turn) {
        self.bodies[agent.index()].leads = Some(vip);
        self.bodies[vip.index()].escort = Some(agent);
        self.celebrate(turn.society.team_of(agent), turn.now);
        let seized =
            self.setting.profile(agent, turn.society).holds_any(self.setting.type_of(agent).harms, vip);
        let (agent, team) = turn.society.badge(agent);
        turn.emit(FlagsEvent::EscortStarted { agent, team, vip: turn.society.name(vip).to_owned(), seized });
    }

    pub fn review_escorts(&mut self, turn: &mut Turn) {
        for agent in turn.society.agents() {
            let Some(vip) = self.body(agent).leads else { continue };
            let me = self.setting.profile(agent, turn.society);
            let (here, gap) = (self.body(agent).at, self.body(vip).at.distance(self.body(agent).at));
            if !me.may_escort(vip) || gap > LEASH {
                self.part_company(agent, turn);
            } else if me.base_contains(here) && gap <= me.leeway(Spot::Near(vip)) {
                self.arrive(agent, vip, turn);
            }
        }
    }

    /// Ends whatever escort an agent is part of, at either end.
    pub(super) fn part_company(&mut self, agent: AgentId, turn: &mut Turn) {
        if let Some(escort) = self.bodies[agent.index()].escort.take() {
            self.bodies[escort.index()].leads = None;
        }
        if let Some(vip) = self.bodies[agent.index()].leads.take() {
            self.bodies[vip.index()].escort = None;
            let [agent, vip] = [agent, vip].map(|agent| turn.society.name(agent).to_owned());
            turn.emit(FlagsEvent::EscortLost { agent, vip });
        }
    }

    /// Both leave the arena, and come on again where they start.
    fn arrive(&mut self, agent: AgentId, vip: AgentId, turn: &mut Turn) {
        self.award_flag(agent, turn);
        let (name, team) = turn.society.badge(agent);
        turn.emit(FlagsEvent::VipHome { agent: name, team, vip: turn.society.name(vip).to_owned() });
        for agent in [vip, agent] {
            self.take_off(agent, self.out_for_now(turn.now), turn);
        }
    }
}
