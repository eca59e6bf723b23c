//! An exam's games on many threads.

use anyhow::Result;
use regroup_course::exam::{Exam, Examiner, StepResult};

use crate::threads::Threads;

pub fn play(exam: &mut Exam) -> Result<()> {
    let jobs = &exam.jobs().to_vec();
    let player = || {
        let mut examiner = Examiner::default();
        move |nth: usize| examiner.play(&jobs[nth])
    };
    Threads::new(None, jobs.len()).play(jobs.len(), player, |nth, played| {
        exam.hear(nth, played);
        Ok(())
    })
}

/// In a few words, with the mistake's name.
pub fn verdict(result: &StepResult) -> String {
    result.tally() + &String::from_iter(result.mistake.iter().map(|mistake| format!(" ({})", mistake.name)))
}
