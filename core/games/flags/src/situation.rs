//! A team's coordinator, as the scenario's rules and the game's scores make it.

use regroup_ai::AgentId;
use regroup_ai::teamwork::plans::{SideTask, SkeletonTask};
use regroup_ai::teamwork::{Grounding, Situation, Skeleton, Standing, TaskGraph};
use regroup_engine::rule::{Test, Who, is_doing};
use regroup_engine::scenario::OptionRule;
use regroup_engine::society::OPPOSING;
use regroup_engine::time::{DT, ticks};

use super::picture::Picture;
use super::vocabulary::{Binding, Reason, Tactics, Target, Task, TeamGoal};
use super::words::{Noun, TeamGoalKind, Verb};

impl Situation<Tactics> for Picture<'_> {
    fn side_task(&self, rule: &OptionRule, goal: &TeamGoal) -> Option<SideTask<Tactics>> {
        let (borrow, Target::Agent(opponent)) = (rule.borrow?, goal.about) else { return None };
        let task = Task::Attack(opponent);
        let is_in_time = |&agent: &AgentId| {
            let metres = self.pose(agent).and_then(|pose| self.way(agent, pose.at, task));
            metres
                .zip(rule.within)
                .is_none_or(|(metres, seconds)| metres <= seconds * self.nature(agent).stride / DT)
        };
        let candidates = self.knowledge.reports.teammates().filter(is_in_time).collect();
        Some(SideTask::new(task, borrow, candidates))
    }

    fn goals(&self, kind: &str, each: &regroup_ai::rules::Who) -> Vec<TeamGoal> {
        self.each(each.into()).into_iter().filter_map(|about| self.goal(kind, about)).collect()
    }

    fn holds(&self, test: &regroup_ai::rules::Test, goal: &TeamGoal) -> Option<bool> {
        Some(self.meets(test.into(), goal.about))
    }

    fn work(&self) -> u64 {
        self.society.meter.reading()
    }

    /// A base's value is the number of its flags that are to be had, and the way leads to the nearest.
    fn value(&self, goal: &TeamGoal) -> f32 {
        match goal.about {
            Target::Base(base) => self.loot(base).chain(self.in_hand(base)).count() as f32,
            agent => self.place(agent).into_iter().count() as f32,
        }
    }

    fn distance(&self, goal: &TeamGoal) -> f32 {
        let places: Vec<_> = match goal.about {
            Target::Base(base) => self.loot(base).chain(self.in_hand(base)).map(|flag| flag.at).collect(),
            agent => self.place(agent).into_iter().collect(),
        };
        let members = self.knowledge.reports.teammates().filter(|&agent| self.runs_for_us(agent));
        self.society.meter.charge(places.len() * self.knowledge.reports.teammates().count(), 2);
        let ways = members
            .filter_map(|agent| self.pose(agent))
            .flat_map(|pose| places.iter().map(move |place| place.distance(pose.at)));
        ways.reduce(f32::min).unwrap_or(0.0)
    }

    fn standing(&self, goal: &TeamGoal) -> Standing {
        let is_open = match goal.about {
            Target::Base(base) if self.haul(base) > goal.haul => return Standing::Met,
            Target::Agent(agent) if self.is_seen_down(agent) => return Standing::Met,
            Target::Base(base) => {
                let is_within_grasp = self.loot(base).chain(self.in_hand(base)).next().is_some();
                match goal.kind {
                    TeamGoalKind::Recover => is_within_grasp || self.thief(base).is_some(),
                    _ => is_within_grasp && self.society.holds(self.team(), OPPOSING, base),
                }
            }
            Target::Agent(agent) => self.opponents().any(|(opponent, _)| opponent == agent),
        };
        if is_open { Standing::Open } else { Standing::Moot }
    }

    fn ground(
        &self,
        skeleton: &Skeleton,
        goal: &TeamGoal,
        before: Option<&Binding>,
    ) -> Result<Grounding<Tactics>, Reason> {
        let Target::Base(base) = goal.about else { return Err(Reason::Unbound(Noun::Base)) };
        let binding =
            before.copied().unwrap_or_else(|| Binding { thief: self.thief(base), guard: self.guard(base) });
        let bind = |outline: &SkeletonTask| {
            let target = |noun| match noun {
                Noun::Flag | Noun::Base => Some(Target::Base(base)),
                Noun::Home => Some(Target::Base(self.team())),
                Noun::Thief => binding.thief.map(Target::Agent),
                Noun::Guard => binding.guard.map(Target::Agent),
            };
            let target = outline.target.parse().ok().map(|noun| target(noun).ok_or(Reason::Unbound(noun)));
            Ok(vec![match (outline.verb.parse(), target.transpose()?) {
                (Ok(Verb::Take), _) => Task::Take(base),
                (Ok(Verb::Plant), _) => Task::Plant,
                (Ok(Verb::Shield), _) => Task::Shield,
                (Ok(Verb::DrawFire), _) => Task::DrawFire,
                (Ok(Verb::Attack), Some(Target::Agent(opponent))) => Task::Attack(opponent),
                (_, Some(target)) => Task::GoTo(target),
                (_, None) => Task::Follow,
            }])
        };
        let graph = TaskGraph::from_skeleton(skeleton, bind)?;
        let count = |wanted| graph.tasks.iter().filter(|own| own.task == wanted).count();
        let from_thief = binding.thief.map_or(0, |thief| count(Task::Attack(thief)).min(1));
        let flags = self.loot(base).chain(self.in_hand(base)).count() + from_thief;
        if before.is_none() && count(Task::Take(base)) > flags {
            return Err(Reason::TooFewFlags(flags as u32));
        }
        Ok(Grounding::new(graph, binding))
    }

    fn ability(&self, agent: AgentId, task: &Task) -> f32 {
        self.skill(agent, *task)
    }

    fn opportunity(&self, agent: AgentId, task: &Task, assumed: &[&Task]) -> Result<f32, Reason> {
        self.prospect(agent, *task, assumed)
    }

    fn nearness(&self, agent: AgentId, task: &Task, ward: Option<AgentId>, _: &[&Task]) -> Option<f32> {
        // Within range, an attack gets on by the harm that it does.
        let health = if let Task::Attack(target) = *task { self.pose(target)?.health } else { 0.0 };
        self.way(agent, self.pose(agent)?.at, task.toward(ward)).map(|metres| -metres - health / 100.0)
    }

    fn lasts(&self, task: &Task, done_by: AgentId) -> bool {
        match task {
            Task::Take(_) => {
                self.knowledge.reports.is_teammate(done_by)
                    && !self.is_down(done_by)
                    && self.load(done_by).is_some()
            }
            _ => true,
        }
    }

    fn is_seen_down(&self, agent: AgentId) -> bool {
        Picture::is_seen_down(*self, agent)
    }
}

