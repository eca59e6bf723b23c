//! A coordinated team: its coordinator, and the messages between it and the members.

use std::sync::Arc;

use regroup_ai::teamwork::{Channel, Coordinator, Knowledge, Settings};
use regroup_ai::{AgentId, TeamId, Tick};
use serde::Serialize;

use super::brain::Brain;
use super::perception::briefing;
use super::picture::Picture;
use super::setting::Setting;
use super::situation::Council;
use super::vocabulary::Heist;
use super::world::World;
use crate::dice::Dice;
use crate::event::What;
use crate::society::TEAMMATE;
use crate::ticks;

#[derive(Clone, Serialize)]
pub struct Crew {
    pub team: TeamId,
    pub coordinator: Coordinator<Heist>,
    pub channel: Channel<Heist>,
    /// The coordinator's pool: whoever is a mutual teammate of the team.
    pub members: Vec<AgentId>,
}

impl Crew {
    pub fn new(team: TeamId, setting: Setting) -> Self {
        let coordinator = Coordinator::new(team, briefing(setting.map), Arc::default(), Settings::default());
        Self { team, coordinator, channel: Channel::new(0), members: Vec::new() }
    }

    /// Takes on the scenario's plans, settings and relations.
    pub fn adopt(&mut self, setting: Setting) {
        let (society, own) = (setting.society, setting.team(self.team));
        let settings = Settings {
            search: own.search,
            t_norm: own.t_norm,
            min_score: own.min_score,
            margin: society.scenario.selector.margin,
            plans_at_once: own.plans_at_once,
            repairs: own.repairs.clone(),
            heartbeat: ticks(own.heartbeat).max(1),
            silence: ticks(own.silence),
            answer_deadline: ticks(own.answer_deadline),
            task_deadline: ticks(own.task_deadline),
            cool_down: ticks(own.cool_down),
        };
        self.coordinator.revise(Arc::new(society.scenario.plans.clone()), settings);
        self.channel.delay = ticks(own.message_delay);
        let is_mutual = |&agent: &AgentId| {
            society.holds(agent, TEAMMATE, self.team) && society.holds(self.team, TEAMMATE, agent)
        };
        self.members = setting.present().filter(is_mutual).collect();
    }

    /// How old word of a member is by the time that its silence is up.
    pub fn silence(&self) -> Tick {
        self.coordinator.settings().silence + self.channel.delay
    }

    /// Delivers what has arrived, lets the members report, and updates the coordinator.
    pub fn update(
        &mut self,
        brains: &mut [Brain],
        world: &World,
        setting: Setting,
        dice: &mut Dice,
        news: &mut Vec<What>,
    ) {
        let (now, silence, loss) = (setting.now, self.silence(), setting.team(self.team).message_loss);
        let Self { coordinator, channel, members, team } = self;
        if loss > 0.0 {
            channel.lose(now, || dice.fraction() < loss);
        }
        let can_talk = |agent| members.binary_search(&agent).is_ok() && !world.body(agent).stunned;
        for envelope in channel.arrivals(now).into_iter().filter(|envelope| can_talk(envelope.agent)) {
            brains[envelope.agent.index()].member.receive(envelope, coordinator, channel);
        }
        for &agent in members.iter().filter(|&&agent| can_talk(agent)) {
            brains[agent.index()].member.report(now, coordinator, channel);
        }
        let notices =
            coordinator.update(now, members, channel, |knowledge| council(knowledge, silence, setting));
        news.extend(notices.into_iter().map(|notice| setting.event(*team, notice)));
    }

    pub fn council<'a>(&'a self, setting: Setting<'a>) -> Council<'a> {
        council(self.coordinator.knowledge(), self.silence(), setting)
    }
}

fn council<'a>(knowledge: &'a Knowledge<Heist>, silence: Tick, setting: Setting<'a>) -> Council<'a> {
    Council { picture: Picture::new(&knowledge.beliefs, knowledge.team, Some(silence), setting), knowledge }
}
