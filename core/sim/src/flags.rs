//! Capture the Flag, after Diogo Eusébio, *Artificial Populations in Games with Dynamic Social Roles*.
//!
//! [`world`] holds the rules. An agent's [`brain`] picks goals from its [`pool`], plans over its
//! [`outlook`], and gives the world one [`intent`] a tick, as a [`person`] does.
//!
//! In a coordinated [`crew`], members report each [`sighting`]. The coordinator forms a [`picture`] of the
//! game, judges the [`situation`] and hands out tasks by their [`scores`]. A task is its agent's [`duty`].

mod arena;
mod beliefs;
mod brain;
mod cover;
mod crew;
mod duty;
mod helping;
mod intent;
mod nature;
mod outlook;
mod person;
mod picture;
mod pool;
mod remarks;
mod scene;
mod scores;
mod setting;
mod sighting;
mod situation;
mod survey;
mod thoughts;
mod truth;
mod vocabulary;
mod words;
mod world;

pub use arena::mistakes;
use brain::Brain;
use intent::Intent;
use regroup_ai::roles::Party;
use regroup_ai::teamwork::Teamwork;
use regroup_ai::{AgentId, TeamId, Tick};
use remarks::Remarks;
use serde::Serialize;
use setting::Setting;
use vocabulary::Tactics;
pub use words::catalog;
use world::World;

use crate::crews::{self, Crews};
use crate::dice::Dice;
use crate::event::{Cause, Ending, What};
use crate::game::{Game, Truth, Turn};
use crate::measures::{Activity, Counters, Steps};
use crate::meter::Rota;
use crate::society::Society;
use crate::view::{Allegiance, BeliefView, Board, Desk, Duty, Pipeline, Scene, Score, TeamView, Thoughts};

#[derive(Clone, Serialize)]
pub struct Flags {
    world: World,
    brains: Vec<Brain>,
    /// None for as long as every team has been solo.
    teamwork: Option<Teamwork<Tactics>>,
    remarks: Remarks,
    #[serde(skip)]
    steps: Steps<words::Action>,
    /// In a throng, agents take turns to look and to choose.
    looking: Rota,
    choosing: Rota,
}

/// For looking, for choosing, for bullets and for mines, each.
const STEPS_A_TICK: u64 = 20_000_000;

impl Flags {
    pub fn new(society: &Society, dice: &mut Dice) -> Self {
        let world = World::new(society, dice);
        let brains = society.agents().map(|_| Brain::new(&society.scenario.flags, dice)).collect();
        let mut flags = Self {
            world,
            brains,
            teamwork: None,
            remarks: Remarks::default(),
            steps: Steps::default(),
            looking: Rota::default(),
            choosing: Rota::default(),
        };
        flags.form_crews(society, dice);
        flags
    }

    fn choose_goals(&mut self, turn: &mut Turn) {
        for (number, has_time) in
            self.choosing.turns(self.brains.len(), turn.society.meter.allow(STEPS_A_TICK))
        {
            let (agent, brain) = (AgentId(number as u16), &mut self.brains[number]);
            if !self.world.body(agent).is_alive() || turn.society.is_player(agent) {
                brain.rest();
            } else if has_time && brain.is_due(turn.now) {
                brain.choose(self.world.seen_by(agent, turn.society), turn.now, turn.dice);
            }
        }
    }

    /// Every intent comes from the same state of the world, so nobody gains from being asked first.
    fn intents(&mut self, turn: &mut Turn) -> Vec<Intent> {
        let mut player = turn.society.player;
        let intent = |(agent, brain): (AgentId, &mut Brain)| {
            let me = self.world.seen_by(agent, turn.society);
            match &mut player {
                _ if !me.body().is_alive() => Intent::default(),
                Some(player) if player.agent == agent => {
                    // Its own mind follows along, to see how the person is getting on with its task.
                    brain.duty.iter_mut().for_each(|duty| _ = duty.work(me));
                    person::intent(me, player, turn.now)
                }
                _ => brain.intent(me, turn.now, turn.dice),
            }
        };
        let intents = turn.society.agents().zip(&mut self.brains).map(intent).collect();
        turn.society.player = player;
        intents
    }

    fn remark(&mut self, turn: &mut Turn) {
        for (agent, brain) in turn.society.agents().zip(&self.brains) {
            if let Some(what) = self.remarks.make(brain, self.world.seen_by(agent, turn.society), turn.now) {
                turn.emit(what);
            }
        }
    }

    fn review_roles(&mut self, society: &Society) {
        let had_vips = self.world.has_vips;
        self.world.review_roles(society);
        // Plans that were made without VIPs would not spare one.
        if self.world.has_vips && !had_vips {
            self.brains.iter_mut().for_each(Brain::rest);
        }
        self.drop_lapsed_goals(society);
    }

    /// A goal goes in the very tick in which its role or its target does.
    fn drop_lapsed_goals(&mut self, society: &Society) {
        for (agent, brain) in society.agents().zip(&mut self.brains) {
            brain.drop_lapsed_goals(self.world.seen_by(agent, society));
        }
    }
}

impl Game for Flags {
    fn step(&mut self, turn: &mut Turn) {
        self.world.perceive(turn.society);
        self.coordinate(turn);
        self.choose_goals(turn);
        let intents = self.intents(turn);
        self.note_steps();
        self.remark(turn);
        self.world.advance(&intents, turn);
        self.drop_lapsed_goals(turn.society);
    }

