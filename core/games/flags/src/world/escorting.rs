//! VIPs: whoever takes charge of one leads it, and wins a flag by getting it home.

use regroup_ai::AgentId;
use regroup_engine::game::Turn;

use super::combat::contact_time;
use super::{Viewpoint, World, out_for_now};
use crate::event::FlagsEvent;
use crate::words::Spot;

/// Metres from its VIP at which an escort has lost it.
const LEASH: f32 = 8.0;
/// A shot must miss a VIP by this many of its radii, since it may move while the bullet flies.
const BERTH: f32 = 2.0;

impl Viewpoint<'_> {
    /// Whether another is a VIP to this agent: it holds a role toward it that gives the goal to follow.
    pub fn is_vip(self, other: AgentId) -> bool {
        let vip = self.world.seen_by(other, self.society);
        self.world.has_vips && other != self.id && vip.holds_any(vip.nature().follows, self.id)
    }

    /// Whether it would gain by leading another home. A team gains nothing by a VIP of its own.
    pub fn may_escort(self, vip: AgentId) -> bool {
        self.is_vip(vip) && self.society.team_of(vip) != self.team()
    }

    /// A VIP who stands between this agent and its target.
    pub fn vip_in_line(self, target: AgentId) -> Option<AgentId> {
        let (from, to) = (self.body().at, self.world.body(target).at);
        let (gap, mut found) = (BERTH * self.setup().body_radius, None);
        self.world.agents_within(from.midpoint(to), from.distance(to) / 2.0, |at, other| {
            if contact_time(from - at, to - at, gap).is_some() && self.is_vip(other) {
                found = Some(other);
            }
        });
        found
    }
}

impl World {
    pub(super) fn seize(&mut self, agent: AgentId, vip: AgentId, turn: &mut Turn) {
        self.bodies[agent.index()].leads = Some(vip);
        self.bodies[vip.index()].escort = Some(agent);
        self.celebrate(turn.society.team_of(agent), turn.now);
        let seized = self.seen_by(agent, turn.society).holds_any(self.nature(agent).harms, vip);
        let (agent, team) = turn.society.badge(agent);
        turn.emit(FlagsEvent::EscortStarted { agent, team, vip: turn.society.name(vip).to_owned(), seized });
    }

    pub(super) fn review_escorts(&mut self, turn: &mut Turn) {
        for agent in turn.society.agents() {
            let Some(vip) = self.body(agent).leads else { continue };
            let me = self.seen_by(agent, turn.society);
            if !me.may_escort(vip) || me.distance_to(Spot::Agent(vip)) > LEASH {
                self.part_company(agent, turn);
            } else if me.is_in_base() && me.is_at(Spot::Near(vip)) {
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
            self.take_off(agent, out_for_now(turn), turn);
        }
    }
}
