use std::fmt;

pub use crate::say;
use serde::Serialize;

/// Text in which names are marked, so that the page can colour and link them without parsing anything.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Sentence(pub Vec<Span>);

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Span {
    pub kind: SpanKind,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum SpanKind {
    Plain,
    /// The name of an agent or a team.
    Name,
    /// The name of an agent in trouble.
    Victim,
    /// The name of a task, a skeleton or a role.
    Term,
}

/// Joins text, spans and other sentences: `say![name(agent), " takes over ", term(task), "."]`.
#[macro_export]
macro_rules! say {
    ($($part:expr),* $(,)?) => { $crate::sentence::Sentence::default()$(.and($part))* };
}

pub fn name(text: &str) -> Sentence {
    Sentence::of(SpanKind::Name, text)
}

pub fn victim(text: &str) -> Sentence {
    Sentence::of(SpanKind::Victim, text)
}

pub fn term(text: &str) -> Sentence {
    Sentence::of(SpanKind::Term, text)
}

/// "A", "A and B", "A, B and C".
pub fn list(items: impl IntoIterator<Item = Sentence>) -> Sentence {
    let items: Vec<Sentence> = items.into_iter().collect();
    let last = items.len().saturating_sub(1);
    items.into_iter().enumerate().fold(Sentence::default(), |all, (place, item)| match place {
        0 => item,
        _ => all.and(if place == last { " and " } else { ", " }).and(item),
    })
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

impl Sentence {
    /// A clause as the start of a sentence. A name stays as it is written.
    pub fn capitalised(mut self) -> Self {
        if let Some(Span { kind: SpanKind::Plain, text }) = self.0.first_mut() {
            *text = capitalised(text);
        }
        self
    }

    fn of(kind: SpanKind, text: &str) -> Self {
        Self(vec![Span { kind, text: text.to_owned() }])
    }

    pub fn and(mut self, more: impl Into<Self>) -> Self {
        self.0.extend(more.into().0);
        self
    }
}

impl<T: AsRef<str>> From<T> for Sentence {
    fn from(text: T) -> Self {
        Self::of(SpanKind::Plain, text.as_ref())
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|span| f.write_str(&span.text))
    }
}

/// A thing's key in running text: "the brass key" for "brass-key".
pub fn the(key: &str) -> String {
    format!("the {}", key.replace('-', " "))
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

/// Two figures that a sentence compares: to two decimals, or to as many more as show that they differ.
pub fn contrasted(one: f32, other: f32) -> [String; 2] {
    let written = |decimals: usize| [one, other].map(|figure| format!("{figure:.decimals$}"));
    (2..=9).map(written).find(|[one, other]| one != other).unwrap_or_else(|| written(2))
}

/// The form of a verb for one of these, or for several.
pub fn agree<'a, T>(subjects: &[T], one: &'a str, several: &'a str) -> &'a str {
    if subjects.len() == 1 { one } else { several }
}

pub fn paragraph(sentences: impl IntoIterator<Item = Sentence>) -> Sentence {
    sentences.into_iter().reduce(|all, next| all.and(" ").and(next)).unwrap_or_default()
}
