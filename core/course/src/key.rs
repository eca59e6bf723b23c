//! An answer key: attempts at a lesson's exercises, each with what should come of it.

use regroup_sim::Run;
use regroup_sim::scenario::{Problems, Source};

use crate::exam::{Attempt, StepResult};
use crate::fields::{self, Fields};
use crate::lesson::{Conditions, Evidence, LOCKED, Lesson, UNTOUCHED, Vocabulary, changes_in};

pub const PASS: &str = "pass";
/// It fails, and none of the lesson's mistakes fits.
pub const FAIL: &str = "fail";

const MOST_ENTRIES: usize = 200;

pub struct Key {
    /// The file's attempts, and after them the untouched start of each exercise.
    pub entries: Vec<Entry>,
    claims: Vec<Claim>,
}

pub struct Entry {
    pub attempt: Attempt,
    /// [`PASS`], [`FAIL`] or a mistake's name.
    pub expect: String,
}

/// That a step's game goes as the lesson's text says, on the step's own seed.
struct Claim {
    attempt: Attempt,
    conditions: Conditions,
}

impl Key {
    pub fn read(text: &str, lesson: &Lesson) -> Result<Self, Problems> {
        let source = Source::parse(text)?;
        let (mut key, problems) = fields::read(&source, source.toml().into_table(), |file| Self {
            entries: file
                .tables("attempts", MOST_ENTRIES)
                .iter()
                .filter_map(|own| entry(own, lesson))
                .collect(),
            claims: file.tables("claims", MOST_ENTRIES).iter().filter_map(|own| claim(own, lesson)).collect(),
        });
        for step in (0..lesson.steps.len()).filter(|&step| lesson.steps[step].exercise().is_some()) {
            key.entries
                .push(Entry { attempt: Attempt { step, changes: Vec::new() }, expect: UNTOUCHED.to_owned() });
        }
        if problems.0.is_empty() { Ok(key) } else { Err(problems) }
    }

    /// Plays a game for each claim, and gives a sentence for each that is untrue.
    pub fn untrue_claims(&self, lesson: &Lesson) -> Result<Vec<String>, Problems> {
        let mut untrue = Vec::new();
        for (number, Claim { attempt: Attempt { step, changes }, conditions }) in (1..).zip(&self.claims) {
            let recording = lesson.game(*step, changes)?;
            let game = Evidence::gather(Run::replay(recording.clone())?, &recording.start, &[conditions]);
            if let Some(miss) = conditions.first_unmet(&game) {
                let miss = if miss.is_empty() { "its \"happens\" or \"never\" does not hold" } else { &miss };
                untrue.push(format!("Claim {number} at {} is untrue: {miss}.", lesson.steps[*step].name));
            }
        }
        Ok(untrue)
    }
}

/// What came of an attempt, in the words of a key. An untouched start that meets every goal is a pass here,
/// because that is a fault of the lesson.
pub fn outcome(result: &StepResult) -> &str {
    match &result.mistake {
        _ if result.refusals.is_empty() && result.goals.iter().all(|goal| goal.passed) => PASS,
        Some(mistake) => &mistake.name,
        None => FAIL,
    }
}

fn entry(own: &Fields, lesson: &Lesson) -> Option<Entry> {
    let exercises = lesson.steps.iter().filter(|step| step.exercise().is_some());
    let name =
        own.word(own.need("step"), "step with goals", &Vec::from_iter(exercises.map(|step| &*step.name)));
    let (changes, step) = (changes_in(own), name.and_then(|name| lesson.step_named(&name).ok()));
    let Some((step, exercise)) = step.and_then(|step| Some((step, lesson.steps[step].exercise()?))) else {
        own.pass_over_rest();
        return None;
    };
    let outcomes = exercise.missteps.iter().map(|own| &*own.name).chain([PASS, FAIL, LOCKED, UNTOUCHED]);
    let expect = own.word(own.need("expect"), "outcome", &Vec::from_iter(outcomes))?;
    Some(Entry { attempt: Attempt { step, changes }, expect })
}

fn claim(own: &Fields, lesson: &Lesson) -> Option<Claim> {
    let name =
        own.word(own.need("step"), "step", &Vec::from_iter(lesson.steps.iter().map(|step| &*step.name)));
    let step = name.and_then(|name| lesson.step_named(&name).ok());
    let start = step.and_then(|step| lesson.start(step).ok());
    let (changes, conditions) = (changes_in(own), Conditions::read(own, &Vocabulary::of(start.as_ref())));
    Some(Claim { attempt: Attempt { step: step?, changes }, conditions })
}
