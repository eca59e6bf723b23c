//! The true state of the arena, and the rules that turn intents into the next one.

mod allegiance;
mod bounties;
mod carrying;
mod combat;
mod escorting;
mod movement;
mod refereeing;
mod viewpoint;

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use allegiance::Loyalty;
pub use bounties::Bounty;
pub use carrying::{Flag, FlagId, FlagState, NodeId, raise_flags};
pub use combat::contact_time;
use combat::{Bullet, Dash, Mine};
use glam::Vec2;
use regroup_ai::roles::Roles;
use regroup_ai::{AgentId, TeamId, Tick};
use regroup_engine::event::{Cause, EventKind};
use regroup_engine::game::Turn;
use regroup_engine::grid::Grids;
use regroup_engine::meter::Meter;
use regroup_engine::rng::Rng;
use regroup_engine::society::Society;
use regroup_engine::time::{seconds, ticks};
use serde::Serialize;
pub use viewpoint::Viewpoint;

use super::arena::Arena;
use super::intent::Intent;
use super::nature::Nature;
use super::words::{ActionKind, Weapon};
use crate::event::FlagsEvent;
use crate::setup::FlagsSetup;
use crate::view::{SPARK_LIFE, SparkKind};

/// How long a success is worth cheering.
const TRIUMPH: Tick = 60;

#[derive(Clone, Serialize)]
pub struct World {
    pub arena: Arena,
    #[serde(skip)]
    pub setup: Rc<FlagsSetup>,
    bodies: Vec<Body>,
    loyalties: Vec<Loyalty>,

    pub flags: Vec<Flag>,
    /// How many flags one team has brought home from the base of another, or from its own.
    pub hauls: BTreeMap<(TeamId, TeamId), u32>,
    /// The tick from which each node has a resource.
    pub ripe_at: [Tick; 3],
    pub bullets: Vec<Bullet>,
    pub mines: Vec<Mine>,
    /// Each challenger's latest.
    pub bounties: BTreeMap<AgentId, Bounty>,
    /// Those who have been sent off, and know better now.
    cautioned: BTreeSet<AgentId>,
    /// The teams that have just had a success, each with the tick at which it is old news.
    pub triumphs: BTreeMap<TeamId, Tick>,
    /// This and the next follow from the roles. They spare a game without VIPs or referees all their rules.
    pub has_vips: bool,
    pub referees: Vec<AgentId>,
    #[serde(skip)]
    pub natures: Rc<[Rc<Nature>]>,
    #[serde(skip)]
    pub sparks: Vec<(SparkKind, AgentId, Vec2, Tick)>,
    #[serde(skip)]
    nearby: Nearby,
    #[serde(skip)]
    meter: Meter,
}

/// Where everything was at the start of the tick. All agents share it.
#[derive(Clone, Default)]
struct Nearby {
    agents: Grids<AgentId>,
    standing_flags: Grids<FlagId>,
    dropped_flags: Grids<FlagId>,
}

#[derive(Clone, Default, Serialize)]
pub struct Body {
    pub life: Life,
    pub at: Vec2,
    pub was: Vec2,
    pub facing: Vec2,
    /// The part of its last move that came from being pushed.
    shove: Vec2,
    pub health: f32,
    pub flag: Option<FlagId>,
    pub has_resource: bool,
    /// Where it plants its next flag, from the middle of its base.
    pub plot: Vec2,
    /// The tick from which each weapon can be used.
    pub loaded_at: [Tick; 3],
    pub dash: Option<Dash>,
    /// Where it came on.
    pub seat: Vec2,
    /// The VIP in its charge.
    pub leads: Option<AgentId>,
    /// In whose charge it is.
    pub escort: Option<AgentId>,
    /// Whether a referee has seen it attack in the safe zone.
    pub is_booked: bool,
    pub is_cheering: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize)]
pub enum Life {
    Alive,
    Dead {
        until: Tick,
    },
    /// An edit has taken it out of the scenario.
    #[default]
    Removed,
}

