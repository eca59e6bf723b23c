//! Treasure Hunt, the game of *Teamwork in Adversarial Video Games*: a crew steals, and a guard stuns.

mod brain;
mod crew;
mod grounding;
mod map;
mod outlook;
mod perception;
mod person;
mod phrases;
mod picture;
mod pool;
mod route;
mod score;
mod script;
mod setting;
mod situation;
mod views;
mod vocabulary;
mod world;

use std::rc::Rc;

use brain::Brain;
use crew::Crew;
use map::Map;
use person::Hands;
use regroup_ai::teamwork::{Belief, Member, News, Notice, Trouble};
use regroup_ai::{AgentId, TeamId, Tick};
use serde::Serialize;
use setting::{Nature, Setting};
pub use vocabulary::catalog;
use vocabulary::{Intent, Target};
use world::World;

use crate::dice::Dice;
use crate::event::{Cause, Ending, Event, What};
use crate::game::{Game, Turn};
use crate::scenario::{Coordination, Mistake, Scenario};
use crate::society::{Course, Society};
use crate::view::{Board, Scene, Score, TeamView, Thoughts};

#[derive(Clone)]
pub struct Hunt {
    fixtures: Fixtures,
    state: State,
}

/// What follows from the scenario alone.
#[derive(Clone)]
struct Fixtures {
    map: Rc<Map>,
    natures: Rc<[Nature]>,
}

#[derive(Clone, Serialize)]
struct State {
    world: World,
    brains: Vec<Brain>,
    /// One for each team that has a coordinator.
    crews: Vec<Crew>,
    hands: Hands,
    /// The script's rules that have had their turn.
    fired: Vec<String>,
    getaway: score::Getaway,
}

pub fn mistakes(scenario: &Scenario) -> Vec<Mistake> {
    Map::read(scenario).err().unwrap_or_default()
}

impl Hunt {
    pub fn new(society: &Society, dice: &mut Dice) -> Self {
        let map = Map::read(&society.scenario).expect("a document's scenario has no mistakes");
        let fixtures = Fixtures { map: Rc::new(map), natures: natures(society) };
        let setting = fixtures.setting(society, 0);
        let mut state = State {
            world: World::new(setting, dice),
            brains: society.agents().map(|agent| Brain::new(agent, setting, dice)).collect(),
            crews: Vec::new(),
            hands: Hands::default(),
            fired: Vec::new(),
            getaway: score::Getaway::default(),
        };
        state.form_crews(setting, &mut Vec::new());
        Self { fixtures, state }
    }

    /// Lends out the state with its setting, and puts what happens on record.
    fn change<T>(
        &mut self,
        turn: &mut Turn,
        change: impl FnOnce(&mut State, Setting, &mut Dice, &mut Vec<What>) -> T,
    ) -> T {
        let mut news = Vec::new();
        let result =
            change(&mut self.state, self.fixtures.setting(turn.society, turn.now), turn.dice, &mut news);
        news.into_iter().for_each(|what| turn.emit(what));
        result
    }
}

impl Game for Hunt {
    fn step(&mut self, turn: &mut Turn) {
        let course = self.change(turn, |state, setting, dice, news| {
            script::run(&mut state.fired, &mut state.brains, &state.world, setting);
            state.perceive(setting);
            for crew in &mut state.crews {
                crew.update(&mut state.brains, &state.world, setting, dice, news);
            }
            let (intents, course) = state.decide(setting, dice, news);
            state.world.advance(&intents, setting, news);
            state.getaway.update(&state.world, setting);
            course
        });
        if let Some(player) = &mut turn.society.player {
            player.course = course;
        }
    }

    fn adopt(&mut self, turn: &mut Turn) {
        self.fixtures.natures = natures(turn.society);
        self.change(turn, |state, setting, _, news| {
            for agent in setting.society.agents() {
                // Its roles or its actions may have changed, so it chooses again at once.
                state.brains[agent.index()].reconsider();
                if !setting.society.is_present(agent) {
                    state.world.drop_all(agent);
                }
            }
            state.world.count_heads(setting);
            state.form_crews(setting, news);
        });
    }

    fn knock_down(&mut self, agent: AgentId, turn: &mut Turn) {
        self.change(turn, |state, setting, _, news| {
            state.world.set_stunned(agent, true, Cause::Fault, setting, news)
        });
    }

    fn revive(&mut self, agent: AgentId, turn: &mut Turn) {
        self.change(turn, |state, setting, _, news| {
            state.world.set_stunned(agent, false, Cause::Fault, setting, news)
        });
    }

    fn verdict(&self, society: &Society, time_is_up: bool) -> Option<(Option<TeamId>, Ending)> {
        self.state.getaway.verdict(&self.state.world, self.fixtures.setting(society, 0), time_is_up)
    }

    fn encode(&self) -> Vec<u8> {
        crate::run::encode(&self.state)
    }

