//! The guard as the computer plays them.

use glam::Vec2;
use regroup_engine::command::Command;

use crate::{Game, robber};

const HALL: &str = "
##########################
#....................#...#
#....................#...#
#....................#...#
#....................#...#
#....................#...#
#....................+...#
#....................#...#
#....................#...#
#....................#...#
#....................#...#
#....................#...#
##########################";

/// A stands still in a hall, facing right, and B is out of the way. Gus's post is on A's line of sight.
fn hall(post: u16, edits: &[&str]) -> Game {
    let guard = format!("agents.Gus = {{ team = 'guard', type = 'guard', at = [{post}, 6] }}");
    let cast = [&*robber("A", [5, 6]), &robber("B", [24, 11]), &guard, "player = A", "hunt.scatter = 0"];
    let still = ["hunt.treasures.gem.at = [24, 1]", "options = {}", "types.robber.goals = []"];
    Game::on_map(HALL, 1, &[&cast[..], &still, edits].concat())
}

#[test]
fn the_guard_stuns_someone_in_most_games() {
    let games_with_a_stun = |edits: &[&str]| {
        let stuns =
            |&seed: &u32| Game::preset("hunt-guarded", seed, edits).finished().times_told("Gus stuns") > 0;
        (1..=20).filter(stuns).count()
    };
    assert!(games_with_a_stun(&[]) >= 18);
    assert_eq!(games_with_a_stun(&["roles.opposing.goals = ['pursue', 'flee', 'patrol']"]), 0);
}

#[test]
fn letting_go_hands_the_guard_to_the_computer() {
    let mut game = Game::hunt(&[]);
    game.send(Command::TakeOver(None));
    game.until_told(20, "Gus stuns");
}

#[test]
fn the_guard_goes_around_a_field_of_vision_to_get_behind() {
    let mut game = hall(14, &["types.guard.sight = 12"]);
    game.play(1);
    assert_eq!(game.0.agent("Gus").unwrap().thoughts.steps, ["sneak up behind A", "stun A"]);
    assert_eq!(game.times_told("Gus sneaks up on A."), 1);
    game.until(6, |game| {
        assert!(!game.doing("Gus").contains("flee"), "seen at {}", game.figure("Gus").at);
        game.figure("A").stunned
    });
}

#[test]
fn the_guard_knows_nothing_of_those_out_of_sight() {
    let mut game = hall(14, &["types.guard.sight = 8", "types.guard.goals = ['attack']"]);
    game.play(10);
    assert_eq!(game.figure("Gus").at, Vec2::new(14.0, 6.0));
}

#[test]
fn a_guard_who_is_seen_runs_to_the_post() {
    let mut game = hall(20, &["types.robber.field_of_vision = 360"]);
    game.walk("Gus", Vec2::new(9.0, 6.0));
    game.take_over("A");
    game.until(1, |game| game.doing("Gus").contains("flee to the post"));
    game.until(4, |game| game.figure("Gus").at.x >= 18.5);
}

#[test]
fn the_guard_secures_what_a_stunned_thief_holds_and_leaves_the_rest() {
    let mut game = Game::preset(
        "hunt-guarded",
        1,
        &[
            "types.guard.goals = ['secure']",
            "options.treasure.when = ['in-play', 'open']",
            "options.first-aid",
            "options.rescue",
            "agents.Rae",
            "hunt.treasures.jade.at = [28, 15]",
        ],
    );
    game.until_told(5, "Kit picks up the jade");
    assert_eq!(game.figure("Gus").at, Vec2::new(29.0, 19.0));
    game.stun("Kit");
    game.until_told(8, "Gus locks the jade away");
}

#[test]
fn with_nobody_about_the_guard_patrols() {
    let mut game = Game::preset("hunt-guarded", 1, &["types.guard.sight = 0", "options = {}"]);
    game.until(20, |game| game.figure("Gus").at.distance(Vec2::new(29.0, 19.0)) > 8.0);
    assert!(game.doing("Gus").contains("patrol"));
}

#[test]
fn the_guard_does_not_twitch() {
    for seed in 1..=20 {
        let (mut game, mut last, mut reversals) = (Game::preset("hunt-guarded", seed, &[]), Vec2::ZERO, 0.0);
        while !game.0.is_over() && game.0.tick() < 900 {
            game.0.step();
            let gus = game.figure("Gus");
            reversals = reversals * 0.95 + f32::from((gus.at - gus.was).dot(last) < 0.0);
            last = gus.at - gus.was;
            assert!(reversals < 3.0, "seed {seed}, tick {}", game.0.tick());
        }
    }
}

#[test]
fn in_a_throng_only_the_nearest_sixteen_of_a_team_are_heeded() {
    let is_found_behind = |count: u32| {
        let throng =
            format!("agents.C = {{ team = 'crew', type = 'robber', at = [13, 6], count = {count} }}");
        let mut game = hall(14, &["types.guard.sight = 12", "types.guard.goals = ['attack']", &throng]);
        for agent in game.0.cast().agents.iter().filter(|agent| agent.name.starts_with('C')) {
            game.0.command(Command::Stun(agent.name.clone())).unwrap();
        }
        game.play(1);
        game.times_told("Gus sneaks up on A.") > 0
    };
    assert_eq!([15, 16].map(is_found_behind), [true, false]);
}
