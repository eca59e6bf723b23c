//! Joins a coordinator to its game: what it reasons over, and the words for what it thinks.

use glam::Vec2;
use regroup_ai::teamwork::{Knowledge, Reasoner, Situation};
use regroup_ai::{AgentId, Tick};
use regroup_engine::event::GoalName;
use regroup_engine::society::Society;
use regroup_engine::teams::Phrasebook;

use super::believed_world::BelievedWorld;
use super::verbs::Task;
use super::vocabulary::{Reason, Tactics, Target, TeamGoal};
use crate::actions::explain;
use crate::setting::Setting;

#[derive(Clone, Copy)]
pub struct TeamReasoner<'a> {
    pub setting: &'a Setting,
    pub society: &'a Society,
    pub now: Tick,
}

impl<'a> TeamReasoner<'a> {
    fn believed(self, knowledge: &'a Knowledge<Tactics>) -> BelievedWorld<'a> {
        BelievedWorld { knowledge, society: self.society, setting: self.setting }
    }
}

impl Reasoner<Tactics> for TeamReasoner<'_> {
    fn reason<'a>(&'a self, knowledge: &'a Knowledge<Tactics>) -> impl Situation<Tactics> + 'a {
        self.believed(knowledge)
    }
}

impl Phrasebook<Tactics> for TeamReasoner<'_> {
    fn society(&self) -> &Society {
        self.society
    }

    fn now(&self) -> Tick {
        self.now
    }

    fn goal(&self, goal: &TeamGoal) -> GoalName {
        let about = match goal.about {
            Target::Base(team) => self.society.team_name(team),
            Target::Agent(agent) => self.society.name(agent),
        };
        (goal.kind.definition().name)(goal.kind.into(), about)
    }

    fn task(&self, task: &Task, ward: Option<AgentId>) -> String {
        task.phrase(self.society, ward.map_or("its ward", |ward| self.society.name(ward)))
    }

    fn why_not(&self, reason: &Reason) -> String {
        match reason {
            Reason::NoPlan(obstacle) => explain(*obstacle).to_string(),
            Reason::Condition(text) => format!("its condition “{text}” does not hold"),
            Reason::Unbound(noun) => noun.definition().missing.to_owned(),
            Reason::TooFewFlags(0) => "there is no flag to take".to_owned(),
            Reason::TooFewFlags(1) => "there is only one flag to take".to_owned(),
            Reason::TooFewFlags(flags) => format!("there are only {flags} flags to take"),
            Reason::HandsFull => "another flag is in hand".to_owned(),
            Reason::HandsEmpty => "no flag is in hand".to_owned(),
            Reason::NoLicence => "no role allows it".to_owned(),
            Reason::OutOfSight => "someone it needs is out of sight".to_owned(),
        }
    }

    fn unmet_condition(&self, text: &str) -> String {
        self.why_not(&Reason::Condition(text.to_owned()))
    }

    fn is_other_case(reason: &Reason) -> bool {
        matches!(reason, Reason::Condition(_) | Reason::TooFewFlags(_))
    }

    fn place(&self, known: &Knowledge<Tactics>, task: &Task, ward: Option<AgentId>) -> Option<Vec2> {
        let believed = self.believed(known);
        let person = believed.pose(self.society.player?.agent)?;
        task.toward(ward).site(believed, person.at)
    }

    fn metres_left(
        &self,
        known: &Knowledge<Tactics>,
        agent: AgentId,
        task: &Task,
        ward: Option<AgentId>,
    ) -> Option<f32> {
        let believed = self.believed(known);
        believed.way(agent, believed.pose(agent)?.at, task.toward(ward))
    }
}
