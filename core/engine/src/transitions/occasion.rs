//! The events that a transition can wait for.

use regroup_ai::roles::Party;
use serde::Serialize;

use crate::event::{Cause, EventKind, Happening};
use crate::scenario::Scenario;
use crate::society::Society;
use crate::words;

words! {
    /// What can happen to a rule's subject, "it", in any game.
    Occasion {
        /// It is stunned or killed. The other is who did it.
        Falls,
        /// It is back on its feet. The other is who revived it.
        Rises,
        /// It finishes a task of a plan.
        TaskDone,
        /// A plan of its team reaches its goal.
        PlanDone,
        /// A plan of its team fails.
        PlanFailed,
        /// It gains a role toward the other. The role's name may follow.
        Gains,
        /// It loses a role toward the other. The role's name may follow.
        Loses,
    }
}

/// A rule's `on`.
#[derive(Clone, Copy)]
pub struct On<'a> {
    pub occasion: &'a str,
    pub role: Option<&'a str>,
}

/// A [`Happening`] with its parties looked up.
#[derive(Clone, Serialize)]
pub struct News {
    occasion: &'static str,
    role: Option<String>,
    pub subject: Party,
    pub other: Option<Party>,
    pub clause: String,
}

/// Whether some transition waits for an occasion.
pub fn awaits(occasion: &str, scenario: &Scenario) -> bool {
    scenario.transitions.values().filter_map(|rule| rule.on.as_deref()).any(|on| on.trim() == occasion)
}

impl<'a> On<'a> {
    pub fn parse(text: &'a str) -> Self {
        match text.trim().split_once(' ') {
            Some((occasion @ ("gains" | "loses"), role)) => Self { occasion, role: Some(role.trim()) },
            _ => Self { occasion: text.trim(), role: None },
        }
    }
}

impl News {
    pub fn of(what: &EventKind, society: &Society) -> Option<Self> {
        let Happening { occasion, subject, other, clause } = happening(what)?;
        let role = match what {
            EventKind::RoleGained { role, .. } | EventKind::RoleLost { role, .. } => Some(role.clone()),
            _ => None,
        };
        let other = other.and_then(|name| society.party_named(&name));
        Some(Self { occasion, role, subject: society.party_named(&subject)?, other, clause })
    }

    pub fn is(&self, on: On) -> bool {
        self.occasion == on.occasion && on.role.is_none_or(|role| self.role.as_deref() == Some(role))
    }
}

/// A crowd's roles change by the thousand, so the shared events are heard without being told.
fn happening(what: &EventKind) -> Option<Happening> {
    use Occasion::{Falls, Gains, Loses, PlanDone, PlanFailed, Rises, TaskDone};
    let (occasion, subject, other, clause): (&str, _, _, _) = match what {
        EventKind::Game(_) => return what.tell().happening,
        EventKind::Stunned { agent, cause, .. } | EventKind::Died { agent, cause, .. } => match cause {
            Cause::By { agent: by } => (Falls.into(), agent, Some(by), format!("{by} took {agent} out")),
            _ => (Falls.into(), agent, None, format!("{agent} went down")),
        },
        EventKind::Revived { agent, cause, .. } => match cause {
            Cause::By { agent: by } => (Rises.into(), agent, Some(by), format!("{by} revived {agent}")),
            _ => (Rises.into(), agent, None, format!("{agent} is back")),
        },
        EventKind::Delivered { agent, to, .. } => {
            ("delivers", agent, Some(to), format!("{agent} delivered to {to}"))
        }
        EventKind::TaskDone { agent, task, .. } => {
            (TaskDone.into(), agent, None, format!("{agent} finished {task}"))
        }
        EventKind::PlanDone { team, goal, .. } => {
            (PlanDone.into(), team, None, format!("the plan to {} worked", goal.phrase))
        }
        EventKind::PlanFailed { team, goal, .. } => {
            (PlanFailed.into(), team, None, format!("the plan to {} failed", goal.phrase))
        }
        EventKind::RoleGained { who, role, toward, .. } => {
            (Gains.into(), who, Some(toward), format!("{who} gained {role} toward {toward}"))
        }
        EventKind::RoleLost { who, role, toward, .. } => {
            (Loses.into(), who, Some(toward), format!("{who} lost {role} toward {toward}"))
        }
        _ => return None,
    };
    Some(Happening { occasion, subject: subject.clone(), other: other.cloned(), clause })
}
