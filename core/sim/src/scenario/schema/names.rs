//! The texts that stand for something else in the scenario or in its game's catalog, and what is on offer.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::catalog::Word;
use crate::scenario::{Named, Scenario};

/// What a text names, or the keys of a table do.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Names {
    Action,
    Agent,
    Condition,
    Figure,
    Goal,
    Key,
    Occasion,
    PlannedGoal,
    Plate,
    Role,
    ScriptedGoal,
    Target,
    Task,
    Team,
    TeamGoal,
    TeamOrAgent,
    Type,
    Verb,
    Who,
    /// The same, without things.
    WhichAgents,
    Whom,
}

/// A word that can be chosen.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Offer {
    /// As it is written in a scenario.
    pub name: String,
    /// As it reads in a sentence.
    pub title: String,
    pub meaning: String,
}

impl Names {
    /// In the path, `*` stands for any name. Some of these keys are the library's, which knows no catalog.
    pub(super) fn at(path: &[&str]) -> Option<Self> {
        Some(match path {
            [_, "*", "when"] => Self::Condition,
            ["transitions", _, "each" | "other"] | ["script", _, "each"] => Self::WhichAgents,
            ["transitions", _, "on"] => Self::Occasion,
            ["transitions", _, "who" | "toward"] => Self::Whom,
            [_, "*", "each"] => Self::Who,
            ["relations"] | ["relations", _] => Self::TeamOrAgent,
            ["player"] | [_, "*", "agent"] => Self::Agent,
            ["agents", _, "team"] | ["flags", "bases"] => Self::Team,
            ["agents", _, "type"] => Self::Type,
            ["agents", _, "skills"] | ["types", _, "actions"] => Self::Action,
            ["types", _, "figure"] => Self::Figure,
            ["types" | "roles", _, "goals"] => Self::Goal,
            ["relations", _, _] | ["transitions", _, "gains" | "loses"] => Self::Role,
            ["plans", _, "for"] => Self::PlannedGoal,
            ["plans", _, "tasks", _, "do"] => Self::Verb,
            ["plans", _, "tasks", _, "target"] => Self::Target,
            ["plans", _, "tasks", _, "after" | "until" | "same_agent" | "other_agent"] => Self::Task,
            ["options", _, "goal"] | ["filters", _, "goals"] | ["selector", "worth"] => Self::TeamGoal,
            ["script", _, "do"] => Self::ScriptedGoal,
            ["hunt", "doors", _, "key"] => Self::Key,
            ["hunt", "doors", _, "plates"] => Self::Plate,
            _ => return None,
        })
    }

    /// What may be written at a path of a scenario.
    pub fn offers(self, scenario: &Scenario, path: &[String]) -> Vec<Offer> {
        let catalog = scenario.game.catalog();
        let other_tasks = || {
            let tasks = path.get(1).and_then(|plan| scenario.plans.get(plan)).map(|plan| plan.tasks.keys());
            tasks.into_iter().flatten().filter(|&task| Some(task) != path.get(3))
        };
        let mut offers = match self {
            Self::Action => words(&catalog.actions),
            Self::Agent => bare(scenario.agents.iter().flat_map(|(name, agent)| agent.names(name))),
            Self::Condition => [words(&catalog.states), tests(scenario)].concat(),
            Self::Figure => bare(catalog.figures),
            Self::Goal => words(&catalog.goals),
            Self::Key => keys(&scenario.hunt.keys),
            Self::Occasion => occasions(scenario, &catalog.occasions),
            Self::PlannedGoal => words(&catalog.team_goals),
            Self::Plate => keys(&scenario.hunt.plates),
            Self::Role => bare(scenario.role_names().chain(["none"])),
            Self::ScriptedGoal => words(&catalog.script_goals),
            Self::Target => {
                let things = catalog.verbs.iter().flat_map(|verb| &verb.targets);
                [bare(things), bare(other_tasks().map(|task| format!("agent of {task}")))].concat()
            }
            Self::Task => bare(other_tasks()),
            Self::Team => keys(&scenario.teams),
            Self::TeamGoal => [words(&catalog.team_goals), words(&catalog.side_goals)].concat(),
            Self::TeamOrAgent => [keys(&scenario.teams), Self::Agent.offers(scenario, path)].concat(),
            Self::Type => keys(&scenario.types),
            Self::Verb => catalog.verbs.iter().map(|verb| word(verb.name, verb.meaning)).collect(),
            Self::Who => [bare(catalog.things), agents(scenario)].concat(),
            Self::WhichAgents => agents(scenario),
            Self::Whom => parties(scenario),
        };
        let mut seen = BTreeSet::new();
        offers.retain(|offer| seen.insert(offer.name.clone()));
        offers
    }
}