impl Body {
    pub fn is_alive(&self) -> bool {
        self.life == Life::Alive
    }

    pub fn has_free_hands(&self) -> bool {
        self.flag.is_none() && self.leads.is_none()
    }

    pub fn can_wield(&self, weapon: Weapon) -> bool {
        self.has_free_hands() || !weapon.takes_free_hands()
    }
}

impl World {
    pub fn new(society: &Society, rng: &mut Rng) -> Self {
        let arena = Arena::new(society);
        let mut world = Self {
            flags: raise_flags(&arena, FlagsSetup::of(&society.scenario)),
            hauls: BTreeMap::new(),
            arena,
            setup: Rc::new(FlagsSetup::of(&society.scenario).clone()),
            bodies: society.agents().map(|_| Body::default()).collect(),
            loyalties: society.agents().map(|_| Loyalty::default()).collect(),

            ripe_at: [0; 3],
            bullets: Vec::new(),
            mines: Vec::new(),
            bounties: BTreeMap::new(),
            cautioned: BTreeSet::new(),
            triumphs: BTreeMap::new(),
            has_vips: false,
            referees: Vec::new(),
            natures: natures(society),
            sparks: Vec::new(),
            nearby: Nearby::default(),
            meter: society.meter.clone(),
        };
        society.agents().for_each(|agent| world.spawn(agent, society, rng));
        world.review_roles(society);
        world
    }

    /// Call this when roles have changed.
    pub fn review_roles(&mut self, society: &Society) {
        let natures = self.natures.clone();
        let holds = |agent: AgentId, roles: fn(&Nature) -> Roles| {
            society.is_present(agent)
                && society.relations.held_by(agent).overlaps(roles(&natures[agent.index()]))
        };
        self.has_vips = society.agents().any(|agent| holds(agent, |nature| nature.follows));
        self.referees = society.agents().filter(|&agent| holds(agent, |nature| nature.referees)).collect();
        self.bounties.retain(|&challenger, bounty| {
            holds(challenger, |nature| nature.challenges)
                && bounty.concerns().is_none_or(|agent| society.is_present(agent))
        });
    }

    pub fn body(&self, agent: AgentId) -> &Body {
        &self.bodies[agent.index()]
    }

    pub fn nature(&self, agent: AgentId) -> &Nature {
        &self.natures[agent.index()]
    }

    /// Visits the agents who were near a place at the start of the tick.
    pub fn agents_within(&self, place: Vec2, radius: f32, mut visit: impl FnMut(Vec2, AgentId)) {
        let mut visited = 0;
        self.nearby.agents.within(place, radius, |at, agent| {
            visited += 1;
            visit(at, agent);
        });
        self.meter.charge(visited + 20, 6);
    }

    pub fn perceive(&mut self, society: &Society) {
        let teams = society.scenario.teams.len();
        let living = society.agents().zip(&self.bodies).filter(|(_, body)| body.is_alive());
        self.nearby
            .agents
            .refill(teams, living.map(|(agent, body)| (society.team_of(agent), body.at, agent)));
        let flags = |state| {
            let flags = self.flags.iter().zip(0..).filter(move |(flag, _)| flag.state == state);
            flags.map(|(flag, number)| (flag.from, flag.at, FlagId(number)))
        };
        self.nearby.standing_flags.refill(teams, flags(FlagState::Standing));
        self.nearby.dropped_flags.refill(teams, flags(FlagState::Dropped));
    }

    /// Each step treats everyone before the next begins, so no team gains from its place in the list.
    pub fn advance(&mut self, intents: &[Intent], turn: &mut Turn) {
        self.sparks.retain(|&(.., since)| turn.now < since + SPARK_LIFE);
        self.triumphs.retain(|_, &mut until| turn.now < until);
        self.hand_over(intents, turn);
        self.pick_up(intents, turn);
        self.use_weapons(intents, turn);
        self.move_bodies(intents, turn.society);
        self.strike(turn);
        self.show_cards(intents, turn);
        self.deal_in_bounties(intents, turn);
        self.review_escorts(turn);
        self.respawn(turn);
    }

