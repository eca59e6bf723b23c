//! Treasure Hunt, the game of *Teamwork in Adversarial Video Games*: a crew steals, and a guard stuns.

mod brain;
mod bystanding;
pub mod event;
mod grounding;
mod guarding;
mod map;
pub mod map_editor;
mod measures;
mod outlook;
mod perception;
mod person;
mod phrases;
mod picture;
mod pool;
mod remarks;
mod route;
mod score;
mod script;
mod setting;
pub mod setup;
mod situation;
mod survey;
mod turns;
pub mod view;
mod views;
mod vocabulary;
mod words;
mod world;

use std::rc::Rc;

use brain::Brain;
use map::Map;
use person::Hands;
use regroup_ai::roles::Party;
use regroup_ai::teamwork::{Presence, Teamwork};
use regroup_ai::{AgentId, TeamId, Tick};
use regroup_engine::catalog::{GameKind, Table};
use regroup_engine::command::Fault;
use regroup_engine::event::{Cause, Ending, EventKind};
use regroup_engine::game::{Game, Truth, Turn, Views};
use regroup_engine::meter::Rota;
use regroup_engine::presets;
use regroup_engine::problem::{Mistake, dotted};
use regroup_engine::rng::Rng;
use regroup_engine::scenario::Scenario;
use regroup_engine::society::{Course, Society};
use regroup_engine::survey::{Activity, Errand, Steps};
use regroup_engine::teams::{self, TeamViews, Teams};
use regroup_engine::view::{BeliefView, Board, Cast, Description, Floor, Prop, Scene, Score, Thoughts};
use serde::Serialize;
use setting::{Nature, Setting};
use setup::HuntSetup;
use vocabulary::{Action, Heist, Intent, Target};
use words::{RoleGoal, Skill};
use world::World;

use crate::event::HuntEvent;

pub static HUNT: GameKind = GameKind {
    name: "hunt",
    title: "Treasure Hunt",
    table: Table::of::<HuntSetup>(),
    body_keys: &["at", "field_of_vision"],
    words: words::lexicon,
    mistakes,
    start: |society, rng| Box::new(Hunt::new(society, rng)),
    events: EventKind::blanks::<HuntEvent>,
    measures: measures::MEASURES,
    presets: presets![
        "hunt" 1 2,
        "hunt-quiet" 1 2,
        "hunt-pursuit" 1 2,
        "hunt-revive" 1 2,
        "hunt-plan-b" 1 2,
        "hunt-new-team" 1 2,
        "hunt-guarded" 1 2,
        "hunt-rivals" 1 2,
        "hunt-big-crew" 1 2,
        "hunt-gang" 1 2,
        "hunt-museum" 1 2,
        "hunt-orkin" 1 2,
        "level-1" 1 2,
        "level-2" 1 2,
        "level-3" 1 2,
        "level-4" 1 2,
        "level-5" 1 2,
        "level-6" 1 2,
    ],
};

#[derive(Clone)]
struct Hunt {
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
    teamwork: Teamwork<Heist>,
    hands: Hands,
    /// The script's rules that have had their turn.
    fired: Vec<String>,
    getaway: score::Getaway,
    #[serde(skip)]
    steps: Steps<Action>,
    rotas: Rotas,
}

/// In a throng or on a large map, these take turns.
#[derive(Clone, Default, Serialize)]
struct Rotas {
    script: Rota,
    looking: Rota,
    deciding: Rota,
}

/// For looking and for deciding, each.
const STEPS_A_TICK: u64 = 15_000_000;

fn mistakes(scenario: &Scenario) -> Vec<Mistake> {
    ground_tasks(scenario).into_iter().chain(Map::read(scenario).err().unwrap_or_default()).collect()
}

/// Tasks of one plan, once each plate of a door has its own.
const MOST_GROUND_TASKS: u64 = 320;

/// A task with a plate for its target becomes one for each plate of the door.
fn ground_tasks(scenario: &Scenario) -> Option<Mistake> {
    let (door, lock) = HuntSetup::of(scenario).doors.iter().max_by_key(|(_, door)| door.plates.len())?;
    scenario.plans.iter().find_map(|(name, plan)| {
        let copies = |target: &str| if target == "plate" { lock.plates.len() as u64 } else { 1 };
        let (count, limit) = (plan.tasks.values().map(|task| copies(&task.target)).sum::<u64>(), MOST_GROUND_TASKS);
        let plates = dotted(&["hunt", "doors", door, "plates"].map(str::to_owned));
        let message = format!(
            "These are too large together: this plan's tasks, {plates}. With one for each plate there would be \
             {count} tasks, and the limit is {limit}."
        );
        (count > limit).then(|| Mistake::at(&["plans", name, "tasks"], message))
    })
}

