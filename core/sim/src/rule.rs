//! The one vocabulary of *who* and *when*, shared by option rules, filters, skeletons and scripts.

use regroup_ai::teamwork::{Report, Vocabulary};
use regroup_ai::{AgentId, TeamId};

use crate::society::Society;

/// Who a rule looks at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Who<'a> {
    /// `role NAME`: every agent toward whom the rule's team holds that role.
    Role(&'a str),
    /// `team NAME`: every member.
    Team(&'a str),
    /// `agent NAME`.
    Agent(&'a str),
    /// Any other word: every thing of a kind in the game's catalog, such as `treasure`.
    Thing(&'a str),
}

/// A condition on whoever a rule is looking at. With `not` before it, its opposite.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct When<'a> {
    pub test: Test<'a>,
    pub wanted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Test<'a> {
    /// `after SECONDS`: the game has run that long.
    After(f32),
    /// `doing TASK`: it is at work on a skeleton's task of that name.
    Doing(&'a str),
    /// `in ROOM`.
    In(&'a str),
    /// Any other word: a state in the game's catalog, such as `down`.
    State(&'a str),
}

impl<'a> Who<'a> {
    pub fn parse(text: &'a str) -> Self {
        match text.trim().split_once(' ') {
            Some(("role", name)) => Self::Role(name.trim()),
            Some(("team", name)) => Self::Team(name.trim()),
            Some(("agent", name)) => Self::Agent(name.trim()),
            _ => Self::Thing(text.trim()),
        }
    }

    /// Whether a rule of `team` looks at an agent.
    pub fn covers(self, agent: AgentId, team: TeamId, society: &Society) -> bool {
        match self {
            Self::Role(role) => society.role_named(role).is_some_and(|role| society.holds(team, role, agent)),
            Self::Team(name) => society.team_name(society.team_of(agent)) == name,
            Self::Agent(name) => society.name(agent) == name,
            Self::Thing(_) => false,
        }
    }
}

impl<'a> When<'a> {
    /// Never fails: what it does not understand is a state, which the reader then finds missing.
    pub fn parse(text: &'a str) -> Self {
        let (text, wanted) = text.trim().strip_prefix("not ").map_or((text, true), |rest| (rest, false));
        let text = text.trim();
        let test = match text.split_once(' ').map(|(word, rest)| (word, rest.trim())) {
            Some(("after", time)) => {
                time.parse().ok().filter(|time: &f32| time.is_finite()).map_or(Test::State(text), Test::After)
            }
            Some(("doing", task)) => Test::Doing(task),
            Some(("in", room)) => Test::In(room),
            _ => Test::State(text),
        };
        Self { test, wanted }
    }

    /// The first of the conditions that does not hold, as it is written.
    pub fn first_unmet(conditions: &'a [String], holds: impl Fn(Test) -> bool) -> Option<&'a str> {
        conditions.iter().map(String::as_str).find(|text| {
            let when = Self::parse(text);
            holds(when.test) != when.wanted
        })
    }
}

/// The test `doing TASK`, on an agent's latest report. A task's copies are numbered.
pub fn is_doing<V: Vocabulary>(report: Option<&Report<V>>, task: &str) -> bool {
    let rest = report.and_then(|report| report.doing.as_ref()?.strip_prefix(task));
    rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(' '))
}
