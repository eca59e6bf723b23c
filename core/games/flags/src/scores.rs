//! The two halves of an agent's score for a task: its ability, and its opportunity.

use glam::Vec2;
use regroup_ai::AgentId;
use regroup_ai::roles::Party;
use regroup_engine::time::DT;

use super::picture::Picture;
use super::vocabulary::{Reason, Target, Task};
use super::words::{ActionKind, Weapon};
use crate::setup::FlagsSetup;

/// Seconds at which the length of a way costs half of what it ever can.
const LONG_WAY: f32 = 6.0;
/// Metres from a task's place within which an armed opponent is a danger.
const DANGER_RADIUS: f32 = 15.0;

impl Picture<'_> {
    /// An ally from another team would plant a flag in its own base, so it helps in other ways.
    pub fn runs_for_us(self, agent: AgentId) -> bool {
        self.society.team_of(agent) == self.team() && self.nature(agent).can(ActionKind::TakeFlag)
    }

    /// Its grade at the action behind the task's verb.
    pub fn skill(self, agent: AgentId, task: Task) -> f32 {
        let nature = self.nature(agent);
        match task {
            Task::Take(_) | Task::Plant if !self.runs_for_us(agent) => 0.0,
            Task::Take(_) => nature.grade(ActionKind::TakeFlag),
            Task::Plant => nature.grade(ActionKind::PlantFlag),
            Task::Attack(target) => self
                .weapons_against(agent, target)
                .map(|weapon| nature.grade(weapon.action()))
                .fold(0.0, f32::max),
            Task::Shield => nature.grade(ActionKind::Shield),
            // Nobody shoots at one who absorbs bullets.
            Task::DrawFire if nature.absorbs_bullets() => 0.0,
            Task::DrawFire | Task::GoTo(_) | Task::Follow => nature.grade(ActionKind::Walk),
        }
    }

    /// How soon and how safely it could do the task, once the `assumed` ones are done.
    pub fn prospect(self, agent: AgentId, task: Task, assumed: &[&Task]) -> Result<f32, Reason> {
        let (pose, nature) = (self.pose(agent).ok_or(Reason::OutOfSight)?, self.nature(agent));
        let will = |test: fn(&Task) -> bool| assumed.iter().any(|task| test(task));
        let load = self.load(agent).filter(|_| !will(|task| *task == Task::Plant));
        let holds = |roles, toward: Party| self.society.relations.roles(agent, toward).overlaps(roles);
        match (task, load) {
            (Task::Take(base), Some(flag)) if flag.from == base => return Ok(1.0),
            // Who plants is settled by who took the flag.
            (Task::Plant, None) if will(|task| matches!(task, Task::Take(_))) => return Ok(1.0),
            (Task::Plant, None) => return Err(Reason::HandsEmpty),
            (Task::Plant | Task::GoTo(_), _) => {}
            (_, Some(_)) => return Err(Reason::HandsFull),
            (Task::Take(base), _) if base != self.team() && !holds(nature.robs, base.into()) => {
                return Err(Reason::NoLicence);
            }
            (Task::Take(base), _)
                if self.loot(base).next().is_none() && !will(|task| matches!(task, Task::Attack(_))) =>
            {
                return Err(Reason::TooFewFlags(0));
            }
            (Task::Attack(target), _) if !holds(nature.harms, target.into()) => {
                return Err(Reason::NoLicence);
            }
            _ => {}
        }
        let metres = self.way(agent, pose.at, task).unwrap_or(0.0);
        let seconds = metres * DT / nature.stride.max(f32::EPSILON);
        let site = self.site(pose.at, task).unwrap_or(pose.at);
        // A carrier has no choice but to go home, whoever waits there.
        let danger = if task == Task::Plant { 0.0 } else { self.danger(agent, site, pose.health) };
        let weights = &self.society.scenario.teams[self.society.team_name(self.team())];
        Ok((1.0 - weights.distance_weight * seconds / (seconds + LONG_WAY) - weights.danger_weight * danger)
            .max(0.0))
    }

    /// The metres that it must walk to set about a task, if that has a place yet.
    pub fn way(self, agent: AgentId, from: Vec2, task: Task) -> Option<f32> {
        let range = match task {
            Task::Attack(target) => {
                let ranges = self
                    .weapons_against(agent, target)
                    .map(|weapon| weapon.range(FlagsSetup::of(&self.society.scenario)));
                ranges.fold(0.0, f32::max)
            }
            _ => 0.0,
        };
        self.site(from, task).map(|site| (site.distance(from) - range).max(0.0))
    }

    /// Where a task is done by one who starts from a place. A task with a ward has none of its own.
    pub fn site(self, from: Vec2, task: Task) -> Option<Vec2> {
        match task {
            Task::Take(base) => super::nearest(self.loot(base).map(|flag| (flag.at.distance(from), flag.at))),
            Task::Plant => self.place(Target::Base(self.team())),
            Task::Attack(target) => self.place(Target::Agent(target)),
            Task::GoTo(target) => self.place(target),
            Task::Shield | Task::DrawFire | Task::Follow => None,
        }
    }

    /// From 0 to 1: the share of its health that one hit from each opponent near a place would take.
    fn danger(self, agent: AgentId, place: Vec2, health: f32) -> f32 {
        let near = self.opponents().filter(|(_, pose)| pose.at.distance(place) < DANGER_RADIUS);
        let weapons = near.flat_map(|(opponent, _)| self.weapons_against(opponent, agent));
        let damage: f32 = weapons.map(|weapon| weapon.damage(FlagsSetup::of(&self.society.scenario))).sum();
        (damage / health).min(1.0)
    }

    fn weapons_against(self, agent: AgentId, target: AgentId) -> impl Iterator<Item = Weapon> {
        let is_bullet_proof = self.nature(target).absorbs_bullets();
        self.nature(agent).weapons().filter(move |&weapon| !(is_bullet_proof && weapon == Weapon::Bullet))
    }
}
