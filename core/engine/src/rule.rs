//! The words for *who* and *when* in scripts and transitions. The library parses those that its own rules share.

use regroup_ai::rules::{Condition, Test, Who};
use regroup_ai::teamwork::Vocabulary;
use regroup_ai::teamwork::messages::Report;

use crate::scenario::Scenario;
use crate::sentence::the;

/// A scenario's script rules and transitions with their words parsed, each in the order of their names.
#[derive(Default)]
pub struct ParsedRules {
    pub script: Vec<Selection>,
    pub transitions: Vec<ParsedTransition>,
}

/// A rule's `each` and `when`.
pub struct Selection {
    pub each: Who,
    pub when: Vec<Condition>,
}

pub struct ParsedTransition {
    pub selection: Selection,
    pub other: Option<Who>,
    pub who: Whom,
    pub toward: Whom,
}

/// Whose roles a transition changes, or toward whom.
#[derive(Clone, Debug, PartialEq)]
pub enum Whom {
    /// The agent that the rule looks at.
    It,
    ItsTeam,
    /// The other party of the event.
    Other,
    OtherTeam,
    /// Every team toward which "it" holds that role.
    Role(String),
    Team(String),
    Agent(String),
    Unknown,
}

impl ParsedRules {
    pub fn of(scenario: &Scenario) -> Self {
        let script = scenario.script.values().map(|rule| Selection::parse(&rule.each, &rule.when));
        let transitions = scenario.transitions.values().map(|rule| ParsedTransition {
            selection: Selection::parse(&rule.each, &rule.when),
            other: rule.other.as_deref().map(Who::parse),
            who: Whom::parse(&rule.who),
            toward: Whom::parse(&rule.toward),
        });
        Self { script: script.collect(), transitions: transitions.collect() }
    }
}

impl Selection {
    pub fn parse(each: &str, when: &[String]) -> Self {
        Self { each: Who::parse(each), when: when.iter().map(|text| Condition::parse(text)).collect() }
    }

    /// Whether all its conditions hold.
    pub fn is_met(&self, holds: impl Fn(&Test) -> bool) -> bool {
        self.when.iter().all(|condition| holds(&condition.test) == condition.wanted)
    }

    /// Its conditions as a clause: "Kit is in the vault and not down".
    pub fn told(&self, subject: &str) -> String {
        let state = |Condition { test, wanted }: &Condition| {
            let state = match test {
                Test::After(_) => return None,
                Test::Doing(task) => format!("doing {task}"),
                Test::In(room) => format!("in {}", the(room)),
                Test::State(state) => state.replace('-', " "),
            };
            Some(if *wanted { state } else { format!("not {state}") })
        };
        let states: Vec<_> = self.when.iter().filter_map(state).collect();
        if states.is_empty() {
            "its time has come".to_owned()
        } else {
            format!("{subject} is {}", states.join(" and "))
        }
    }
}

impl Whom {
    pub const FORMS: [&'static str; 7] =
        ["it", "its team", "the other", "the other team", "role NAME", "team NAME", "agent NAME"];

    pub fn parse(text: &str) -> Self {
        match (text.trim(), Who::parse(text)) {
            ("it", _) => Self::It,
            ("its team", _) => Self::ItsTeam,
            ("the other", _) => Self::Other,
            ("the other team", _) => Self::OtherTeam,
            (_, Who::Role(name)) => Self::Role(name),
            (_, Who::Team(name)) => Self::Team(name),
            (_, Who::Agent(name)) => Self::Agent(name),
            (_, Who::Anyone | Who::Thing(_)) => Self::Unknown,
        }
    }
}

/// For conditions that are judged seldom, and so are not kept parsed.
pub fn are_met(when: &[String], holds: impl Fn(&Test) -> bool) -> bool {
    when.iter().map(|text| Condition::parse(text)).all(|condition| holds(&condition.test) == condition.wanted)
}

/// The test `doing TASK`, on an agent's latest report. A task's copies are numbered.
pub fn is_doing<V: Vocabulary>(report: Option<&Report<V>>, task: &str) -> bool {
    let rest = report.and_then(|report| report.doing.as_ref()?.strip_prefix(task));
    rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(' '))
}
