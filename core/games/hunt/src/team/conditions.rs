//! The words of a rule's `each` and `when`, judged on beliefs.

use regroup_ai::rules::{Test, Who};
use regroup_ai::teamwork::messages::Report;
use regroup_engine::rule::is_doing;
use regroup_engine::time::ticks;

use super::{Heist, Noun};
use crate::beliefs::BelievedWorld;
use crate::setting::{Setting, Target};

regroup_engine::words! {
    /// What a rule can ask of a treasure or an agent.
    StateWord {
        /// There is a way to it from the entrance.
        Open,
        /// A locked door with a key leads to it.
        KeyDoor,
        /// A door with plates leads to it.
        PlateDoor,
        /// The treasure is believed to be there for the taking.
        InPlay,
        /// The agent was seen stunned, or has fallen silent and not been seen up since.
        Down,
        /// The agent was seen a moment ago.
        Seen,
        /// The agent is a guard, safe at their post.
        AtPost,
        /// The agent is on its feet, and has no way to the entrance.
        LockedIn,
        /// The agent has a task in a plan.
        Committed,
        /// The agent has a key or a treasure.
        Carrying,
    }
}

impl StateWord {
    /// The state that a test asks about, if it asks about one.
    pub(super) fn of(test: &Test) -> Option<Self> {
        if let Test::State(word) = test { word.parse().ok() } else { None }
    }

    /// What is the case when it does not hold, if there is a plainer way to say so than to quote it.
    pub(super) fn unmet(self) -> Option<&'static str> {
        match self {
            Self::Open => Some("the way in is shut"),
            Self::KeyDoor => Some("no locked key door is in the way"),
            Self::PlateDoor => Some("no plate door is in the way"),
            _ => None,
        }
    }
}

impl BelievedWorld<'_> {
    /// What a rule's `each` names.
    pub fn each(&self, who: &Who) -> Vec<Target> {
        let Setting { society, map, .. } = self.setting;
        match who {
            Who::Thing(thing) if thing.parse() == Ok(Noun::Treasure) => {
                map.treasures().map(Target::Item).collect()
            }
            _ => self
                .agents()
                .filter(|&agent| society.covers(who, agent, self.team))
                .map(Target::Agent)
                .collect(),
        }
    }

    /// A rule's condition. `report` is the subject's latest, if it is an agent that reports.
    pub fn holds(&self, test: &Test, subject: Target, report: Option<&Report<Heist>>) -> bool {
        let (map, place) = (self.setting.map, self.place(subject));
        let has_door = |with_key| {
            place.is_some_and(|place| {
                self.doors_around(place).any(|(door, _)| map.door(door).key().is_some() == with_key)
            })
        };
        let state = match test {
            &Test::After(seconds) => return self.setting.now >= ticks(seconds),
            Test::In(room) => {
                return place
                    .and_then(|at| map.room_at(at))
                    .is_some_and(|found| Some(found) == map.room_named(room));
            }
            Test::Doing(task) => return is_doing(report, task),
            Test::State(state) => state.parse(),
        };
        match (state, subject) {
            (Ok(StateWord::Open), _) => place.is_some_and(|place| self.is_open(place)),
            (Ok(StateWord::KeyDoor), _) => has_door(true),
            (Ok(StateWord::PlateDoor), _) => has_door(false),
            (Ok(StateWord::InPlay), Target::Item(item)) => self.is_within_grasp(item) && !self.is_decided(),
            (Ok(StateWord::Down), Target::Agent(agent)) => self.is_down(agent),
            (Ok(StateWord::Seen), Target::Agent(agent)) => self.is_seen(agent),
            (Ok(StateWord::AtPost), Target::Agent(agent)) => self.is_at_post(agent),
            (Ok(StateWord::LockedIn), Target::Agent(agent)) => {
                !self.is_down(agent) && place.is_some_and(|at| !self.is_open(at))
            }
            (Ok(StateWord::Committed), _) => report.is_some_and(|report| report.committed_to.is_some()),
            (Ok(StateWord::Carrying), Target::Agent(agent)) => self.is_carrying(agent),
            _ => false,
        }
    }
}
