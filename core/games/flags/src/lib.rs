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
mod description;
mod duty;
pub mod event;
mod helping;
mod intent;
mod measures;
mod nature;
mod outlook;
mod person;
mod picture;
mod pool;
mod remarks;
mod scene;
mod scores;
mod setting;
pub mod setup;
mod sighting;
mod situation;
mod survey;
mod thoughts;
mod truth;
pub mod view;
mod vocabulary;
mod words;
mod world;

use brain::Brain;
use event::FlagsEvent;
use intent::Intent;
use regroup_ai::roles::Party;
use regroup_ai::teamwork::Teamwork;
use regroup_ai::{AgentId, TeamId, Tick};
use regroup_engine::catalog::{GameKind, Table};
use regroup_engine::event::{Cause, Ending, EventKind};
use regroup_engine::game::{Game, Truth, Turn, Views};
use regroup_engine::meter::Rota;
use regroup_engine::presets;
use regroup_engine::rng::Rng;
use regroup_engine::society::Society;
use regroup_engine::survey::{Activity, Steps};
use regroup_engine::teams::{self, TeamViews, Teams};
use regroup_engine::view::{Allegiance, BeliefView, Board, Cast, Description, Floor, Scene, Score, Thoughts};
use remarks::Remarks;
use serde::Serialize;
use setting::Setting;
use vocabulary::Tactics;
use world::World;

use crate::setup::FlagsSetup;

pub static FLAGS: GameKind = GameKind {
    name: "flags",
    title: "Capture the Flag",
    table: Table::of::<FlagsSetup>(),
    body_keys: &["health"],
    words: words::lexicon,
    mistakes: arena::mistakes,
    start: |society, rng| Box::new(Flags::new(society, rng)),
    events: EventKind::blanks::<FlagsEvent>,
    measures: measures::MEASURES,
    presets: presets![
        "flags-match" 1,
        "flags" 1,
        "flags-two-on-one" 1,
        "flags-teamwork" 1,
        "flags-escort" 1,
        "flags-friendly-fire" 1,
        "flags-truce" 1,
        "flags-crowd" 1,
        "flags-horde" 1,
    ],
};

#[derive(Clone, Serialize)]
struct Flags {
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
    pub fn new(society: &Society, rng: &mut Rng) -> Self {
        let world = World::new(society, rng);
        let brains = society.agents().map(|_| Brain::new(FlagsSetup::of(&society.scenario), rng)).collect();
        let mut flags = Self {
            world,
            brains,
            teamwork: None,
            remarks: Remarks::default(),
            steps: Steps::default(),
            looking: Rota::default(),
            choosing: Rota::default(),
        };
        flags.form_crews(society, rng);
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
                brain.choose(self.world.seen_by(agent, turn.society), turn.now, turn.rng);
            }
        }
    }

    /// Every intent comes from the same state of the world, so nobody gains from being asked first.
    fn intents(&mut self, turn: &mut Turn) -> Vec<Intent> {
        let mut player = turn.society.player;
        let intent = |(agent, brain): (AgentId, &mut Brain)| {
            let me = self.world.seen_by(agent, turn.society);
            let member = self
                .teamwork
                .as_mut()
                .filter(|_| brain.legs.order().is_some())
                .map(|own| own.member_mut(agent));
            match &mut player {
                _ if !me.body().is_alive() => Intent::default(),
                Some(player) if player.agent == agent => {
                    // Its own mind follows along, to see how the person is getting on with its task.
                    brain.work(me, member);
                    person::intent(me, player, turn.now)
                }
                _ => brain.intent(me, member, turn.now, turn.rng),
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
        self.form_crews(turn.society, turn.rng);
        self.review_roles(turn.society);
    }

    fn regroup(&mut self, turn: &mut Turn) {
        if let Some(teamwork) = &mut self.teamwork {
            teams::organize(teamwork, turn.society);
        }
        self.review_roles(turn.society);
    }

    fn truth<'a>(&'a self, society: &'a Society, now: Tick) -> Truth<'a> {
        let of_teams = truth::TeamStates::default();
        Box::new(move |test, agent| self.is_true(test, agent, &of_teams, society, now))
    }

    fn set_down(&mut self, agent: AgentId, is_down: bool, turn: &mut Turn) {
        if is_down {
            self.world.kill(agent, Cause::Fault, turn);
            self.drop_lapsed_goals(turn.society);
        } else if !self.world.body(agent).is_alive() {
            self.world.spawn(agent, turn.society, turn.rng);
            let (agent, team) = turn.society.badge(agent);
            turn.emit(EventKind::Revived { agent, team, cause: Cause::Fault });
        }
    }

    fn teams(&self) -> Option<&dyn Teams> {
        Some(self.teamwork.as_ref()?)
    }

    fn teams_mut(&mut self) -> Option<&mut dyn Teams> {
        Some(self.teamwork.as_mut()?)
    }

    fn verdict(&self, society: &Society, time_is_up: bool) -> Option<(Option<TeamId>, Ending)> {
        let needed = FlagsSetup::of(&society.scenario).flags_to_win;
        let mut winners = self.world.arena.teams().filter(|&team| self.world.flags_of(team) >= needed);
        match (winners.next(), winners.next()) {
            (Some(team), None) => Some((Some(team), Ending::SCORED)),
            (Some(_), Some(_)) => Some((None, Ending::SCORED)),
            (None, _) => time_is_up.then_some((None, Ending::OUT_OF_TIME)),
        }
    }

    fn encode(&self) -> Vec<u8> {
        regroup_engine::encoding::encode(self)
    }
}

impl Views for Flags {
    fn size(&self) -> usize {
        let World { flags, bullets, mines, sparks, .. } = &self.world;
        let things = flags.len() + bullets.len() + mines.len() + sparks.len();
        40 * things
    }

    fn survey(&self, society: &Society) -> Vec<Activity> {
        self.activities(society)
    }

    fn actions_begun(&self) -> u32 {
        self.steps.begun
    }

    fn floor(&self, _: &Society) -> Floor {
        self.world.arena.floor()
    }

    fn describe(&self, scene: &Scene, board: &Board, cast: &Cast) -> Description {
        let (board, detail) = board.of().zip(scene.detail.of()).expect("both are this game's");
        description::describe(cast, board, &scene.figures, detail)
    }

    fn board(&self, _: &Society) -> Board {
        Board::new(self.world.arena.board())
    }

    fn scene(&self, society: &Society, now: Tick) -> Scene {
        scene::scene(self, society, now)
    }

    fn scores(&self, society: &Society) -> Vec<Score> {
        let needs = FlagsSetup::of(&society.scenario).flags_to_win;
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

    fn team_views<'a>(&'a self, society: &'a Society, now: Tick) -> Option<Box<dyn TeamViews + 'a>> {
        Some(teams::views(self.teamwork.as_ref()?, Setting::new(&self.world, society, now)))
    }

    fn allegiances(&self, society: &Society) -> Vec<Allegiance> {
        society.agents().filter_map(|agent| self.world.allegiance_view(agent, society)).collect()
    }
}

/// Of some things with their distances, the nearest.
fn nearest<T>(things: impl Iterator<Item = (f32, T)>) -> Option<T> {
    things.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, thing)| thing)
}
