//! A teacher's own Moodle worksheet or Canvas gradebook, with marks filled in and every other cell as it was.

mod layout;
mod matching;

use csv::{Terminator, WriterBuilder};
use layout::Layout;
use regroup_course::submission::Award;
use regroup_engine::problem::{Problems, quoted};
use regroup_lab::csv::BYTE_ORDER_MARK;

use crate::kind::Kind;
use crate::limits::{self, MEGABYTE};
use crate::table::Table;

/// Begins the line of feedback, so that the next filling replaces it and keeps what the teacher wrote.
const SIGNATURE: &str = "Regroup: ";

pub struct Worksheet {
    table: Table,
    separator: u8,
    has_byte_order_mark: bool,
    line_end: Terminator,
}

pub struct Filled {
    pub csv: String,
    /// What was filled in, in a sentence.
    pub summary: String,
    /// What the teacher should check, such as a mark for which there is no row.
    pub warnings: Vec<String>,
}

impl Worksheet {
    pub fn read(bytes: &[u8]) -> Result<Self, Problems> {
        if bytes.len() as u64 > limits::TEXT {
            let limit = limits::TEXT / MEGABYTE;
            return Err(Problems::one(format!("This worksheet is larger than the limit of {limit} MB.")));
        }
        if matches!(Kind::of("", bytes), Kind::Zip | Kind::Binary) {
            return Err(Problems::one("This worksheet is not CSV. Give it as the platform exported it."));
        }
        let text = crate::decode(bytes);
        if let Some(line) = text.lines().position(|line| line.contains('\u{fffd}')) {
            return Err(Problems::one(format!(
                "The encoding of this worksheet is not UTF-8, so letters in line {} would be lost. Give it as the \
                 platform exported it, or save it as CSV UTF-8.",
                line + 1
            )));
        }
        let (table, separator) = Table::of_csv(&text);
        let ends_in_crlf = text.split_once('\n').is_some_and(|(header, _)| header.ends_with('\r'));
        Ok(Self {
            table,
            separator,
            has_byte_order_mark: encoding_rs::Encoding::for_bom(bytes).is_some(),
            line_end: if ends_in_crlf { Terminator::CRLF } else { Terminator::Any(b'\n') },
        })
    }

    /// The headings of a Canvas gradebook's assignments. A Moodle worksheet is for one, and has none.
    pub fn assignments(&self) -> Vec<String> {
        layout::assignments(&self.table).into_iter().map(|(_, heading)| heading.to_owned()).collect()
    }

    /// In a Canvas gradebook the marks go under `column`, or else under the lesson's `title`.
    pub fn fill(mut self, awards: &[Award], title: &str, column: Option<&str>) -> Result<Filled, Problems> {
        if awards.iter().any(|award| award.out_of <= 0.0) {
            return Err(Problems::one("This lesson gives no points, so there is nothing to fill in."));
        }
        let layout = Layout::of(&mut self.table, title, column)?;
        let (matches, mut warnings) = matching::rows_for(awards, &self.table, &layout);
        let mut replaced = 0;
        for &(place, award) in &matches {
            let row = &mut self.table.rows[place];
            let mark = (award.mark / award.out_of).clamp(0.0, 1.0) * layout.maximum.unwrap_or(award.out_of);
            // Rounding must not pass the maximum, or Moodle skips the row.
            let mark = ((mark * 100.0).round() / 100.0).min(layout.maximum.unwrap_or(f64::MAX));
            let before = row.cell(layout.grade);
            replaced += usize::from(!before.is_empty() && layout::number(before) != Some(mark));

            row.cells.resize(row.cells.len().max(self.table.headings.len()), String::new());
            // Both platforms read a decimal point in any language.
            row.cells[layout.grade] = mark.to_string();
            if let Some(column) = layout.feedback {
                row.cells[column] = with_feedback(&row.cells[column], &award.feedback);
            }
        }
        if replaced > 0 {
            warnings.push(format!("Marks that were there before, and have been replaced: {replaced}."));
        }
        let heading = quoted(self.table.rows[self.table.first - 1].cell(layout.grade));
        let out_of = layout.maximum.map(|maximum| format!(", out of {maximum}")).unwrap_or_default();
        let summary = format!(
            "Filled in {} of {} students under {heading}{out_of}.",
            matches.len(),
            layout.students.len()
        );
        Ok(Filled { csv: self.csv(), summary, warnings })
    }

    fn csv(&self) -> String {
        let start = if self.has_byte_order_mark { BYTE_ORDER_MARK } else { "" };
        let mut format = WriterBuilder::new();
        let mut writer = format
            .flexible(true)
            .delimiter(self.separator)
            .terminator(self.line_end)
            .from_writer(Vec::from(start));
        let written = self.table.rows.iter().try_for_each(|row| writer.write_record(&row.cells));
        let csv = written.ok().and_then(|()| String::from_utf8(writer.into_inner().ok()?).ok());
        csv.expect("writing text to memory does not fail")
    }
}

fn with_feedback(before: &str, feedback: &str) -> String {
    let kept = String::from_iter(before.split_inclusive('\n').filter(|line| !line.starts_with(SIGNATURE)));
    let separator = if kept.is_empty() || kept.ends_with('\n') { "" } else { "\n" };
    format!("{kept}{separator}{SIGNATURE}{feedback}")
}