    fn adopt(&mut self, turn: &mut Turn) {
        let before = self.world.natures.clone();
        self.world.adopt(turn);
        for ((brain, old), new) in self.brains.iter_mut().zip(&*before).zip(&*self.world.natures) {
            if old.has_actions_of(new) { brain.alert() } else { brain.replan() }
        }
        self.form_crews(turn.society, turn.dice);
        self.review_roles(turn.society);
    }

    fn regroup(&mut self, turn: &mut Turn) {
        if let Some(teamwork) = &mut self.teamwork {
            crews::organize(teamwork, turn.society);
        }
        self.review_roles(turn.society);
    }

    fn truth<'a>(&'a self, society: &'a Society, now: Tick) -> Truth<'a> {
        let of_teams = truth::TeamStates::default();
        Box::new(move |test, agent| self.is_true(test, agent, &of_teams, society, now))
    }

    fn knock_down(&mut self, agent: AgentId, turn: &mut Turn) {
        self.world.kill(agent, Cause::Fault, turn);
        self.drop_lapsed_goals(turn.society);
    }

    fn revive(&mut self, agent: AgentId, turn: &mut Turn) {
        if !self.world.body(agent).is_alive() {
            self.world.spawn(agent, turn.society, turn.dice);
            let (agent, team) = turn.society.badge(agent);
            turn.emit(What::Revived { agent, team, cause: Cause::Fault });
        }
    }

    fn crews(&self) -> Option<&dyn Crews> {
        Some(self.teamwork.as_ref()?)
    }

    fn crews_mut(&mut self) -> Option<&mut dyn Crews> {
        Some(self.teamwork.as_mut()?)
    }

    fn answer(&mut self, agent: AgentId, accepts: bool) {
        if let Some(teamwork) = &mut self.teamwork {
            teamwork.member_mut(agent).answer(accepts);
        }
    }

    fn verdict(&self, society: &Society, time_is_up: bool) -> Option<(Option<TeamId>, Ending)> {
        let needed = society.scenario.flags.flags_to_win;
        let mut winners = self.world.arena.teams().filter(|&team| self.world.flags_of(team) >= needed);
        match (winners.next(), winners.next()) {
            (Some(team), None) => Some((Some(team), Ending::Scored)),
            (Some(_), Some(_)) => Some((None, Ending::Scored)),
            (None, _) => time_is_up.then_some((None, Ending::OutOfTime)),
        }
    }

    fn encode(&self) -> Vec<u8> {
        crate::run::encode(self)
    }

    fn size(&self) -> usize {
        let World { flags, bullets, mines, sparks, .. } = &self.world;
        let things = flags.len() + bullets.len() + mines.len() + sparks.len();
        40 * things + self.teamwork.as_ref().map_or(0, Teamwork::size)
    }

    fn contenders(&self, _: &Society) -> Vec<TeamId> {
        self.world.arena.teams().collect()
    }

    fn survey(&self, society: &Society) -> Vec<Activity> {
        self.activities(society)
    }

    fn counters(&self) -> Counters {
        Counters { actions: self.steps.begun, ..Counters::default() }
    }

    fn board(&self, _: &Society) -> Board {
        Board::Flags(self.world.arena.board())
    }

    fn scene(&self, society: &Society, now: Tick) -> Scene {
        scene::scene(self, society, now)
    }

    fn scores(&self, society: &Society) -> Vec<Score> {
        let needs = society.scenario.flags.flags_to_win;
        let score =
            |team| Score { team: society.team_name(team).to_owned(), has: self.world.flags_of(team), needs };
        self.world.arena.teams().map(score).collect()
    }

    fn thoughts(&self, agent: AgentId, society: &Society, now: Tick) -> Thoughts {
        thoughts::thoughts(&self.brains[agent.index()], self.world.seen_by(agent, society), now)
    }

    fn believed(&self, believer: Party, society: &Society, now: Tick) -> Option<(Scene, Vec<BeliefView>)> {
        self.imagine(believer, society, now)
    }

    fn options(&self, team: TeamId, society: &Society, now: Tick) -> Option<Pipeline> {
        crews::present_options(team, self.teamwork.as_ref()?, &Setting::new(&self.world, society, now))
    }

    fn correspondents(&self, party: Party) -> Option<Vec<AgentId>> {
        crews::correspondents(party, self.teamwork.as_ref()?)
    }

    fn coordinators(&self, society: &Society, now: Tick) -> Vec<TeamView> {
        let setting = Setting::new(&self.world, society, now);
        self.teamwork.iter().flat_map(|teamwork| crews::team_views(teamwork, &setting)).collect()
    }

    fn desk(&self, society: &Society, now: Tick) -> Option<Desk> {
        crews::desk(self.teamwork.as_ref()?, &Setting::new(&self.world, society, now))
    }

    fn duty(&self, society: &Society, now: Tick) -> Option<Duty> {
        crews::duty(self.teamwork.as_ref()?, &Setting::new(&self.world, society, now))
    }

    fn allegiances(&self, society: &Society) -> Vec<Allegiance> {
        society.agents().filter_map(|agent| self.world.allegiance_view(agent, society)).collect()
    }
}

/// Of some things with their distances, the nearest.
fn nearest<T>(things: impl Iterator<Item = (f32, T)>) -> Option<T> {
    things.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, thing)| thing)
}