impl Hunt {
    pub fn new(society: &Society, rng: &mut Rng) -> Self {
        let mut map = Map::read(&society.scenario).expect("a document's scenario has no mistakes");
        map.meter = society.meter.clone();
        let fixtures = Fixtures { map: Rc::new(map), natures: natures(society) };
        let setting = fixtures.setting(society, 0);
        let mut state = State {
            world: World::new(setting, rng),
            brains: society.agents().map(|_| Brain::new(rng)).collect(),
            teamwork: Teamwork::new(perception::briefing(setting.map), rng.below(u32::MAX).into()),
            hands: Hands::default(),
            fired: Vec::new(),
            getaway: score::Getaway::default(),
            steps: Steps::default(),
            rotas: Rotas::default(),
        };
        state.form_crews(setting);
        Self { fixtures, state }
    }

    fn locked_treasures(&self) -> u32 {
        self.state.locked_treasures(&self.fixtures.map)
    }

    /// Lends out the state with its setting, and puts what happens on record.
    fn change<T>(
        &mut self,
        turn: &mut Turn,
        change: impl FnOnce(&mut State, Setting, &mut Rng, &mut Vec<EventKind>) -> T,
    ) -> T {
        let mut news = Vec::new();
        let result =
            change(&mut self.state, self.fixtures.setting(turn.society, turn.now), turn.rng, &mut news);
        news.into_iter().for_each(|what| turn.emit(what));
        result
    }
}

impl Game for Hunt {
    fn step(&mut self, turn: &mut Turn) {
        let trace = turn.trace.take();
        let course = self.change(turn, |state, setting, rng, news| {
            setting.map.open_bill();
            script::run(
                &mut state.fired,
                &mut state.rotas.script,
                &mut state.brains,
                &state.teamwork,
                &state.world,
                setting,
            );
            state.perceive(setting);
            news.extend(teams::update(&mut state.teamwork, &setting, trace));
            let (intents, course) = state.decide(setting, rng, news);
            state.note_steps();
            state.world.advance(&intents, setting, news);
            state.getaway.update(&state.world, setting);
            course
        });
        if let Some(player) = &mut turn.society.player {
            player.course = course;
        }
    }

    fn adopt(&mut self, turn: &mut Turn) {
        let before = std::mem::replace(&mut self.fixtures.natures, natures(turn.society));
        for ((brain, old), new) in self.state.brains.iter_mut().zip(&*before).zip(&*self.fixtures.natures) {
            if !old.has_actions_of(new) {
                brain.interrupt();
            }
        }
        for agent in turn.society.agents().filter(|&agent| !turn.society.is_present(agent)) {
            self.state.world.drop_all(agent);
        }
        self.regroup(turn);
    }

    fn regroup(&mut self, turn: &mut Turn) {
        self.change(turn, |state, setting, _, _| {
            state.brains.iter_mut().for_each(Brain::reconsider);
            state.world.count_heads(setting);
            state.form_crews(setting);
        });
    }

    fn truth<'a>(&'a self, society: &'a Society, now: Tick) -> Truth<'a> {
        script::truth(&self.state.teamwork, &self.state.world, self.fixtures.setting(society, now))
    }

    fn set_down(&mut self, agent: AgentId, is_down: bool, turn: &mut Turn) {
        self.change(turn, |state, setting, _, news| {
            state.world.set_stunned(agent, is_down, Cause::Fault, setting, news)
        });
    }

    fn tamper(&mut self, fault: &Fault, in_force: bool, turn: &mut Turn) -> bool {
        self.change(turn, |state, setting, _, _| state.world.tamper(fault, in_force, setting))
    }

    fn teams(&self) -> Option<&dyn Teams> {
        Some(&self.state.teamwork)
    }

    fn teams_mut(&mut self) -> Option<&mut dyn Teams> {
        Some(&mut self.state.teamwork)
    }

    fn verdict(&self, society: &Society, time_is_up: bool) -> Option<(Option<TeamId>, Ending)> {
        self.state.getaway.verdict(&self.state.world, self.fixtures.setting(society, 0), time_is_up)
    }

    fn encode(&self) -> Vec<u8> {
        regroup_engine::encoding::encode(&self.state)
    }
}

impl Views for Hunt {
    fn size(&self) -> usize {
        let routes = self.state.brains.iter().map(|brain| size_of_val(&brain.route.corners[..]));
        size_of_val(&self.state.world.items[..]) + routes.sum::<usize>()
    }

    fn contenders(&self, society: &Society) -> Vec<TeamId> {
        survey::contenders(self.fixtures.setting(society, 0))
    }

    fn survey(&self, society: &Society) -> Vec<Activity> {
        self.state.survey(self.fixtures.setting(society, 0))
    }

    fn metres_to(&self, agent: AgentId, errand: Errand, society: &Society) -> Option<f32> {
        self.state.metres_to(agent, errand, self.fixtures.setting(society, 0))
    }

    fn actions_begun(&self) -> u32 {
        self.state.steps.begun
    }

    fn floor(&self, _: &Society) -> Floor {
        Floor { walls: self.fixtures.map.walls(), ..Floor::default() }
    }

    fn describe(&self, scene: &Scene, board: &Board, cast: &Cast) -> Description {
        let (board, detail) = board.of().zip(scene.detail.of()).expect("both are this game's");
        views::describe(cast, board, &scene.figures, detail)
    }

