//! The words that can stand for each kind of name.

use std::collections::BTreeSet;

use regroup_engine::document::Document;
use regroup_engine::scenario::{Named, Scenario, split_owner};
use regroup_engine::schema::{Names, Offer};
use regroup_engine::words::Word;

/// What may be written at a path of a scenario.
pub fn all_offers(names: Names, document: &Document, path: &[String]) -> Vec<Offer> {
    let (scenario, lexicon) = (document.scenario(), document.game().lexicon());
    let other_tasks = || {
        let within = split_owner(path).1;
        let plan = within.get(1).and_then(|plan| scenario.tables_at(path)?.plans.get(plan));
        plan.into_iter().flat_map(|plan| plan.tasks.keys()).filter(|&task| Some(task) != within.get(3))
    };
    let mut offers = match names {
        Names::Action => words(&lexicon.actions),
        Names::Agent => agent_names(scenario),
        Names::Condition => [words(&lexicon.states), tests(scenario)].concat(),
        Names::Figure => bare(lexicon.figures),
        Names::Goal => words(&lexicon.goals),

        Names::Occasion => occasions(scenario, &lexicon.occasions),
        Names::PlannedGoal => words(&lexicon.team_goals),

        Names::Role => bare(scenario.role_names().chain(["none"])),
        Names::ScriptedGoal => words(&lexicon.script_goals),
        Names::Target => {
            let things = lexicon.verbs.iter().flat_map(|verb| verb.targets_in(scenario));
            [bare(things), bare(other_tasks().map(|task| format!("agent of {task}")))].concat()
        }
        Names::Task => bare(other_tasks()),
        Names::TaskCondition => task_conditions(document, other_tasks()),
        Names::Team => keys(&scenario.teams),
        Names::TeamGoal => [words(&lexicon.team_goals), words(&lexicon.side_goals)].concat(),
        Names::TeamOrAgent => [keys(&scenario.teams), agent_names(scenario)].concat(),
        Names::Thing => bare(path.last().map(|key| scenario.setup.own().names(key)).unwrap_or_default()),
        Names::Type => keys(&scenario.types),
        Names::Verb => lexicon.verbs.iter().map(|verb| word(verb.name, verb.meaning)).collect(),
        Names::Who => [bare(lexicon.things), agents(scenario)].concat(),
        Names::WhichAgents => agents(scenario),
        Names::Whom => parties(scenario),
    };
    let mut seen = BTreeSet::new();
    offers.retain(|offer| seen.insert(offer.name.clone()));
    offers
}

fn agent_names(scenario: &Scenario) -> Vec<Offer> {
    bare(scenario.agents.iter().flat_map(|(name, agent)| agent.names(name)))
}

/// The conditions that `rule.rs` adds to a game's own states.
fn tests(scenario: &Scenario) -> Vec<Offer> {
    let tasks = scenario.skeletons().flat_map(|(_, plan)| plan.tasks.keys());
    let time = word("after 10", "The game has run for so many seconds.");
    let doing = tasks.map(|task| word(&format!("doing {task}"), "It is at work on a task of that name."));
    let rooms = scenario
        .setup
        .own()
        .names("room")
        .into_iter()
        .map(|room| word(&format!("in {room}"), "It is in that room."));
    [time].into_iter().chain(doing).chain(rooms).collect()
}

/// Single agents are left out, since each would be offered once for every task and room.
fn task_conditions<'a>(document: &Document, tasks: impl Iterator<Item = &'a String>) -> Vec<Offer> {
    let (scenario, lexicon) = (document.scenario(), document.game().lexicon());
    let teams = scenario.teams.keys().map(|team| format!("team {team}"));
    let sights: Vec<String> = lexicon.sights.iter().map(|own| own.name.to_owned()).chain(teams).collect();
    let mut offers = Vec::new();
    for task in tasks {
        offers.push(word(&format!("{task} done"), "That task has ended well."));
        for who in &sights {
            offers.push(word(&format!("{task} sees {who}"), "The agent of that task reports seeing one."));
            offers.push(word(
                &format!("{who} near {task}"),
                "One is believed to be near the agent of that task.",
            ));
        }
    }
    offers.extend(tests(scenario).into_iter().filter(|offer| !offer.name.starts_with("doing ")));
    offers.extend(words(&lexicon.states));
    for room in scenario.setup.own().names("room") {
        offers.extend(
            sights.iter().map(|who| word(&format!("{who} in {room}"), "One is believed to be in that room.")),
        );
    }
    offers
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
    bare(agent_names(scenario).iter().map(|agent| format!("agent {}", agent.name)))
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
