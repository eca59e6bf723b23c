//! The true state of the arena, and the rules that turn intents into the next one.

mod allegiance;
mod carrying;
mod combat;
mod movement;
mod viewpoint;

use std::collections::BTreeMap;
use std::rc::Rc;

use allegiance::Loyalty;
pub use carrying::{Flag, FlagId, FlagState, NodeId, raise_flags};
use combat::{Bullet, Dash, Mine};
use glam::Vec2;
use regroup_ai::{AgentId, TeamId, Tick};
use serde::Serialize;
pub use viewpoint::Viewpoint;

use super::arena::Arena;
use super::intent::Intent;
use super::nature::Nature;
use crate::dice::Dice;
use crate::event::{Cause, What};
use crate::game::Turn;
use crate::grid::Grids;
use crate::society::Society;
use crate::view::SparkKind;
use crate::{seconds, ticks};

/// How long a spark stays in the scene.
pub const SPARK_LIFE: Tick = 18;

#[derive(Clone, Serialize)]
pub struct World {
    pub arena: Arena,
    bodies: Vec<Body>,
    loyalties: Vec<Loyalty>,

    pub flags: Vec<Flag>,
    /// How many flags one team has brought home from the base of another, or from its own.
    pub hauls: BTreeMap<(TeamId, TeamId), u32>,
    /// The tick from which each node has a resource.
    pub ripe_at: [Tick; 3],
    pub bullets: Vec<Bullet>,
    pub mines: Vec<Mine>,
    #[serde(skip)]
    pub natures: Rc<[Nature]>,
    #[serde(skip)]
    pub sparks: Vec<(SparkKind, Vec2, Tick)>,
    #[serde(skip)]
    nearby: Nearby,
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
}

impl World {
    pub fn new(society: &Society, dice: &mut Dice) -> Self {
        let arena = Arena::new(society);
        let mut world = Self {
            flags: raise_flags(&arena, &society.scenario.flags),
            hauls: BTreeMap::new(),
            arena,
            bodies: society.agents().map(|_| Body::default()).collect(),
            loyalties: society.agents().map(|_| Loyalty::default()).collect(),

            ripe_at: [0; 3],
            bullets: Vec::new(),
            mines: Vec::new(),
            natures: natures(society),
            sparks: Vec::new(),
            nearby: Nearby::default(),
        };
        society.agents().for_each(|agent| world.spawn(agent, society, dice));
        world
    }

    pub fn body(&self, agent: AgentId) -> &Body {
        &self.bodies[agent.index()]
    }

    pub fn nature(&self, agent: AgentId) -> &Nature {
        &self.natures[agent.index()]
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
        self.hand_over(intents, turn);
        self.pick_up(intents, turn);
        self.use_weapons(intents, turn);
        self.move_bodies(intents, turn.society);
        self.strike(turn);
        self.respawn(turn);
    }

    pub fn adopt(&mut self, turn: &mut Turn) {
        self.natures = natures(turn.society);
        for agent in turn.society.agents() {
            match (turn.society.is_present(agent), self.body(agent).life) {
                (true, Life::Removed) => self.spawn(agent, turn.society, turn.dice),
                (false, _) => self.take_off(agent, Life::Removed, turn),
                (true, _) => {}
            }
            let body = &mut self.bodies[agent.index()];
            body.health = body.health.min(self.natures[agent.index()].health);
            self.review_allegiance(agent, turn);
        }
    }

    pub fn spawn(&mut self, agent: AgentId, society: &Society, dice: &mut Dice) {
        let setup = &society.scenario.flags;
        let home = self.arena.home_of(society.team_of(agent));
        let at = self.arena.confine(home + dice.in_disc(setup.spawn_radius), setup.body_radius);
        self.bodies[agent.index()] = Body {
            life: Life::Alive,
            at,
            was: at,
            facing: (-at).normalize_or(Vec2::Y),
            health: self.nature(agent).health,
            plot: carrying::pick_plot(&self.arena, dice),
            ..Body::default()
        };
    }

    pub fn kill(&mut self, agent: AgentId, cause: Cause, turn: &mut Turn) {
        if !self.body(agent).is_alive() {
            return;
        }
        let setup = &turn.society.scenario.flags;
        let until = turn.now + ticks(setup.respawn_time + setup.respawn_growth * seconds(turn.now));
        let (name, team) = turn.society.badge(agent);
        turn.emit(What::Died { agent: name, team, cause });
        self.sparks.push((SparkKind::Died, self.body(agent).at, turn.now));
        self.take_off(agent, Life::Dead { until }, turn);
        self.reset_allegiance(agent, turn);
    }

    fn take_off(&mut self, agent: AgentId, life: Life, turn: &mut Turn) {
        self.drop_flag(agent, turn);
        let body = &mut self.bodies[agent.index()];
        *body = Body { life, at: body.at, was: body.at, ..Body::default() };
    }

    fn respawn(&mut self, turn: &mut Turn) {
        for agent in turn.society.agents() {
            if matches!(self.body(agent).life, Life::Dead { until } if until <= turn.now) {
                self.spawn(agent, turn.society, turn.dice);
                let (agent, team) = turn.society.badge(agent);
                turn.emit(What::Respawned { agent, team });
            }
        }
    }
}

fn natures(society: &Society) -> Rc<[Nature]> {
    society.agents().map(|agent| Nature::of(agent, society)).collect()
}
