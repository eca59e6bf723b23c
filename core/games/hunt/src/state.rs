//! All that changes in a hunt, and one tick of it.

use regroup_ai::AgentId;
use regroup_ai::teamwork::{Presence, Teamwork};
use regroup_engine::event::EventKind;
use regroup_engine::meter::Rota;
use regroup_engine::rng::Rng;
use regroup_engine::society::Course;
use regroup_engine::survey::Steps;
use regroup_engine::teams::{self, Trace};
use serde::Serialize;

use crate::actions::{Action, Intent, Work};
use crate::beliefs::{Sighting, Subject, briefing};
use crate::event::HuntEvent;
use crate::mind::AgentMind;
use crate::person::Controls;
use crate::script;
use crate::setting::{RoleGoal, Setting, Target};
use crate::team::Heist;
use crate::world::{Getaway, World};

#[derive(Clone, Serialize)]
pub struct State {
    pub world: World,
    pub minds: Vec<AgentMind>,
    pub teamwork: Teamwork<Heist>,
    work: Work,
    pub controls: Controls,
    /// The script's rules that have had their turn.
    fired: Vec<String>,
    pub getaway: Getaway,
    #[serde(skip)]
    pub steps: Steps<Action>,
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

impl State {
    pub fn new(setting: Setting, rng: &mut Rng) -> Self {
        let mut state = Self {
            world: World::new(setting, rng),
            minds: setting.society.agents().map(|_| AgentMind::new(rng)).collect(),
            teamwork: Teamwork::new(briefing(setting.map), rng.below(u32::MAX).into()),
            work: Work::default(),
            controls: Controls::default(),
            fired: Vec::new(),
            getaway: Getaway::default(),
            steps: Steps::default(),
            rotas: Rotas::default(),
        };
        state.form_crews(setting);
        state
    }

    /// One tick. Returns the course that the person's agent keeps to.
    pub fn step(
        &mut self,
        setting: Setting,
        rng: &mut Rng,
        news: &mut Vec<EventKind>,
        trace: Option<&mut Trace>,
    ) -> Course {
        setting.map.open_bill();
        script::run(
            &mut self.fired,
            &mut self.rotas.script,
            &mut self.minds,
            &self.teamwork,
            &self.world,
            setting,
        );
        self.perceive(setting);
        news.extend(teams::update(&mut self.teamwork, &setting, trace));
        let (intents, course) = self.decide(setting, rng, news);
        for (place, mind) in self.minds.iter().enumerate() {
            self.steps.note(place, mind.agent.mind().plan().next());
        }
        self.work.advance(&intents, &mut self.world, setting, news);
        self.world.advance(|agent| intents[agent.index()].motion, setting, news);
        self.getaway.update(&self.world, setting);
        course
    }

    /// Roles or teams have changed.
    pub fn regroup(&mut self, setting: Setting) {
        self.minds.iter_mut().for_each(AgentMind::reconsider);
        self.world.count_heads(setting);
        self.form_crews(setting);
    }

    fn perceive(&mut self, setting: Setting) {
        for (hearer, said) in std::mem::take(&mut self.world.speech) {
            let place = match said {
                Sighting::Errand { by, about } if by != hearer && !setting.society.is_player(by) => {
                    self.teamwork.member(by).beliefs().about(&Subject::Agent(about)).map(|belief| belief.what)
                }
                _ => None,
            };
            self.teamwork.member_mut(hearer).observe(setting.now, [said].into_iter().chain(place));
            self.minds[hearer.index()].reconsider();
        }
        let allowance = setting.society.meter.allow(STEPS_A_TICK);
        for (number, has_time) in self.rotas.looking.turns(self.minds.len(), allowance) {
            let agent = AgentId(number as u16);
            let (mind, member) = (&self.minds[agent.index()], self.teamwork.member_mut(agent));
            let is_startled = std::mem::take(&mut self.world.bodies[agent.index()].startled);
            member.set_presence(teams::presence(agent, self.world.body(agent).stunned, setting.society));
            if member.presence() == Presence::Down {
                continue;
            }
            match is_startled || mind.is_due_to_look(agent, setting.now) {
                true if has_time => member
                    .observe(setting.now, self.world.look(agent, member.beliefs(), mind.silence, setting)),
                is_due => self.world.bodies[number].startled = is_due,
            }
            // It always knows where it is itself, and a script tells it where its mark is.
            member.observe(setting.now, [self.world.sighting_of(agent)]);
            if let Some(Target::Agent(mark)) = mind.agent.given().next().and_then(|goal| goal.what.target()) {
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
            let (mind, body) = (&mut self.minds[agent.index()], self.world.body(agent));
            let member = self.teamwork.member_mut(agent);
            if member.presence() == Presence::Down {
                mind.interrupt();
                return Intent::default();
            }
            if let Some(player) = society.player.filter(|player| player.agent == agent) {
                // The agent's own mind follows along, to see how its task is going and to witness a theft.
                let is_onlooker = setting.goals_of(agent).any(|(&goal, _)| goal == RoleGoal::Escape);
                if is_onlooker || member.unfinished().next().is_some() {
                    let before = mind.focus();
                    mind.decide(agent, (body.at, body.facing), member, setting, rng);
                    let event = mind.event_since(before, agent, setting);
                    news.extend(
                        event.filter(|what| matches!(what, HuntEvent::Witnessed { .. })).map(Into::into),
                    );
                } else {
                    mind.interrupt();
                }
                let mut intent;
                (intent, course) = self.controls.obey(player, &self.world, setting);
                // Giving is not on the act key, where it would come before the door that a key is carried to.
                let next = mind.agent.mind().plan().next().copied();
                intent.action = intent.action.or(next.filter(|action| matches!(action, Action::Give(_))));
                return intent;
            }
            if !has_time {
                return mind.carry_on(agent, setting.now);
            }
            let before = mind.focus();
            mind.intent = mind.decide(agent, (body.at, body.facing), member, setting, rng);
            news.extend(mind.event_since(before, agent, setting).map(Into::into));
            mind.intent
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
        for (agent, mind) in setting.society.agents().zip(&mut self.minds) {
            mind.silence = teams::teams_of(agent, &self.teamwork)
                .map(|team| teams::relayed_silence(setting.team(team)))
                .max();
        }
    }
}
