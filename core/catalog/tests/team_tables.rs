//! A team's own plans, rules and rankings, beside the shared ones.

#[allow(dead_code, reason = "it is shared with other tests")]
#[path = "common/game.rs"]
mod game;

use game::{Game, changes};
use regroup_catalog::CATALOG;
use regroup_engine::event::EventKind;

const DASH: &str = r#"{ for = "raid", team_size = 1, preference = 9, tasks.grab = { do = "take", target = "flag" }, tasks.home = { do = "plant", target = "flag", after = ["grab"], same_agent = "grab" } }"#;
const COORDINATED: [&str; 2] = ["teams.red.coordination = ara", "teams.blue.coordination = ara"];

fn flags(edits: &[&str]) -> Game {
    Game::preset("flags@1", 1, &[&COORDINATED, edits].concat())
}

/// The skeleton and the goal of each plan that the team has started.
fn started(game: &Game, of: &str) -> Vec<(String, String)> {
    let start = |what: &EventKind| match what {
        EventKind::PlanStarted { team, plan, goal, .. } if team == of => {
            Some((plan.clone(), goal.key.clone()))
        }
        _ => None,
    };
    game.0.events().iter().filter_map(|event| start(&event.what)).collect()
}

fn uses(game: &Game, team: &str, skeleton: &str) -> bool {
    started(game, team).iter().any(|(plan, _)| plan == skeleton)
}

#[test]
fn only_its_team_has_a_skeleton() {
    let mut game = flags(&[&format!("teams.red.plans.mine = {DASH}")]);
    game.play(10);
    assert!(uses(&game, "red", "mine"));
    assert!(!uses(&game, "blue", "mine") && !started(&game, "blue").is_empty());
    game.assert_all_is_answered();
}

#[test]
fn under_a_shared_name_it_replaces_that_skeleton_for_its_team_alone() {
    let mut stock = flags(&[]);
    stock.play(1);
    let (name, _) = started(&stock, "red").remove(0);
    let never = DASH.replace("preference = 9", "when = ['after 3000']");
    let mut game = flags(&[&format!("teams.red.plans.{name} = {never}")]);
    game.play(1);
    assert!(!uses(&game, "red", &name));
    assert_eq!(started(&game, "blue"), started(&stock, "blue"));
}

#[test]
fn it_can_be_added_to_a_running_game_and_taken_out_again() {
    let mut game = flags(&[]);
    game.play(1);
    game.edit(&[&format!("teams.red.plans.mine = {DASH}")]);
    assert_eq!(game.times_told("the plan mine of red"), 1, "{:#?}", game.log());
    game.until(60, |game| uses(game, "red", "mine"));
    game.edit(&["teams.red.plans.mine"]);
    game.play(1);
    let running = game.0.coordinators().into_iter().flat_map(|team| team.plans);
    assert!(running.filter(|plan| !plan.ended).all(|plan| plan.skeleton != "mine"));
}

#[test]
fn its_rules_replace_the_shared_ones_of_the_same_name() {
    let stock = CATALOG.preset("flags@1").unwrap();
    let late = "{ from = 'reports', each = 'base', when = ['after 3000'], goal = 'raid' }";
    let edits = Vec::from_iter(
        stock.scenario().options.keys().map(|name| format!("teams.red.options.{name} = {late}")),
    );
    let mut game = flags(&Vec::from_iter(edits.iter().map(String::as_str)));
    game.play(5);
    assert_eq!(started(&game, "red"), []);
    assert_ne!(started(&game, "blue"), []);
}

#[test]
fn its_selector_keeps_each_shared_weight_that_it_leaves_out() {
    let edits = changes(&["teams.crew.selector.margin = 7", "teams.crew.selector.worth.steal = 40"]);
    let document = CATALOG.preset("hunt@2").unwrap().edited(&edits).unwrap();
    let scenario = document.scenario();
    let mut expected = scenario.selector.clone();
    assert!(expected.worth.len() > 1);
    expected.margin = 7.0;
    expected.worth.insert("steal".into(), 40.0);
    assert_eq!(scenario.selector_of(&scenario.teams["crew"]), expected);
    assert_eq!(scenario.selector_of(&scenario.teams["guard"]), scenario.selector);
}

#[test]
fn its_ranking_of_goals_plays_as_a_type_of_its_own_would() {
    let own = "teams.red.goals.cube = ['capture', 'protect', 'lurk']";
    let cube = CATALOG.preset("flags@1").unwrap().written_at(&["types".into(), "cube".into()]).unwrap();
    let copy = [
        &format!("types.runner = {cube}"),
        "types.runner.goals = ['capture', 'protect', 'lurk']",
        "agents.red-cube.type = runner",
    ];
    let [by_team, by_type, stock] = [&[own][..], &copy, &[]].map(|edits| {
        let mut game = Game::preset("flags@1", 1, edits);
        game.play(20);
        game.log()
    });
    assert_eq!(by_team, by_type);
    assert_ne!(by_team, stock);
}

#[test]
fn a_mistake_in_them_is_named_by_its_whole_key() {
    for (edit, key) in [
        (
            &*format!("teams.red.plans.mine = {}", DASH.replace("plant", "plnat")),
            "teams.red.plans.mine.tasks.home.do",
        ),
        ("teams.red.filters.f = { filter = 'override', goals = ['riad'] }", "teams.red.filters.f.goals"),
        ("teams.red.selector.worth.riad = 1", "teams.red.selector.worth.riad"),
        ("teams.red.goals.cueb = ['capture']", "teams.red.goals.cueb"),
        ("teams.red.goals.cube = ['captuer']", "teams.red.goals.cube"),
    ] {
        let problems =
            CATALOG.preset("flags@1").unwrap().edited(&changes(&[edit])).err().unwrap().to_string();
        assert!(problems.contains(key) && problems.contains("Did you mean"), "{problems}");
    }
}

#[test]
fn what_names_a_task_of_its_skeleton_follows_a_rename() {
    let start = CATALOG.preset("flags@1").unwrap();
    let document = start.edited(&changes(&[&format!("teams.red.plans.mine = {DASH}")])).unwrap();
    let path = ["teams", "red", "plans", "mine", "tasks", "grab"].map(String::from);
    let renamed = document.edited(&regroup_editor::rename(&document, &path, "lift").unwrap()).unwrap();
    let home = &renamed.scenario().teams["red"].plans["mine"].tasks["home"];
    assert_eq!((&home.after[..], home.same_agent.as_deref()), (&["lift".to_owned()][..], Some("lift")));
    assert_eq!(renamed.scenario().plans, start.scenario().plans);
}