    pub fn adopt(&mut self, turn: &mut Turn) {
        self.natures = natures(turn.society);
        self.setup = Rc::new(FlagsSetup::of(&turn.society.scenario).clone());
        for agent in turn.society.agents() {
            match (turn.society.is_present(agent), self.body(agent).life) {
                (true, Life::Removed) => self.spawn(agent, turn.society, turn.rng),
                (false, _) => self.take_off(agent, Life::Removed, turn),
                (true, _) => {}
            }
            let body = &mut self.bodies[agent.index()];
            let nature = &self.natures[agent.index()];
            body.health = body.health.min(nature.health);
            body.dash = body.dash.filter(|_| nature.can(ActionKind::Charge));
            self.review_allegiance(agent, turn);
        }
    }

    pub fn spawn(&mut self, agent: AgentId, society: &Society, rng: &mut Rng) {
        let setup = FlagsSetup::of(&society.scenario);
        let (team, start) =
            (society.team_of(agent), |name: &str| setup.starts.get(name).copied().map(Vec2::from));
        let home = start(society.team_name(team)).unwrap_or_else(|| self.arena.home_of(team));
        let at = start(society.name(agent)).unwrap_or_else(|| home + rng.in_disc(setup.spawn_radius));
        let at = self.arena.confine(at, setup.body_radius);
        self.bodies[agent.index()] = Body {
            life: Life::Alive,
            at,
            was: at,
            seat: at,
            facing: (-at).normalize_or(Vec2::Y),
            health: self.nature(agent).health,
            plot: carrying::pick_plot(&self.arena, rng),
            ..Body::default()
        };
    }

    pub fn kill(&mut self, agent: AgentId, cause: Cause, turn: &mut Turn) {
        if !self.body(agent).is_alive() {
            return;
        }
        let (name, team) = turn.society.badge(agent);
        turn.emit(EventKind::Died { agent: name, team, cause });
        self.spark(SparkKind::Died, agent, turn.now);
        self.take_off(agent, out_for_now(turn), turn);
        self.reset_allegiance(agent, turn);
    }

    fn take_off(&mut self, agent: AgentId, life: Life, turn: &mut Turn) {
        self.drop_flag(agent, turn);
        self.part_company(agent, turn);
        let body = &mut self.bodies[agent.index()];
        *body = Body { life, at: body.at, was: body.at, ..Body::default() };
    }

    fn spark(&mut self, kind: SparkKind, agent: AgentId, now: Tick) {
        self.sparks.push((kind, agent, self.body(agent).at, now));
    }

    fn celebrate(&mut self, team: TeamId, now: Tick) {
        self.triumphs.insert(team, now + TRIUMPH);
    }

    fn respawn(&mut self, turn: &mut Turn) {
        for agent in turn.society.agents() {
            if matches!(self.body(agent).life, Life::Dead { until } if until <= turn.now) {
                self.spawn(agent, turn.society, turn.rng);
                self.spark(SparkKind::Respawned, agent, turn.now);
                let (agent, team) = turn.society.badge(agent);
                turn.emit(FlagsEvent::Respawned { agent, team });
            }
        }
    }
}

fn out_for_now(turn: &Turn) -> Life {
    Life::Dead { until: turn.now + respawn_wait(FlagsSetup::of(&turn.society.scenario), turn.now) }
}

pub fn respawn_wait(setup: &FlagsSetup, now: Tick) -> Tick {
    ticks(setup.respawn_time + setup.respawn_growth * seconds(now))
}

/// The copies that a `count` makes share one.
fn natures(society: &Society) -> Rc<[Rc<Nature>]> {
    let agents: Vec<AgentId> = society.agents().collect();
    let copies = agents.chunk_by(|&a, &b| std::ptr::eq(society.entry(a), society.entry(b)));
    copies
        .flat_map(|copies| std::iter::repeat_n(Rc::new(Nature::of(copies[0], society)), copies.len()))
        .collect()
}
