//! Rows of cells under a header, which may have a title above it.

mod headings;
mod senders;

use csv::ReaderBuilder;
pub use headings::{is_feedback, is_group, is_name};
use regroup_course::submission::words_of;
pub use senders::{is_mail_address, submissions};

use crate::naming;
use crate::row::Row;

/// Rows in which the header is looked for.
const TOP: usize = 20;

pub struct Table {
    pub rows: Vec<Row>,
    /// The place of the first row below the header, or 0 if there is none.
    pub first: usize,
    /// The header's cells in lower case, with single spaces between their words.
    pub headings: Vec<String>,
}

impl Table {
    pub fn new(rows: Vec<Row>) -> Self {
        let header = header(&rows);
        let headings =
            header.iter().flat_map(|&header| &rows[header].cells).map(|cell| heading(cell)).collect();
        Self { first: header.map_or(0, |header| header + 1), headings, rows }
    }

    /// With the separator that gives the most known headings, or else the most rows of one width.
    pub fn of_csv(text: &str) -> (Self, u8) {
        let fit = |separator: &u8| {
            let top: Vec<_> = parse(text, *separator).take(TOP).collect();
            let widths = || top.iter().map(|row| row.cells.len()).filter(|&width| width > 1);
            let commonest = widths().map(|width| (widths().filter(|&own| own == width).count(), width)).max();
            (top.iter().map(known_headings).max(), commonest)
        };
        let separator = [b'\t', b';', b','].into_iter().max_by_key(fit).unwrap_or(b',');
        (Self::new(parse(text, separator).collect()), separator)
    }

    /// The rows below the header that are not empty, each with its place.
    pub fn body(&self) -> impl Iterator<Item = (usize, &Row)> + Clone {
        self.rows.iter().enumerate().skip(self.first).filter(|(_, row)| row.filled() > 0)
    }

    pub fn column(&self, is_it: impl Fn(&str) -> bool) -> Option<usize> {
        self.headings.iter().position(|heading| is_it(heading))
    }

    /// The column of a Moodle worksheet that holds `Participant 731`. In other languages it is known by its place.
    pub fn participants(&self) -> Option<usize> {
        const NARROWEST_WORKSHEET: usize = 6;
        self.column(|heading| heading == "identifier").or_else(|| {
            let mut words = self.body().map(|(_, row)| participant(row.cell(0)).map(|(word, _)| word));
            let first = words.next()?.filter(|word| word.chars().count() > 2)?;
            let is_worksheet = self.headings.len() >= NARROWEST_WORKSHEET && !is_name(&self.headings[0]);
            (is_worksheet && words.all(|word| word == Some(first))).then_some(0)
        })
    }

    pub fn is_canvas_gradebook(&self) -> bool {
        ["student", "id", "section"].iter().all(|name| self.headings.iter().any(|heading| heading == name))
    }
}

/// The word and the number of `Participant 731`.
pub fn participant(cell: &str) -> Option<(&str, &str)> {
    let (word, number) = cell.split_at(cell.find(|letter: char| letter.is_ascii_digit())?);
    naming::is_number(number).then_some((word.trim(), number))
}

fn parse(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let reader = ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(text.as_bytes());
    let (mut line, mut counted) = (1, 0);
    // The reader's own count of lines leaves out the empty ones before a row, and those that end in `\r`.
    reader.into_records().flatten().map(move |record| {
        let rest = text.get(record.position().map_or(0, |at| at.byte() as usize)..).unwrap_or_default();
        let start = text.len() - rest.trim_start_matches(['\r', '\n']).len();
        let passed = &text[counted..start];
        line += (passed.matches(['\r', '\n']).count() - passed.matches("\r\n").count()) as u32;
        counted = start;
        Row { line, cells: record.iter().map(str::to_owned).collect() }
    })
}

/// The row with the most known headings. In an unknown language, the one above the first student's id.
fn header(rows: &[Row]) -> Option<usize> {
    let filled = || rows.iter().enumerate().filter(|(_, row)| row.filled() > 0).take(TOP);
    let top: Vec<_> = filled().take_while(|(_, row)| !row.has_work()).collect();
    let known = top
        .iter()
        .rev()
        .filter(|(_, row)| known_headings(row) > 0)
        .max_by_key(|(_, row)| known_headings(row));
    known.map(|(place, _)| *place).or_else(|| {
        let id = |row: &Row| {
            let mail = row.cells.iter().position(|cell| is_mail_address(cell.trim()));
            mail.or(participant(row.cell(0)).filter(|_| row.filled() > 2).map(|_| 0))
        };
        let (below, column) = filled().find_map(|(place, row)| Some((place, id(row)?)))?;
        let (place, row) = top.iter().rfind(|(place, _)| *place < below)?;
        (row.filled() > 1 && !row.cell(column).is_empty()).then_some(*place)
    })
}

fn known_headings(row: &Row) -> usize {
    row.cells.iter().filter(|cell| cell.len() < 100 && headings::is_known(&heading(cell))).count()
}

fn heading(cell: &str) -> String {
    words_of(&cell.replace('-', "")).join(" ")
}
