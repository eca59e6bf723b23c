//! Flags work that is the same as another's. That proves nothing, so it changes no mark.

use super::{Cell, Row};
use crate::lesson::{Lesson, Task};

/// Two students may well hit on the same explanation, if it has fewer letters than this.
const SHORTEST_TELLING: usize = 20;
/// Names in one note.
const MOST_NAMED: usize = 5;

pub fn flag(rows: &mut [Row], lesson: &Lesson) {
    // Namesakes are told apart by their ids.
    let name = |row: &Row| row.problem.is_none().then(|| (row.name.to_lowercase(), row.id.clone()));
    let names: Vec<_> = rows.iter().map(name).collect();
    for (row, name) in rows.iter_mut().zip(&names) {
        if name.is_some() && names.iter().filter(|other| *other == name).count() > 1 {
            row.notes.push("This name has handed in more than once.".to_owned());
        }
    }

    for (place, step) in lesson.steps.iter().enumerate() {
        let print = |row: &Row| fingerprint(&step.task, row.steps.get(place)?);
        let prints: Vec<_> = rows.iter().map(print).collect();
        for (row, own) in prints.iter().enumerate().filter(|(_, own)| own.is_some()) {
            if matches!(&step.task, Task::Explain { model } if *own == letters(model)) {
                rows[row].notes.push(format!("“{}” is the lesson's model answer.", step.name));
            }
            let others = (0..rows.len()).filter(|&other| prints[other] == *own && names[other] != names[row]);
            note_twins(rows, row, &step.name, others.collect());
        }
    }
}

fn note_twins(rows: &mut [Row], row: usize, step: &str, mut others: Vec<usize>) {
    if others.is_empty() {
        return;
    }
    let named: Vec<_> = others.iter().take(MOST_NAMED).map(|&other| rows[other].name.as_str()).collect();
    let more = if others.len() > MOST_NAMED { " and others" } else { "" };
    let note = format!("“{step}” is the same as that of {}{more}.", named.join(", "));
    let count = rows.len();
    let Row { notes, identical, .. } = &mut rows[row];
    notes.push(note);
    let mut is_listed = vec![false; count];
    identical.iter().for_each(|&other| is_listed[other] = true);
    others.retain(|&other| !is_listed[other]);
    identical.extend(others);
}

/// None where the same answer is to be expected: a choice, a few words, or an exercise with few solutions.
fn fingerprint(task: &Task, cell: &Cell) -> Option<String> {
    match task {
        Task::Explain { .. } => letters(&cell.text),
        Task::Change(exercise) if exercise.open_ended && !cell.changes.is_empty() => {
            let mut changes: Vec<&str> = cell.changes.iter().map(String::as_str).collect();
            tiny_sort::unstable::sort(&mut changes);
            Some(changes.join("\n"))
        }
        _ => None,
    }
}

/// Without case, spaces and punctuation.
fn letters(text: &str) -> Option<String> {
    let letters = text.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "");
    (letters.chars().count() >= SHORTEST_TELLING).then_some(letters)
}
