//! A crew's coordinator, as the scenario's rules and the game's scores make it.

use std::cell::OnceCell;

use glam::Vec2;
use regroup_ai::AgentId;
use regroup_ai::rules::Borrow;
use regroup_ai::teamwork::plans::SideTask;
use regroup_ai::teamwork::{Grounding, Knowledge, Reasoner, Situation, Skeleton, Standing};
use regroup_engine::rule::{Test, Who};
use regroup_engine::scenario::OptionRule;
use regroup_engine::society::{OPPOSING, TEAMMATE};

use super::grounding::{self, Binding};
use super::map::Doors;
use super::picture::Picture;
use super::setting::Setting;
use super::turns::{self, Budget};
use super::vocabulary::{Deed, Fact, Heist, Reason, Target, Task, TeamGoal};
use super::words::{State, TeamGoalKind};
use super::world::Whereabouts;

/// Metres at which the length of a way costs half of what it ever can.
const LONG_WAY: f32 = 20.0;
/// Metres from a way within which a guard is a danger.
const DANGER_RADIUS: f32 = 5.0;

/// What a coordinator deliberates with.
pub struct Council<'a> {
    pub picture: Picture<'a>,
    pub knowledge: &'a Knowledge<Heist>,
    /// For all the searches of one deliberation.
    budget: Budget,
    /// Where the guards are who were seen a moment ago. Every score needs them.
    threats: OnceCell<Vec<Vec2>>,
}

impl Reasoner<Heist> for Setting<'_> {
    fn reason<'a>(&'a self, knowledge: &'a Knowledge<Heist>) -> impl Situation<Heist> + 'a {
        self.council(knowledge)
    }
}

impl<'a> Setting<'a> {
    pub fn council(self, knowledge: &'a Knowledge<Heist>) -> Council<'a> {
        let silence = regroup_engine::teams::silence(self.team(knowledge.team));
        let picture = Picture::new(&knowledge.beliefs, knowledge.team, Some(silence), self);
        Council { picture, knowledge, budget: Budget::default(), threats: OnceCell::new() }
    }
}

impl Situation<Heist> for Council<'_> {
    fn side_task(&self, rule: &OptionRule, goal: &TeamGoal) -> Option<SideTask<Heist>> {
        let (picture, borrow) = (&self.picture, rule.borrow?);
        let (deed, helps) = match (goal.kind, goal.about) {
            (TeamGoalKind::Pursue, Target::Agent(guard)) => (Deed::Pursue(guard), None),
            (TeamGoalKind::Revive, Target::Agent(teammate)) => (Deed::Revive(teammate), Some(teammate)),
            _ => return None,
        };
        let is_in_time = |agent| {
            let metres =
                picture.position(agent).and_then(|at| picture.distance(at, goal.about, picture.unlocked));
            let range =
                rule.within.map_or(f32::INFINITY, |seconds| seconds * picture.setting.nature(agent).speed);
            metres.is_some_and(|metres| metres <= range)
        };
        let can_go =
            |&agent: &AgentId| (borrow == Borrow::Spare || !picture.is_carrying(agent)) && is_in_time(agent);
        let candidates = self.knowledge.reports.teammates().filter(can_go).collect();
        let mut side = SideTask::new(Task::new(deed), borrow, candidates);
        side.helps = helps;
        Some(side)
    }

    fn goals(&self, kind: &str, each: &regroup_ai::rules::Who) -> Vec<TeamGoal> {
        self.each(each.into()).into_iter().filter_map(|about| self.goal(kind, about)).collect()
    }

    fn holds(&self, test: &regroup_ai::rules::Test, goal: &TeamGoal) -> Option<bool> {
        Some(self.meets(test.into(), goal.about))
    }

    fn work(&self) -> u64 {
        self.picture.setting.society.meter.reading()
    }

    fn value(&self, goal: &TeamGoal) -> f32 {
        let picture = &self.picture;
        match goal.about {
            // A treasure in hand counts double, so that whoever picked it up delivers it.
            Target::Item(item) => picture.value(item) * if picture.is_for_taking(item) { 1.0 } else { 2.0 },
            _ => 0.0,
        }
    }

    fn distance(&self, goal: &TeamGoal) -> f32 {
        let picture = &self.picture;
        let members = self.knowledge.reports.teammates().filter_map(|agent| picture.position(agent));
        let distance =
            picture.place(goal.about).and_then(|place| members.map(|at| at.distance(place)).reduce(f32::min));
        distance.unwrap_or(0.0)
    }