    fn measures(&self, _: &Society, events: &[Event]) -> Vec<(String, u32)> {
        score::measures(events)
    }

    fn board(&self, society: &Society) -> Board {
        Board::Hunt(views::board(self.fixtures.setting(society, 0)))
    }

    fn scene(&self, society: &Society, now: Tick) -> Scene {
        self.state.scene(self.fixtures.setting(society, now))
    }

    fn scores(&self, society: &Society) -> Vec<Score> {
        score::scores(&self.state.world, self.fixtures.setting(society, 0))
    }

    fn thoughts(&self, agent: AgentId, society: &Society, now: Tick) -> Thoughts {
        self.state.thoughts(agent, self.fixtures.setting(society, now))
    }

    fn coordinators(&self, society: &Society, now: Tick) -> Vec<TeamView> {
        self.state.crews.iter().map(|crew| crew.view(self.fixtures.setting(society, now))).collect()
    }
}

impl Fixtures {
    fn setting<'a>(&'a self, society: &'a Society, now: Tick) -> Setting<'a> {
        Setting { now, map: &self.map, society, natures: &self.natures }
    }
}

impl State {
    fn perceive(&mut self, setting: Setting) {
        for agent in setting.present() {
            let brain = &mut self.brains[agent.index()];
            let is_startled = std::mem::take(&mut self.world.bodies[agent.index()].startled);
            brain.member.willing = !setting.society.is_player(agent);
            if self.world.body(agent).stunned {
                brain.member.stand_down();
                continue;
            }
            if is_startled || brain.is_due_to_look(agent, setting.now) {
                self.world.look(agent, &mut brain.member.beliefs, setting);
            }
            // It always knows where it is itself, and a script tells it where its mark is.
            let mark = brain.scripted.front().and_then(|deed| deed.target());
            for known in [agent].into_iter().chain(if let Some(Target::Agent(mark)) = mark {
                Some(mark)
            } else {
                None
            }) {
                brain.member.beliefs.learn(Belief {
                    what: self.world.sighting_of(known),
                    source: Some(agent),
                    at: setting.now,
                });
            }
        }
    }

    /// Everyone's intent, and the course that the person's agent keeps to.
    fn decide(&mut self, setting: Setting, dice: &mut Dice, news: &mut Vec<What>) -> (Vec<Intent>, Course) {
        let (society, mut course) = (setting.society, Course::Stay);
        let decide = |agent: AgentId| {
            let (brain, body) = (&mut self.brains[agent.index()], self.world.body(agent));
            if body.stunned || !society.is_present(agent) {
                brain.interrupt();
                return Intent::default();
            }
            if let Some(player) = society.player.filter(|player| player.agent == agent) {
                brain.mind.interrupt();
                let intent;
                (intent, course) = self.hands.obey(player, &mut brain.route, &self.world, setting);
                return intent;
            }
            let before = brain.quarry();
            let intent = brain.decide(agent, body, setting, dice);
            if let Some(guard) = brain.quarry().filter(|&guard| before != Some(guard)) {
                news.push(What::PursuitStarted {
                    agent: society.name(agent).to_owned(),
                    toward: society.name(guard).to_owned(),
                });
            }
            intent
        };
        (society.agents().map(decide).collect(), course)
    }

    /// Gives each team the coordinator that the scenario asks for, and each agent its coordinators.
    fn form_crews(&mut self, setting: Setting, news: &mut Vec<What>) {
        let is_coordinated = |team| setting.team(team).coordination == Coordination::Ara;
        for crew in self.crews.extract_if(.., |crew| !is_coordinated(crew.team)) {
            for plan in crew.coordinator.plans().iter().filter(|plan| plan.borrow().is_none()) {
                let (goal, skeleton) = (plan.goal, plan.skeleton().map(str::to_owned));
                news.push(
                    setting.event(crew.team, Notice { goal, skeleton, news: News::Failed(Trouble::Edited) }),
                );
            }
            for &agent in &crew.members {
                let member = &mut self.brains[agent.index()].member;
                *member = Member::new(agent, member.beliefs.clone());
            }
        }
        for team in setting.society.teams().filter(|&team| is_coordinated(team)) {
            if let Err(place) = self.crews.binary_search_by_key(&team, |crew| crew.team) {
                self.crews.insert(place, Crew::new(team, setting));
            }
        }
        self.crews.iter_mut().for_each(|crew| crew.adopt(setting));
        for (agent, brain) in setting.society.agents().zip(&mut self.brains) {
            let mut own = self.crews.iter().filter(|crew| crew.members.binary_search(&agent).is_ok());
            brain.silence = own.clone().map(Crew::silence).max();
            if own.all(|crew| Some(crew.team) != brain.member.coordinator()) {
                brain.member.stand_down();
            }
        }
    }
}

fn natures(society: &Society) -> Rc<[Nature]> {
    society.agents().map(|agent| Nature::of(agent, society)).collect()
}
