//! The events that a transition can wait for.

use regroup_ai::roles::Party;
use serde::Serialize;
use strum::{EnumIter, EnumMessage, EnumString, IntoStaticStr};

use crate::catalog::Word;
use crate::event::{Cause, What};
use crate::scenario::{GameKind, Scenario};
use crate::society::Society;
use crate::story::{goal_phrase, the};

/// What happens to a rule's subject, "it". The comments are the meanings that the editors show.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, EnumIter, EnumMessage, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Occasion {
    /// It is stunned or killed. The other is who did it.
    Falls,
    /// It is back on its feet. The other is who revived it.
    Rises,
    /// It is hit by a weapon. The other is whose weapon it was.
    Hurt,
    /// It is sent off by a referee, the other.
    SentOff,
    /// It picks up a treasure or a flag, or takes charge of a VIP. The other is the flag's team, or the VIP.
    Takes,
    /// It gets away with a treasure, or brings a flag or a VIP home. The other is the flag's team, or the VIP.
    Scores,
    /// It is caught by a pursuer, the other.
    Caught,
    /// It is a bystander, and sees a theft by the other.
    Witnesses,
    /// It hands a resource to the other.
    Delivers,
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

/// A rule's `on`.
#[derive(Clone, Copy)]
pub struct On<'a> {
    pub occasion: Occasion,
    pub role: Option<&'a str>,
}

/// An event, as transitions hear it.
#[derive(Clone, Serialize)]
pub struct Happening {
    occasion: Occasion,
    role: Option<String>,
    /// What happens to a team happens to each of its members.
    pub subject: Party,
    pub other: Option<Party>,
    /// As a clause, such as "Gus stunned Kit".
    pub told: String,
}

/// Those that can come about in a game.
pub fn words(game: GameKind) -> Vec<Word> {
    let foreign: &[Occasion] = match game {
        GameKind::Hunt => &[Occasion::Delivers, Occasion::Hurt, Occasion::SentOff],
        GameKind::Flags => &[Occasion::Caught, Occasion::Witnesses],
    };
    let all = <Occasion as strum::IntoEnumIterator>::iter();
    all.filter(|occasion| !foreign.contains(occasion)).map(Word::of).collect()
}

/// Whether some transition waits for anyone to be hurt.
pub fn awaits_hurt(scenario: &Scenario) -> bool {
    let mut awaited = scenario.transitions.values().filter_map(|rule| On::parse(rule.on.as_deref()?));
    awaited.any(|on| on.occasion == Occasion::Hurt)
}

impl<'a> On<'a> {
    pub fn parse(text: &'a str) -> Option<Self> {
        let (word, role) =
            text.trim().split_once(' ').map_or((text.trim(), None), |(a, b)| (a, Some(b.trim())));
        let occasion = word.parse().ok()?;
        let takes_role = matches!(occasion, Occasion::Gains | Occasion::Loses);
        (takes_role || role.is_none()).then_some(Self { occasion, role })
    }
}

impl Happening {
    pub fn of(what: &What, society: &Society) -> Vec<Self> {
        let happening = |occasion, subject: &str, other: Option<&String>, told: String| {
            let role = match what {
                What::RoleGained { role, .. } | What::RoleLost { role, .. } => Some(role.clone()),
                _ => None,
            };
            let other = other.and_then(|name| society.party_named(name));
            Vec::from_iter(society.party_named(subject).map(|subject| Self {
                occasion,
                role,
                subject,
                other,
                told,
            }))
        };
        match what {
            What::Stunned { agent, cause, .. } | What::Died { agent, cause, .. } => match cause {
                Cause::By { agent: by } => {
                    happening(Occasion::Falls, agent, Some(by), format!("{by} took {agent} out"))
                }
                _ => happening(Occasion::Falls, agent, None, format!("{agent} went down")),
            },
            What::Revived { agent, cause: Cause::By { agent: by }, .. } => {
                happening(Occasion::Rises, agent, Some(by), format!("{by} revived {agent}"))
            }
            What::Revived { agent, .. } | What::Respawned { agent, .. } => {
                happening(Occasion::Rises, agent, None, format!("{agent} is back"))
            }
            What::TreasureTaken { agent, treasure, .. } => {
                happening(Occasion::Takes, agent, None, format!("{agent} took {}", the(treasure)))
            }
            What::FlagTaken { agent, from, .. } => {
                happening(Occasion::Takes, agent, Some(from), format!("{agent} took {from}’s flag"))
            }
            What::TreasureStolen { agent, treasure, .. } => {
                happening(Occasion::Scores, agent, None, format!("{agent} stole {}", the(treasure)))
            }
            What::FlagCaptured { agent, from, .. } => {
                happening(Occasion::Scores, agent, Some(from), format!("{agent} brought {from}’s flag home"))
            }
            What::Hurt { agent, by, .. } => {
                happening(Occasion::Hurt, agent, Some(by), format!("{by} hit {agent}"))
            }
            What::SentOff { agent, referee, .. } => {
                happening(Occasion::SentOff, agent, Some(referee), format!("{referee} sent {agent} off"))
            }
            What::EscortStarted { agent, vip, .. } => {
                happening(Occasion::Takes, agent, Some(vip), format!("{agent} took charge of {vip}"))
            }
            What::VipHome { agent, vip, .. } => {
                happening(Occasion::Scores, agent, Some(vip), format!("{agent} brought {vip} home"))
            }
            What::Caught { agent, by } => {
                happening(Occasion::Caught, agent, Some(by), format!("{by} caught {agent}"))
            }
            What::Witnessed { agent, thief, treasure } => happening(
                Occasion::Witnesses,
                agent,
                Some(thief),
                format!("{agent} saw {thief} take {}", the(treasure)),
            ),
            What::Delivered { agent, to, .. } => {
                happening(Occasion::Delivers, agent, Some(to), format!("{agent} delivered to {to}"))
            }
            What::TaskDone { agent, task, .. } => {
                happening(Occasion::TaskDone, agent, None, format!("{agent} finished {task}"))
            }
            What::PlanDone { team, goal, .. } => {
                happening(Occasion::PlanDone, team, None, format!("the plan to {} worked", goal_phrase(goal)))
            }
            What::PlanFailed { team, goal, .. } => happening(
                Occasion::PlanFailed,
                team,
                None,
                format!("the plan to {} failed", goal_phrase(goal)),
            ),
            What::RoleGained { who, role, toward, .. } => {
                happening(Occasion::Gains, who, Some(toward), format!("{who} gained {role} toward {toward}"))
            }
            What::RoleLost { who, role, toward, .. } => {
                happening(Occasion::Loses, who, Some(toward), format!("{who} lost {role} toward {toward}"))
            }
            _ => Vec::new(),
        }
    }

    pub fn is(&self, on: On) -> bool {
        self.occasion == on.occasion && on.role.is_none_or(|role| self.role.as_deref() == Some(role))
    }
}
