//! How much each event matters.

use super::{Topic, faults};
use crate::event::{Cause, What};

/// The topic, the weight and the mark of its [line](super::Line).
pub fn rank(what: &What) -> (Topic, u8, Option<String>) {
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
        What::ContactLost { .. } => (Topic::Trouble, 2, None),
        What::ContactRegained { .. } => (Topic::Plan, 1, None),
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
        What::RecordFull => (Topic::Trouble, 3, None),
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
