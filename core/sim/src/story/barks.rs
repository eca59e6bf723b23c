use serde::Serialize;

use super::{goal_phrase, the};
use crate::event::{Cause, Help, What};

/// What an agent calls out.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Bark {
    pub agent: String,
    pub text: String,
}

pub fn bark(what: &What) -> Option<Bark> {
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
