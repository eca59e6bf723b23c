//! Writes `docs/scenario-reference.md`.

use regroup_engine::catalog::{Catalog, GameKind};
use regroup_engine::schema::{HUGE, Names, Setting, Shape};
use regroup_engine::words::Word;

const PREFACE: &str = "\
# Scenario reference

Every key of a [scenario](scenarios.md), and the words of each game. A key marked ↻ cannot change in a running game.
Beside these, `based_on` and `remove` [start from a preset](scenarios.md#start-from-a-preset).

This page comes from the comments in `core/engine/src/scenario/` and in the games' crates. After changing those, run
`cargo run -p regroup -- schema --markdown > docs/scenario-reference.md`.
";

/// Every key and every game's words, as Markdown.
pub fn reference(catalog: &Catalog) -> String {
    let words: String = catalog.games.iter().map(|game| vocabulary(game)).collect();
    [PREFACE, &sections("", catalog.schema()), &words].concat()
}

/// A table for the settings at a dotted key, and then those of the tables inside it.
fn sections(key: &str, setting: &Setting) -> String {
    match &setting.shape {
        // A team's own plans and rules have the keys of the shared ones.
        Shape::Named { .. } if key.starts_with(".teams.NAME.") => String::new(),
        Shape::Named { of, .. } => sections(&format!("{key}.NAME"), of),
        Shape::Settings { settings } => {
            let title = if key.is_empty() { "Top level".to_owned() } else { format!("`{}`", &key[1..]) };
            let rows: String = settings.iter().map(row).collect();
            let inner = settings.iter().map(|inner| sections(&format!("{key}.{}", inner.key), inner));
            let (about, inner) = (&setting.meaning, inner.collect::<String>());
            format!(
                "\n## {title}\n\n{about}\n\n| Key | Value | Default | Meaning |\n|---|---|---|---|\n{rows}{inner}"
            )
        }
        _ => String::new(),
    }
}

fn row(setting: &Setting) -> String {
    let Setting { key, meaning, shape, .. } = setting;
    let mark = if setting.needs_restart { " ↻" } else { "" };
    let default = match &setting.default {
        Some(value) => format!("`{}`", value.to_string().replace(',', ", ")),
        None if setting.required => "required".to_owned(),
        None => String::new(),
    };
    format!("| `{key}`{mark} | {} | {default} | {meaning}{} |\n", value(shape), choices(shape))
}

fn value(shape: &Shape) -> String {
    match shape {
        Shape::Text { names } => names.map_or("text".to_owned(), noun),
        Shape::Switch => "true or false".to_owned(),
        Shape::Choice { .. } => "word".to_owned(),
        Shape::Number { least, most, .. } if least == most => least.to_string(),
        Shape::Number { whole, least, most, unit } => {
            let range = if *least == -HUGE { String::new() } else { format!(", {least} to {most}") };
            let unit = unit.as_ref().map(|unit| format!(" {unit}")).unwrap_or_default();
            format!("{}number{range}{unit}", if *whole { "whole " } else { "" })
        }
        Shape::List { of, length: Some(length) } => format!("list of {length}: {}", value(&of.shape)),
        Shape::List { of, .. } => format!("list: {}", value(&of.shape)),
        Shape::Settings { .. } => "table".to_owned(),
        Shape::Named { names, of } => {
            format!("{} = {}", names.map_or("NAME".to_owned(), noun), value(&of.shape))
        }
        Shape::OneOrList { one, .. } => format!("{}, or a list", value(one)),
    }
}

fn choices(shape: &Shape) -> String {
    match shape {
        Shape::Choice { offers } => {
            offers.iter().map(|offer| format!("<br>`{}`: {}", offer.name, offer.meaning)).collect()
        }
        Shape::List { of, .. } => choices(&of.shape),
        _ => String::new(),
    }
}

fn noun(names: Names) -> String {
    let noun = serde_json::json!(names).as_str().unwrap_or_default().replace('-', " ");
    match names {
        Names::Who | Names::WhichAgents | Names::Condition => format!("[{noun}](scenarios.md#who-and-when)"),
        Names::TaskCondition => format!("[{noun}](scenarios.md#tasks-that-react)"),
        Names::Thing => "name".to_owned(),
        Names::Whom => format!("[{noun}](roles.md#transitions)"),
        _ => noun,
    }
}

fn vocabulary(game: &GameKind) -> String {
    let (name, lexicon) = (game.title, game.lexicon());
    let line = |name: &str, meaning: &str| format!("`{name}`: {meaning}");
    let words = |words: &[Word]| words.iter().map(|word| line(word.name, word.meaning)).collect::<Vec<_>>();
    let bare = |names: &[&str]| names.iter().map(|name| format!("`{name}`")).collect::<Vec<_>>().join(", ");
    let verbs = lexicon.verbs.iter().map(|verb| {
        let targets = [&verb.targets[..], if verb.takes_ward { &["agent of TASK"] } else { &[] }].concat();
        format!("{} Its target: {}.", line(verb.name, verb.meaning), bare(&targets))
    });
    let kinds = [
        ("figure", bare(&lexicon.figures)),
        ("action", words(&lexicon.actions).join("<br>")),
        ("goal", words(&lexicon.goals).join("<br>")),
        ("team goal, planned", words(&lexicon.team_goals).join("<br>")),
        ("team goal, as a side task", words(&lexicon.side_goals).join("<br>")),
        ("scripted goal", words(&lexicon.script_goals).join("<br>")),
        ("verb", verbs.collect::<Vec<_>>().join("<br>")),
        ("who, beside agents", bare(&lexicon.things)),
        ("condition", words(&lexicon.states).join("<br>")),
        ("occasion", words(&lexicon.occasions).join("<br>")),
    ];
    let rows = kinds.iter().filter(|(_, words)| !words.is_empty());
    let rows: String = rows.map(|(kind, words)| format!("| {kind} | {words} |\n")).collect();
    format!("\n## The words of {name}\n\n| Value | Words |\n|---|---|\n{rows}")
}
