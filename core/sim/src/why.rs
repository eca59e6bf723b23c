//! Why things happened, told from the records of the algorithms that decided.
//!
//! A run keeps no such records. To answer a question it plays a few seconds again with a
//! [`Journal`](crate::crews::Journal), so asking costs nothing until it is done, and changes nothing.

mod beliefs;
mod episode;
mod mail;
mod scores;
mod sides;
mod steps;
mod summary;
mod teams;

pub use beliefs::{Comparison, Look, believed};
pub use episode::Episode;
pub use mail::{mail, silence};
use regroup_ai::Tick;
pub use sides::sides;

use crate::event::{Cause, Event, What};
use crate::story::{Sentence, list, name};
use crate::view::Question;

/// What there is to ask about the event at a place in a list, which must begin with the first of a tick.
pub fn question(events: &[Event], place: usize) -> Option<Question> {
    let Event { tick, ref what } = events[place];
    let plan = |team: &String, goal: &String, task: Option<&String>| Question::Plan {
        team: team.clone(),
        goal: goal.clone(),
        task: task.cloned(),
        tick: Some(tick),
    };
    // What it meant to do shows in the tick before it was done.
    let before = |agent: &String| Question::Doing { agent: agent.clone(), tick: tick - 1 };
    Some(match what {
        What::PlanFailed { team, cause: Cause::BetterGoal { goal }, .. }
        | What::PlanStarted { team, goal, .. }
        | What::Reconfigured { team, goal, .. }
        | What::PlanDone { team, goal, .. }
        | What::PlanFailed { team, goal, .. }
        | What::GoalPostponed { team, goal, .. }
        | What::TaskOffered { team, goal, .. }
        | What::TaskRefused { team, goal, .. }
        | What::SideTaskStarted { team, goal, .. } => plan(team, goal, None),
        What::TaskAssigned { team, goal, task, .. } | What::TaskDone { team, goal, task, .. } => {
            plan(team, goal, Some(task))
        }
        What::ReportMissed { team, agent } => {
            Question::Silence { team: team.clone(), agent: agent.clone(), tick }
        }
        What::RoleGained { .. } | What::RoleLost { .. } | What::AllegianceChanged { .. } => {
            Question::Sides { tick, place: place - events.partition_point(|event| event.tick < tick) }
        }
        What::PursuitStarted { agent, .. }
        | What::AttackStarted { agent, .. }
        | What::AttackDropped { agent, .. }
        | What::Witnessed { agent, .. }
        | What::Helped { agent, .. }
        | What::HeldFire { agent, .. }
        | What::Fled { agent, .. }
        | What::Cheered { agent, .. } => Question::Doing { agent: agent.clone(), tick },
        What::Stunned { cause: Cause::By { agent }, .. }
        | What::Revived { cause: Cause::By { agent }, .. }
        | What::Died { cause: Cause::By { agent }, .. }
        | What::Caught { by: agent, .. }
        | What::KeyTaken { agent, .. }
        | What::DoorUnlocked { agent, .. }
        | What::TreasureTaken { agent, .. }
        | What::TreasureStolen { agent, .. }
        | What::TreasureSaved { agent, .. }
        | What::FlagTaken { agent, .. }
        | What::FlagDropped { agent, .. }
        | What::FlagCaptured { agent, .. }
        | What::ShotAbsorbed { agent, .. }
        | What::Ordered { agent, .. }
        | What::EscortStarted { agent, .. }
        | What::VipHome { agent, .. }
        | What::SentOff { referee: agent, .. }
        | What::BountyPosted { agent, .. }
        | What::BountyOffered { agent, .. }
        | What::Delivered { agent, .. } => before(agent),
        _ => return None,
    })
}

/// A tick as minutes and seconds, to a tenth.
pub fn instant(tick: Tick) -> String {
    format!("{}.{}", crate::story::clock(tick), tick % crate::TICKS_PER_SECOND * 10 / crate::TICKS_PER_SECOND)
}

/// Two figures that a sentence compares: to two decimals, or to as many more as show that they differ.
pub fn contrasted(one: f32, other: f32) -> [String; 2] {
    let written = |decimals: usize| [one, other].map(|figure| format!("{figure:.decimals$}"));
    (2..=9).map(written).find(|[one, other]| one != other).unwrap_or_else(|| written(2))
}

/// "Ida, Kit and Rae", or for a crowd the first few and how many more.
fn names(agents: &[String]) -> Sentence {
    const NAMED: usize = 5;
    let named = if agents.len() > NAMED + 1 { NAMED } else { agents.len() };
    let more = (named < agents.len()).then(|| format!("{} more", agents.len() - named).into());
    list(agents[..named].iter().map(|agent| name(agent)).chain(more))
}

/// The form of a verb for one of these, or for several.
fn agree<'a, T>(subjects: &[T], one: &'a str, several: &'a str) -> &'a str {
    if subjects.len() == 1 { one } else { several }
}

fn paragraph(sentences: impl IntoIterator<Item = Sentence>) -> Sentence {
    sentences.into_iter().reduce(|all, next| all.and(" ").and(next)).unwrap_or_default()
}
