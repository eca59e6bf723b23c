//! Picks one decision out of a journal: the attempts that led up to it, and the answers that it got.

use regroup_ai::Tick;
use regroup_ai::teamwork::Repair;

use super::paragraph;
use super::steps::Walk;
use crate::crews::{Minute, Scoring, Sitting};
use crate::event::{Cause, Event, What};
use crate::story::{capitalised, goal_phrase};
use crate::view::Reasoning;

pub struct Episode<'a> {
    pub team: &'a str,
    pub goal: &'a str,
    /// The whole run's.
    pub events: &'a [Event],
    /// Where it was decided.
    pub sitting: &'a Sitting,
    /// Those of the attempts that were refused before it, its own, and the answer to its request.
    pub minutes: Vec<&'a Minute>,
    /// When the answer came.
    pub settled: Tick,
}

impl<'a> Episode<'a> {
    /// The decision that took effect at `tick`, or else the last that was made by then.
    pub fn find(
        (team, goal): (&'a str, &'a str),
        tick: Tick,
        sittings: &'a [Sitting],
        events: &'a [Event],
    ) -> Option<Self> {
        let decisive =
            || (0..sittings.len()).rev().filter(|&at| sittings[at].tick <= tick && decides(&sittings[at]));
        let takes_effect =
            |&at: &usize| matches!(reply(&sittings[at..]), Some((when, Minute::Agreed)) if when == tick);
        let at = decisive().find(takes_effect).or_else(|| decisive().next())?;
        let sitting = &sittings[at];

        let mut minutes: Vec<&Minute> = attempt(sitting).collect();
        let is_own = |own: &&Sitting| own.manager == sitting.manager;
        let mut later = sitting;
        for earlier in sittings[..at].iter().rev().filter(is_own).filter(|own| asks(own)) {
            let Some(refusal @ Minute::Refused { .. }) = later.minutes.first() else { break };
            minutes.splice(..0, attempt(earlier).chain([refusal]));
            later = earlier;
        }
        let reply = reply(&sittings[at..]);
        minutes.extend(reply.map(|(_, minute)| minute));
        let settled = reply.map_or(sitting.tick, |(when, _)| when);
        Some(Self { team, goal, events, sitting, minutes, settled })
    }

    /// For a question about a task, or about the event of a tick.
    pub fn reasoning(&self, task: Option<&str>, asked: Option<Tick>) -> Reasoning {
        let scoring = self.allocation();
        let focus = scoring.and_then(|scoring| match task {
            Some(task) => scoring.tasks.iter().position(|own| own.name == task),
            None => self.changed_hands(scoring),
        });
        let Walk { steps, crux, tables, .. } = Walk::through(self);
        let ending = self.sequel().filter(|event| task.is_none() && Some(event.tick) == asked);
        let crux = if ending.is_some() { steps.len() - 1 } else { crux };
        let ending = ending.map(|event| self.epilogue(&event.what));
        let pipeline = self.sitting.minutes.iter().rev().find_map(|minute| match minute {
            Minute::Selected(pipeline) => Some(pipeline.clone()),
            _ => None,
        });
        Reasoning {
            tick: self.sitting.tick,
            team: self.team.to_owned(),
            manager: self.sitting.manager.clone(),
            goal: capitalised(&goal_phrase(self.goal)),
            skeleton: scoring.and_then(|scoring| scoring.skeleton.clone()),
            task: scoring.zip(focus).map(|(scoring, task)| scoring.tasks[task].name.clone()),
            title: self.title(focus),
            sentence: paragraph(ending.into_iter().chain([self.summary(focus, task.is_some())])),
            pipeline,
            steps,
            crux,
            tables,
        }
    }

    /// The search that found the team, if one was found.
    pub fn allocation(&self) -> Option<&'a Scoring> {
        attempt(self.sitting).filter(|_| asks(self.sitting)).filter_map(Minute::scoring).last()
    }

    /// Whether a person in the coordinator's seat made the plan, so that there was no search.
    pub fn is_by_hand(&self) -> bool {
        asks(self.sitting) && self.allocation().is_none()
    }

    /// The next thing that became of the plan.
    pub fn sequel(&self) -> Option<&'a Event> {
        self.events.iter().filter(|event| event.tick > self.settled).find(|event| match &event.what {
            What::Reconfigured { team, goal, .. }
            | What::PlanDone { team, goal, .. }
            | What::PlanFailed { team, goal, .. } => team == self.team && goal == self.goal,
            _ => false,
        })
    }

    /// The rungs of the ladder that were tried, each with the trouble.
    pub fn repairs(&self) -> impl Iterator<Item = (&'a Cause, Repair)> {
        attempt(self.sitting).filter_map(|minute| match minute {
            Minute::Repairing(cause, repair) => Some((cause, *repair)),
            _ => None,
        })
    }

    /// A side task's one task, or in a reconfiguration the first whose agent is gone.
    fn changed_hands(&self, scoring: &Scoring) -> Option<usize> {
        let is_reallocation = self.repairs().last().is_some_and(|(_, repair)| repair == Repair::Reallocate);
        let moved = |&task: &usize| scoring.problem.tasks[task].current != scoring.tasks[task].chosen;
        let moved = scoring.in_order().into_iter().filter(moved);
        moved
            .filter(|_| is_reallocation || scoring.skeleton.is_none())
            .min_by_key(|&task| scoring.problem.tasks[task].current.is_some())
    }
}

impl Minute {
    pub(super) fn scoring(&self) -> Option<&Scoring> {
        if let Self::Scored(scoring) = self { Some(scoring) } else { None }
    }

    fn is_reply(&self) -> bool {
        matches!(self, Self::Agreed | Self::Refused { .. })
    }
}

/// A sitting's own work: what comes after the answer to an earlier request, up to a request of its own.
fn attempt(sitting: &Sitting) -> impl Iterator<Item = &Minute> {
    let end = request(sitting).map_or(sitting.minutes.len(), |place| place + 1);
    sitting.minutes[..end].iter().filter(|minute| !minute.is_reply())
}

fn request(sitting: &Sitting) -> Option<usize> {
    sitting.minutes.iter().position(|minute| matches!(minute, Minute::Asked(_)))
}

fn asks(sitting: &Sitting) -> bool {
    request(sitting).is_some()
}

/// Whether it drafts a plan or gives the goal up. Waiting for help or for bids decides nothing.
fn decides(sitting: &Sitting) -> bool {
    asks(sitting) || sitting.gives_up
}

/// The answer to the request of the first sitting, and its tick.
fn reply(sittings: &[Sitting]) -> Option<(Tick, &Minute)> {
    let first = sittings.first()?;
    let own = sittings.iter().filter(|own| own.manager == first.manager);
    let minutes = own.flat_map(|own| own.minutes.iter().map(|minute| (own.tick, minute)));
    let mut after = minutes.skip(request(first)? + 1);
    after.find(|(_, own)| own.is_reply() || matches!(own, Minute::Asked(_))).filter(|(_, own)| own.is_reply())
}
