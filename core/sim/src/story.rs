//! Events as plain sentences, for the log, the narration, the timeline and the command line.

mod barks;
mod edits;
mod faults;
mod ranking;
mod roles;
mod sentence;
mod telling;

pub use barks::Bark;
use barks::bark;
pub(crate) use edits::part_at;
pub(crate) use faults::between;
use ranking::rank;
use regroup_ai::Tick;
pub(crate) use roles::cause_of;
pub use sentence::{Sentence, Span, SpanKind};
pub(crate) use sentence::{capitalised, list, name, say, term, victim};
use serde::Serialize;
pub(crate) use telling::{cause, goal_phrase, sentence, the};

use crate::event::{Cause, Event, What};
use crate::view::Question;

/// One line of the log.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Line {
    pub tick: Tick,
    pub sentence: Sentence,
    pub topic: Topic,
    /// From 0, a detail for the log alone, to 3, a turning point. Narration shows the weightiest recent line.
    pub weight: u8,
    /// A word or two for its mark on the timeline, if it earns one.
    pub mark: Option<String>,
    pub bark: Option<Bark>,
    /// Whether a team changes here: its plan, who does what, or a role.
    pub regroups: bool,
    pub knower: Knower,
    /// What a "why?" about it asks.
    pub question: Option<Question>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    Plan,
    Reconfiguration,
    Trouble,
    Role,
    Score,
    Play,
    User,
}

/// Who knows of a line without having to see it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Knower {
    /// The person did it.
    Person,
    /// The coordinator of this team decided it, or was told.
    Coordinator(String),
    Nobody,
}

/// A tick as minutes and seconds.
pub fn clock(tick: Tick) -> String {
    let seconds = tick / crate::TICKS_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// With `rivals`, a line about a plan that names nobody says whose plan it is.
pub(crate) fn lines(events: &[Event], rivals: bool) -> Vec<Line> {
    let line = |(place, group): (usize, &[Event])| {
        let Event { tick, what } = &group[0];
        let (topic, weight, mark) = rank(what);
        let sentence = match roles::cause_of(what) {
            Some(cause) => roles::sentence(group.iter().map(|event| &event.what), cause),
            None => match unnamed_owner(what).filter(|_| rivals) {
                Some(team) => say!["Team ", name(team), ": ", sentence(what)],
                None => sentence(what),
            },
        };
        Line {
            tick: *tick,
            sentence,
            topic,
            weight,
            mark,
            bark: bark(what),
            regroups: regroups(what),
            knower: knower(what),
            question: crate::why::question(events, place),
        }
    };
    let groups = events
        .chunk_by(are_one_change)
        .scan(0, |next, group| Some((std::mem::replace(next, *next + group.len()), group)));
    groups.filter(|(_, group)| is_told(&group[0].what)).map(line).collect()
}

/// Role changes of one tick and one cause share a line.
fn are_one_change(first: &Event, second: &Event) -> bool {
    let cause = roles::cause_of(&first.what);
    first.tick == second.tick && cause.is_some() && cause == roles::cause_of(&second.what)
}

fn is_told(what: &What) -> bool {
    !is_summed_up(what) && !matches!(what, What::Hurt { by_mistake: false, .. })
}

/// One change of allegiance is up to twelve role changes. Its own line tells them all.
fn is_summed_up(what: &What) -> bool {
    matches!(
        roles::cause_of(what),
        Some(Cause::Delivery { .. } | Cause::Death { .. } | Cause::Reconsidered { .. })
    )
}

/// The team whose plan an event is about, if its sentence does not say.
fn unnamed_owner(what: &What) -> Option<&str> {
    match what {
        What::PlanDone { team, .. } | What::PlanFailed { team, .. } | What::GoalPostponed { team, .. } => {
            Some(team)
        }
        _ => None,
    }
}

pub(crate) fn weight(what: &What) -> u8 {
    if is_summed_up(what) { 0 } else { rank(what).1 }
}

pub(crate) fn is_marked(what: &What) -> bool {
    rank(what).2.is_some()
}

/// A command, or what follows from it by definition.
pub(crate) fn is_users_doing(what: &What) -> bool {
    match what {
        What::Stunned { cause, .. } | What::Revived { cause, .. } | What::Died { cause, .. } => {
            *cause == Cause::Fault
        }
        What::RoleGained { cause, .. } | What::RoleLost { cause, .. } => *cause == Cause::Edit,
        _ => rank(what).0 == Topic::User,
    }
}

fn regroups(what: &What) -> bool {
    matches!(what, What::Reconfigured { .. } | What::PlanFailed { .. } | What::Dilemma { .. })
        || rank(what).0 == Topic::Role
}

fn knower(what: &What) -> Knower {
    match what {
        What::PlanStarted { team, .. }
        | What::Reconfigured { team, .. }
        | What::PlanDone { team, .. }
        | What::PlanFailed { team, .. }
        | What::GoalPostponed { team, .. }
        | What::TaskAssigned { team, .. }
        | What::TaskDone { team, .. }
        | What::ReportMissed { team, .. }
        | What::Dilemma { team, .. }
        | What::SideTaskStarted { team, .. } => Knower::Coordinator(team.clone()),
        _ if is_users_doing(what) => Knower::Person,
        _ => Knower::Nobody,
    }
}

/// The text with its control characters as `\u001b`, which JSON and TOML read as the same character.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for letter in text.chars() {
        if letter.is_control() && !matches!(letter, '\n' | '\t') {
            shown += &format!("\\u{:04x}", u32::from(letter));
        } else {
            shown.push(letter);
        }
    }
    shown
}
