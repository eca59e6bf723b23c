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
use serde_json::{Map, Value as Json, json};
use toml_edit::Table;

use super::live::shapes_world;
use crate::catalog::{Catalog, GameKind};
use crate::limits;
use crate::problem::{Mistake, hint, quoted};
use crate::scenario::{FORMAT, Named, Scenario, Setup, Tables};
use crate::words::{Lexicon, Word};

pub fn scenario(toml: &Table, catalog: &Catalog) -> Result<Scenario, Vec<Mistake>> {
    if let Some(format) = toml.get("format").and_then(|item| item.as_integer()).filter(|&n| n > FORMAT.into())
    {
        let message = format!("Format {format} needs a newer Regroup. This one reads format {FORMAT}.");
        return Err(vec![Mistake::at(&["format"], message)]);
    }
    let shape::Reading { value, mut mistakes, made_up } = shape::read(toml, catalog.schema());
    let (scenario, game, foreign) = match typed(value, catalog) {
        Ok(read) => read,
        Err(error) => return Err([mistakes, vec![Mistake::at(&[], error.to_string())]].concat()),
    };
    let excesses = excesses(&scenario);
    if excesses.is_empty() {
        // What follows from a stand-in for a faulty value is not the user's doing.
        let is_made_up = |path: &[String]| made_up.iter().any(|start| path.starts_with(start));
        let lacks_foundations =
            ["game", "teams", "types", "agents"].iter().any(|&key| is_made_up(&[key.into()]));
        if !lacks_foundations {
            let is_of_game = |path: &[String]| path.first().is_some_and(|key| key == game.name);
            let world_is_whole =
                !made_up.iter().any(|path| is_of_game(path) && shapes_world(path, catalog.schema()));
            let meaning = Checker::run(&scenario, game, world_is_whole);
            mistakes.extend(foreign.into_iter().chain(meaning).filter(|mistake| !is_made_up(&mistake.path)));
        }
    }
    mistakes.extend(excesses);
    if mistakes.is_empty() { Ok(scenario) } else { Err(mistakes) }
}

/// The scenario, its game, and a mistake for each table of another game that is not left at its defaults.
fn typed(
    mut value: Json,
    catalog: &Catalog,
) -> serde_json::Result<(Scenario, &'static GameKind, Vec<Mistake>)> {
    let played = value["game"].as_str().and_then(|name| catalog.game(name)).unwrap_or(catalog.games[0]);
    let (mut setup, mut tables, mut foreign) = (None, Map::new(), Vec::new());
    for game in catalog.games {
        let written = value.as_object_mut().and_then(|keys| keys.shift_remove(game.name));
        let (table, values) = (game.table.read)(written.as_ref().unwrap_or(&json!({})))?;
        if game.name == played.name {
            setup = Some(table);
        } else if written.is_some() && values != (game.table.read)(&json!({}))?.1 {
            let message = format!("This belongs to the other game. This one is \"{}\".", played.name);
            foreign.push(Mistake::at(&[game.name], message));
        }
        tables.insert(game.name.to_owned(), values);
    }
    let setup = Setup::new(setup.expect("the game is one of the catalog's"), tables);
    Ok((Scenario { setup, ..Scenario::deserialize(&value)? }, played, foreign))
}

/// For a rule that stands outside the scenario.
pub fn words(scenario: &Scenario, game: &GameKind, each: &str, when: &[String]) -> Vec<Mistake> {
    let agents = scenario.agents.iter().flat_map(|(name, agent)| agent.names(name)).collect();
    let mut checker = Checker { scenario, lexicon: game.lexicon(), agents, mistakes: Vec::new() };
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
        (vec!["transitions"], scenario.transitions.len(), limits::TRANSITIONS),
        (vec!["script"], scenario.script.len(), limits::RULES),
        (vec!["relations"], scenario.relations.values().map(Named::len).sum(), limits::RELATIONS),
    ];
    let playbooks = scenario.tables().flat_map(|tables @ Tables { plans, options, filters, .. }| {
        let tasks =
            plans.iter().map(|(name, plan)| (vec!["plans", name, "tasks"], plan.tasks.len(), limits::TASKS));
        let entries = [
            (vec!["plans"], plans.len(), limits::PLANS),
            (vec!["options"], options.len(), limits::RULES),
            (vec!["filters"], filters.len(), limits::RULES),
        ];
        entries.into_iter().chain(tasks).map(move |(path, count, limit)| (tables.path(&path), count, limit))
    });
    let excess = |(path, count, limit): (Vec<&str>, usize, usize)| {
        let things = path.last().filter(|_| count > limit)?;
        Some(Mistake::excess(&path, count, if *things == "script" { "rules" } else { things }, limit))
    };
    totals.into_iter().chain(playbooks).filter_map(excess).collect()
}

/// Checks that every name in a scenario stands for something.
struct Checker<'a> {
    scenario: &'a Scenario,
    lexicon: Lexicon,
    /// The name of each single agent.
    agents: BTreeSet<String>,
    mistakes: Vec<Mistake>,
}

impl<'a> Checker<'a> {
    fn run(scenario: &'a Scenario, game: &GameKind, world_is_whole: bool) -> Vec<Mistake> {
        let lexicon = game.lexicon();
        let mut checker = Self { scenario, lexicon, agents: BTreeSet::new(), mistakes: Vec::new() };

        checker.cast();
        for tables in scenario.tables() {
            let first = checker.mistakes.len();
            checker.plans(tables.plans);
            checker.rules(tables);
            for mistake in &mut checker.mistakes[first..] {
                mistake.path.splice(..0, tables.path(&[]).into_iter().map(str::to_owned));
            }
        }
        checker.script();
        checker.transitions();
        checker.mistakes.extend(load::mistakes(scenario));
        if world_is_whole {
            checker.mistakes.extend((game.mistakes)(scenario));
        }
        checker.mistakes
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

fn role_names(scenario: &Scenario) -> Vec<&str> {
    scenario.role_names().collect()
}

fn keys<T>(table: &Named<T>) -> Vec<&str> {
    table.keys().map(String::as_str).collect()
}

fn names(words: &[Word]) -> Vec<&'static str> {
    words.iter().map(|word| word.name).collect()
}
