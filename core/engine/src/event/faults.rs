//! The words for faults on demand.

use crate::command::{Fault, Message};
use crate::sentence::{Sentence, name, say, the, victim};

pub fn injected(fault: &Fault) -> Sentence {
    match fault {
        Fault::Silence(agent) => say!["You silence ", victim(agent), ": no message gets in or out."],
        Fault::LoseMessage(agent, message) => say!["You will lose the next ", between(agent, *message), "."],
        Fault::Refuse(agent) => say!["You have ", victim(agent), " refuse a commitment."],
        Fault::TakeKey(key) => say!["You take ", the(key), " away. Nobody knows until they look."],
        Fault::JamDoor(door) => say!["You jam ", the(door), " shut. Nobody knows until they look."],
    }
}

pub fn lifted(fault: &Fault) -> Sentence {
    match fault {
        Fault::Silence(agent) => say!["You let ", name(agent), " speak and hear again."],
        Fault::LoseMessage(agent, message) => say!["You spare the next ", between(agent, *message), "."],
        Fault::Refuse(agent) => say!["You let ", name(agent), " commit after all."],
        Fault::TakeKey(key) => say!["You put ", the(key), " back where it first lay."],
        Fault::JamDoor(door) => say!["You free ", the(door), "."],
    }
}

pub fn lost(agent: &str, message: Message) -> Sentence {
    let remedy = match message {
        Message::Report => "The next one says it all again.",
        Message::Orders => "Orders are repeated at each heartbeat.",
        Message::Request | Message::Answer => "The coordinator asks until it has an answer.",
    };
    say!["One ", between(agent, message), " is lost. ", remedy]
}

/// For the timeline.
pub fn mark(fault: &Fault) -> Option<String> {
    match fault {
        Fault::Silence(agent) => Some(format!("{agent} silenced")),
        Fault::Refuse(agent) => Some(format!("{agent} to refuse")),
        Fault::TakeKey(_) => Some("Key taken away".to_owned()),
        Fault::JamDoor(_) => Some("Door jammed".to_owned()),
        // Its mark comes when it is lost.
        Fault::LoseMessage(..) => None,
    }
}

pub fn between(agent: &str, message: Message) -> Sentence {
    let words = match message {
        Message::Report => "report from ",
        Message::Orders => "order to ",
        Message::Request => "request to ",
        Message::Answer => "answer from ",
    };
    say![words, name(agent)]
}
