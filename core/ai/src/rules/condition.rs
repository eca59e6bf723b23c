//! The words for *who* and *when*, parsed.

use std::fmt;

use serde::{Deserialize, Serialize};

/// One entry of a `when`: a test of whatever a rule or a goal is about. With `not` before it, its opposite.
///
/// ```
/// use regroup_ai::rules::{Condition, Test};
///
/// assert_eq!(Condition::parse("not in vault"), Condition { test: Test::In("vault".into()), wanted: false });
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Condition {
    /// What the game is asked.
    pub test: Test,
    /// The answer that meets it.
    pub wanted: bool,
}

/// What a [`Condition`] asks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Test {
    /// `after SECONDS`: the game has run that long.
    After(f32),
    /// `doing TASK`: it is at work on a skeleton's task of that name.
    Doing(String),
    /// `in PLACE`.
    In(String),
    /// Any other words: a state that the game knows, such as `down`.
    State(String),
}

/// Who or what a rule looks at.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Who {
    /// `anyone`: every agent.
    Anyone,
    /// `role NAME`: every agent toward whom the rule's team holds that role.
    Role(String),
    /// `team NAME`: every member.
    Team(String),
    /// `agent NAME`.
    Agent(String),
    /// Any other words: every thing of a kind that the game knows, such as `door`.
    Thing(String),
}

impl Condition {
    /// It never fails: what it does not understand is a [state](Test::State).
    pub fn parse(text: &str) -> Self {
        let (text, wanted) = text.trim().strip_prefix("not ").map_or((text, true), |rest| (rest, false));
        let test = match first_word(text) {
            ("after", time) if let Some(time) = time.parse().ok().filter(|time: &f32| time.is_finite()) => {
                Test::After(time)
            }
            ("doing", task) => Test::Doing(task.to_owned()),
            ("in", place) => Test::In(place.to_owned()),
            _ => Test::State(text.trim().to_owned()),
        };
        Self { test, wanted }
    }
}

impl Who {
    /// It never fails: what it does not understand is a [thing](Self::Thing).
    pub fn parse(text: &str) -> Self {
        match first_word(text) {
            ("role", name) => Self::Role(name.to_owned()),
            ("team", name) => Self::Team(name.to_owned()),
            ("agent", name) => Self::Agent(name.to_owned()),
            _ if text.trim() == "anyone" => Self::Anyone,
            _ => Self::Thing(text.trim().to_owned()),
        }
    }
}

/// As a designer writes it.
impl fmt::Display for Who {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Anyone => write!(f, "anyone"),
            Self::Role(name) => write!(f, "role {name}"),
            Self::Team(name) => write!(f, "team {name}"),
            Self::Agent(name) => write!(f, "agent {name}"),
            Self::Thing(kind) => write!(f, "{kind}"),
        }
    }
}

/// A whole `when`, each condition with its text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Conditions(Vec<(Condition, String)>);

impl Conditions {
    pub fn parse(texts: &[String]) -> Self {
        Self(texts.iter().map(|text| (Condition::parse(text), text.clone())).collect())
    }

    /// The text of the first that is known not to hold.
    pub fn first_unmet(&self, holds: impl Fn(&Test) -> Option<bool>) -> Option<&str> {
        self.0.iter().find(|(own, _)| holds(&own.test) == Some(!own.wanted)).map(|(_, text)| &**text)
    }
}

/// With the rest. Both are empty if there is only one word.
fn first_word(text: &str) -> (&str, &str) {
    text.trim().split_once(' ').map_or(("", ""), |(word, rest)| (word, rest.trim()))
}