impl Picture<'_> {
    fn each(&self, who: Who) -> Vec<Target> {
        self.society.meter.charge(self.natures.len(), 20);
        match who {
            Who::Thing(thing) if thing.parse() == Ok(Noun::Base) => {
                self.arena.teams().map(Target::Base).collect()
            }
            _ => {
                let agents =
                    self.society.agents().filter(|&agent| who.covers(agent, self.team(), self.society));
                agents.map(Target::Agent).collect()
            }
        }
    }

    fn meets(&self, test: Test, subject: Target) -> bool {
        match (test, subject) {
            (Test::After(seconds), _) => self.knowledge.now >= ticks(seconds),
            (Test::State(state), _) => state.parse().is_ok_and(|state| self.is(state, subject)),
            (Test::Doing(task), Target::Agent(agent)) => is_doing(self.knowledge.reports.latest(agent), task),
            (Test::Doing(_) | Test::In(_), _) => false,
        }
    }

    fn goal(&self, kind: &str, about: Target) -> Option<TeamGoal> {
        let (kind, has_home) = (kind.parse().ok()?, self.arena.base_of(self.team()).is_some());
        let haul = match (kind, about) {
            (TeamGoalKind::Raid, Target::Base(base)) if has_home && base != self.team() => self.haul(base),
            (TeamGoalKind::Recover, Target::Base(base)) if base == self.team() => self.haul(base),
            (TeamGoalKind::Stop, Target::Agent(_)) => 0,
            _ => return None,
        };
        Some(TeamGoal { kind, about, haul })
    }
}