    fn standing(&self, goal: &TeamGoal) -> Standing {
        let picture = &self.picture;
        match (goal.kind, goal.about) {
            (TeamGoalKind::Steal, Target::Item(item)) => match picture.whereabouts(item) {
                Some(Whereabouts::Spent(_, team))
                    if picture.setting.society.holds(picture.team, TEAMMATE, team) =>
                {
                    Standing::Met
                }
                _ if picture.is_within_grasp(item) || picture.is_just_missed(item) => Standing::Open,
                _ => Standing::Moot,
            },
            (TeamGoalKind::Free, Target::Agent(agent)) => match picture.position(agent) {
                Some(at) if picture.is_open(at) => Standing::Met,
                Some(_) if picture.is_teammate(agent) => Standing::Open,
                _ => Standing::Moot,
            },
            (TeamGoalKind::Pursue, Target::Agent(agent))
                if !picture.setting.society.holds(picture.team, OPPOSING, agent) =>
            {
                Standing::Moot
            }
            (TeamGoalKind::Pursue, Target::Agent(agent)) => {
                if picture.is_exposed(agent) {
                    Standing::Open
                } else {
                    Standing::Met
                }
            }
            (TeamGoalKind::Rescue, Target::Agent(agent)) if picture.position(agent).is_none() => {
                Standing::Moot
            }
            (TeamGoalKind::Revive | TeamGoalKind::Rescue, Target::Agent(agent)) => {
                if !picture.is_teammate(agent) {
                    Standing::Moot
                } else if picture.is_seen_down(agent) || (picture.is_down(agent) && !self.is_new(agent)) {
                    Standing::Open
                } else {
                    Standing::Met
                }
            }
            _ => Standing::Moot,
        }
    }

    fn ground(
        &self,
        skeleton: &Skeleton,
        goal: &TeamGoal,
        before: Option<&Binding>,
    ) -> Result<Grounding<Heist>, Reason> {
        let binding = match before {
            Some(binding) => binding.clone(),
            None => Binding::new(*goal, &self.picture)?,
        };
        Ok(Grounding::new(grounding::ground(skeleton, &binding, self.picture.setting.map)?, binding))
    }

    fn ground_for(
        &self,
        skeleton: &Skeleton,
        goal: &TeamGoal,
        agents: &[AgentId],
    ) -> Option<Grounding<Heist>> {
        let holds = |test: Test| self.meets(test, goal.about);
        turns::ground(skeleton, *goal, agents, &self.picture, holds, &self.budget)
    }

    fn ability(&self, agent: AgentId, task: &Task) -> f32 {
        self.picture.setting.ability(agent, task.deed)
    }

    fn opportunity(&self, agent: AgentId, task: &Task, assumed: &[&Task]) -> Result<f32, Reason> {
        if let Some(only) = task.only {
            return if agent == only { Ok(1.0) } else { Err(Reason::OnlyFor(only)) };
        }
        let picture = &self.picture;
        let will = |deed| assumed.iter().any(|task| task.deed == deed);
        picture.setting.society.meter.charge(picture.setting.map.plates.len() * assumed.len() + 100, 1);
        let open = self.doors_after(will);
        let mut from = picture.position(agent).ok_or(Reason::lacks(Fact::Up(agent)))?;
        match task.deed {
            Deed::Take(item) if picture.has(agent, item) => return Ok(1.0),
            Deed::Take(item) if !picture.is_for_taking(item) => {
                return Err(Reason::lacks(Fact::ForTaking(item)));
            }
            Deed::Unlock(door) if picture.is_jammed(door) => return Err(Reason::jammed(door)),
            Deed::Unlock(door) if picture.unlocked.contains(door) => return Ok(1.0),
            Deed::Unlock(door) => {
                let key = picture.setting.map.door(door).key();
                if let Some(key) = key.filter(|&key| !picture.has(agent, key) && !will(Deed::Take(key))) {
                    return Err(Reason::lacks(Fact::Has(key)));
                }
            }
            Deed::Leave(_, Some(only)) if only != agent => return Err(Reason::OnlyFor(only)),
            // Who leaves is settled by who went in, so all that counts is that there is a way out.
            Deed::Leave(room, _) => {
                let taken = picture.setting.map.treasures().find(|&item| will(Deed::Take(item)));
                from = taken.and_then(|item| picture.place(Target::Item(item))).unwrap_or(from);
                let exit = Target::OutOf(room);
                return picture
                    .destination(from, exit, open)
                    .map(|_| 1.0)
                    .ok_or(Reason::lacks(Fact::WayTo(exit)));
            }
            Deed::Pursue(guard)
                if picture.sighting(guard).is_some_and(|(_, seen)| seen.source == Some(agent)) =>
            {
                return Ok(1.0);
            }
            _ => {}
        }
        let Some(target) = task.deed.target() else { return Ok(1.0) };
        let length = picture.distance(from, target, open).ok_or(Reason::lacks(Fact::WayTo(target)))?;
        let weights = picture.setting.team(picture.team);
        let loss = weights.distance_weight * length / (length + LONG_WAY)
            + weights.danger_weight * self.danger(from, target, open);
        Ok((1.0 - loss).max(0.0))
    }

