use glam::Vec2;
use regroup_catalog::CATALOG;
use regroup_engine::command::{Command, Fault, Place};
use regroup_engine::event::EventKind;
use regroup_engine::run::Run;
use regroup_engine::scenario::Change;
use regroup_engine::time::TICKS_PER_SECOND;
use regroup_engine::view::Figure;
use regroup_explain::answer::Answer;

/// A run, with short words for what the tests do to it and ask of it.
pub struct Game(pub Run);

/// Each edit is `key = value`, or a key to remove.
pub fn changes(edits: &[&str]) -> Vec<Change> {
    let change = |edit: &&str| match edit.split_once(" = ") {
        Some((key, value)) => Change::set(key, value),
        None => Change::remove(edit),
    };
    edits.iter().map(|edit| change(edit).unwrap()).collect()
}

impl Game {
    pub fn preset(id: &str, seed: u32, edits: &[&str]) -> Self {
        Self(Run::new(CATALOG.preset(id).unwrap().edited(&changes(edits)).unwrap(), Some(seed)))
    }

    /// Gives a command, and takes the step in which it has effect.
    pub fn send(&mut self, command: Command) {
        self.0.command(command).unwrap();
        self.0.step();
    }

    pub fn edit(&mut self, edits: &[&str]) {
        self.send(Command::Edit(changes(edits)));
    }

    pub fn inject(&mut self, fault: Fault) {
        self.send(Command::Inject(fault));
    }

    pub fn take_over(&mut self, agent: &str) {
        self.send(Command::TakeOver(Some(agent.to_owned())));
    }

    /// Takes an agent over, and walks it somewhere.
    pub fn walk(&mut self, agent: &str, to: Vec2) {
        self.take_over(agent);
        self.send(Command::GoTo(Place::near(to)));
        self.until(15, |game| game.figure(agent).intention.is_empty());
    }

    pub fn play(&mut self, seconds: u32) {
        self.0.seek(self.0.tick() + seconds * TICKS_PER_SECOND);
    }

    #[track_caller]
    pub fn until(&mut self, seconds: u32, holds: impl Fn(&Self) -> bool) {
        for _ in 0..seconds * TICKS_PER_SECOND {
            if holds(self) {
                return;
            }
            self.0.step();
        }
        panic!("it did not happen in {seconds} s:\n{}", self.log().join("\n"));
    }

    #[track_caller]
    pub fn until_told(&mut self, seconds: u32, sentence: &str) {
        let before = self.times_told(sentence);
        self.until(seconds, |game| game.times_told(sentence) > before);
    }

    pub fn log(&self) -> Vec<String> {
        self.0.story(0).iter().map(|line| line.sentence.to_string()).collect()
    }

    pub fn times_told(&self, sentence: &str) -> usize {
        self.log().iter().filter(|line| line.contains(sentence)).count()
    }

    /// What became of the plans, in order: "started key-and-door Ida Kit", "failed key-and-door", and so on.
    pub fn plans(&self) -> Vec<String> {
        let line = |what: &EventKind| match what {
            EventKind::PlanStarted { plan, members, .. } => {
                Some(format!("started {plan} {}", members.join(" ")))
            }
            EventKind::Reconfigured { plan, members, .. } => {
                Some(format!("reconfigured {plan} {}", members.join(" ")))
            }
            EventKind::PlanDone { plan, .. } => Some(format!("done {plan}")),
            EventKind::PlanFailed { plan, .. } => Some(format!("failed {plan}")),
            _ => None,
        };
        self.0.events().iter().map(|event| &event.what).filter_map(line).collect()
    }

    /// Asks why, of the first line of the log with these words.
    #[track_caller]
    pub fn why(&self, words: &str) -> Answer {
        let line = self.0.story(0).into_iter().find(|line| line.sentence.to_string().contains(words));
        let question = line.unwrap_or_else(|| panic!("no such line:\n{}", self.log().join("\n"))).question;
        regroup_explain::why(&self.0, &question.unwrap()).unwrap()
    }

    #[track_caller]
    pub fn assert_all_is_answered(&self) {
        let questions: Vec<_> = self.0.story(0).into_iter().filter_map(|line| line.question).collect();
        assert!(!questions.is_empty());
        questions
            .iter()
            .for_each(|question| assert!(regroup_explain::why(&self.0, question).is_some(), "{question:?}"));
    }

    pub fn doing(&self, agent: &str) -> String {
        self.0.agent(agent).unwrap().thoughts.doing.to_string()
    }

    pub fn passed_over(&self, agent: &str) -> Vec<String> {
        self.0.agent(agent).unwrap().thoughts.passed_over.iter().map(ToString::to_string).collect()
    }

    /// Red's, green's and blue's.
    pub fn scores(&self) -> Vec<u32> {
        self.0.status().scores.iter().map(|score| score.has).collect()
    }

    pub fn figure(&self, agent: &str) -> Figure {
        let cast = self.0.cast();
        self.0
            .scene()
            .figures
            .into_iter()
            .find(|figure| cast.agents[figure.id.index()].name == agent)
            .unwrap()
    }
}
