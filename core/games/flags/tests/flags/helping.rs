//! In a match, teammates fit themselves around the person.

use glam::Vec2;
use regroup_engine::command::{Command, Place};

use crate::Game;

const PERSON: &str = "red-cone-1";

/// A match in which only red moves, so that all that changes is the person's doing.
fn unopposed(seed: u32, more: &[&str]) -> Game {
    let others =
        ["cone", "cube", "sphere"].map(|kind| ["green", "blue"].map(|team| format!("agents.{team}-{kind}")));
    let edits = others
        .as_flattened()
        .iter()
        .map(String::as_str)
        .chain(["flags.flags_per_base = 12", "flags.flags_to_win = 36"]);
    Game::preset("flags-match", seed, &edits.chain(more.iter().copied()).collect::<Vec<_>>())
}

impl Game {
    /// The red agents whose legs serve a goal.
    fn serving(&self, goal: &str) -> Vec<String> {
        let (cast, figures) = (self.0.cast(), self.0.scene().figures);
        let serving = figures.iter().filter(|figure| figure.doing.as_deref() == Some(goal));
        serving
            .map(|figure| cast.agents[figure.id.index()].name.clone())
            .filter(|name| name.starts_with("red"))
            .collect()
    }

    fn go(&mut self, to: Vec2) {
        self.send(Command::GoTo(Place::near(to)));
        self.until(15, |game| game.figure(PERSON).intention.is_empty());
    }
}

#[test]
fn one_teammate_minds_the_base_while_the_person_is_away_and_none_while_they_are_home() {
    let mut told = String::new();
    for seed in 1..=8 {
        let mut game = unopposed(seed, &[]);
        game.play(4);
        assert_eq!(game.serving("defend").len(), 0);

        game.go(Vec2::new(-8.0, 0.0));
        game.until(12, |game| {
            let keepers = game.serving("defend");
            assert!(keepers.len() <= 1, "{keepers:?}");
            keepers.iter().any(|keeper| game.figure(keeper).at.distance(game.base("red")) < 7.0)
        });

        game.go(game.base("red"));
        assert_eq!(game.serving("defend").len(), 0);
        told += game.log().join("\n").as_str();
    }
    assert!(
        told.contains("falls back to mind the base")
            && told.contains(&format!("leaves the base to {PERSON}"))
    );
}

#[test]
fn the_cube_shields_a_person_who_carries_a_flag() {
    let starts = ["flags.starts.red-cone-1 = [-10, 6]", "flags.starts.red-cube = [-2, 5]"];
    let mut game =
        unopposed(1, &[&starts[..], &["agents.red-sphere", "types.cube.goals = ['back-up']"]].concat());
    game.play(1);
    assert_eq!(game.serving("back-up").len(), 0);
    game.go(game.base("green"));
    assert_eq!(game.times_told(&format!("{PERSON} takes a flag")), 1);
    game.send(Command::GoTo(Place::near(Vec2::new(-9.0, 3.0))));
    game.play(3);
    assert!(game.serving("back-up").contains(&"red-cube".to_owned()));
    assert!(game.figure("red-cube").at.distance(game.figure(PERSON).at) < 2.5);
    assert!(game.times_told(&format!("sees {PERSON} with a flag")) > 0);
}

#[test]
fn a_teammate_leaves_its_post_for_a_thief() {
    let mut game = Game::preset("flags-match", 1, &["flags.starts.red-cone-1 = [20, 0]"]);
    game.until(60, |game| !game.serving("intercept").is_empty());
    let cast = game.0.cast();
    let mut carriers = game.scene().flags.into_iter().filter_map(|flag| flag.carrier);
    assert!(carriers.any(|carrier| !cast.agents[carrier.index()].name.starts_with("red")));
    assert!(game.times_told("goes after the thief") > 0);
}
