//! What a coordinator may know without being told, and the words for what it thinks.

use std::rc::Rc;

use glam::Vec2;
use regroup_ai::teamwork::{Knowledge, Reasoner, Situation};
use regroup_ai::{AgentId, TeamId, Tick};
use regroup_engine::event::GoalName;
use regroup_engine::society::Society;
use regroup_engine::teams::Phrasebook;

use super::arena::Arena;
use super::nature::Nature;
use super::picture::Picture;
use super::thoughts::obstacle;
use super::vocabulary::{Reason, Tactics, Target, Task, TeamGoal};
use super::words::{Noun, TeamGoalKind};
use super::world::World;

/// All that follows from the scenario and the roles, and nothing of where anything is now.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    now: Tick,
    society: &'a Society,
    arena: &'a Arena,
    natures: &'a [Rc<Nature>],
}

impl<'a> Setting<'a> {
    pub fn new(world: &'a World, society: &'a Society, now: Tick) -> Self {
        Self { now, society, arena: &world.arena, natures: &world.natures }
    }

    fn picture(self, knowledge: &'a Knowledge<Tactics>) -> Picture<'a> {
        Picture { knowledge, society: self.society, arena: self.arena, natures: self.natures }
    }

    fn team(&self, team: TeamId) -> &str {
        self.society.team_name(team)
    }
}

impl Reasoner<Tactics> for Setting<'_> {
    fn reason<'a>(&'a self, knowledge: &'a Knowledge<Tactics>) -> impl Situation<Tactics> + 'a {
        self.picture(knowledge)
    }
}

impl Phrasebook<Tactics> for Setting<'_> {
    fn society(&self) -> &Society {
        self.society
    }

    fn now(&self) -> Tick {
        self.now
    }

    fn goal(&self, goal: &TeamGoal) -> GoalName {
        let about = match goal.about {
            Target::Base(team) => self.team(team),
            Target::Agent(agent) => self.society.name(agent),
        };
        match goal.kind {
            TeamGoalKind::Recover => GoalName::phrased(goal.kind.into(), about, &format!("{about}’s flag")),
            kind => GoalName::new(kind.into(), about),
        }
    }

    fn task(&self, task: &Task, ward: Option<AgentId>) -> String {
        let ward = ward.map_or("its ward", |ward| self.society.name(ward));
        match *task {
            Task::Take(base) => format!("take one of {}’s flags", self.team(base)),
            Task::Plant => "bring the flag home".to_owned(),
            Task::Attack(agent) => format!("attack {}", self.name(agent)),
            Task::GoTo(Target::Base(base)) => format!("go to {}’s base", self.team(base)),
            Task::GoTo(Target::Agent(agent)) => format!("go to {}", self.name(agent)),
            Task::Shield => format!("shield {ward}"),
            Task::DrawFire => format!("draw fire from {ward}"),
            Task::Follow => format!("go with {ward}"),
        }
    }

    fn why_not(&self, reason: &Reason) -> String {
        match reason {
            Reason::Hindered(hindrance) => obstacle(*hindrance).to_string(),
            Reason::Condition(text) => format!("its condition “{text}” does not hold"),
            Reason::Unbound(Noun::Thief) => "no opponent carries such a flag".to_owned(),
            Reason::Unbound(Noun::Guard) => "no shooter guards the base".to_owned(),
            Reason::Unbound(noun) => format!("this goal has no {}", <&str>::from(noun)),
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
        let picture = self.picture(known);
        let person = picture.pose(self.society.player?.agent)?;
        picture.site(person.at, task.toward(ward))
    }

    fn metres_left(
        &self,
        known: &Knowledge<Tactics>,
        agent: AgentId,
        task: &Task,
        ward: Option<AgentId>,
    ) -> Option<f32> {
        let picture = self.picture(known);
        picture.way(agent, picture.pose(agent)?.at, task.toward(ward))
    }
}
