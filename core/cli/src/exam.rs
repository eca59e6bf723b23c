//! An exam's games on many threads.

use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::channel;
use std::thread;

use indicatif::ProgressBar;
use regroup_course::exam::{Exam, Examiner, StepResult};

pub fn play(exam: &mut Exam) {
    let (jobs, next) = (&exam.jobs().to_vec(), &AtomicUsize::new(0));
    let progress = ProgressBar::new(jobs.len() as u64);
    thread::scope(|scope| {
        let (sender, receiver) = channel();
        for sender in vec![sender; thread::available_parallelism().map_or(1, NonZero::get)] {
            scope.spawn(move || {
                let mut examiner = Examiner::default();
                let claims = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
                let mut own = claims.take_while(|&nth| nth < jobs.len());
                own.try_for_each(|nth| sender.send((nth, examiner.play(&jobs[nth]))).ok())
            });
        }
        for (nth, played) in receiver {
            exam.hear(nth, played);
            progress.inc(1);
        }
    });
    progress.finish_and_clear();
}

/// In a few words, with the mistake's name.
pub fn verdict(result: &StepResult) -> String {
    result.tally() + &String::from_iter(result.mistake.iter().map(|mistake| format!(" ({})", mistake.name)))
}
