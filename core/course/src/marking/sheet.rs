//! The table that a teacher reads.

use serde::Serialize;

use super::{Marking, Paper, copying};
use crate::Answer;
use crate::exam::{Feedback, StepResult, Ticket};
use crate::lesson::{Step, Task};

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "MarkSheet"))]
pub struct Sheet {
    pub first_seed: u32,
    /// The highest mark.
    pub points: f64,
    pub rows: Vec<Row>,
    /// The commonest first. Wrong predictions are among them.
    pub mistakes: Vec<Common>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "SheetRow"))]
pub struct Row {
    /// Empty for a paste.
    pub file: String,
    /// In the file or the paste, from 1.
    pub line: u32,
    /// The student's, or else the text before a damaged link.
    pub name: String,
    /// Why it cannot be marked. Then it has no steps.
    pub problem: Option<String>,
    /// A proposal, in which any explanation earns its points.
    pub mark: f64,
    pub notes: Vec<String>,
    /// The rows with which it shares words or an open-ended answer.
    pub identical: Vec<usize>,
    /// One for each step of the lesson.
    pub steps: Vec<Cell>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "SheetCell"))]
pub struct Cell {
    /// The choice or the explanation.
    pub text: String,
    /// Of a prediction that was made, and that has a right answer.
    pub right: Option<bool>,
    /// Each as `key = value`.
    pub changes: Vec<String>,
    pub result: Option<StepResult>,
    pub points: f64,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "CommonMistake"))]
pub struct Common {
    pub step: String,
    /// The mistake's, or the text of the wrong choice.
    pub name: String,
    pub feedback: String,
    pub rows: Vec<usize>,
}

impl Row {
    /// Where its link stands.
    pub fn place(&self) -> String {
        if self.file.is_empty() {
            format!("Line {}", self.line)
        } else {
            format!("{}:{}", self.file, self.line)
        }
    }
}

impl Marking {
    pub fn sheet(&self) -> Sheet {
        let lesson = self.exam.lesson();
        let mut rows: Vec<_> = self.papers.iter().map(|paper| self.row(paper)).collect();
        copying::flag(&mut rows, lesson);
        let mistakes = common_mistakes(&rows, &lesson.steps);
        Sheet { first_seed: self.exam.first_seed(), points: lesson.points, rows, mistakes }
    }

    fn row(&self, Paper { file, line, name, work }: &Paper) -> Row {
        let (mut steps, mut notes) = (Vec::new(), Vec::new());
        if let Ok(work) = work {
            notes.clone_from(&work.notes);
            for (step, (answer, ticket)) in self.exam.lesson().steps.iter().zip(&work.answers) {
                let cell = self.cell(step, answer, *ticket);
                if let Some(refusal) = cell.result.as_ref().and_then(|result| result.refusals.first()) {
                    notes.push(format!("“{}” earns nothing. {refusal}", step.name));
                }
                steps.push(cell);
            }
        }
        Row {
            file: file.clone(),
            line: *line,
            name: name.clone(),
            problem: work.as_ref().err().map(ToString::to_string),
            mark: (steps.iter().fold(0.0, |sum, cell| sum + cell.points) * 100.0).round() / 100.0,
            notes,
            identical: Vec::new(),
            steps,
        }
    }

    fn cell(&self, step: &Step, answer: &Answer, ticket: Option<Ticket>) -> Cell {
        let (text, result) = (answer.text.trim(), ticket.map(|ticket| self.exam.result(ticket)));
        let right = match &step.task {
            Task::Predict { choices } if !text.is_empty() && choices.iter().any(|choice| choice.right) => {
                Some(choices.iter().any(|choice| choice.right && choice.text == text))
            }
            _ => None,
        };
        let has_earned = match &step.task {
            Task::Predict { .. } => right.unwrap_or(!text.is_empty()),
            Task::Watch => false,
            Task::Change(_) => result.as_ref().is_some_and(|result| result.passed),
            Task::Explain { .. } => !text.is_empty(),
        };
        let changes = answer.changes.iter().filter(|_| ticket.is_some()).map(|change| match &change.value {
            Some(value) => format!("{} = {}", change.key(), value.trim()),
            None => format!("{} removed", change.key()),
        });
        let points = if has_earned { step.points } else { 0.0 };
        Cell { text: text.to_owned(), right, changes: changes.collect(), result, points }
    }
}

fn common_mistakes(rows: &[Row], steps: &[Step]) -> Vec<Common> {
    let mut all: Vec<Common> = Vec::new();
    for (place, step) in steps.iter().enumerate() {
        for (row, own) in rows.iter().enumerate() {
            let Some(Feedback { name, feedback }) = own.steps.get(place).and_then(|cell| mistake(step, cell))
            else {
                continue;
            };
            match all.iter_mut().find(|common| common.step == step.name && common.name == name) {
                Some(common) => common.rows.push(row),
                None => all.push(Common { step: step.name.clone(), name, feedback, rows: vec![row] }),
            }
        }
    }
    tiny_sort::stable::sort_by_key(&mut all, |common| std::cmp::Reverse(common.rows.len()));
    all
}

fn mistake(step: &Step, cell: &Cell) -> Option<Feedback> {
    let Task::Predict { choices } = &step.task else { return cell.result.as_ref()?.mistake.clone() };
    let choice = choices.iter().find(|choice| choice.text == cell.text && cell.right == Some(false))?;
    Some(Feedback { name: choice.text.clone(), feedback: choice.reply.clone() })
}
