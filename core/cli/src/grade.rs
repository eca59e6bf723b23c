//! Marks a class's hand-ins.

use std::io::Write;

use anyhow::{Result, anyhow};
use regroup_course::Lesson;
use regroup_course::lesson::Task;
use regroup_course::marking::{Marking, Row, Sheet};
use regroup_sim::experiment::Dialect;
use regroup_sim::link;
use serde_json::Value;

use crate::args::Grade;
use crate::batch::BYTE_ORDER_MARK;
use crate::terminal::{printable, tell};
use crate::{exam, input};

pub fn run(request: &Grade, out: &mut impl Write) -> Result<()> {
    let lesson = input::lesson(&request.lesson)?.lesson;
    let texts = request.files.iter().map(|file| input::pasted(file)).collect::<Result<Vec<_>>>()?;
    let fresh = || getrandom::u32().map_err(|error| anyhow!("Cannot draw a seed: {error}. Give --seed."));
    let first_seed = request.seed.map_or_else(fresh, Ok)?;
    let files: Vec<_> = request.files.iter().zip(&texts).map(|(file, text)| (&**file, &**text)).collect();
    let mut marking = Marking::new(lesson.into(), &files, first_seed)?;
    tell(&format!("To mark on the same seeds again, give --seed {first_seed}."));
    exam::play(&mut marking.exam)?;

    let page = crate::page(request.base.as_deref()).unwrap_or(crate::LOCAL_PAGE);
    let text = match request {
        Grade { csv: true, semicolons: true, .. } => {
            BYTE_ORDER_MARK.to_owned() + &marking.csv(&[], Dialect::Semicolons, page)
        }
        Grade { csv: true, .. } => marking.csv(&[], Dialect::Commas, page),
        Grade { json: true, .. } => format!("{}\n", json(&marking, page)?),
        _ => report(&marking.sheet(), marking.exam.lesson()),
    };
    Ok(write!(out, "{}", printable(&text))?)
}

/// The sheet, with a link to replay in each cell.
fn json(marking: &Marking, page: &str) -> Result<Value> {
    let mut sheet = serde_json::to_value(marking.sheet())?;
    for (row, own) in sheet["rows"].as_array_mut().into_iter().flatten().enumerate() {
        for (step, cell) in own["steps"].as_array_mut().into_iter().flatten().enumerate() {
            cell["replay"] = marking.replay(row, step).map(|token| link::address(page, &token)).into();
        }
    }
    Ok(sheet)
}

/// Explanations are too long for columns, so each student has a block.
fn report(sheet: &Sheet, lesson: &Lesson) -> String {
    let mut lines = vec![one_line(&lesson.title)];
    for row in &sheet.rows {
        lines.push(String::new());
        lines.push(match &row.problem {
            Some(problem) => one_line(&format!("Not marked: {} ({}). {problem}", row.name, row.place())),
            None => format!("{} of {}  {}", row.mark, sheet.points, one_line(&row.name)),
        });
        lines.extend(answers(row, lesson));
        lines.extend(row.notes.iter().map(|note| format!("  ! {}", one_line(note))));
    }
    if !sheet.mistakes.is_empty() {
        lines.push("\nCommon mistakes".to_owned());
    }
    for own in &sheet.mistakes {
        let mistake = format!("{}, {}: {}", own.step, own.name, own.feedback);
        lines.push(format!("{:>4}  {}", own.rows.len(), one_line(&mistake)));
    }
    lines.join("\n") + "\n"
}

fn answers(row: &Row, lesson: &Lesson) -> Vec<String> {
    let width = lesson.steps.iter().map(|step| step.name.chars().count()).max().unwrap_or_default();
    let asked = lesson.steps.iter().zip(&row.steps).filter(|(step, _)| !matches!(step.task, Task::Watch));
    let lines = asked.map(|(step, cell)| {
        let answer = match (&cell.result, cell.right) {
            (Some(result), _) => exam::verdict(result),
            (_, Some(right)) => format!("{} ({})", cell.text, if right { "right" } else { "wrong" }),
            _ if cell.text.is_empty() => "(no answer)".to_owned(),
            _ => cell.text.clone(),
        };
        format!("  {:width$}  {}", one_line(&step.name), one_line(&answer))
    });
    lines.collect()
}

/// With a line break in an answer, a student could forge a line of the report.
fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
