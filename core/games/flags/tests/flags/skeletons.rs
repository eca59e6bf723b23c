//! Each skeleton of the Plan Library, at work.

use regroup_catalog::CATALOG;
use regroup_flags::event::FlagsEvent;

use crate::{ARA, Game, RED};

/// Some of red, coordinated, against only blue, where nobody moves. All other skeletons are removed.
fn drill(skeleton: &str, cast: &[&str], edits: &[&str]) -> Game {
    let preset = CATALOG.preset("flags").unwrap();
    let others = preset.scenario().plans.keys().filter(|name| *name != skeleton);
    let removals: Vec<String> = others.map(|name| format!("plans.{name}")).collect();
    let setup = [
        ARA,
        "relations.red.green = none",
        "flags.flags_to_win = 9",
        r#"types.sentry = { figure = "cone", goals = ["attack"], actions = { shoot = 1 }, speed = 1, health = 10000 }"#,
    ];
    let edits: Vec<&str> =
        removals.iter().map(String::as_str).chain(setup).chain(edits.iter().copied()).collect();
    Game::with(cast, 1, &edits)
}

#[test]
fn with_all_hands_even_the_cube_brings_a_flag_home() {
    let mut game = drill("all-hands", &RED, &[]);
    game.until_told(14, "The plan to raid blue has worked");
    assert_eq!(game.plans()[0], "started all-hands red-cone red-cube red-sphere");
    assert_eq!((game.scores(), game.times_told("red-cube wins red a flag")), (vec![6, 3, 0], 1));
}

#[test]
fn a_skeleton_is_passed_over_if_it_would_take_more_flags_than_there_are() {
    let mut game = Game::with(&RED, 1, &[ARA, "flags.flags_per_base = 2", "flags.flags_to_win = 6"]);
    game.until_told(14, "has worked");
    assert_eq!(game.plans()[..2], ["started pair-run red-cone red-cube", "done pair-run"]);
}

#[test]
fn one_who_is_left_alone_runs_alone() {
    let mut game = Game::with(&["red-cone"], 1, &[ARA]);
    game.until_told(14, "has worked");
    assert_eq!(game.plans()[..2], ["started lone-run red-cone", "done lone-run"]);
}

#[test]
fn an_escort_stays_with_its_runner_until_the_flag_is_home() {
    // Without its role, only the task can make the cube shield anyone.
    let edits = ["agents.blue-cone.type = sentry", "roles.teammate.goals = []", "flags.bullet_damage = 1"];
    let mut game = drill("escorted-run", &["red-cube", "red-sphere", "blue-cone"], &edits);
    game.until_told(7, "red-sphere takes a flag");
    while game.times_told("wins red a flag") == 0 {
        assert_eq!(game.figure("red-cube").doing.unwrap(), "escort");
        assert!(game.figure("red-cube").at.distance(game.figure("red-sphere").at) < 3.0);
        game.0.step();
    }
    game.until_told(1, "The plan to raid blue has worked");
}

#[test]
fn a_decoy_circles_the_guard_and_saves_its_team_from_harm() {
    let cast = [&RED[..], &["blue-cone"]].concat();
    let under_fire = |skeleton| {
        let always = format!("plans.{skeleton}.when = []");
        drill(skeleton, &cast, &["agents.blue-cone.type = sentry", "flags.bullet_damage = 5", &always])
    };
    let health_left = |skeleton| {
        let mut game = under_fire(skeleton);
        game.until_told(14, "The plan to raid blue has worked");
        assert_eq!(game.plans()[1], format!("done {skeleton}"));
        RED.iter().map(|agent| game.health(agent)).sum::<f32>()
    };
    assert!(health_left("decoy") > health_left("all-hands"));

    let mut game = under_fire("decoy");
    game.until_told(7, "takes a flag");
    let (decoy, guard) = (game.figure("red-sphere"), game.figure("blue-cone"));
    let (outward, step) = (decoy.at - guard.at, decoy.at - decoy.was);
    assert_eq!(decoy.doing.unwrap(), "lure");
    assert!((5.0..9.0).contains(&outward.length()), "{outward}");
    assert!(outward.normalize().perp_dot(step.normalize()).abs() > 0.6, "{outward} {step}");
}

#[test]
fn no_decoy_is_sent_to_a_base_that_nobody_guards() {
    let mut game = drill("decoy", &RED, &["flags.flags_to_win = 4"]);
    game.play(2);
    assert_eq!((game.plans().len(), game.times_told("No plan to raid blue")), (0, 1));
}

/// Blue's sphere has just taken one of red's flags. No role sends red's cone for a flag.
fn robbed(skeleton: &str, edits: &[&str]) -> Game {
    let setup = [
        r#"types.cone.goals = []"#,
        "options.their-flags",
        "relations.blue.green = none",
        "flags.charge_damage = 0",
    ];
    let mut game = drill(skeleton, &["red-cone", "blue-sphere"], &[&setup, edits].concat());
    game.until_told(8, "blue-sphere takes a flag from red");
    game
}

#[test]
fn a_dropped_flag_is_fetched_back() {
    // With no skeleton for it, a theft would put the goal off for a while.
    let mut game = robbed("fetch-it-back", &["options.stolen-flag"]);
    game.play(1);
    game.send(regroup_engine::command::Command::Stun("blue-sphere".to_owned()));
    game.until_told(6, "The plan to recover red’s flag has worked");
    assert_eq!(game.plans(), ["started fetch-it-back red-cone", "done fetch-it-back"]);
    assert_eq!(game.times_told("red-cone brings a flag back to red"), 1);
}

#[test]
fn a_thief_is_stopped_and_the_flag_brought_back() {
    let mut game = robbed("stop-the-thief", &[]);
    game.edit(&["flags.bullet_damage = 50"]);
    game.until_told(10, "The plan to recover red’s flag has worked");
    assert_eq!(game.kills()[0], ("red-cone", "blue-sphere"));
    assert_eq!(game.plans(), ["started stop-the-thief red-cone", "done stop-the-thief"]);
}

#[test]
fn a_side_task_sends_one_agent_after_an_opponent() {
    let mut game = robbed("lone-run", &[]);
    let rule = r#"{ from = "opportunities", each = "role opposing", when = ["carrying"], goal = "stop", borrow = "spare" }"#;
    game.edit(&[&format!("options.carrier = {rule}"), "flags.bullet_damage = 50"]);
    game.until_told(1, "red-cone is sent to stop blue-sphere");
    game.until_told(5, "red-cone takes out blue-sphere");
}

#[test]
fn a_foolish_skeleton_fails_and_nobody_mends_it_on_the_quiet() {
    let backwards =
        [r#"plans.lone-run.tasks.carry.after = []"#, r#"plans.lone-run.tasks.grab.after = ["carry"]"#];
    let mut game = drill("lone-run", &["red-cone"], &backwards);
    game.until_told(1, "No plan to raid blue: in lone-run, nobody can do carry, as no flag is in hand.");

    let stroll = ["plans.lone-run.tasks.carry.do = go-to", "plans.lone-run.tasks.carry.target = home"];
    let mut game = drill("lone-run", &["red-cone"], &stroll);
    game.until_told(14, "every task is done, but the goal is not met");
    assert!(
        !game.0.events().iter().any(|event| matches!(event.what.of(), Some(FlagsEvent::FlagCaptured { .. })))
    );
}
