//! Marks a class's hand-ins, by playing each against the teacher's own copy of the lesson.

mod copying;
mod csv;
mod paste;
mod sheet;

use std::rc::Rc;

pub use paste::{Pasted, links_in};
use regroup_sim::scenario::{Problems, quoted};
pub use sheet::{Cell, Common, Row, Sheet};

use crate::exam::{Attempt, Exam, Ticket};
use crate::{Answer, HandIn, Lesson};

pub struct Marking {
    /// Its jobs are to be played before the sheet is read.
    pub exam: Exam,
    papers: Vec<Paper>,
}

/// One link, or a file that has none.
struct Paper {
    file: String,
    line: u32,
    name: String,
    work: Result<Work, Problems>,
}

struct Work {
    /// One for each step of the teacher's lesson, with a ticket if that is an exercise.
    answers: Vec<(Answer, Option<Ticket>)>,
    notes: Vec<String>,
}

impl Marking {
    /// Each text comes with its file's name, which is empty for a paste. It plays nothing. A link that is of no
    /// use gets a row that says why, and so does a file without a link.
    pub fn new(lesson: Rc<Lesson>, texts: &[(&str, &str)], first_seed: u32) -> Result<Self, Problems> {
        let mut exam = Exam::new(lesson.clone(), first_seed);
        let paper = |Pasted { file, line, beside, hand_in }| Paper {
            file,
            line,
            name: hand_in.as_ref().map_or(beside, |hand_in: &HandIn| hand_in.name.clone()),
            work: hand_in.and_then(|hand_in| Work::enter(&hand_in, &lesson, &mut exam)),
        };
        let papers: Vec<_> = links_in(texts)?.into_iter().map(paper).collect();
        if papers.is_empty() {
            return Err(paste::no_link());
        }
        Ok(Self { exam, papers })
    }

    /// The token of a game of a row's attempt at a step: one that missed a goal, if any failed.
    pub fn replay(&self, row: usize, step: usize) -> Option<String> {
        let ticket = self.papers.get(row)?.work.as_ref().ok()?.answers.get(step)?.1?;
        let failed = self.exam.result(ticket).goals.iter().position(|goal| !goal.passed);
        self.exam.replay(ticket, failed.unwrap_or(0)).ok()
    }
}

impl Work {
    fn enter(hand_in: &HandIn, lesson: &Lesson, exam: &mut Exam) -> Result<Self, Problems> {
        if hand_in.lesson != lesson.title {
            return Err(Problems::one(format!("This is for another lesson: {}.", quoted(&hand_in.lesson))));
        }
        let mut notes = Vec::new();
        if hand_in.version != lesson.version {
            notes.push("Made with another version of the lesson, and marked against yours.".to_owned());
        }
        if let Some(stray) = hand_in.answers.iter().find(|answer| lesson.step_named(&answer.step).is_err()) {
            notes.push(format!("It answers a step that your lesson lacks: {}.", quoted(&stray.step)));
        }
        let mut answers = Vec::new();
        for (step, own) in lesson.steps.iter().enumerate() {
            let answer =
                hand_in.answers.iter().find(|answer| answer.step == own.name).cloned().unwrap_or_default();
            let attempt = own.exercise().map(|_| Attempt { step, changes: answer.changes.clone() });
            answers.push((answer, attempt.map(|attempt| exam.enter(attempt)).transpose()?));
        }
        Ok(Self { answers, notes })
    }
}
