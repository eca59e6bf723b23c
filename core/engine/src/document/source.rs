use std::ops::Range;

use toml::de::DeTable;
use toml_edit::DocumentMut;

use crate::catalog::Catalog;
use crate::limits;
use crate::problem::{Mistake, Position, Problem, Problems, typing_advice};
use crate::schema::spelling::{self, TooDeep};

/// The text that a user wrote, which knows where each key and value stands.
pub struct Source {
    text: toml_edit::Document<String>,
    pub catalog: &'static Catalog,
}

/// Without the byte-order mark and the line ends of the system that saved it.
pub fn as_typed(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}

impl Catalog {
    /// Parses a scenario, a lesson or an experiment, with its keywords in any letter case.
    pub fn parse(&'static self, text: &str) -> Result<Source, Problems> {
        check_size(text)?;
        let mut text = as_typed(text);
        Problems::check_encoding(&text)?;
        if let Err(TooDeep(offset)) = spelling::file(self.schema(), &mut text) {
            let message = format!("This is nested more deeply than the limit of {} levels.", limits::DEPTH);
            return Err(Problems::at(&text, offset, &message));
        }
        let source = toml_edit::Document::parse(text.clone()).map_err(|first| slips(&text, &first))?;
        if source.is_empty() {
            let message =
                format!("This scenario is empty. A short one is the line: based_on = {}", self.example());
            return Err(Problems::at("", 0, &message));
        }
        Ok(Source { text: source, catalog: self })
    }
}

impl Source {
    pub fn toml(&self) -> DocumentMut {
        self.text.clone().into_mut()
    }

    /// The mistakes with their positions, in the order of the text.
    pub fn place(&self, mistakes: Vec<Mistake>) -> Problems {
        let place = |mistake: Mistake| {
            let offset = self.span(&mistake).map_or(0, |span| span.start);
            mistake.placed(Some(Position::of(self.text.raw(), offset)))
        };
        let mut problems: Vec<Problem> = mistakes.into_iter().take(limits::PROBLEMS).map(place).collect();
        tiny_sort::stable::sort_by_key(&mut problems, |problem| problem.at);
        Problems(problems)
    }

    /// As much of the path as this text holds. The rest is missing, or comes from the preset.
    fn span(&self, mistake: &Mistake) -> Option<Range<usize>> {
        let mut item = self.text.as_item();
        let mut name_span = ["remove", "based_on"].iter().find_map(|name| self.text.key(name)?.span());
        for name in &mistake.path {
            let entry = item.as_table_like().and_then(|table| table.get_key_value(name));
            let element = || item.get(name.parse::<usize>().ok()?);
            (name_span, item) = match (entry, element()) {
                (Some((key, value)), _) => (key.span(), value),
                (None, Some(element)) => (element.span(), element),
                (None, None) => return name_span,
            };
        }
        if mistake.in_name || item.is_table_like() { name_span } else { item.span().or(name_span) }
    }
}

pub fn check_size(text: &str) -> Result<(), Problems> {
    if text.len() > limits::BYTES {
        return Err(Problems::one("This scenario is larger than the limit of 1 MB."));
    }
    Ok(())
}

/// The first slip of each line. The editing parser stops at one, so the rest come from a second reading.
fn slips(text: &str, first: &toml_edit::TomlError) -> Problems {
    let (_, rest) = DeTable::parse_recoverable(text);
    let rest = rest.iter().take(limits::PROBLEMS).map(|error| slip(text, error.span(), error.message()));
    let mut problems: Vec<_> = [slip(text, first.span(), first.message())].into_iter().chain(rest).collect();
    tiny_sort::stable::sort_by_key(&mut problems, |problem| problem.at.map(|at| at.line));
    problems.dedup_by_key(|problem| problem.at.map(|at| at.line));
    Problems(problems)
}

fn slip(text: &str, span: Option<Range<usize>>, cause: &str) -> Problem {
    let at = Position::of(text, span.map_or(0, |span| span.start));
    let line = text.lines().nth(at.line as usize - 1).unwrap_or_default();
    let advice = match typing_advice(line) {
        "" if cause.contains("unquoted key") => " Put a name with other characters in quotes.",
        advice => advice,
    };
    let message = format!("This is not valid TOML: {}.{advice}", cause.trim().replace('\n', ", "));
    Mistake::at(&[], message).placed(Some(at))
}
