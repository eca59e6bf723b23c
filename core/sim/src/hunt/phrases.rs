//! The game's own types as words: for events, the log and the inspector.

use regroup_ai::goap::Condition;
use regroup_ai::teamwork::{News, Notice, Obstacle, Trouble};
use regroup_ai::{AgentId, TeamId};

use super::setting::Setting;
use super::vocabulary::{Act, Action, Deed, Fact, Heist, Noun, Reason, State, Target, TeamGoal};
use crate::event::{Cause, Handover, What};
use crate::rule::{Test, When};
use crate::story::the;

impl Setting<'_> {
    pub fn event(&self, team: TeamId, Notice { goal, skeleton, news }: Notice<Heist>) -> What {
        let (team, goal, plan) =
            (self.society.team_name(team).to_owned(), self.goal(goal), skeleton.unwrap_or_default());
        let names = |agents: Vec<AgentId>| {
            let mut names: Vec<String> = agents.into_iter().map(|agent| self.name(agent)).collect();
            names.sort_unstable();
            names
        };
        match news {
            News::Started(members) => What::PlanStarted { team, goal, plan, members: names(members) },
            News::Reconfigured { members, handovers, trouble } => {
                let handover = |own: regroup_ai::teamwork::Handover| Handover {
                    task: own.task,
                    from: own.from.map(|agent| self.name(agent)),
                    to: self.name(own.to),
                };
                let handovers = handovers.into_iter().map(handover).collect();
                What::Reconfigured {
                    team,
                    goal,
                    plan,
                    members: names(members),
                    handovers,
                    cause: self.cause(&trouble),
                }
            }
            News::Assigned(task, agent) => What::TaskAssigned { team, goal, task, agent: self.name(agent) },
            News::TaskDone(task, agent) => What::TaskDone { team, goal, task, agent: self.name(agent) },
            News::ReportMissed(agent) => What::ReportMissed { team, agent: self.name(agent) },
            News::Succeeded => What::PlanDone { team, goal, plan },
            News::Failed(trouble) => What::PlanFailed { team, goal, plan, cause: self.cause(&trouble) },
            News::Postponed(obstacles) => {
                What::GoalPostponed { team, goal, obstacle: self.main_obstacle(&obstacles) }
            }
            News::Borrowed { agent, paused } => {
                What::SideTaskStarted { team, goal, agent: self.name(agent), paused }
            }
        }
    }

    pub fn cause(&self, trouble: &Trouble<Heist>) -> Cause {
        match *trouble {
            Trouble::SeenDown(agent) => Cause::SeenDown { agent: self.name(agent) },
            Trouble::Silent(agent, ticks) => {
                Cause::Silent { agent: self.name(agent), seconds: crate::seconds(ticks).round() }
            }
            Trouble::Blocked(agent, ref task, ref reason) => {
                Cause::Blocked { agent: self.name(agent), task: task.clone(), unmet: self.reason(reason) }
            }
            Trouble::Overdue(agent, ref task) => {
                Cause::Overdue { agent: self.name(agent), task: task.clone() }
            }
            Trouble::Left(agent) => Cause::Left { agent: self.name(agent) },
            Trouble::CalledAway(agent) => Cause::CalledAway { agent: self.name(agent) },
            Trouble::Edited => Cause::Edit,
            Trouble::BetterGoal(goal) => Cause::BetterGoal { goal: self.goal(goal) },
            Trouble::GoalMoot => Cause::GoalGone,
            Trouble::GoalUnmet => Cause::GoalUnmet,
        }
    }

    /// Such as "steal crown".
    pub fn goal(&self, goal: TeamGoal) -> String {
        let about = match goal.about {
            Target::Item(item) => self.map.item(item).name.clone(),
            target => self.target(target),
        };
        format!("{} {about}", <&str>::from(goal.kind))
    }

    /// Of the reasons why each skeleton failed, the first that says more than "it is for another case".
    pub fn main_obstacle(&self, obstacles: &[(String, Obstacle<Heist>)]) -> String {
        let applies =
            |(_, obstacle): &&(String, _)| !matches!(obstacle, Obstacle::Inapplicable(Reason::Condition(_)));
        match obstacles.iter().find(applies) {
            Some((skeleton, obstacle)) => format!("in {skeleton}, {}", self.obstacle(obstacle)),
            None if obstacles.is_empty() => "there is no skeleton for it".to_owned(),
            None => "no skeleton has a way to it".to_owned(),
        }
    }

    pub fn obstacle(&self, obstacle: &Obstacle<Heist>) -> String {
        match obstacle {
            Obstacle::Flawed => "the skeleton is gone".to_owned(),
            Obstacle::FailedLately => "it has only just failed".to_owned(),
            Obstacle::Inapplicable(reason) => self.reason(reason),
            Obstacle::NobodyFor(task, Some(reason)) => {
                format!("nobody can do {task}, as {}", self.reason(reason))
            }
            Obstacle::NobodyFor(task, None) => format!("nobody who is free scores enough for {task}"),
            Obstacle::TooFewAgents { able, needed } => format!("it needs {needed} agents and has {able}"),
            Obstacle::NoTeamFits => "no team of its size can share out the tasks".to_owned(),
            Obstacle::OutOfBudget => "the search for a team gave up".to_owned(),
        }
    }

    pub fn reason(&self, reason: &Reason) -> String {
        match reason {
            Reason::Unmet(condition) => self.unmet(*condition),
            Reason::Condition(text) => match When::parse(text) {
                When { test: Test::State(state), wanted: true } if state.parse() == Ok(State::Open) => {
                    "the way in is shut".to_owned()
                }
                When { test: Test::State(state), wanted: true } if state.parse() == Ok(State::KeyDoor) => {
                    self.reason(&Reason::Unbound(Noun::Key))
                }
                When { test: Test::State(state), wanted: true } if state.parse() == Ok(State::PlateDoor) => {
                    self.reason(&Reason::Unbound(Noun::Plate))
                }
                _ => format!("its condition “{text}” does not hold"),
            },
            Reason::Unbound(Noun::Key) => "no locked key door is in the way".to_owned(),
            Reason::Unbound(Noun::Plate) => "no plate door is in the way".to_owned(),
            Reason::Unbound(noun) => format!("this goal has no {}", <&str>::from(noun)),
            Reason::OnlyFor(agent) => format!("it is for {} alone", self.name(*agent)),
        }
    }

    /// What is the case in place of a condition.
    pub fn unmet(&self, condition: Condition<Fact>) -> String {
        let item = |item| self.target(Target::Item(item));
        match condition.fact {
            Fact::WayTo(Target::OutOf(_)) => "there is no way out".to_owned(),
            Fact::WayTo(target) => format!("there is no way to {}", self.target(target)),
            Fact::Has(own) => format!("{} is not in hand", item(own)),
            Fact::ForTaking(own) => format!("{} is not there to take", item(own)),
            Fact::SeenBy(agent) if !condition.holds => format!("{} is looking", self.name(agent)),
            // Each of the rest is the effect of some action, so it is unmet only for want of that action.
            _ => "its type lacks the action for that".to_owned(),
        }
    }

    /// Such as "take the crown".
    pub fn deed(&self, deed: Deed) -> String {
        let verb = match deed {
            Deed::Take(_) => "take",
            Deed::Unlock(_) => "unlock",
            Deed::StandOn(_) => "stand on",
            Deed::Leave(..) => return "get out".to_owned(),
            Deed::GoTo(_) => "go to",
            Deed::Escort => return "go with its ward".to_owned(),
            Deed::WaitNear(_) => "wait near",
            Deed::Revive(_) => "revive",
            Deed::Pursue(_) => "pursue",
            Deed::Steal(_) => "steal",
            Deed::Open(_) => "open",
            Deed::Scout(_) => return "scout".to_owned(),
            Deed::Stun(_) => "stun",
            Deed::Appear(_) => "step in front of",
        };
        format!("{verb} {}", deed.target().map(|target| self.target(target)).unwrap_or_default())
    }

    pub fn action(&self, action: Action) -> String {
        match action {
            Action::Go(Target::OutOf(_)) => "walk out".to_owned(),
            Action::Go(target) => self.deed(Deed::GoTo(target)),
            Action::StandOn(plate) => self.deed(Deed::StandOn(plate)),
            Action::CarryOut(item) => format!("carry {} out", self.target(Target::Item(item))),
            Action::Cross(agent) => self.deed(Deed::Appear(agent)),
            Action::Do(Act::Take(item)) => self.deed(Deed::Take(item)),
            Action::Do(Act::Unlock(door)) => self.deed(Deed::Unlock(door)),
            Action::Do(Act::Revive(agent)) => self.deed(Deed::Revive(agent)),
            Action::Do(Act::Stun(agent)) => self.deed(Deed::Stun(agent)),
            Action::Do(Act::Catch(agent)) => format!("run down {}", self.name(agent)),
        }
    }

    fn target(&self, target: Target) -> String {
        let map = self.map;
        match target {
            Target::Item(item) => the(&map.item(item).name),
            Target::Door(door) => the(&map.door(door).name),
            Target::Plate(plate) => the(map.plate_name(plate)),
            Target::Agent(agent) => self.name(agent),
            Target::Spot(cell) => {
                let label = map.labels.iter().find(|&&(_, at)| map.room_at(at) == map.room_at(cell.centre()));
                label.map_or("a place nearby".to_owned(), |(room, _)| format!("a place in {}", the(room)))
            }
            Target::OutOf(_) => "the way out".to_owned(),
        }
    }

    fn name(&self, agent: AgentId) -> String {
        self.society.name(agent).to_owned()
    }
}
