//! A person's answer to a dilemma and ARA's, each played on to see how it turns out.

use std::cmp::Ordering;

use regroup_ai::Tick;

use super::Run;
use crate::event::{EventKind, GoalName};
use crate::sentence::{Sentence, say};
use crate::time::{TICKS_PER_SECOND, clock, seconds};
use crate::view::{Attempt, Debrief, DilemmaView, SeatView, TaskView};

/// How far each is played. Later failures are left to ARA in both.
const HORIZON: Tick = 120 * TICKS_PER_SECOND;

pub struct Playout {
    team: String,
    dilemma: DilemmaView,
    from: Tick,
    /// The person's, and ARA's.
    branches: [Branch; 2],
}

struct Branch {
    run: Run,
    /// The plan for the goal after the first step, if there is one.
    skeleton: Option<String>,
    tasks: Vec<TaskView>,
}

impl Playout {
    /// Of a run that has just been given its answer. None if it is at no dilemma.
    pub fn new(run: &Run) -> Option<Self> {
        let desk = run.desk()?;
        let (team, dilemma) = (desk.team, desk.dilemma?);
        let branches = [run.clone(), run.left_to_ara()].map(|mut run| {
            run.step();
            let mut plans =
                run.coordinators().into_iter().filter(|own| own.team == team).flat_map(|own| own.plans);
            let (skeleton, tasks) = plans
                .find(|plan| plan.goal == dilemma.headline && !plan.ended)
                .map_or_else(Default::default, |plan| (Some(plan.skeleton), plan.tasks));
            Branch { run, skeleton, tasks }
        });
        Some(Self { team, dilemma, from: run.tick(), branches })
    }

    /// One step of each. Returns the debrief once there is no more to play.
    pub fn advance(&mut self) -> Option<Debrief> {
        let is_played = |branch: &Branch| branch.run.is_over() || branch.run.tick() >= self.from + HORIZON;
        if !self.branches.iter().all(is_played) {
            self.branches.iter_mut().filter(|branch| !is_played(branch)).for_each(|branch| branch.run.step());
            return None;
        }
        let [yours, aras] = self.branches.each_ref().map(|branch| self.attempt(branch));
        let is_same = (&yours.skeleton, &yours.seats) == (&aras.skeleton, &aras.seats);
        let verdict = if is_same { say!["You chose just as ARA did."] } else { self.verdict() };
        Some(Debrief { tick: self.from, verdict, yours, aras })
    }

    fn attempt(&self, Branch { run, skeleton, tasks }: &Branch) -> Attempt {
        let course = self.dilemma.courses.iter().filter(|course| Some(&course.skeleton) == skeleton.as_ref());
        let seats = course.flat_map(|course| &course.tasks).filter_map(|vacancy| {
            let agent = &tasks.iter().find(|task| task.name == vacancy.name)?.agent;
            let candidate = vacancy.candidates.iter().find(|candidate| candidate.agent == *agent);
            let score = candidate.map_or(0.0, |candidate| candidate.score);
            Some(SeatView { task: vacancy.name.clone(), agent: agent.clone(), score })
        });
        let goal = &self.dilemma.goal.phrase;
        let (took, setbacks) = self.fate(run);
        let of_goal = match took {
            Some(ticks) => say!["It takes ", format!("{:.1} s", seconds(ticks)), " to ", goal, "."],
            None => say!["The team does not ", goal, "."],
        };
        let of_setbacks = match setbacks {
            0 => None,
            1 => Some(say!["One more failure comes on the way."]),
            count => Some(say![count.to_string(), " more failures come on the way."]),
        };
        let of_game = match run.events.last().filter(|_| run.is_over()) {
            Some(end) => say!["At ", clock(end.tick), ": ", end.what.tell().sentence],
            None => say!["At ", clock(run.tick()), " the game is still on."],
        };
        let outcome = [Some(of_goal), of_setbacks, Some(of_game)].into_iter().flatten().collect();
        Attempt { skeleton: skeleton.clone(), seats: seats.collect(), outcome }
    }

    /// The ticks until the goal is reached, if it is, and the failures of its plans before then.
    fn fate(&self, run: &Run) -> (Option<Tick>, usize) {
        let is_ours = |team: &String, goal: &GoalName| (team, goal) == (&self.team, &self.dilemma.goal);
        let mut setbacks = 0;
        for event in run.events.iter().filter(|event| event.tick > self.from) {
            match &event.what {
                EventKind::PlanDone { team, goal, .. } if is_ours(team, goal) => {
                    return (Some(event.tick - self.from), setbacks);
                }
                EventKind::Dilemma { team, goal, .. } if is_ours(team, goal) => setbacks += 1,
                _ => {}
            }
        }
        (None, setbacks)
    }

    fn verdict(&self) -> Sentence {
        let sooner =
            |who: &str, by: Tick| say![who, format!(" reaches the goal {:.1} s sooner.", seconds(by))];
        match self.branches.each_ref().map(|branch| self.fate(&branch.run).0) {
            [Some(yours), Some(aras)] => match yours.cmp(&aras) {
                Ordering::Less => sooner("Your choice", aras - yours),
                Ordering::Greater => sooner("ARA’s choice", yours - aras),
                Ordering::Equal => say!["Both choices reach the goal at the same moment."],
            },
            [Some(_), None] => say!["Your choice reaches the goal, and ARA’s does not."],
            [None, Some(_)] => say!["ARA’s choice reaches the goal, and yours does not."],
            [None, None] => say!["Neither choice reaches the goal."],
        }
    }
}
