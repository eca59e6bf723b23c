//! How faults in a user's input are told.

use std::fmt;

use serde::Serialize;

/// All that is wrong with some input.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Problems(pub Vec<Problem>);

/// One thing wrong with some input.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Problem {
    /// The cause, in whole sentences.
    pub message: String,
    /// The dotted key that it is about.
    pub key: Option<String>,
    /// Its place in the text that the user wrote. An edit has no such text.
    pub at: Option<Position>,
}

/// Both count from 1, and columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Position {
    pub line: u32,
    pub column: u32,
}

/// Something wrong with a file, at a path of names and list indexes. The reader finds its position.
#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    pub path: Vec<String>,
    pub message: String,
    /// Whether the last name of the path is at fault, and not its value.
    pub in_name: bool,
}

impl Problems {
    pub fn one(message: impl Into<String>) -> Self {
        Self(vec![Problem { message: message.into(), key: None, at: None }])
    }

    /// Refuses a text whose bytes could not all be decoded, which leaves a replacement character.
    pub fn check_encoding(text: &str) -> Result<(), Self> {
        let Some(offset) = text.find([char::REPLACEMENT_CHARACTER, '\0']) else { return Ok(()) };
        Err(Self::at(text, offset, "This character is in an unknown encoding. Save the file as UTF-8."))
    }

    pub fn at(text: &str, offset: usize, message: &str) -> Self {
        Self(vec![Mistake::at(&[], message).placed(Some(Position::of(text, offset)))])
    }

    /// With a sentence before each that says where it came up.
    pub fn within(mut self, place: &str) -> Self {
        self.0.iter_mut().for_each(|problem| problem.message = format!("{place} {}", problem.message));
        self
    }
}

impl Position {
    pub fn of(text: &str, offset: usize) -> Self {
        let before = &text[..text.floor_char_boundary(offset)];
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        Self {
            line: before.matches('\n').count() as u32 + 1,
            column: before[line_start..].chars().count() as u32 + 1,
        }
    }
}

impl Mistake {
    pub fn at(path: &[&str], message: impl Into<String>) -> Self {
        let path = path.iter().map(|&name| name.to_owned()).collect();
        Self { path, message: message.into(), in_name: false }
    }

    pub fn excess(path: &[&str], count: usize, things: &str, limit: usize) -> Self {
        Self::at(path, format!("There are {count} {things}, and the limit is {limit}."))
    }

    pub fn placed(self, at: Option<Position>) -> Problem {
        let key = (!self.path.is_empty()).then(|| dotted(&self.path));
        Problem { message: self.message, key, at }
    }
}

impl FromIterator<Mistake> for Problems {
    fn from_iter<I: IntoIterator<Item = Mistake>>(mistakes: I) -> Self {
        Self(mistakes.into_iter().map(|mistake| mistake.placed(None)).collect())
    }
}

impl From<Mistake> for Problems {
    fn from(mistake: Mistake) -> Self {
        Self::from_iter([mistake])
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(Position { line, column }) = self.at {
            write!(f, "{line}:{column}: ")?;
        }
        if let Some(key) = &self.key {
            write!(f, "{key}: ")?;
        }
        f.write_str(&self.message)
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.iter().map(Problem::to_string).collect::<Vec<_>>().join("\n"))
    }
}

impl std::error::Error for Problems {}

/// A path as it is written in a file or after `--set`.
pub fn dotted(path: &[String]) -> String {
    path.iter().map(|name| toml_edit::Key::new(name).to_string()).collect::<Vec<_>>().join(".")
}

/// A user's word inside a message: cut short if it is long, and with nothing invisible in it.
pub fn quoted(word: &str) -> String {
    let shown: String = word.chars().take(60).collect();
    format!("{shown:?}{}", if shown.len() < word.len() { "…" } else { "" })
}

/// A sentence on what a word processor, a chat or a locale has done to a line that cannot be parsed, or nothing.
pub fn typing_advice(line: &str) -> &'static str {
    let has_comma = |value: &str| {
        let parts = value.trim_start().split_once(',');
        parts.is_some_and(|(whole, rest)| whole.parse::<i64>().is_ok() && rest.starts_with(char::is_numeric))
    };
    if ["```", "~~~"].iter().any(|fence| line.trim_start().starts_with(fence)) {
        " This line is a Markdown code fence: delete it, and keep only what stands between the fences."
    } else if line.contains(['“', '”', '„', '‘', '’', '«', '»']) {
        " Use straight quotes (\"), not curly ones."
    } else if line.split(['=', ':']).skip(1).any(has_comma) {
        " Write a number with a point, as in 0.5."
    } else if line.contains('\u{a0}') {
        " The line has a no-break space: type an ordinary one."
    } else {
        ""
    }
}

/// The known word that was probably meant.
pub fn likely<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = word.to_lowercase();
    let slips = (word.chars().count() + 1) / 3;
    let close = known.into_iter().filter(|known| known.len().abs_diff(word.len()) <= 4 * slips.min(4));
    let distances = close.map(|known| (strsim::osa_distance(&word, &known.to_lowercase()), known));
    distances.min().filter(|&(distance, _)| distance <= slips.min(4)).map(|(_, known)| known)
}

/// A sentence to follow "there is no such word": the likely one, or else the choices.
pub fn hint<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let known: Vec<&str> = known.into_iter().collect();
    match likely(word, known.iter().copied()) {
        Some(word) => format!(" Did you mean {}?", quoted(word)),
        None if known.is_empty() || known.len() > 24 => String::new(),
        None => format!(" The choices are: {}.", known.join(", ")),
    }
}
