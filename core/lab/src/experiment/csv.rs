//! Rows as CSV: the variant and the swept keys, and then the fields of a summary.

use regroup_engine::measures::Unit;

use super::{Row, Schedule};
use crate::csv::{Dialect, Field};

const OUTCOME: [&str; 7] = ["seed", "ticks", "seconds", "over", "winner", "hash", "ending"];

impl Schedule {
    /// It is the same for any seeds, so the rows of several ranges can follow one header.
    pub fn csv_header(&self, dialect: Dialect) -> String {
        let (design, experiment) = (self.design(), self.experiment());
        let variant = self.has_variants().then(|| "variant".to_owned());
        let keys = variant.into_iter().chain(experiment.sweeps.iter().map(|sweep| sweep.key()));
        let measures = design.measures[design.first_taken()..].iter().map(|measure| measure.key.clone());
        let names = keys.chain(OUTCOME.map(str::to_owned)).chain(measures);
        dialect.line(&Vec::from_iter(names.map(Field::Text)))
    }

    pub fn csv_row(&self, row: &Row, dialect: Dialect) -> String {
        let design = self.design();
        let number = |place: usize| {
            Field::Number(match (row.values[place], design.measures[place].unit) {
                (None, _) => String::new(),
                (Some(count), Unit::Count) => count.to_string(),
                (Some(amount), _) => format!("{amount:?}"),
            })
        };
        let setting =
            |value: &String| if is_number(value) { Field::Number(value.clone()) } else { Field::text(value) };
        let arm = &design.arms[row.arm];
        let mut fields = Vec::from_iter(self.has_variants().then(|| Field::text(&arm.variant)));
        fields.extend(arm.values.iter().map(setting));
        fields.extend([Field::Number(row.seed.to_string()), Field::Number(row.ticks.to_string()), number(0)]);
        let winner = row.winner.as_deref().unwrap_or_default();
        fields.extend(["true", winner, &row.hash, &row.ending].map(Field::text));
        fields.extend((design.first_taken()..design.measures.len()).map(number));
        dialect.line(&fields)
    }

    fn has_variants(&self) -> bool {
        !self.experiment().variants.is_empty()
    }
}

fn is_number(text: &str) -> bool {
    text.parse().is_ok_and(f64::is_finite)
}
