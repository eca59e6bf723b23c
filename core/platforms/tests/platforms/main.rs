//! From the files that teachers have to rows of marks, and back into their worksheets.

mod containers;
mod files;
mod limits;
mod submissions;
mod worksheets;

use std::rc::Rc;

use regroup_catalog::link;
use regroup_course::marking::{Marking, Row};
use regroup_course::{Answer, HandIn, Lesson};
use regroup_engine::problem::Problems;
use regroup_platforms::File;

const PAGE: &str = "https://example.org/regroup/";

thread_local! {
    /// Three points, and no game to play.
    static LESSON: Rc<Lesson> = Lesson::read(
        r#"
        based_on = "level-2@1"
        title = "The plate"
        [[lesson.steps]]
        name = "guess"
        kind = "predict"
        text = "Do they get the crown?"
        choices = [{ text = "Yes" }, { text = "No", right = true }]
        points = 2
        [[lesson.steps]]
        name = "why"
        kind = "explain"
        text = "Why?"
        "#,
    )
    .unwrap()
    .into();
}

fn hand_in(name: &str, guess: &str) -> String {
    let answer =
        |step: &str, text: &str| Answer { step: step.to_owned(), text: text.to_owned(), changes: vec![] };
    let answers = vec![answer("guess", guess), answer("why", "The plate.")];
    link::address(PAGE, &LESSON.with(|lesson| HandIn::new(lesson, None, name, answers)).token().unwrap())
}

/// A link that earns 3 points.
fn right(name: &str) -> String {
    hand_in(name, "No")
}

/// One that earns 1.
fn wrong(name: &str) -> String {
    hand_in(name, "Yes")
}

fn lesson_link() -> String {
    link::address(PAGE, &LESSON.with(|lesson| lesson.token()).unwrap())
}

fn mark(files: &[(&str, &[u8])]) -> Result<Marking, Problems> {
    let files = files.iter().map(|&(path, bytes)| File { path: path.to_owned(), bytes: bytes.to_vec() });
    Marking::new(LESSON.with(Rc::clone), regroup_platforms::read(files.collect())?, 1)
}

#[track_caller]
fn rows(path: &str, bytes: impl AsRef<[u8]>) -> Vec<Row> {
    mark(&[(path, bytes.as_ref())]).unwrap().sheet().rows
}

/// Each expectation is `ID | PLATFORM'S NAME | NAME | MARK`, with words of the problem in place of a mark.
#[track_caller]
fn check(rows: &[Row], expected: &[&str]) {
    let shown = |row: &Row| {
        let outcome = row.problem.clone().unwrap_or_else(|| row.mark.to_string());
        format!("{} | {} | {} | {outcome}", row.id, row.platform_name, row.name)
    };
    let fits = |(row, expected): (&Row, &&str)| {
        let (who, words) = expected.rsplit_once(" | ").unwrap();
        let has_problem = words.len() > 1 && row.problem.as_ref().is_some_and(|own| own.contains(words));
        shown(row) == *expected || (shown(row).starts_with(&format!("{who} | ")) && has_problem)
    };
    let all: Vec<_> = rows.iter().map(shown).collect();
    assert!(rows.len() == expected.len() && rows.iter().zip(expected).all(fits), "{all:#?}");
}
