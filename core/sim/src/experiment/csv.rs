//! Rows as CSV: the variant and the swept keys, and then the fields of a summary.

use super::{Row, Schedule};
use crate::measures::Unit;
use crate::story::printable;

const OUTCOME: [&str; 7] = ["seed", "ticks", "seconds", "over", "winner", "hash", "ending"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    Commas,
    /// For spreadsheets that write 0,5: semicolons between cells, and commas in numbers.
    Semicolons,
}

impl Schedule {
    /// It is the same for any seeds, so the rows of several ranges can follow one header.
    pub fn csv_header(&self, dialect: Dialect) -> String {
        let (design, experiment) = (self.design(), self.experiment());
        let variant = self.has_variants().then(|| "variant".to_owned());
        let keys = variant.into_iter().chain(experiment.sweeps.iter().map(|sweep| sweep.key()));
        let measures = design.measures[design.first_taken()..].iter().map(|measure| measure.key.clone());
        dialect.line(
            keys.chain(OUTCOME.map(str::to_owned)).chain(measures).map(|name| Dialect::text(&name)).collect(),
        )
    }

    pub fn csv_row(&self, row: &Row, dialect: Dialect) -> String {
        let design = self.design();
        let number = |place: usize| match (row.values[place], design.measures[place].unit) {
            (None, _) => String::new(),
            (Some(count), Unit::Count) => count.to_string(),
            (Some(amount), _) => dialect.number(&format!("{amount:?}")),
        };
        let setting =
            |value: &String| if is_number(value) { dialect.number(value) } else { Dialect::text(value) };
        let arm = &design.arms[row.arm];
        let mut cells = Vec::from_iter(self.has_variants().then(|| Dialect::text(&arm.variant)));
        cells.extend(arm.values.iter().map(setting));
        cells.extend([row.seed.to_string(), row.ticks.to_string(), number(0), "true".to_owned()]);
        cells.push(Dialect::text(row.winner.as_deref().unwrap_or_default()));
        cells.extend([row.hash.clone(), <&str>::from(row.ending).to_owned()]);
        cells.extend((design.first_taken()..design.measures.len()).map(number));
        dialect.line(cells)
    }

    fn has_variants(&self) -> bool {
        !self.experiment().variants.is_empty()
    }
}

impl Dialect {
    /// A spreadsheet runs a cell that begins like a formula, unless an apostrophe comes first. Text is quoted for
    /// any separator that a spreadsheet might guess, so that no formula can begin in the middle of it either.
    pub fn text(text: &str) -> String {
        let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        let cell = printable(&format!("{}{text}", if is_formula { "'" } else { "" }));
        if cell.contains([',', ';', '"', '\t', '\n']) {
            format!("\"{}\"", cell.replace('"', "\"\""))
        } else {
            cell
        }
    }

    pub fn number(self, written: &str) -> String {
        written.replace('.', if self == Self::Commas { "." } else { "," })
    }

    pub fn line(self, cells: Vec<String>) -> String {
        cells.join(if self == Self::Commas { "," } else { ";" }) + "\n"
    }
}

fn is_number(text: &str) -> bool {
    text.parse().is_ok_and(f64::is_finite)
}
