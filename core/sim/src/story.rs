//! Events as plain sentences, for the log, the narration, the timeline and the command line.

mod faults;
mod roles;
mod sentence;
mod telling;

pub(crate) use faults::between;
use regroup_ai::Tick;
pub(crate) use roles::cause_of;
pub use sentence::{Sentence, Span, SpanKind};
pub(crate) use sentence::{capitalised, list, name, say, term, victim};
use serde::Serialize;
pub(crate) use telling::{cause, goal_phrase, sentence, the};

use crate::event::{Cause, Event, Help, What};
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

/// What an agent calls out.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Bark {
    pub agent: String,
    pub text: String,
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

fn rank(what: &What) -> (Topic, u8, Option<String>) {
    let mark = |text: &str| Some(text.to_owned());
    match what {
        What::PlanStarted { .. } => (Topic::Plan, 2, mark("New plan")),
        What::Reconfigured { .. } => (Topic::Reconfiguration, 3, mark("Reconfigured")),
        What::TaskOffered { .. } | What::TaskRefused { .. } => (Topic::Plan, 1, None),
        What::PlanDone { .. } => (Topic::Plan, 1, None),
        // The news is the plan that replaces it.
        What::PlanFailed { cause: Cause::BetterGoal { .. }, .. } => (Topic::Plan, 1, None),
        What::PlanFailed { .. } => (Topic::Trouble, 3, mark("Plan failed")),
        What::GoalPostponed { .. } | What::ReportMissed { .. } => (Topic::Trouble, 2, None),
        What::TaskAssigned { .. } | What::TaskDone { .. } => (Topic::Plan, 0, None),
        What::SideTaskStarted { paused, .. } => (Topic::Plan, 1 + u8::from(paused.is_some()), None),
        What::Stunned { agent, .. } => (Topic::Trouble, 2, Some(format!("{agent} stunned"))),
        What::Died { .. } => (Topic::Trouble, 1, None),
        What::Revived { .. } | What::PursuitStarted { .. } | What::Caught { .. } => (Topic::Play, 2, None),
        What::RoleGained { cause, .. } | What::RoleLost { cause, .. } => {
            (Topic::Role, if matches!(cause, Cause::RuleEnded { .. }) { 2 } else { 3 }, mark("Role change"))
        }
        What::KeyTaken { .. } | What::DoorUnlocked { .. } | What::TreasureTaken { .. } => {
            (Topic::Play, 1, None)
        }
        What::TreasureStolen { .. } => (Topic::Score, 2, mark("Stolen")),
        What::AttackStarted { head_on, .. } => (Topic::Play, 1 + u8::from(*head_on), None),
        What::AttackDropped { .. } | What::Witnessed { .. } => (Topic::Play, 2, None),
        What::Ordered { .. } => (Topic::Play, 3, None),
        What::BountyOffered { .. } => (Topic::Play, 3, mark("Bounty")),
        What::BountyPaid { .. } => (Topic::Score, 2, None),
        What::TreasureSaved { .. } => (Topic::Score, 2, mark("Saved")),
        What::FlagTaken { .. } | What::ShotAbsorbed { .. } => (Topic::Play, 1, None),
        What::FlagDropped { .. } | What::Respawned { .. } | What::Delivered { .. } => (Topic::Play, 0, None),
        What::FlagCaptured { team, from, .. } if team == from => (Topic::Score, 2, None),
        What::FlagCaptured { team, .. } => (Topic::Score, 2, Some(format!("{team} wins a flag"))),
        What::Hurt { .. } | What::EscortLost { .. } => (Topic::Trouble, 1, None),
        What::EscortStarted { seized, .. } => {
            (Topic::Play, 2 + u8::from(*seized), seized.then(|| "Seized".to_owned()))
        }
        What::VipHome { team, .. } | What::Rewarded { team, .. } => {
            (Topic::Score, 3, Some(format!("{team} wins a flag")))
        }
        What::Helped { .. } | What::HeldFire { .. } | What::BountyEarned { .. } => (Topic::Play, 2, None),
        What::Fouled { .. } | What::Fled { .. } | What::Cheered { .. } => (Topic::Play, 1, None),
        What::SentOff { .. } => (Topic::Trouble, 2, mark("Sent off")),
        What::BountyPosted { .. } => (Topic::Play, 3, mark("Bounty")),
        What::AllegianceChanged { agent, with, cause, .. } => match cause {
            Cause::Delivery { team, .. } if with.contains(team) => {
                (Topic::Role, 2, Some(format!("{agent} joins {team}")))
            }
            _ => (Topic::Role, 1, None),
        },
        What::RuleCutOff { .. } => (Topic::Trouble, 3, mark("Rule cut off")),
        What::Edited { .. } => (Topic::User, 1, mark("Your edit")),
        What::TakenOver { .. } => (Topic::User, 2, None),
        What::FaultInjected { fault } => (Topic::User, 2, faults::mark(fault)),
        What::FaultLifted { .. } | What::SeatTaken { .. } => (Topic::User, 2, None),
        What::MessageLost { .. } => (Topic::User, 2, mark("Message lost")),
        What::Dilemma { .. } => (Topic::Trouble, 3, mark("Your call")),
        What::Directed { .. } => (Topic::User, 1, None),
        What::GameOver { .. } => (Topic::Score, 3, None),
    }
}

