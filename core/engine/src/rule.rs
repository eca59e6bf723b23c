//! The one vocabulary of *who* and *when*, shared by option rules, filters, skeletons, scripts and transitions.

use regroup_ai::AgentId;
use regroup_ai::roles::Party;
use regroup_ai::teamwork::Vocabulary;
use regroup_ai::teamwork::messages::Report;

use crate::society::Society;

/// Who a rule looks at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Who<'a> {
    /// `anyone`: every agent.
    Anyone,
    /// `role NAME`: every agent toward whom the rule's team holds that role.
    Role(&'a str),
    /// `team NAME`: every member.
    Team(&'a str),
    /// `agent NAME`.
    Agent(&'a str),
    /// Any other word: every thing of a kind in the game's catalog, such as a prize.
    Thing(&'a str),
}

/// Whose roles a transition changes, or toward whom.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Whom<'a> {
    /// The agent that the rule looks at.
    It,
    ItsTeam,
    /// The other party of the event.
    Other,
    OtherTeam,
    /// Every team toward which "it" holds that role.
    Role(&'a str),
    Team(&'a str),
    Agent(&'a str),
    Unknown,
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
            _ if text.trim() == "anyone" => Self::Anyone,
            _ => Self::Thing(text.trim()),
        }
    }

    /// Whether it takes in the subject, for a rule of `holder`.
    pub fn covers(self, subject: impl Into<Party>, holder: impl Into<Party>, society: &Society) -> bool {
        let subject = subject.into();
        match self {
            Self::Anyone => true,
            Self::Role(role) => {
                society.role_named(role).is_some_and(|role| society.holds(holder, role, subject))
            }
            Self::Team(name) => society.team_name(society.team_of_party(subject)) == name,
            Self::Agent(name) => society.party_name(subject) == name,
            Self::Thing(_) => false,
        }
    }
}

impl<'a> Whom<'a> {
    pub const FORMS: [&'static str; 7] =
        ["it", "its team", "the other", "the other team", "role NAME", "team NAME", "agent NAME"];

    pub fn parse(text: &'a str) -> Self {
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

    pub fn parties(self, it: AgentId, other: Option<Party>, society: &Society) -> Vec<Party> {
        Vec::from_iter(match self {
            Self::It => Some(it.into()),
            Self::ItsTeam => Some(society.team_of(it).into()),
            Self::Other => other,
            Self::OtherTeam => other.map(|other| society.team_of_party(other).into()),
            Self::Team(name) | Self::Agent(name) => society.party_named(name),
            Self::Role(role) => {
                let teams = society.teams().filter(|&team| Who::Role(role).covers(team, it, society));
                return teams.map(Party::Team).collect();
            }
            Self::Unknown => None,
        })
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

    /// Conditions that hold, as a clause: "Kit is in the vault and not down".
    pub fn told(conditions: &[String], subject: &str) -> String {
        let state = |text: &String| {
            let When { test, wanted } = When::parse(text);
            let state = match test {
                Test::After(_) => return None,
                Test::Doing(task) => format!("doing {task}"),
                Test::In(room) => format!("in {}", crate::sentence::the(room)),
                Test::State(state) => state.replace('-', " "),
            };
            Some(if wanted { state } else { format!("not {state}") })
        };
        let states: Vec<_> = conditions.iter().filter_map(state).collect();
        if states.is_empty() {
            "its time has come".to_owned()
        } else {
            format!("{subject} is {}", states.join(" and "))
        }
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

impl<'a> From<&'a regroup_ai::rules::Who> for Who<'a> {
    fn from(who: &'a regroup_ai::rules::Who) -> Self {
        use regroup_ai::rules::Who::*;
        match who {
            Anyone => Self::Anyone,
            Role(n) => Self::Role(n),
            Team(n) => Self::Team(n),
            Agent(n) => Self::Agent(n),
            Thing(n) => Self::Thing(n),
        }
    }
}

impl<'a> From<&'a regroup_ai::rules::Test> for Test<'a> {
    fn from(test: &'a regroup_ai::rules::Test) -> Self {
        use regroup_ai::rules::Test::*;
        match test {
            After(n) => Self::After(*n),
            Doing(n) => Self::Doing(n),
            In(n) => Self::In(n),
            State(n) => Self::State(n),
        }
    }
}
