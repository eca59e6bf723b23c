//! Lines of CSV that are safe to open in a spreadsheet.

use csv::{QuoteStyle, WriterBuilder};
use regroup_engine::sentence::printable;

/// Without it Excel takes a file to be in the system's old encoding.
pub const BYTE_ORDER_MARK: &str = "\u{feff}";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    Commas,
    /// For spreadsheets that write 0,5: semicolons between cells, and commas in numbers.
    Semicolons,
}

pub enum Field {
    Text(String),
    /// As it is written with a decimal point, or empty.
    Number(String),
}

impl Field {
    pub fn text(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl Dialect {
    pub fn line(self, fields: &[Field]) -> String {
        let (separator, point, guessed) = match self {
            Self::Commas => (b',', ".", [';', '\t']),
            Self::Semicolons => (b';', ",", [',', '\t']),
        };
        let cells = fields.iter().map(|field| match field {
            Field::Text(text) => inert(text, guessed),
            Field::Number(number) => number.replace('.', point),
        });
        // A spreadsheet may also split at a separator that it guesses.
        let is_risky =
            fields.iter().any(|field| matches!(field, Field::Text(text) if text.contains(guessed)));
        let quotes = if is_risky { QuoteStyle::NonNumeric } else { QuoteStyle::Necessary };

        let mut writer =
            WriterBuilder::new().delimiter(separator).quote_style(quotes).from_writer(Vec::new());
        let line =
            writer.write_record(cells).ok().and_then(|()| String::from_utf8(writer.into_inner().ok()?).ok());
        line.expect("writing text to memory does not fail")
    }
}

/// A spreadsheet runs a cell that begins like a formula, unless an apostrophe comes first. One that splits at a
/// `guessed` separator sees no quotes, so for it a cell may also begin after that, or on a new line.
fn inert(text: &str, guessed: [char; 2]) -> String {
    let guarded = |(place, part): (usize, &str)| {
        let start = if place == 0 { text.trim_start() } else { part };
        let is_formula = start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    let parts = text.split_inclusive([guessed[0], guessed[1], '\n', '\r']);
    printable(&String::from_iter(parts.enumerate().map(guarded)))
}