    fn board(&self, society: &Society) -> Board {
        Board::new(views::board(self.fixtures.setting(society, 0)))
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

    fn believed(&self, believer: Party, society: &Society, now: Tick) -> Option<(Scene, Vec<BeliefView>)> {
        self.state.believed(believer, self.fixtures.setting(society, now))
    }

    fn team_views<'a>(&'a self, society: &'a Society, now: Tick) -> Option<Box<dyn TeamViews + 'a>> {
        Some(teams::views(&self.state.teamwork, self.fixtures.setting(society, now)))
    }

    fn subordinates(&self, of: AgentId, society: &Society) -> Vec<AgentId> {
        let setting = self.fixtures.setting(society, 0);
        if setting.nature(of).has(Skill::Order) { setting.subordinates(of).collect() } else { Vec::new() }
    }

    fn props(&self, society: &Society) -> Vec<Prop> {
        self.state.world.props(self.fixtures.setting(society, 0))
    }
}

impl Fixtures {
    fn setting<'a>(&'a self, society: &'a Society, now: Tick) -> Setting<'a> {
        Setting {
            now,
            setup: HuntSetup::of(&society.scenario),
            map: &self.map,
            society,
            natures: &self.natures,
        }
    }
}

impl State {
    fn perceive(&mut self, setting: Setting) {
        for (hearer, said) in std::mem::take(&mut self.world.speech) {
            self.teamwork.member_mut(hearer).observe(setting.now, [said]);
            self.brains[hearer.index()].reconsider();
        }
        let allowance = setting.society.meter.allow(STEPS_A_TICK);
        for (number, has_time) in self.rotas.looking.turns(self.brains.len(), allowance) {
            let agent = AgentId(number as u16);
            let (brain, member) = (&self.brains[agent.index()], self.teamwork.member_mut(agent));
            let is_startled = std::mem::take(&mut self.world.bodies[agent.index()].startled);
            member.set_presence(teams::presence(agent, self.world.body(agent).stunned, setting.society));
            if member.presence() == Presence::Down {
                continue;
            }
            match is_startled || brain.is_due_to_look(agent, setting.now) {
                true if has_time => member
                    .observe(setting.now, self.world.look(agent, member.beliefs(), brain.silence, setting)),
                is_due => self.world.bodies[number].startled = is_due,
            }
            // It always knows where it is itself, and a script tells it where its mark is.
            member.observe(setting.now, [self.world.sighting_of(agent)]);
            if let Some(Target::Agent(mark)) = brain.agent.given().next().and_then(|goal| goal.deed.target())
            {
                member.observe(setting.now, [self.world.sighting_of(mark)]);
            }
        }
    }

    /// Everyone's intent, and the course that the person's agent keeps to.
    fn decide(
        &mut self,
        setting: Setting,
        rng: &mut Rng,
        news: &mut Vec<EventKind>,
    ) -> (Vec<Intent>, Course) {
        let (society, mut course) = (setting.society, Course::Stay);
        let mut decide = |agent: AgentId, has_time: bool| {
            let (brain, body) = (&mut self.brains[agent.index()], self.world.body(agent));
            let member = self.teamwork.member_mut(agent);
            if member.presence() == Presence::Down {
                brain.interrupt();
                return Intent::default();
            }
            if let Some(player) = society.player.filter(|player| player.agent == agent) {
                // The agent's own mind follows along, to see how its task is going and to witness a theft.
                let is_onlooker = setting.goals_of(agent).any(|(&goal, _)| goal == RoleGoal::Escape);
                if is_onlooker || member.unfinished().next().is_some() {
                    let before = brain.stance();
                    brain.decide(agent, body, member, setting, rng);
                    let remark = brain.remark(before, agent, setting);
                    news.extend(
                        remark.filter(|what| matches!(what, HuntEvent::Witnessed { .. })).map(Into::into),
                    );
                } else {
                    brain.interrupt();
                }
                let intent;
                (intent, course) = self.hands.obey(player, &self.world, setting);
                return intent;
            }
            if !has_time {
                return brain.carry_on(agent, setting.now);
            }
            let before = brain.stance();
            brain.intent = brain.decide(agent, body, member, setting, rng);
            news.extend(brain.remark(before, agent, setting).map(Into::into));
            brain.intent
        };
        let mut intents = vec![Intent::default(); self.world.bodies.len()];
        for (number, has_time) in self.rotas.deciding.turns(intents.len(), society.meter.allow(STEPS_A_TICK))
        {
            society.meter.charge(usize::from(has_time), 800);
            intents[number] = decide(AgentId(number as u16), has_time);
        }
        (intents, course)
    }

    fn form_crews(&mut self, setting: Setting) {
        teams::adopt(&mut self.teamwork, setting.society);
        self.teamwork.brief(|agent| self.world.roll_call(agent));
        for (agent, brain) in setting.society.agents().zip(&mut self.brains) {
            brain.silence = teams::teams_of(agent, &self.teamwork)
                .map(|team| teams::relayed_silence(setting.team(team)))
                .max();
        }
    }
}

fn natures(society: &Society) -> Rc<[Nature]> {
    society.agents().map(|agent| Nature::of(agent, society)).collect()
}
