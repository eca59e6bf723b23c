mod invitation;
mod snapshots;
mod state;
mod views;

use std::collections::BTreeMap;

use regroup_ai::Tick;
use serde::Serialize;
use snapshots::Snapshots;
pub(crate) use state::encode;
use state::{Entry, State};

use crate::command::Command;
use crate::event::Event;
use crate::scenario::{Document, Problems, hint, limits, quoted};

/// A scenario, a seed and a list of commands, played up to some tick.
///
/// The same three always give the same game, so rewinding, links and tests are one mechanism.
pub struct Run {
    start: Document,
    seed: u32,
    /// In the order of their ticks. After a rewind, those of later ticks are played again.
    commands: Vec<Entry>,
    state: State,
    events: Vec<Event>,
    snapshots: Snapshots,
}

/// All that is needed to play a run again.
#[derive(Clone, Debug)]
pub struct Recording {
    pub start: Document,
    pub seed: u32,
    /// Each with the tick at which it was given, earliest first.
    pub commands: Vec<(Tick, Command)>,
}

/// How a run stands.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Summary {
    pub seed: u32,
    pub ticks: Tick,
    pub seconds: f64,
    pub over: bool,
    pub winner: Option<String>,
    pub hash: String,
    #[serde(flatten)]
    pub measures: BTreeMap<String, u32>,
}

impl Run {
    /// At tick 0. Without a seed, the scenario's own is used.
    pub fn new(start: Document, seed: Option<u32>) -> Self {
        let seed = seed.unwrap_or(start.scenario().seed);
        let state = State::new(&start, seed);
        Self {
            snapshots: Snapshots::new(&state),
            start,
            seed,
            commands: Vec::new(),
            state,
            events: Vec::new(),
        }
    }

    /// At tick 0, with the recording's commands still to come.
    pub fn replay(recording: Recording) -> Result<Self, Problems> {
        let mut run = Self::new(recording.start, Some(recording.seed));
        for (tick, command) in recording.commands {
            run.record(tick, command).map_err(|problems| {
                problems.within(&format!("The command at tick {tick} cannot be played."))
            })?;
        }
        Ok(run)
    }

    /// Records a command, to take effect in the next step. A bad one changes nothing.
    ///
    /// After a rewind it replaces the commands that were still to come.
    pub fn command(&mut self, command: Command) -> Result<(), Problems> {
        if command == Command::Edit(Vec::new()) {
            return Ok(());
        }
        self.record(self.tick(), command)?;
        self.snapshots.forget_after(self.tick());
        Ok(())
    }

    fn record(&mut self, tick: Tick, command: Command) -> Result<(), Problems> {
        let society = &self.state.society;
        if let Some(name) = command.agent().filter(|name| society.agent_named(name).is_none()) {
            let hint = hint(name, society.agents().map(|agent| society.name(agent)));
            return Err(Problems::one(format!("There is no agent called {}.{hint}", quoted(name))));
        }
        let before = self.document_at(tick);
        let document = match &command {
            Command::Edit(_) if self.edits_by(tick) >= limits::EDITS => {
                let advice = "Replay makes them part of the scenario, and then you can go on.";
                return Err(Problems::one(format!("A run can hold {} edits. {advice}", limits::EDITS)));
            }
            Command::Edit(changes) => before.edited_live(changes, &self.start)?,
            _ => before.clone(),
        };
        self.commands.truncate(self.given_by(tick).len());
        self.commands.push(Entry { tick, command, document });
        Ok(())
    }

    /// One tick, unless the game is over.
    pub fn step(&mut self) {
        if self.is_over() {
            return;
        }
        let now = self.tick();
        let due = self.commands.partition_point(|entry| entry.tick < now)..self.given_by(now).len();
        self.state.step(&self.commands[due], &mut self.events);
        self.snapshots.offer(&self.state);
    }

    /// Goes forward or back to a tick, or to the end of the game if that is sooner.
    pub fn seek(&mut self, tick: Tick) {
        if tick < self.tick() {
            self.state = self.snapshots.latest_at(tick).clone();
            self.events.truncate(self.events.partition_point(|event| event.tick <= self.state.tick));
        }
        while self.tick() < tick && !self.is_over() {
            self.step();
        }
    }

    /// The latest tick, up to the given one, that [`Run::seek`] goes back to without playing anything again.
    pub fn rewind_point(&self, tick: Tick) -> Tick {
        self.snapshots.latest_at(tick).tick
    }

    /// Plays to the end of the game.
    pub fn finish(&mut self) {
        self.seek(Tick::MAX);
    }

    pub fn tick(&self) -> Tick {
        self.state.tick
    }

    pub fn seed(&self) -> u32 {
        self.seed
    }

    pub fn is_over(&self) -> bool {
        self.state.verdict.is_some()
    }

    /// The same for the same run on every machine.
    pub fn hash(&self) -> u64 {
        self.state.hash()
    }

    /// What has happened up to the present tick.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The scenario with every edit so far, those that wait for the next step included.
    pub fn document(&self) -> &Document {
        self.document_at(self.tick())
    }

    /// The run up to the present tick.
    pub fn recording(&self) -> Recording {
        let commands = self.given_by(self.tick()).iter().map(|entry| (entry.tick, entry.command.clone()));
        Recording { start: self.start.clone(), seed: self.seed, commands: commands.collect() }
    }

    pub fn summary(&self) -> Summary {
        let State { society, game, verdict, .. } = &self.state;
        Summary {
            seed: self.seed,
            ticks: self.tick(),
            seconds: (f64::from(self.tick()) * 1000.0 / f64::from(crate::TICKS_PER_SECOND)).round() / 1000.0,
            over: self.is_over(),
            winner: verdict.and_then(|(winner, _)| winner).map(|team| society.team_name(team).to_owned()),
            hash: format!("{:016x}", self.hash()),
            measures: game.measures(society, &self.events).into_iter().collect(),
        }
    }

    fn given_by(&self, tick: Tick) -> &[Entry] {
        &self.commands[..self.commands.partition_point(|entry| entry.tick <= tick)]
    }

    fn edits_by(&self, tick: Tick) -> usize {
        self.given_by(tick).iter().filter(|entry| matches!(entry.command, Command::Edit(_))).count()
    }

    fn document_at(&self, tick: Tick) -> &Document {
        self.given_by(tick).last().map_or(&self.start, |entry| &entry.document)
    }
}
