//! The names that users' programs and files rely on: commands, options, output fields, events and words.

use std::collections::BTreeSet;
use std::path::Path;

use regroup_catalog::CATALOG;
use regroup_engine::command::{Fault, Message};
use regroup_engine::event::{Cause, Ending, EventKind};
use regroup_engine::sentence::capitalised;
use regroup_lab::experiment::studies;
use serde_json::{Value, json};

use crate::{answer, regroup};

const JSON: [&str; 7] = [
    "run hunt@1 --ticks 1 --json",
    "run flags@1 --ticks 1 --json",
    "break hunt-quiet@1 --set teams.crew.repairs=[] --set teams.crew.cool_down=60 --json",
    "plan plan.json --json",
    "allocate allocate.json --search best --json",
    "try lesson.toml --set teams.crew.coordination=fixed --json",
    "grade lesson.toml hand-in.link --seed 1 --json",
];

const CSV: [&[&str]; 2] =
    [&["batch", "experiment.toml"], &["grade", "lesson.toml", "hand-in.link", "--seed", "1", "--csv"]];

/// Each as where it belongs, a space and the name. The commands are run on the files of a set.
pub fn all(set: &Path) -> BTreeSet<String> {
    let mut names =
        BTreeSet::from_iter(options().into_iter().map(|(command, option)| format!("{command} {option}")));
    for command in JSON {
        let place = format!("{} --json", command.split(' ').next().unwrap());
        names.extend(fields(&answer(set, command)).iter().map(|field| format!("{place} {field}")));
    }
    for arguments in CSV {
        let csv = regroup(set, arguments);
        names.extend(
            csv.lines().next().unwrap().split(',').map(|own| format!("{} column {own}", arguments[0])),
        );
    }
    for (event, fields) in events() {
        names.extend(fields.iter().map(|field| format!("event {event} {field}")));
    }
    names.extend(Cause::KINDS.iter().map(|kind| format!("cause {kind}")));
    names.extend(studies::ids().map(|id| format!("study {id}")));
    for game in CATALOG.games {
        for (kind, words) in json!(game.lexicon()).as_object().unwrap() {
            let words = words.as_array().unwrap().iter().map(|word| word.get("name").unwrap_or(word));
            names.extend(
                words.map(|word| format!("{} {kind} {}", capitalised(game.name), word.as_str().unwrap())),
            );
        }
    }
    names
}

/// Each command with each of its options, from `--help`.
pub fn options() -> Vec<(String, String)> {
    let help = |arguments: &[&str]| regroup(Path::new("."), &[arguments, &["--help"]].concat());
    let overview = help(&[]);
    let lines = overview.lines().skip_while(|line| *line != "Commands:").skip(1);
    let commands = lines.map_while(|line| line.split_whitespace().next()).filter(|&own| own != "help");
    let mut options = Vec::new();
    for command in commands {
        for line in help(&[command]).lines().filter(|line| line.trim_start().starts_with('-')) {
            let option = line.split_whitespace().find(|word| word.starts_with("--"));
            options.extend(option.map(|option| (command.to_owned(), option.to_owned())));
        }
    }
    options
}

/// Every kind of event, with its fields.
pub fn events() -> Vec<(String, Vec<String>)> {
    let fault = Fault::Refuse(String::new());
    let others = [
        EventKind::FaultInjected { fault: fault.clone() },
        EventKind::FaultLifted { fault },
        EventKind::MessageLost { agent: String::new(), message: Message::Report },
        EventKind::GameOver { winner: None, ending: Ending::SCORED },
    ];
    let describe = |what: EventKind| {
        let Value::Object(mut fields) = json!(what) else { panic!("an event is an object") };
        let event = fields.remove("event").unwrap();
        (event.as_str().unwrap().to_owned(), fields.keys().cloned().collect())
    };
    CATALOG.events().chain(others).map(describe).collect()
}

/// The dotted keys of an object, through any lists.
fn fields(value: &Value) -> Vec<String> {
    match value {
        Value::Array(items) => items.iter().flat_map(fields).collect(),
        Value::Object(object) => {
            let inner = object
                .iter()
                .flat_map(|(key, own)| fields(own).into_iter().map(move |rest| format!("{key}.{rest}")));
            object.keys().cloned().chain(inner).collect()
        }
        _ => Vec::new(),
    }
}
