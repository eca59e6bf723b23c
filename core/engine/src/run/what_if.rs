//! A run beside the original that it has branched from.

use regroup_ai::Tick;

use super::{Recording, Run};
use crate::command::Command;
use crate::event::{self, Event, EventKind};
use crate::view::{Branch, Comparison, Ghost};

/// Lines that a branch tells, from where the two part.
const TOLD: usize = 30;
/// Metres from an agent at which its other self is worth showing.
const APART: f32 = 0.75;
/// In a larger crowd they would hide the game.
const MOST_GHOSTS: usize = 24;

/// The original that a command in the past has left behind. It plays on with its own commands.
pub struct WhatIf {
    original: Run,
}

impl WhatIf {
    /// Takes a run as it is just before the command that makes it branch.
    pub fn new(original: Run) -> Self {
        Self { original }
    }

    /// Moves the original by at most one step toward the run's tick, or toward its own end once the run is
    /// over. Returns whether it is there.
    pub fn follow(&mut self, run: &Run) -> bool {
        let (original, tick) = (&mut self.original, if run.is_over() { Tick::MAX } else { run.tick() });
        original.seek(tick.min(original.seek_point(tick) + 1));
        original.tick() == tick || original.is_over()
    }

    /// The two stories, as far as each has been played.
    pub fn compare(&self, run: &Run) -> Comparison {
        let (original, fork) = (&self.original, self.fork(run));
        let parting = parting([run, original], fork);
        Comparison {
            fork,
            changes: run.tell(since(run, fork).filter(|event| event::is_users_doing(&event.what)).take(TOLD)),
            parting,
            original: branch(original, fork, parting),
            what_if: branch(run, fork, parting),
            marks: original.tell(since(original, fork).filter(|event| event.what.tell().mark.is_some())),
            left_out: self.left_out(run).count(),
        }
    }

    /// The agents who are somewhere else in the original, if it is at the run's tick.
    pub fn ghosts(&self, run: &Run) -> Vec<Ghost> {
        let others = self.original.scene().figures;
        if self.original.tick() != run.tick() || others.len() > MOST_GHOSTS {
            return Vec::new();
        }
        let figures = run.scene().figures;
        let is_apart = |ghost: &Ghost| {
            figures.iter().all(|own| own.id != ghost.agent || own.at.distance(ghost.at) > APART)
        };
        others.iter().map(|other| Ghost { agent: other.id, at: other.at }).filter(is_apart).collect()
    }

    /// The run with the original's later commands as well, so that the two differ by the change alone.
    pub fn with_later_commands(&self, run: &Run) -> Recording {
        let mut commands: Vec<(Tick, Command)> = run.all_commands().chain(self.left_out(run)).collect();
        tiny_sort::stable::sort_by_key(&mut commands, |&(tick, _)| tick);
        Recording { commands, ..run.recording() }
    }

    /// The tick of the first command that only one of the two has.
    fn fork(&self, run: &Run) -> Tick {
        let difference = first_difference(run.all_commands(), self.original.all_commands());
        difference.map(|(tick, _)| tick).min().unwrap_or(run.tick())
    }

    fn left_out(&self, run: &Run) -> impl Iterator<Item = (Tick, Command)> {
        self.original.all_commands().filter(|(tick, command)| {
            let mut same_tick = run.given_by(*tick).iter().rev().take_while(|own| own.tick == *tick);
            same_tick.all(|own| own.command != *command)
        })
    }
}

/// The first tick at which two stories differ in more than what the person did.
fn parting(runs: [&Run; 2], fork: Tick) -> Option<Tick> {
    let first = first_difference(news(runs[0], fork), news(runs[1], fork)).map(|event| event.tick).min()?;
    runs.iter().all(|run| first <= run.reached || ending(run).is_some()).then_some(first)
}

/// What each sequence has at the first place where the two differ.
fn first_difference<T: PartialEq>(
    mut one: impl Iterator<Item = T>,
    mut other: impl Iterator<Item = T>,
) -> impl Iterator<Item = T> {
    loop {
        let pair = [one.next(), other.next()];
        if pair[0] != pair[1] || pair[0].is_none() {
            return pair.into_iter().flatten();
        }
    }
}

fn branch(run: &Run, fork: Tick, parting: Option<Tick>) -> Branch {
    let is_told = |event: &&Event| {
        let is_weighty = event.what.tell().weight > 1 && !matches!(event.what, EventKind::GameOver { .. });
        parting.is_some_and(|parting| event.tick == parting || (event.tick > parting && is_weighty))
    };
    Branch {
        lines: run.tell(news(run, fork).filter(is_told).take(TOLD)),
        ending: run.tell(ending(run).into_iter()).pop(),
    }
}

fn news(run: &Run, fork: Tick) -> impl Iterator<Item = &Event> {
    since(run, fork).filter(|event| event.what.tell().weight > 0 && !event::is_users_doing(&event.what))
}

fn since(run: &Run, fork: Tick) -> impl Iterator<Item = &Event> {
    run.events.iter().chain(&run.ahead).skip_while(move |event| event.tick <= fork)
}

fn ending(run: &Run) -> Option<&Event> {
    run.ahead.back().or(run.events.last()).filter(|event| matches!(event.what, EventKind::GameOver { .. }))
}
