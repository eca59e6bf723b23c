//! Finds everything that is wrong with a scenario: first its shape, then its size, then its meaning.

mod cast;
mod load;
mod plans;
mod rules;
mod shape;
mod transitions;

use std::collections::BTreeSet;

use regroup_ai::roles::RoleId;
use serde::Deserialize;
use toml_edit::Table;

use super::document::shapes_world;
use super::problem::{hint, quoted};
use super::{FORMAT, FlagsSetup, GameKind, HuntSetup, Mistake, Named, Scenario, limits};
use crate::catalog::{Catalog, Word};

pub fn scenario(toml: &Table) -> Result<Scenario, Vec<Mistake>> {
    if let Some(format) = toml.get("format").and_then(|item| item.as_integer()).filter(|&n| n > FORMAT.into())
    {
        let message = format!("Format {format} needs a newer Regroup. This one reads format {FORMAT}.");
        return Err(vec![Mistake::at(&["format"], message)]);
    }
    let shape::Reading { value, mut mistakes, made_up } = shape::read(toml);
    let mut scenario = match Scenario::deserialize(&value) {
        Ok(scenario) => scenario,
        Err(error) => return Err([mistakes, vec![Mistake::at(&[], error.to_string())]].concat()),
    };
    scenario.hunt.tidy_map();
    let excesses = excesses(&scenario);
    if excesses.is_empty() {
        // What follows from a stand-in for a faulty value is not the user's doing.
        let is_made_up = |path: &[String]| made_up.iter().any(|start| path.starts_with(start));
        let lacks_foundations =
            ["game", "teams", "types", "agents"].iter().any(|&key| is_made_up(&[key.into()]));
        if !lacks_foundations {
            let is_of_game = |path: &[String]| path.first().is_some_and(|key| key == scenario.game.table());
            let world_is_whole = !made_up.iter().any(|path| is_of_game(path) && shapes_world(path));
            let meaning = Checker::run(&scenario, world_is_whole);
            mistakes.extend(meaning.into_iter().filter(|mistake| !is_made_up(&mistake.path)));
        }
    }
    mistakes.extend(excesses);
    if mistakes.is_empty() { Ok(scenario) } else { Err(mistakes) }
}

/// For a rule that stands outside the scenario.
pub fn words(scenario: &Scenario, each: &str, when: &[String]) -> Vec<Mistake> {
    let agents = scenario.agents.iter().flat_map(|(name, agent)| agent.names(name)).collect();
    let mut checker = Checker { scenario, catalog: scenario.game.catalog(), agents, mistakes: Vec::new() };
    checker.agents_only(&["each"], each);
    checker.conditions(&["when"], when);
    checker.mistakes
}

fn excesses(scenario: &Scenario) -> Vec<Mistake> {
    let agents = scenario.agents.values().map(|agent| agent.count as usize).sum();
    let totals = [
        (vec!["agents"], agents, limits::AGENTS),
        (vec!["teams"], scenario.teams.len(), limits::TEAMS),
        (vec!["roles"], role_names(scenario).len(), RoleId::LIMIT.into()),
        (vec!["plans"], scenario.plans.len(), limits::PLANS),
        (vec!["transitions"], scenario.transitions.len(), limits::TRANSITIONS),
        (vec!["options"], scenario.options.len(), limits::RULES),
        (vec!["filters"], scenario.filters.len(), limits::RULES),
        (vec!["script"], scenario.script.len(), limits::RULES),
        (vec!["relations"], scenario.relations.values().map(Named::len).sum(), limits::RELATIONS),
    ];
    let tasks = scenario
        .plans
        .iter()
        .map(|(name, plan)| (vec!["plans", name, "tasks"], plan.tasks.len(), limits::TASKS));
    let excess = |(path, count, limit): (Vec<&str>, usize, usize)| {
        let things = path.last().filter(|_| count > limit)?;
        Some(Mistake::excess(&path, count, if *things == "script" { "rules" } else { things }, limit))
    };
    totals.into_iter().chain(tasks).filter_map(excess).collect()
}

/// Checks that every name in a scenario stands for something.
struct Checker<'a> {
    scenario: &'a Scenario,
    catalog: Catalog,
    /// The name of each single agent.
    agents: BTreeSet<String>,
    mistakes: Vec<Mistake>,
}

impl<'a> Checker<'a> {
    fn run(scenario: &'a Scenario, world_is_whole: bool) -> Vec<Mistake> {
        let catalog = scenario.game.catalog();
        let mut checker = Self { scenario, catalog, agents: BTreeSet::new(), mistakes: Vec::new() };
        checker.other_game();
        checker.cast();
        checker.plans();
        checker.rules();
        checker.transitions();
        checker.mistakes.extend(load::mistakes(scenario));
        if world_is_whole {
            checker.mistakes.extend(scenario.game.mistakes(scenario));
        }
        checker.mistakes
    }

    fn other_game(&mut self) {
        let Scenario { game, hunt, flags, .. } = self.scenario;
        let (other, is_used) = match game {
            GameKind::Hunt => (GameKind::Flags, *flags != FlagsSetup::default()),
            GameKind::Flags => (GameKind::Hunt, *hunt != HuntSetup::default()),
        };
        if is_used {
            self.fault(
                &[other.table()],
                format!("This belongs to the other game. This one is \"{}\".", game.table()),
            );
        }
    }

    fn fault(&mut self, path: &[&str], message: impl Into<String>) {
        self.mistakes.push(Mistake::at(path, message));
    }

    /// The value at the path must be one of the known words.
    fn word(&mut self, path: &[&str], kind: &str, word: &str, known: &[&str]) {
        if self.mistakes.len() < limits::PROBLEMS && !known.contains(&word) {
            let hint = hint(word, known.iter().copied());
            self.fault(path, format!("There is no {kind} called {}.{hint}", quoted(word)));
        }
    }

    /// So must each word of the list at the path.
    fn words(&mut self, path: &[&str], kind: &str, words: &[String], known: &[&str]) {
        for (index, word) in words.iter().enumerate() {
            self.word(&[path, &[&index.to_string()]].concat(), kind, word, known);
        }
    }

    /// So must each key of the table at the path.
    fn keys<T>(&mut self, path: &[&str], kind: &str, table: &Named<T>, known: &[&str]) {
        let before = self.mistakes.len();
        for name in table.keys() {
            self.word(&[path, &[name]].concat(), kind, name, known);
        }
        self.mistakes[before..].iter_mut().for_each(|mistake| mistake.in_name = true);
    }

    fn agent(&mut self, path: &[&str], name: &str) {
        if !self.agents.contains(name) {
            let agents = std::mem::take(&mut self.agents);
            self.word(path, "agent", name, &agents.iter().map(String::as_str).collect::<Vec<_>>());
            self.agents = agents;
        }
    }
}

impl GameKind {
    /// The name of the game's own table.
    fn table(self) -> &'static str {
        match self {
            Self::Hunt => "hunt",
            Self::Flags => "flags",
        }
    }
}

fn role_names(scenario: &Scenario) -> Vec<&str> {
    scenario.role_names().collect()
}

fn keys<T>(table: &Named<T>) -> Vec<&str> {
    table.keys().map(String::as_str).collect()
}

fn names(words: &[Word]) -> Vec<&'static str> {
    words.iter().map(|word| word.name).collect()
}
