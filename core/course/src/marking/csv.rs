use regroup_sim::experiment::Dialect;
use regroup_sim::link;

use super::{Cell, Marking};
use crate::lesson::{Step, Task};

impl Marking {
    /// `marks` replace the proposed ones, row by row. Replays open on the page at `base`.
    pub fn csv(&self, marks: &[Option<f64>], dialect: Dialect, base: &str) -> String {
        let (sheet, steps) = (self.sheet(), &self.exam.lesson().steps);
        let answers: Vec<String> = steps.iter().flat_map(headings).collect();
        let header =
            ["name", "mark", "out_of", "notes"].into_iter().chain(answers.iter().map(String::as_str));
        let mut csv = dialect.line(header.map(Dialect::text).collect());

        for (place, row) in sheet.rows.iter().enumerate() {
            // A link that could not be marked has not earned a 0.
            let mark = marks.get(place).copied().flatten().or(row.problem.is_none().then_some(row.mark));
            let problem = row.problem.iter().map(|problem| format!("{}: {problem}", row.place()));
            let notes = Vec::from_iter(problem.chain(row.notes.iter().cloned())).join(" ");
            let mut texts = vec![notes];
            for (step, cell) in row.steps.iter().enumerate() {
                let replay = self.replay(place, step).map(|token| link::address(base, &token));
                texts.extend(cells(&steps[step], cell, replay.unwrap_or_default()));
            }
            texts.resize(1 + answers.len(), String::new());

            let numbers =
                [mark, Some(sheet.points)].map(|own| own.map(|own| dialect.number(&own.to_string())));
            let mut line = vec![Dialect::text(&row.name)];
            line.extend(numbers.map(Option::unwrap_or_default));
            line.extend(texts.iter().map(|text| Dialect::text(text)));
            csv += &dialect.line(line);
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
