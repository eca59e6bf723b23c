//! Checks attempts at a lesson's exercises by playing them.
//!
//! An [`Exam`] lists the jobs, an [`Examiner`] plays any of them on any thread, and the exam hears what was
//! played in any order. So the page's workers and the command line's threads share one mechanism.

mod examiner;
mod result;

use std::rc::Rc;
use std::sync::Arc;

pub use examiner::{Examiner, Played};
use regroup_sim::scenario::{Change, Problems};
use regroup_sim::{Run, link};
pub use result::{Feedback, GoalResult, StepResult};
use serde::{Deserialize, Serialize};

use crate::lesson::{Exercise, Lesson};

pub struct Exam {
    lesson: Rc<Lesson>,
    first_seed: u32,
    /// Each with the place of its first job.
    attempts: Vec<(Arc<Attempt>, usize)>,
    jobs: Vec<Job>,
    played: Vec<Option<Played>>,
}

/// A student's changes to the start of a step.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub step: usize,
    pub changes: Vec<Change>,
}

/// One seed of one goal. It holds all that another thread needs.
#[derive(Clone, Serialize, Deserialize)]
pub struct Job {
    lesson: Arc<str>,
    attempt: Arc<Attempt>,
    goal: usize,
    seed: u32,
}

/// An attempt's place in its exam.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket(usize);

impl Exam {
    /// Each goal is played on `first_seed` and the seeds that follow it.
    pub fn new(lesson: Rc<Lesson>, first_seed: u32) -> Self {
        Self { lesson, first_seed, attempts: Vec::new(), jobs: Vec::new(), played: Vec::new() }
    }

    /// Adds an attempt's jobs, unless the same attempt is there already. It plays nothing.
    pub fn enter(&mut self, attempt: Attempt) -> Result<Ticket, Problems> {
        if let Some(place) = self.attempts.iter().position(|(own, _)| **own == attempt) {
            return Ok(Ticket(place));
        }
        let (goals, attempt) = (&exercise(&self.lesson, &attempt)?.goals, Arc::new(attempt));
        self.attempts.push((attempt.clone(), self.jobs.len()));
        for (goal, own) in goals.iter().enumerate() {
            for seed in (0..own.seeds).map(|nth| self.first_seed.wrapping_add(nth)) {
                self.jobs.push(Job {
                    lesson: self.lesson.text.clone(),
                    attempt: attempt.clone(),
                    goal,
                    seed,
                });
                self.played.push(None);
            }
        }
        Ok(Ticket(self.attempts.len() - 1))
    }

    pub fn lesson(&self) -> &Lesson {
        &self.lesson
    }

    pub fn first_seed(&self) -> u32 {
        self.first_seed
    }

    pub fn jobs(&self) -> &[Job] {
        &self.jobs
    }

    pub fn hear(&mut self, job: usize, played: Played) {
        if let Some(slot) = self.played.get_mut(job) {
            *slot = Some(played);
        }
    }

    /// Plays all that is left, on this thread.
    pub fn finish(&mut self) {
        let mut examiner = Examiner::default();
        for (job, slot) in self.jobs.iter().zip(&mut self.played) {
            slot.get_or_insert_with(|| examiner.play(job));
        }
    }

    /// A game that has not been heard of counts as missed.
    pub fn result(&self, ticket: Ticket) -> StepResult {
        let (attempt, first) = &self.attempts[ticket.0];
        let exercise = exercise(&self.lesson, attempt).expect("it was entered");
        let count: u32 = exercise.goals.iter().map(|goal| goal.seeds).sum();
        StepResult::of(exercise, self.first_seed, &self.played[*first..][..count as usize])
    }

    /// The token of the first game that missed a goal, or else of its first game.
    pub fn replay(&self, ticket: Ticket, goal: usize) -> Result<String, Problems> {
        let (attempt, first) = &self.attempts[ticket.0];
        let result = self.result(ticket);
        let seed = result.goals.get(goal).ok_or_else(|| Problems::one("No such game was played."))?.seed;
        let mut jobs = self.jobs.iter().zip(&self.played).skip(*first);
        let played =
            jobs.find(|(job, _)| (job.goal, job.seed) == (goal, seed)).and_then(|(_, own)| own.as_ref());
        let mut recording = examiner::Trial::new(&self.lesson, attempt, goal)?.recording(seed);
        if let Some(Played::Game(examiner::Game { blows: Some(blows), .. })) = played {
            recording.commands.clone_from(blows);
        }
        link::token_of_all(Run::replay(recording)?)
    }
}

fn exercise<'a>(lesson: &'a Lesson, attempt: &Attempt) -> Result<&'a Exercise, Problems> {
    lesson.step(attempt.step)?.exercise().ok_or_else(|| Problems::one("This step has no goal to check."))
}
