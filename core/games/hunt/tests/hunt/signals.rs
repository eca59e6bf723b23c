//! Tasks that react to what the crew sees.

use glam::Vec2;
use regroup_catalog::CATALOG;
use regroup_engine::command::Command;

use crate::game::{Game, changes};

/// A lookout in the great hall, and a thief who goes for a treasure while the lookout sees no guard.
const LOOKOUT: &str = r#"{ for = "steal", when = ["open"], team_size = 2, preference = 9,
    tasks.look = { do = "watch", target = "room great-hall", until = ["out"] },
    tasks.grab = { do = "take", target = "treasure", after = ["look"], while = ["not look sees guard"], meanwhile = "hide" },
    tasks.out = { do = "leave", target = "room", after = ["grab"], same_agent = "grab" } }"#;

fn with_plan(plan: &str, more: &[&str]) -> Game {
    let plan = format!("teams.crew.plans.mine = {}", plan.replace('\n', " "));
    let only_open = "options.treasure.when = ['in-play', 'open']";
    Game::preset("hunt@2", 1, &[&[&*plan, only_open], more].concat())
}

/// The agent of the latest such event.
fn agent_of(game: &Game, event: &str, task: &str) -> Option<String> {
    let events = game.0.events().iter().rev().map(|event| serde_json::json!(event));
    let found = events.into_iter().find(|it| it["event"] == event && it["task"] == task)?;
    Some(found["agent"].as_str()?.to_owned())
}

fn has(event: &str, task: &str) -> impl Fn(&Game) -> bool {
    move |game| agent_of(game, event, task).is_some()
}

#[test]
fn the_thief_pauses_when_the_lookout_sees_the_guard_and_goes_on_when_he_has_left() {
    for coordination in ["fixed", "ara", "contract-net"] {
        let way = format!("teams.crew.coordination = {coordination}");
        let slow = ["types.robber.speed = 0.5", "types.guard.speed = 8", "options.guard-in-sight", &way];
        let mut game = with_plan(LOOKOUT, &slow);
        game.until(30, has("task_started", "grab"));
        let (post, lookout) = (game.figure("Gus").at, agent_of(&game, "task_started", "look").unwrap());
        let hall = game.figure(&lookout).at;
        game.play(2);
        assert!(!has("task_paused", "grab")(&game), "{coordination}");

        game.walk("Gus", hall + Vec2::new(0.0, -1.5));
        game.until(4, has("task_paused", "grab"));
        game.play(3);
        assert!(!has("task_resumed", "grab")(&game), "{coordination}");
        game.walk("Gus", post);
        game.until(6, has("task_resumed", "grab"));
        game.assert_all_is_answered();
    }
}

#[test]
fn a_stunned_lookout_is_no_all_clear() {
    let mut game = with_plan(LOOKOUT, &["types.robber.speed = 0.5", "teams.crew.coordination = fixed"]);
    game.until(30, has("task_started", "grab"));
    game.send(Command::Stun(agent_of(&game, "task_started", "look").unwrap()));
    game.until(4, has("task_paused", "grab"));
    game.play(3);
    assert!(!has("task_resumed", "grab")(&game));
}

#[test]
fn one_who_hides_gets_out_of_the_guards_line_of_sight() {
    let plan = r#"{ for = "steal", team_size = 1, preference = 9,
        tasks.there = { do = "go-to", target = "room great-hall" },
        tasks.lurk = { do = "wait", target = "here", after = ["there"], same_agent = "there", when = ["after 100"], meanwhile = "hide" } }"#;
    for (meanwhile, moves) in [("hide", true), ("stay", false)] {
        let edits = [
            "options.guard-in-sight",
            "types.robber.field_of_vision = 360",
            "types.locksmith.field_of_vision = 360",
        ];
        let mut game = with_plan(&plan.replace("hide", meanwhile), &edits);
        game.until(30, has("task_done", "there"));
        game.play(1);
        let agent = agent_of(&game, "task_done", "there").unwrap();
        let before = game.figure(&agent).at;
        game.walk("Gus", before + Vec2::new(-2.0, 0.0));
        game.play(2);
        assert_eq!(
            game.figure(&agent).at.distance(before) > 1.0,
            moves,
            "{meanwhile}: {}",
            game.doing(&agent)
        );
    }
}

#[test]
fn a_task_goes_to_a_named_room_and_waits_there_for_its_time() {
    let plan = r#"{ for = "steal", team_size = 1, preference = 9,
        tasks.there = { do = "go-to", target = "room gallery" },
        tasks.rest = { do = "wait", target = "here", after = ["there"], same_agent = "there", when = ["in gallery", "after 25"] },
        tasks.back = { do = "go-to", target = "entrance", after = ["rest"], same_agent = "there" } }"#;
    let mut game = with_plan(plan, &[]);
    game.until(24, has("task_done", "there"));
    let agent = agent_of(&game, "task_done", "there").unwrap();
    assert!(game.0.anyone_meets(&format!("agent {agent}"), &["in gallery".into()], None));
    game.until(26, has("task_done", "rest"));
    assert!((25 * 30..26 * 30).contains(&game.0.tick()), "{}", game.0.tick());
    game.until(20, has("task_done", "back"));
    assert!(game.figure(&agent).at.distance(Vec2::new(16.0, 21.0)) < 2.0);
}

#[test]
fn a_room_or_a_word_that_the_hunt_lacks_is_a_mistake() {
    for (right, wrong) in [("room great-hall", "room great-hal"), ("sees guard", "sees gaurd")] {
        let plan = format!("plans.mine = {}", LOOKOUT.replace('\n', " ").replace(right, wrong));
        let problems =
            CATALOG.preset("hunt@2").unwrap().edited(&changes(&[&plan])).err().unwrap().to_string();
        assert!(
            problems.contains("Did you mean") && problems.contains(right.trim_start_matches("sees ")),
            "{problems}"
        );
    }
}
