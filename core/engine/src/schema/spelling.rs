//! Keywords may come in any letter case. Users' own names stay as they are.
//!
//! They are put in lower case in the text itself, before it is parsed. So every position stays true, and
//! `[Teams.crew]` and `[teams.guard]` end up in one table.

use toml_parser::parser::{self, Event, EventKind, RecursionGuard};

use super::{Names, Setting, Shape};
use crate::limits;
use crate::scenario::STOCK_ROLES;

/// A place in the schema. None in what a lesson or an experiment adds to it.
type Place<'a> = Option<&'a Setting>;

/// The offset at which a text is nested too deeply to be parsed on a small stack.
pub struct TooDeep(pub usize);

pub fn file(root: &Setting, text: &mut str) -> Result<(), TooDeep> {
    toml(root, text, Some(root), false)
}

/// Returns where the path leads.
pub fn path<'a>(root: &'a Setting, names: &mut [String]) -> Place<'a> {
    let mut place = Some(root);
    for name in names {
        place = key(root, place, name);
    }
    place
}

pub fn value(root: &Setting, place: Place, text: &mut str) -> Result<(), TooDeep> {
    toml(root, text, place, true)
}

fn toml(root: &Setting, text: &mut str, start: Place, is_value: bool) -> Result<(), TooDeep> {
    let (tokens, mut events) = (toml_parser::Source::new(text).lex().into_vec(), Vec::<Event>::new());
    let parse = if is_value { parser::parse_value } else { parser::parse_document };
    parse(&tokens, &mut RecursionGuard::new(&mut events, 2 * limits::DEPTH as u32), &mut ());

    // The way to the present value, its length at the last header, and its length at each open bracket.
    let (mut way, mut header, mut brackets) = (vec![start], 1, Vec::new());
    for event in events {
        let (here, span) = (way[way.len() - 1], event.span());
        let Some(word) = text.get_mut(span.start()..span.end()) else { continue };
        match event.kind() {
            EventKind::StdTableOpen | EventKind::ArrayTableOpen => way.truncate(1),
            EventKind::StdTableClose | EventKind::ArrayTableClose => header = way.len(),
            EventKind::InlineTableOpen | EventKind::ArrayOpen => brackets.push(way.len()),
            EventKind::InlineTableClose | EventKind::ArrayClose => _ = brackets.pop(),
            EventKind::SimpleKey => way.push(key(root, here, unquoted(word))),
            EventKind::Scalar if event.encoding().is_some() => string(here, unquoted(word)),
            EventKind::Scalar => one_of(&["true", "false"], word),
            EventKind::ValueSep => way.truncate(brackets.last().copied().unwrap_or(header)),
            EventKind::Newline if brackets.is_empty() => way.truncate(header),
            _ => {}
        }
        if way.len() + brackets.len() > limits::DEPTH {
            return Err(TooDeep(span.start()));
        }
    }
    Ok(())
}

/// No keyword has an escape, and `\U` is not `\u`.
fn unquoted(word: &mut str) -> &mut str {
    let start = word.len() - word.trim_start_matches(['"', '\'']).len();
    let length = if word.contains('\\') { 0 } else { word.trim_matches(['"', '\'']).len() };
    &mut word[start..start + length]
}

/// Returns where the key leads.
fn key<'a>(root: &'a Setting, table: Place<'a>, name: &mut str) -> Place<'a> {
    let settings = match table.map(|table| (&*table.key, &table.shape)) {
        Some((table, Shape::Named { names, of })) => {
            names.or((table == "roles").then_some(Names::Role)).inspect(|&names| phrase(names, name));
            return Some(of);
        }
        Some((_, Shape::Settings { settings })) => &settings[..],
        _ => &[],
    };
    let setting = settings.iter().find(|setting| setting.key.eq_ignore_ascii_case(name));
    // Outside the schema, a key such as `deaths_Red` or "teams.Red.search" may hold a user's name.
    if setting.is_some() || name.starts_with(char::is_uppercase) && !name.contains('.') {
        name.make_ascii_lowercase();
    }
    if matches!(&*name, "set" | "vary") { Some(root) } else { setting }
}

pub fn string(place: Place, text: &mut str) {
    let mut shape = place.map(|setting| &setting.shape);
    while let Some(own) = shape.take() {
        match own {
            Shape::List { of, .. } => shape = Some(&of.shape),
            Shape::OneOrList { one, .. } => shape = Some(one),
            Shape::Choice { .. } => text.make_ascii_lowercase(),
            Shape::Text { names: Some(names) } => phrase(*names, text),
            _ => {}
        }
    }
}

/// Such as "not in Vault". Its words are keywords up to one that a name follows.
pub fn phrase(names: Names, mut text: &mut str) {
    use Names::{Agent, Role, Target, Task, Team, TeamOrAgent, Thing, Type};
    if names == Names::TaskCondition {
        return task_condition(text);
    }
    let mut is_role = names == Role;
    while !is_role && !text.is_empty() {
        if matches!(names, Agent | Task | Team | TeamOrAgent | Thing | Type) {
            return;
        }
        let (word, rest) = text.split_at_mut(text.find(' ').map_or(text.len(), |space| space + 1));
        word.make_ascii_lowercase();
        match word.trim_end() {
            "agent" if names == Target => {}
            "agent" | "team" | "in" | "doing" | "of" => return,
            word => is_role = matches!(word, "role" | "gains" | "loses"),
        }
        text = rest;
    }
    one_of(&STOCK_ROLES, text);
    one_of(&["none"], text);
}

/// Such as "not Look sees guard", in which a task's name may come before the keyword.
fn task_condition(mut text: &mut str) {
    if text.get(..4).is_some_and(|word| word.eq_ignore_ascii_case("not ")) {
        text[..4].make_ascii_lowercase();
        text = &mut text[4..];
    }
    let lower = text.to_ascii_lowercase();
    let between = |word: &str| lower.find(word).map(|start| start..start + word.len());
    if let Some(sees) = between(" sees ") {
        phrase(Names::Who, &mut text[sees.start..]);
    } else if let Some(task) = lower.strip_suffix(" done") {
        text[task.len()..].make_ascii_lowercase();
    } else if let Some(word) = between(" near ").or(between(" in ")).filter(|_| !lower.starts_with("in ")) {
        phrase(Names::Who, &mut text[..word.start]);
        text[word].make_ascii_lowercase();
    } else {
        phrase(Names::Condition, text);
    }
}

fn one_of(keywords: &[&str], word: &mut str) {
    if keywords.iter().any(|keyword| keyword.eq_ignore_ascii_case(word.trim())) {
        word.make_ascii_lowercase();
    }
}
