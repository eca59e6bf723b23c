use std::collections::BTreeMap;

use regroup_catalog::link;
use regroup_lab::csv::{Dialect, Field};

use super::{Cell, Marking};
use crate::lesson::{Step, Task};

const COLUMNS: [&str; 6] = ["name", "mark", "out_of", "notes", "id", "platform_name"];

impl Marking {
    /// `edited` marks replace the proposed ones, row by row. Replays open on the page at `base`.
    pub fn csv(&self, edited: &[Option<f64>], dialect: Dialect, base: &str) -> String {
        let (sheet, steps) = (self.sheet(), &self.exam.lesson().steps);
        let header = COLUMNS.map(str::to_owned).into_iter().chain(steps.iter().flat_map(headings));
        let header: Vec<_> = header.map(Field::Text).collect();
        let mut csv = dialect.line(&header);
        // Each takes a game to make, and many students give the same answer.
        let mut replays = BTreeMap::new();

        for (place, row) in sheet.rows.iter().enumerate() {
            let mark = row.final_mark(edited.get(place).copied().flatten(), sheet.points);
            let problem = row.problem.iter().map(|problem| format!("{}: {problem}", row.place));
            let notes = Vec::from_iter(problem.chain(row.notes.iter().cloned())).join(" ");
            let mut line = vec![
                Field::text(&row.name),
                Field::Number(mark.map(|mark| mark.to_string()).unwrap_or_default()),
                Field::Number(sheet.points.to_string()),
                Field::Text(notes),
                Field::text(&row.id),
                Field::text(&row.platform_name),
            ];
            for (step, cell) in row.steps.iter().enumerate() {
                let replay = replays.entry((step, &cell.changes)).or_insert_with(|| {
                    self.replay(place, step).map(|token| link::address(base, &token)).unwrap_or_default()
                });
                line.extend(cells(&steps[step], cell, replay.clone()).into_iter().map(Field::Text));
            }
            line.resize_with(header.len(), || Field::text(""));
            csv += &dialect.line(&line);
        }
        csv
    }
}

fn headings(step: &Step) -> Vec<String> {
    let endings: &[&str] = match step.task {
        Task::Watch => &[],
        Task::Predict { .. } | Task::Explain { .. } => &[""],
        Task::Change(_) => &["", "_mistake", "_changes", "_replay"],
    };
    endings.iter().map(|ending| format!("{}{ending}", step.name)).collect()
}

fn cells(step: &Step, cell: &Cell, replay: String) -> Vec<String> {
    match (&step.task, &cell.result) {
        (Task::Watch, _) => Vec::new(),
        (_, None) => vec![cell.text.clone()],
        (_, Some(result)) => {
            let mistake = result.mistake.as_ref().map(|mistake| mistake.name.clone());
            vec![result.tally(), mistake.unwrap_or_default(), cell.changes.join("\n"), replay]
        }
    }
}
