//! Attempts at a lesson: checked as a student's would be, compared with an answer key, or handed in.

use std::io::Write;
use std::rc::Rc;

use anyhow::{Context, Result, ensure};
use regroup_course::exam::{Attempt, Exam, StepResult};
use regroup_course::key::{self, Key};
use regroup_course::lesson::{Step, Task};
use regroup_course::{Answer, HandIn, Lesson};
use regroup_sim::scenario::{hint, quoted};

use crate::args::{Submit, Try};
use crate::lessons::OpenedLesson;
use crate::terminal::{printable, tell};
use crate::{exam, input};

/// No goal has this many seeds, so no two rounds share one.
const SEEDS_A_ROUND: u32 = 1000;

pub fn run(request: &Try, out: &mut impl Write) -> Result<()> {
    let lesson = Rc::new(input::lesson(&request.lesson)?.lesson);
    let mut surprises = 0;
    let (attempts, expected): (Vec<_>, Vec<_>) = match &request.key {
        Some(file) => {
            let key = read_key(file, &lesson)?;
            surprises += key.untrue_claims(&lesson)?.iter().inspect(|claim| tell(claim)).count();
            key.entries.into_iter().map(|own| (own.attempt, Some(own.expect))).unzip()
        }
        None => (vec![attempt(request, &lesson)?], vec![None]),
    };
    for round in 0..request.rounds {
        let first_seed = request.first_seed.wrapping_add(round * SEEDS_A_ROUND);
        let mut exam = Exam::new(lesson.clone(), first_seed);
        let tickets = attempts.iter().map(|own| exam.enter(own.clone())).collect::<Result<Vec<_>, _>>()?;
        exam::play(&mut exam);
        for (place, (attempt, expected)) in attempts.iter().zip(&expected).enumerate() {
            let result = exam.result(tickets[place]);
            let outcome = key::outcome(&result);
            let surprise = expected.as_ref().filter(|expected| *expected != outcome);
            surprises += usize::from(surprise.is_some());
            let heading = format!(
                "{}{}, from seed {first_seed}: {outcome}{}",
                expected.as_ref().map_or(String::new(), |_| format!("Attempt {} at ", place + 1)),
                lesson.steps[attempt.step].name,
                surprise.map_or(String::new(), |expected| format!(", but the key EXPECTS {expected}")),
            );
            let text =
                if request.json { serde_json::to_string(&result)? } else { heading + &details(&result) };
            writeln!(out, "{}", printable(&text))?;
        }
        out.flush()?;
    }
    ensure!(surprises == 0, "Results that differ from the key: {surprises}.");
    Ok(())
}

pub fn hand_in(request: &Submit, out: &mut impl Write) -> Result<()> {
    let OpenedLesson { lesson, id } = input::lesson(&request.lesson)?;
    let key = request.key.as_ref().map(|file| read_key(file, &lesson)).transpose()?;
    let blank = |(place, step): (usize, &Step)| {
        let entry = key.iter().flat_map(|key| &key.entries).find(|entry| entry.attempt.step == place);
        let changes = entry.map(|entry| entry.attempt.changes.clone()).unwrap_or_default();
        Answer { step: step.name.clone(), text: String::new(), changes }
    };
    let mut answers: Vec<_> = lesson.steps.iter().enumerate().map(blank).collect();
    for (step, text) in &request.say {
        let step = lesson.step_named(step)?;
        if let Task::Predict { choices } = &lesson.steps[step].task {
            let texts = || choices.iter().map(|choice| choice.text.as_str());
            ensure!(
                texts().any(|own| own == text),
                "There is no choice {}.{}",
                quoted(text),
                hint(text, texts())
            );
        }
        answers[step].text.clone_from(text);
    }
    crate::print_link(
        &HandIn::new(&lesson, id, &request.name, answers).token()?,
        request.base.as_deref(),
        out,
    )
}

fn attempt(request: &Try, lesson: &Lesson) -> Result<Attempt> {
    let step = match &request.step {
        Some(name) => lesson.step_named(name)?,
        None => lesson
            .steps
            .iter()
            .position(|step| step.exercise().is_some())
            .context("This lesson has no goals.")?,
    };
    Ok(Attempt { step, changes: [&request.remove[..], &request.changes].concat() })
}

fn read_key(file: &str, lesson: &Lesson) -> Result<Key> {
    input::problem(file, |text| Key::read(text, lesson))
}

/// A line for each refusal and goal, and one for the feedback.
fn details(result: &StepResult) -> String {
    let goals = result.goals.iter().map(|goal| {
        format!(
            "{} {}. {}",
            if goal.passed { "[x]" } else { "[ ]" },
            goal.text.trim_end_matches('.'),
            goal.detail
        )
    });
    let feedback = result.mistake.iter().map(|mistake| mistake.feedback.clone());
    result
        .refusals
        .iter()
        .cloned()
        .chain(goals)
        .chain(feedback)
        .flat_map(|line| ["\n  ".to_owned(), line])
        .collect()
}
