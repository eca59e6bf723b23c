use regroup_sim::breaking::{Search, Target};
use regroup_sim::scenario::{Document, Problems};
use regroup_sim::{Command, Recording, Run, Tick};
use serde::{Deserialize, Serialize};

use super::{Attempt, Job, exercise};
use crate::lesson::{Evidence, Lesson, Locks, Survival};

/// Plays jobs. Reading a lesson costs more than a game, so it keeps what the last job needed.
#[derive(Default)]
pub struct Examiner {
    lesson: Option<Lesson>,
    trial: Option<(Job, Result<Trial, Problems>)>,
}

/// What came of a job.
#[derive(Serialize, Deserialize)]
pub enum Played {
    /// The attempt is against the step's locks, or is no sound scenario.
    Refused(Vec<String>),
    Game(Game),
}

#[derive(Serialize, Deserialize)]
pub struct Game {
    pub(super) is_untouched: bool,
    /// Why it misses the goal, if it does. That may be empty.
    pub(super) miss: Option<String>,
    /// The label and the value of each measure whose mean counts.
    pub(super) figures: Vec<(String, Option<f64>)>,
    /// For each of the exercise's mistakes, whether it shows.
    pub(super) shows: Vec<bool>,
    /// The commands with which Break my plan made the team lose.
    pub(super) blows: Option<Vec<(Tick, Command)>>,
}

/// An attempt, set up for one goal.
pub struct Trial {
    scenario: Document,
    is_untouched: bool,
    /// With what the goal does to it.
    world: Document,
    faults: Vec<(Tick, Command)>,
}

impl Examiner {
    pub fn play(&mut self, job: &Job) -> Played {
        let refused =
            |problems: Problems| Played::Refused(problems.0.iter().map(ToString::to_string).collect());
        self.try_play(job).map_or_else(refused, Played::Game)
    }

    fn try_play(&mut self, job: &Job) -> Result<Game, Problems> {
        let lesson = match self.lesson.take().filter(|lesson| lesson.text == job.lesson) {
            Some(lesson) => self.lesson.insert(lesson),
            None => {
                self.trial = None;
                self.lesson.insert(Lesson::read(&job.lesson)?)
            }
        };
        self.trial.take_if(|(last, _)| (&last.attempt, last.goal) != (&job.attempt, job.goal));
        let (_, trial) =
            self.trial.get_or_insert_with(|| (job.clone(), Trial::new(lesson, &job.attempt, job.goal)));
        let trial = trial.as_ref().map_err(Problems::clone)?;

        let exercise = exercise(lesson, &job.attempt)?;
        let goal = &exercise.goals[job.goal];
        let broken = goal.survives.as_ref().map(|own| trial.attack(own, job.seed)).transpose()?.flatten();
        let (finding, fatal) = broken.unzip();
        let blows = fatal.as_ref().map(|fatal| fatal.commands.clone());
        let run = Run::replay(fatal.unwrap_or_else(|| trial.recording(job.seed)))?;

        let missteps = || exercise.missteps.iter().map(|misstep| &misstep.conditions);
        let game =
            Evidence::gather(run, &trial.scenario, &Vec::from_iter(missteps().chain([&goal.conditions])));
        Ok(Game {
            is_untouched: trial.is_untouched,
            miss: finding.or_else(|| goal.conditions.first_unmet(&game)),
            figures: goal.means.iter().map(|(key, _)| game.measure(key)).collect(),
            shows: missteps().map(|conditions| conditions.first_unmet(&game).is_none()).collect(),
            blows,
        })
    }
}

impl Trial {
    pub fn new(lesson: &Lesson, attempt: &Attempt, goal: usize) -> Result<Self, Problems> {
        let setup = &exercise(lesson, attempt)?.goals[goal].setup;
        let scenario = lesson.attempt(attempt.step, &attempt.changes)?;
        Ok(Self {
            is_untouched: !Locks::differ(&lesson.start(attempt.step)?, &scenario),
            world: setup.applied_to(&scenario)?,
            faults: lesson.steps[attempt.step].setup.faults_with(setup),
            scenario,
        })
    }

    pub fn recording(&self, seed: u32) -> Recording {
        Recording { start: self.world.clone(), seed, commands: self.faults.clone() }
    }

    /// What Break my plan finds, in words, and the game that the team loses.
    fn attack(&self, survival: &Survival, seed: u32) -> Result<Option<(String, Recording)>, Problems> {
        let target = Target::new(self.world.clone(), seed, Some(&survival.team))?;
        let mut search = Search::new(target, survival.budget);
        while let Some(set) = search.pending().first().filter(|set| set.len() <= survival.faults as usize) {
            search.hear(vec![search.target().play(set)]);
        }
        Ok(search.replay().map(|fatal| (search.finding().sentence.to_string(), fatal)))
    }
}