/// The conditions that `rule.rs` adds to a game's own states.
fn tests(scenario: &Scenario) -> Vec<Offer> {
    let tasks = scenario.plans.values().flat_map(|plan| plan.tasks.keys());
    let time = word("after 10", "The game has run for so many seconds.");
    let doing = tasks.map(|task| word(&format!("doing {task}"), "It is at work on a task of that name."));
    let rooms = scenario.hunt.rooms.keys().map(|room| word(&format!("in {room}"), "It is in that room."));
    [time].into_iter().chain(doing).chain(rooms).collect()
}

/// The agents that a rule can look at.
fn agents(scenario: &Scenario) -> Vec<Offer> {
    let anyone = Offer { title: "agent".to_owned(), ..word("anyone", "Any agent at all.") };
    let roles = scenario.role_names().map(|role| Offer {
        title: format!("{role} agent"),
        ..word(&format!("role {role}"), "Everyone toward whom that role is held.")
    });
    let teams = scenario
        .teams
        .keys()
        .map(|team| Offer { title: format!("member of {team}"), ..word(&format!("team {team}"), "") });
    [anyone].into_iter().chain(roles).chain(teams).chain(single_agents(scenario)).collect()
}

/// Those whose roles a transition can change.
fn parties(scenario: &Scenario) -> Vec<Offer> {
    let relative = [
        word("it", "The agent that the rule looks at."),
        word("its team", "That agent's team."),
        word("the other", "The other party of the event."),
        word("the other team", "That party's team."),
    ];
    let roles = scenario.role_names().map(|role| Offer {
        title: format!("its {role} teams"),
        ..word(&format!("role {role}"), "Every team toward which it holds that role.")
    });
    let teams = bare(scenario.teams.keys().map(|team| format!("team {team}")));
    relative.into_iter().chain(teams).chain(roles).chain(single_agents(scenario)).collect()
}

fn single_agents(scenario: &Scenario) -> Vec<Offer> {
    bare(Names::Agent.offers(scenario, &[]).iter().map(|agent| format!("agent {}", agent.name)))
}

/// A game's events, and then the gain and the loss of each role.
fn occasions(scenario: &Scenario, events: &[Word]) -> Vec<Offer> {
    let changes = scenario.role_names().flat_map(|role| [format!("gains {role}"), format!("loses {role}")]);
    let after_it = |event: Offer| {
        let title = match &*event.name {
            "caught" | "hurt" => format!("is {}", event.name),
            "task-done" => "finishes a task".to_owned(),
            "plan-done" => "sees its plan work".to_owned(),
            "plan-failed" => "sees its plan fail".to_owned(),
            "gains" | "loses" => format!("{} a role", event.name),
            "witnesses" => "sees a theft".to_owned(),
            _ => event.title,
        };
        Offer { title, ..event }
    };
    words(events).into_iter().map(after_it).chain(bare(changes)).collect()
}

fn word(name: &str, meaning: &str) -> Offer {
    Offer { name: name.to_owned(), title: name.to_owned(), meaning: meaning.to_owned() }
}

fn words(words: &[Word]) -> Vec<Offer> {
    words.iter().map(|it| Offer { title: it.name.replace('-', " "), ..word(it.name, it.meaning) }).collect()
}

fn bare(names: impl IntoIterator<Item = impl AsRef<str>>) -> Vec<Offer> {
    names.into_iter().map(|name| word(name.as_ref(), "")).collect()
}

fn keys<T>(table: &Named<T>) -> Vec<Offer> {
    bare(table.keys())
}
