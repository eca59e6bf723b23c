//! Capture the Flag, played through runs, commands and edits, and seen through events and views.

mod allegiance;
mod duels;
mod flags;
mod person;
mod roles;
mod whole_games;

use regroup_sim::event::{Cause, What};
use regroup_sim::scenario::{Change, Document};
use regroup_sim::view::{Board, Detail, Fighter, Figure, FlagsScene};
use regroup_sim::{Command, Place, Run, TICKS_PER_SECOND, Vec2};

/// A run, with short words for what the tests do to it and ask of it.
struct Game(Run);

/// Each edit is `key = value`, or a key to remove.
fn changes(edits: &[&str]) -> Vec<Change> {
    let change = |edit: &&str| match edit.split_once(" = ") {
        Some((key, value)) => Change::set(key, value),
        None => Change::remove(edit),
    };
    edits.iter().map(|edit| change(edit).unwrap()).collect()
}

impl Game {
    fn preset(id: &str, seed: u32, edits: &[&str]) -> Self {
        Self(Run::new(Document::preset(id).unwrap().edited(&changes(edits)).unwrap(), Some(seed)))
    }

    /// The `flags` preset with only some of its agents.
    fn with(cast: &[&str], seed: u32, edits: &[&str]) -> Self {
        let preset = Document::preset("flags").unwrap();
        let absent = preset.scenario().agents.keys().filter(|name| !cast.contains(&name.as_str()));
        let removals: Vec<String> = absent.map(|name| format!("agents.{name}")).collect();
        let edits: Vec<&str> = removals.iter().map(String::as_str).chain(edits.iter().copied()).collect();
        Self::preset("flags", seed, &edits)
    }

    /// Gives a command, and takes the step in which it has effect.
    fn send(&mut self, command: Command) {
        self.0.command(command).unwrap();
        self.0.step();
    }

    fn edit(&mut self, edits: &[&str]) {
        self.send(Command::Edit(changes(edits)));
    }

    fn take_over(&mut self, agent: &str) {
        self.send(Command::TakeOver(Some(agent.to_owned())));
    }

    /// Takes an agent over, and walks it somewhere.
    fn walk(&mut self, agent: &str, to: Vec2) {
        self.take_over(agent);
        self.send(Command::GoTo(Place::near(to)));
        self.until(15, |game| game.figure(agent).intention.is_empty());
    }

    fn play(&mut self, seconds: u32) {
        self.0.seek(self.0.tick() + seconds * TICKS_PER_SECOND);
    }

    #[track_caller]
    fn until(&mut self, seconds: u32, holds: impl Fn(&Self) -> bool) {
        for _ in 0..seconds * TICKS_PER_SECOND {
            if holds(self) {
                return;
            }
            self.0.step();
        }
        panic!("it did not happen in {seconds} s:\n{}", self.log().join("\n"));
    }

    #[track_caller]
    fn until_told(&mut self, seconds: u32, sentence: &str) {
        let before = self.times_told(sentence);
        self.until(seconds, |game| game.times_told(sentence) > before);
    }

    fn log(&self) -> Vec<String> {
        self.0.story(0).iter().map(|line| line.sentence.to_string()).collect()
    }

    fn times_told(&self, sentence: &str) -> usize {
        self.log().iter().filter(|line| line.contains(sentence)).count()
    }

    /// Who took out whom.
    fn kills(&self) -> Vec<(&str, &str)> {
        let kills = self.0.events().iter().filter_map(|event| match &event.what {
            What::Died { agent, cause: Cause::By { agent: by }, .. } => Some((by.as_str(), agent.as_str())),
            _ => None,
        });
        kills.collect()
    }

    fn scene(&self) -> FlagsScene {
        let Detail::Flags(scene) = self.0.scene().detail else { panic!("another game") };
        scene
    }

    /// None while it is off the stage.
    fn on_stage(&self, agent: &str) -> Option<(Figure, Fighter)> {
        let cast = self.0.cast();
        let mut all = self.0.scene().figures.into_iter().zip(self.scene().fighters);
        all.find(|(figure, _)| cast.agents[figure.id.index()].name == agent)
    }

    fn figure(&self, agent: &str) -> Figure {
        self.on_stage(agent).unwrap().0
    }

    fn health(&self, agent: &str) -> f32 {
        self.on_stage(agent).map_or(0.0, |(_, fighter)| fighter.health)
    }

    fn doing(&self, agent: &str) -> String {
        self.0.agent(agent).unwrap().thoughts.doing.to_string()
    }

    fn passed_over(&self, agent: &str) -> Vec<String> {
        self.0.agent(agent).unwrap().thoughts.passed_over.iter().map(ToString::to_string).collect()
    }

    /// Red's, green's and blue's.
    fn scores(&self) -> Vec<u32> {
        self.0.status().scores.iter().map(|score| score.has).collect()
    }

    fn base(&self, team: &str) -> Vec2 {
        let (Board::Flags(board), cast) = (self.0.board(), self.0.cast()) else { panic!("another game") };
        board.bases.iter().find(|(owner, _)| cast.teams[owner.index()].name == team).unwrap().1
    }
}
