//! Taking, dropping and winning flags.

use glam::Vec2;
use regroup_catalog::CATALOG;
use regroup_engine::command::Command;
use regroup_engine::event::{Ending, EventKind};

use crate::Game;

/// Green's sphere has died at the centre with one of red's flags. Nobody moves unless told to.
fn dropped_flag(edits: &[&str]) -> (Game, Vec2) {
    let cast = ["red-sphere", "green-sphere", "blue-sphere"];
    let mut game = Game::with(&cast, 1, &[&["types.sphere.goals = []"], edits].concat());
    game.walk("green-sphere", game.base("red"));
    game.walk("green-sphere", Vec2::ZERO);
    assert_eq!(game.scores(), [2, 3, 3], "a carried flag counts for nobody");
    game.send(Command::Stun("green-sphere".to_owned()));
    assert_eq!(game.times_told("green-sphere drops red’s flag."), 1);
    let flag = *game.scene().flags.iter().find(|flag| flag.at.length() < 0.2).unwrap();
    assert_eq!(flag.carrier, None);
    (game, flag.at)
}

#[test]
fn a_dropped_flag_can_be_brought_back_by_its_own_team() {
    let (mut game, _) = dropped_flag(&[]);
    game.edit(&[r#"types.sphere.goals = ["capture"]"#, "agents.blue-sphere", "agents.green-sphere"]);
    game.until_told(10, "red-sphere brings a flag back to red.");
    assert_eq!(game.scores(), [3, 3, 3]);
}

#[test]
fn a_dropped_flag_goes_only_to_those_who_oppose_the_team_it_came_from() {
    let (mut game, flag) = dropped_flag(&["relations.blue.red = none"]);
    game.walk("blue-sphere", flag);
    game.play(1);
    assert_eq!(game.times_told("blue-sphere takes"), 0);
    game.edit(&["relations.blue.red = opposing"]);
    assert_eq!(game.times_told("blue-sphere takes a flag from red."), 1);
}

#[test]
fn of_two_who_reach_for_one_flag_the_nearer_gets_it() {
    for (near, far) in [("green-sphere", "blue-sphere"), ("blue-sphere", "green-sphere")] {
        let (mut game, flag) = dropped_flag(&[]);
        game.edit(&["types.sphere.actions.take-flag"]);
        game.send(Command::Revive("green-sphere".to_owned()));
        game.walk(near, flag + (game.figure(near).at - flag).normalize() * 0.7);
        game.walk(far, flag + (game.figure(far).at - flag).normalize() * 1.0);
        game.send(Command::TakeOver(None));
        let before = game.log().len();
        game.edit(&["types.sphere.actions.take-flag = 1", r#"types.sphere.goals = ["capture"]"#]);
        assert_eq!(game.log()[before + 1..], [format!("{near} takes a flag from red.")]);
    }
}

#[test]
fn a_won_flag_can_be_stolen_again() {
    let mut game = Game::with(
        &["red-sphere", "green-sphere"],
        1,
        &[
            "flags.flags_per_base = 1",
            "relations.red.green = none",
            "relations.red.blue = none",
            "relations.green.blue = none",
        ],
    );
    game.until_told(20, "green-sphere wins green a flag from red.");
    game.edit(&["relations.red.green = opposing", "relations.green.red = none"]);
    game.until(40, |game| game.scores() == [2, 0, 1]);
    assert_eq!(game.times_told("red-sphere takes a flag from green."), 2);
}

#[test]
fn five_standing_flags_win() {
    let mut game = Game::with(&["blue-cone"], 1, &[]);
    game.0.finish();
    assert_eq!(game.0.summary().winner.as_deref(), Some("blue"));
    assert_eq!((game.times_told("wins blue a flag"), game.0.summary().measures["flags_blue"]), (2, 5));
}

#[test]
fn with_no_flag_to_take_one_waits_by_an_opposed_base_and_time_draws_the_game() {
    let mut game = Game::with(
        &["red-cone"],
        1,
        &["flags.flags_per_base = 0", "relations.red.green = none", "time_limit = 20"],
    );
    game.0.finish();
    assert!(game.figure("red-cone").at.distance(game.base("blue")) < 5.5);
    assert_eq!(game.0.tick(), 600);
    assert_eq!(
        game.0.events().last().unwrap().what,
        EventKind::GameOver { winner: None, ending: Ending::OUT_OF_TIME }
    );
}

#[test]
fn a_cube_goes_for_a_flag_only_when_its_ward_has_died_and_a_flag_is_nearer_than_a_teammate() {
    for (ward_dies_at, next_goal) in [(None, "protect"), (Some("blue"), "capture")] {
        let cast = ["red-cube", "red-sphere", "red-cone"];
        let edits = [
            "types.sphere.goals = []",
            "types.cone.goals = []",
            "types.sphere.actions.take-flag",
            "types.cone.actions.take-flag",
        ];
        let mut game = Game::with(&cast, 1, &edits);
        game.play(2);
        let ward = if game.doing("red-cube").contains("red-cone") { "red-cone" } else { "red-sphere" };
        if let Some(team) = ward_dies_at {
            game.walk(ward, game.base(team));
            game.play(2);
        }
        assert!(game.doing("red-cube").starts_with(&format!("Means to protect {ward}")));
        game.send(Command::Stun(ward.to_owned()));
        assert_eq!(game.figure("red-cube").doing.as_deref(), Some(next_goal));
    }
}

#[test]
fn an_arena_that_cannot_be_built_is_refused() {
    let problem = |edit| {
        let preset = CATALOG.preset("flags").unwrap();
        preset.edited(&crate::changes(&[edit])).unwrap_err().to_string()
    };
    assert!(problem("flags.side = 10").contains("14.7 metres does not fit"));
    assert!(problem(r#"flags.bases = ["red", "pink"]"#).contains(r#"no team called "pink""#));
    assert!(problem(r#"flags.bases = ["red", "red"]"#).contains("has a base already"));
    assert!(problem("flags.bases = []").contains("1 to 3 bases"));
}

#[test]
fn a_game_that_is_won_before_it_starts_is_refused() {
    let text = include_str!("../cases/won-before-it-starts.toml");
    let problem = CATALOG.read(text).unwrap_err().to_string();
    assert!(problem.contains("flags_per_base is 5, and flags_to_win is 5"), "{problem}");
}