    /// Minus the metres that are left, and then the share of the work that is done.
    fn nearness(&self, agent: AgentId, task: &Task, ward: Option<AgentId>, _: &[&Task]) -> Option<f32> {
        let (picture, target) = (&self.picture, task.deed_for(ward).target()?);
        match picture.sighting(agent)? {
            (pose, _) if pose.work > 0.0 => Some(pose.work),
            (pose, _) => picture.distance(pose.at, target, picture.open.and(task.via)).map(|metres| -metres),
        }
    }

    fn lasts(&self, task: &Task, done_by: AgentId) -> bool {
        let is_with_us = self.knowledge.reports.is_teammate(done_by) && !self.picture.is_down(done_by);
        match task.deed {
            Deed::Take(item) => {
                self.picture.is_spent(item) || (self.picture.has(done_by, item) && is_with_us)
            }
            _ => true,
        }
    }

    fn is_seen_down(&self, agent: AgentId) -> bool {
        self.picture.is_seen_down(agent)
    }
}

impl Council<'_> {
    fn each(&self, who: Who) -> Vec<Target> {
        self.picture.each(who)
    }

    fn meets(&self, test: Test, subject: Target) -> bool {
        if let (Test::State(state), Target::Agent(agent)) = (test, subject)
            && state.parse() == Ok(State::Down)
            && self.is_only_mute(agent)
        {
            return false;
        }
        let report =
            if let Target::Agent(agent) = subject { self.knowledge.reports.latest(agent) } else { None };
        self.picture.holds(test, subject, report)
    }

    fn goal(&self, kind: &str, about: Target) -> Option<TeamGoal> {
        Some(TeamGoal { kind: kind.parse().ok()?, about })
    }
}

impl Council<'_> {
    /// Whether it has been seen on its feet since it fell silent, so that there is nobody to revive.
    fn is_only_mute(&self, agent: AgentId) -> bool {
        let silent_from = self
            .knowledge
            .reports
            .last_heard(agent)
            .zip(self.picture.silence)
            .map(|(heard, silence)| heard + silence);
        self.picture
            .sighting(agent)
            .zip(silent_from)
            .is_some_and(|((pose, seen), from)| !pose.stunned && !pose.is_guess && seen.at >= from)
    }

    /// Whether it has only just joined, so that old word of it is no sign of silence.
    fn is_new(&self, agent: AgentId) -> bool {
        self.knowledge.reports.latest(agent).is_none() && !self.knowledge.reports.is_silent(agent)
    }

    /// The doors that will be open once some deeds are done.
    fn doors_after(&self, will: impl Fn(Deed) -> bool) -> Doors {
        let map = self.picture.setting.map;
        let is_opened = |&door: &_| match map.door(door).plates() {
            [] => will(Deed::Unlock(door)),
            plates => plates.iter().all(|&plate| will(Deed::StandOn(plate))),
        };
        let opened = map.door_ids().filter(is_opened).filter(|&door| !self.picture.is_jammed(door));
        self.picture.unlocked.and(opened.collect())
    }

    /// From 0 to 1: how near the way passes to a guard who was seen a moment ago.
    fn danger(&self, from: Vec2, target: Target, open: Doors) -> f32 {
        let picture = &self.picture;
        let is_threat = |&other: &AgentId| {
            picture.is_exposed(other) && picture.setting.society.holds(other, OPPOSING, picture.team)
        };
        let threats = self.threats.get_or_init(|| {
            picture.agents().filter(is_threat).filter_map(|own| picture.position(own)).collect()
        });
        let trail = || picture.setting.map.trail(from, picture.destination(from, target, open)?, open);
        let Some(trail) = threats.first().and_then(|_| trail()) else { return 0.0 };
        picture.setting.society.meter.charge(threats.len() * trail.len(), 2);
        let gap = |&guard: &Vec2| trail.iter().map(|cell| cell.centre().distance(guard)).reduce(f32::min);
        let gaps = threats.iter().filter_map(gap);
        gaps.map(|gap| 1.0 - gap / DANGER_RADIUS).fold(0.0, f32::max)
    }
}
