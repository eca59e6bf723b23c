//! Referees, spectators and challengers. Each is a provider of `flags` that has been given another role.

use glam::Vec2;
use regroup_engine::command::Command;
use regroup_flags::view::Badge;

use crate::Game;

/// A cone that stands in the centre, with a target that cannot move either.
fn shootout(edits: &[&str]) -> Game {
    let scene = [
        "types.cone.actions.walk",
        "types.sphere.actions.walk",
        "types.sphere.health = 1000",
        "flags.starts.red-cone = [0, 0]",
        "flags.starts.P1 = [-8, 0]",
        "relations.providers",
    ];
    Game::with(&["red-cone", "blue-sphere", "P1"], 1, &[&scene, edits].concat())
}

#[test]
fn a_referee_sends_off_whoever_attacks_in_the_safe_zone_and_they_learn() {
    for role in ["relations.providers.red = referee", "relations.P1.red-cone = umpire"] {
        let mut game = shootout(&[role, "roles.umpire.goals = ['send-off']", "flags.send_off_time = 3"]);
        assert_eq!(game.scene().safe_zone, Some(5.0));
        game.until_told(1, "P1 sees red-cone attack in the safe zone.");
        game.until_told(3, "P1 sends red-cone off");
        game.play(2);
        assert!(game.on_stage("red-cone").is_none());
        game.play(2);
        let health = game.health("blue-sphere");
        game.play(3);
        assert_eq!((game.health("blue-sphere"), game.times_told("sends")), (health, 1));
        assert!(game.passed_over("red-cone").iter().any(|line| line.contains("sent off before")));
    }
}

#[test]
fn there_is_no_foul_outside_the_zone_or_without_a_referee_of_ones_own() {
    let referee = "relations.providers.red = referee";
    for edits in
        [&[][..], &["relations.providers.blue = referee"], &[referee, "flags.starts.red-cone = [0, 6]"]]
    {
        let mut game = shootout(edits);
        game.play(4);
        assert!(game.health("blue-sphere") < 1.0 && game.times_told("safe zone") == 0, "{edits:?}");
        assert_eq!(game.scene().safe_zone.is_some(), !edits.is_empty());
    }
}

#[test]
fn a_shot_into_the_zone_is_a_foul_too() {
    let places = ["flags.starts.red-cone = [0, -9]", "flags.starts.blue-sphere = [0, 0]"];
    shootout(&[&["relations.providers.red = referee"], &places[..]].concat())
        .until_told(5, "P1 sends red-cone off");
}

#[test]
fn a_person_is_sent_off_like_anyone_and_can_referee() {
    let mut game = shootout(&["relations.providers.red = referee", "player = red-cone"]);
    game.play(2);
    assert_eq!(game.times_told("safe zone"), 0);
    game.send(Command::Act(None));
    game.until_told(3, "P1 sends red-cone off");

    let mut game = shootout(&["relations.providers.red = referee", "player = P1"]);
    game.play(3);
    assert_eq!((game.times_told("P1 sees"), game.times_told("sends")), (1, 0));
    game.send(Command::Approach("red-cone".to_owned()));
    game.until_told(3, "P1 sends red-cone off");
}

#[test]
fn a_spectator_flees_comes_back_and_cheers() {
    // On the sphere's way to green's base.
    let seat = Vec2::new(-5.0, -3.0);
    let watch = |role: &str| {
        let scene = ["relations.providers", role, "relations.red.blue = none", "flags.starts.P1 = [-5, -3]"];
        Game::with(&["red-sphere", "P1"], 1, &scene)
    };
    let mut game = watch("relations.providers.red = background");
    game.until_told(4, "P1 is only here to watch, and runs from red-sphere.");
    game.until(2, |game| game.figure("P1").at.distance(seat) > 2.0);
    game.until(6, |game| game.figure("P1").at.distance(seat) < 0.6);
    game.until_told(10, "P1 cheers for red.");
    assert_eq!((game.scores(), game.scene().badges[0].1), (vec![4, 2, 3], Badge::Cheering));

    let mut game = watch("relations.providers.red = none");
    game.until(15, |game| game.scores()[0] == 4);
    game.play(1);
    assert_eq!(game.times_told("P1"), 0);
}

#[test]
fn a_bounty_pulls_an_agent_off_the_flags_and_is_paid_with_one() {
    let scene = [
        "relations.providers",
        "types.cone.actions.walk",
        "types.cone.actions.shoot",
        "types.cone.health = 50",
        "flags.flags_to_win = 9",
        "flags.starts.blue-cone = [10, -6]",
    ];
    let mut game = Game::with(&["red-sphere", "blue-cone", "P1"], 1, &scene);
    game.play(1);
    assert_eq!(game.figure("red-sphere").doing.unwrap(), "capture");
    game.edit(&["relations.providers.red = challenger"]);
    game.until(1, |game| game.times_told("P1 offers a flag to whoever takes out blue-cone.") == 1);
    game.until(1, |game| game.figure("red-sphere").doing.unwrap() == "hunt");
    game.until_told(6, "red-sphere has earned P1’s bounty on blue-cone.");
    game.until_told(6, "P1 pays red-sphere the bounty");
    assert_eq!((game.scores()[0], game.scene().flags.len()), (4, 10));
    game.play(9);
    assert_eq!(game.times_told("offers a flag"), 1);
    game.until_told(6, "offers a flag");

    game.edit(&["relations.providers.red = none"]);
    assert_eq!(game.scene().badges, []);
}
