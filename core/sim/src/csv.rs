//! Lines of CSV that are safe to open in a spreadsheet.

use csv::{QuoteStyle, WriterBuilder};

use crate::story::printable;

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
            Field::Text(text) => inert(text),
            Field::Number(number) => number.replace('.', point),
        });
        // A spreadsheet may also split at a separator that it guesses, and a formula could then begin there.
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

/// A spreadsheet runs a cell that begins like a formula, unless an apostrophe comes first.
fn inert(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    printable(&format!("{}{text}", if is_formula { "'" } else { "" }))
}
