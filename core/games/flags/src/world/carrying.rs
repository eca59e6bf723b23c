//! Flags and resources: picking them up, and handing them over.

use std::f32::consts::TAU;

use glam::Vec2;
use regroup_ai::{AgentId, TeamId};
use regroup_engine::angle;
use regroup_engine::event::EventKind;
use regroup_engine::game::Turn;
use regroup_engine::rng::Rng;
use serde::{Deserialize, Serialize};

use super::World;
use crate::arena::Arena;
use crate::event::FlagsEvent;
use crate::intent::{Act, Intent};
use crate::setup::FlagsSetup;
use crate::view::SparkKind;
use crate::words::Spot;

/// Flags stand within this share of a base's radius from its middle.
const FLAG_SPREAD: f32 = 0.45;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Flag {
    /// The team that had it at the start.
    pub origin: TeamId,
    /// The team in whose base it stands, or last stood.
    pub from: TeamId,
    pub at: Vec2,
    pub state: FlagState,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum FlagState {
    Standing,
    Carried(AgentId),
    Dropped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct FlagId(pub u16);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct NodeId(pub u8);

impl FlagId {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl NodeId {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A ring of flags in each base, turned so that every base looks the same from the centre.
pub fn raise_flags(arena: &Arena, setup: &FlagsSetup) -> Vec<Flag> {
    let ring = |&(team, base): &(TeamId, Vec2)| {
        (0..setup.flags_per_base).map(move |place| {
            let turn = angle::direction(TAU * place as f32 / setup.flags_per_base as f32);
            let at = base + turn.rotate(base.normalize()) * arena.base_radius * FLAG_SPREAD;
            Flag {
                origin: team,
                from: team,
                at: arena.confine(at, setup.body_radius),
                state: FlagState::Standing,
            }
        })
    };
    arena.bases.iter().flat_map(ring).collect()
}

pub fn pick_plot(arena: &Arena, rng: &mut Rng) -> Vec2 {
    rng.in_disc(arena.base_radius * FLAG_SPREAD)
}

impl World {
    pub fn flag(&self, flag: FlagId) -> &Flag {
        &self.flags[flag.index()]
    }

    /// How many flags stand in a team's base.
    pub fn flags_of(&self, team: TeamId) -> u32 {
        self.meter.charge(self.flags.len(), 1);
        self.flags.iter().filter(|flag| flag.from == team && flag.state == FlagState::Standing).count() as u32
    }

    /// Whether a team has more flags in its base than any other.
    pub fn is_ahead(&self, team: TeamId) -> bool {
        self.arena.is_ahead(team, |team| self.flags_of(team))
    }

    /// Raises a new flag in the base of an agent's team.
    pub(super) fn award_flag(&mut self, agent: AgentId, turn: &mut Turn) {
        let (team, at) =
            (turn.society.team_of(agent), self.seen_by(agent, turn.society).place_of(Spot::Home));
        if self.flags.len() < usize::from(u16::MAX) {
            self.flags.push(Flag { origin: team, from: team, at, state: FlagState::Standing });
        }
        self.bodies[agent.index()].plot = pick_plot(&self.arena, turn.rng);
        self.celebrate(team, turn.now);
    }

    pub(super) fn hand_over(&mut self, intents: &[Intent], turn: &mut Turn) {
        for (agent, intent) in turn.society.agents().zip(intents) {
            match intent.act {
                Some(Act::Plant) => self.plant(agent, turn),
                Some(Act::Drop) => self.drop_flag(agent, turn),
                Some(Act::Deliver(receiver)) => self.deliver(agent, receiver, turn),
                _ => {}
            }
        }
    }

    /// Of several who reach for the same thing the nearest gets it, and the rng settle a tie.
    pub(super) fn pick_up(&mut self, intents: &[Intent], turn: &mut Turn) {
        let mut claims = Vec::new();
        for (agent, intent) in turn.society.agents().zip(intents) {
            let thing = match intent.act {
                Some(Act::Take(flag)) => Spot::Flag(flag),
                Some(Act::Seize(vip)) => Spot::Agent(vip),
                Some(Act::Collect(node)) if self.ripe_at[node.index()] <= turn.now => Spot::Node(node),
                _ => continue,
            };
            let distance = self.seen_by(agent, turn.society).distance_to(thing);
            claims.push((thing, distance, turn.rng.fraction(), agent));
        }
        claims.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)).then(a.2.total_cmp(&b.2)));
        claims.dedup_by_key(|claim| claim.0);
        for (thing, .., agent) in claims {
            match thing {
                Spot::Flag(flag) => self.take(agent, flag, turn),
                Spot::Node(node) => self.collect(agent, node, turn),
                Spot::Agent(vip) => self.seize(agent, vip, turn),
                _ => {}
            }
        }
    }

    fn take(&mut self, agent: AgentId, id: FlagId, turn: &mut Turn) {
        self.bodies[agent.index()].flag = Some(id);
        let flag = &mut self.flags[id.index()];
        flag.state = FlagState::Carried(agent);
        let (agent, team) = turn.society.badge(agent);
        turn.emit(FlagsEvent::FlagTaken { agent, team, from: turn.society.team_name(flag.from).to_owned() });
    }

    fn plant(&mut self, agent: AgentId, turn: &mut Turn) {
        let own = turn.society.team_of(agent);
        let Some(flag) = self.let_go(agent) else { return };
        let from = std::mem::replace(&mut flag.from, own);
        flag.state = FlagState::Standing;
        *self.hauls.entry((own, from)).or_default() += 1;
        self.celebrate(own, turn.now);
        self.spark(SparkKind::Scored, agent, turn.now);
        self.bodies[agent.index()].plot = pick_plot(&self.arena, turn.rng);
        let (agent, team) = turn.society.badge(agent);
        turn.emit(FlagsEvent::FlagCaptured { agent, team, from: turn.society.team_name(from).to_owned() });
    }

    pub(super) fn drop_flag(&mut self, agent: AgentId, turn: &mut Turn) {
        let Some(flag) = self.let_go(agent) else { return };
        let (agent, team) = turn.society.badge(agent);
        turn.emit(FlagsEvent::FlagDropped {
            agent,
            team,
            from: turn.society.team_name(flag.from).to_owned(),
        });
    }

    /// Leaves the flag that an agent carries, if any, where it is.
    fn let_go(&mut self, agent: AgentId) -> Option<&mut Flag> {
        let flag = &mut self.flags[self.bodies[agent.index()].flag.take()?.index()];
        flag.state = FlagState::Dropped;
        Some(flag)
    }

    fn collect(&mut self, agent: AgentId, node: NodeId, turn: &Turn) {
        self.bodies[agent.index()].has_resource = true;
        self.ripe_at[node.index()] =
            turn.now + regroup_engine::time::ticks(FlagsSetup::of(&turn.society.scenario).regrow_time);
    }

    fn deliver(&mut self, provider: AgentId, receiver: AgentId, turn: &mut Turn) {
        let society = &*turn.society;
        let team = society.team_of(receiver);
        self.bodies[provider.index()].has_resource = false;
        for member in society.agents().filter(|&member| society.team_of(member) == team) {
            let (body, full) = (&mut self.bodies[member.index()], self.natures[member.index()].health);
            if body.is_alive() && (body.health < full || member == receiver) {
                body.health = full.min(body.health + FlagsSetup::of(&society.scenario).healing);
                self.sparks.push((SparkKind::Healed, member, body.at, turn.now));
            }
        }
        let (to, team_name) = society.badge(receiver);
        turn.emit(EventKind::Delivered {
            agent: turn.society.name(provider).to_owned(),
            to,
            team: team_name,
        });
        self.favour(provider, team, turn);
    }
}