fn bark(what: &What) -> Option<Bark> {
    let (agent, text): (_, &str) = match what {
        What::PlanStarted { members, goal, .. } if members.len() > 1 => {
            (&members[0], &format!("Let’s {}!", goal_phrase(goal)))
        }
        What::TreasureTaken { agent, treasure, .. } => (agent, &format!("Got {}!", the(treasure))),
        What::Reconfigured { handovers, .. } => (&handovers.first()?.to, "I’ll take over!"),
        What::SideTaskStarted { agent, .. } => (agent, "Hang on, I’m coming!"),
        What::TaskRefused { agent, .. } => (agent, "Not me."),
        What::PursuitStarted { agent, .. } => (agent, "I see you!"),
        What::Witnessed { agent, .. } => (agent, "Help! Thief!"),
        What::Ordered { agent, attack: true, .. } => (agent, "Get them!"),
        What::BountyOffered { agent, .. } => (agent, "Psst! I pay double."),
        What::AttackDropped { agent, .. } => (agent, "Nothing I can do."),
        What::Caught { by, .. } => (by, "Got you!"),
        What::Revived { agent, .. } => (agent, "Thanks!"),
        What::KeyTaken { agent, .. } => (agent, "Got the key."),
        What::DoorUnlocked { agent, .. } => (agent, "It’s open!"),
        What::Hurt { agent, .. } => (agent, "Ow! Watch it!"),
        What::EscortStarted { agent, seized: false, .. } => (agent, "Stay close!"),
        What::EscortStarted { agent, .. } => (agent, "You’re coming with me!"),
        What::EscortLost { vip, .. } => (vip, "Help!"),
        What::Helped { agent, help: Help::BacksUp, .. } => (agent, "I’ve got your back!"),
        What::Helped { agent, help: Help::Intercepts, .. } => (agent, "They’ve got our flag!"),
        What::Helped { agent, help: Help::FallsBack, .. } => (agent, "I’ll mind the base."),
        What::Helped { agent, help: Help::MovesUp, .. } => (agent, "You keep it. I’m off!"),
        What::AllegianceChanged { agent, cause: Cause::Delivery { team, .. }, with, .. }
            if with.contains(team) =>
        {
            return Some(Bark { agent: agent.clone(), text: format!("I’m with {team}!") });
        }
        What::HeldFire { agent, .. } => (agent, "No clear shot!"),
        What::Fled { agent, .. } => (agent, "Eek!"),
        What::Cheered { agent, .. } => (agent, "Hooray!"),
        What::Fouled { referee, .. } => (referee, "Foul!"),
        What::SentOff { referee, .. } => (referee, "Off you go!"),
        What::BountyPosted { agent, .. } => (agent, "A flag for that head!"),
        What::Rewarded { by, .. } => (by, "Well earned."),
        _ => return None,
    };
    Some(Bark { agent: agent.clone(), text: text.to_owned() })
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
