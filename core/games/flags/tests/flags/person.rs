//! A person takes over an agent.

use glam::Vec2;
use regroup_engine::command::{Command, Heading};

use crate::Game;

#[test]
fn with_no_input_a_persons_agent_stands_still_and_when_let_go_it_plays_on() {
    let mut game = Game::with(&["red-cone", "red-cube", "red-sphere"], 1, &["player = red-cone"]);
    let start = game.figure("red-cone").at;
    game.play(3);
    assert_eq!((game.figure("red-cone").at, &*game.doing("red-cone")), (start, "You are in control."));
    game.send(Command::TakeOver(None));
    assert_eq!(game.figure("red-cone").doing.as_deref(), Some("capture"));
}

#[test]
fn steering_moves_at_the_types_speed_and_stops_at_the_wall() {
    let mut game = Game::with(&["red-cone"], 1, &["player = red-cone"]);
    let start = game.figure("red-cone").at;
    game.0.command(Command::Steer(Some(Heading(64)))).unwrap();
    game.play(1);
    assert!(game.figure("red-cone").at.distance(start + Vec2::new(0.0, 4.0)) < 0.01);
    game.play(10);
    assert!((game.figure("red-cone").at.y - 16.82).abs() < 0.01);
}

#[test]
fn flags_are_taken_and_planted_by_touch() {
    let mut game = Game::with(&["red-cube"], 1, &["player = red-cube"]);
    for victim in ["green", "blue"] {
        let flags = game.scene().flags.into_iter().map(|flag| flag.at);
        game.walk("red-cube", flags.into_iter().find(|at| at.distance(game.base(victim)) < 4.0).unwrap());
        game.send(Command::GoTo(regroup_engine::command::Place::near(game.base("red"))));
        game.until_told(10, &format!("red-cube wins red a flag from {victim}."));
    }
    assert_eq!(game.0.summary().winner.as_deref(), Some("red"));
}

#[test]
fn acting_fires_once_along_the_heading_or_at_the_nearest_opponent() {
    let mut game =
        Game::with(&["red-cone", "green-sphere"], 1, &["player = red-cone", "types.sphere.goals = []"]);
    game.send(Command::Act(Some(Heading(0))));
    game.send(Command::Act(None));
    let [bullet] = game.scene().bullets[..] else { panic!("the second came before the reload") };
    assert!((bullet.at - bullet.was).distance(Vec2::X) < 1e-4);

    game.play(1);
    game.send(Command::Act(None));
    game.play(3);
    assert_eq!(game.health("green-sphere"), 0.75);
}

#[test]
fn approaching_attacks_an_opponent_until_it_is_out() {
    let mut game = Game::with(
        &["red-sphere", "green-cone"],
        1,
        &["player = red-sphere", "types.cone.goals = []", "flags.flags_per_base = 0"],
    );
    game.send(Command::Approach("green-cone".to_owned()));
    game.until_told(20, "red-sphere takes out green-cone.");
    game.play(1);
    assert!(game.figure("red-sphere").intention.is_empty());
}
