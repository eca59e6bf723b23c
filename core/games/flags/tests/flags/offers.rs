//! A person inside a coordinated team.

use regroup_engine::command::{Command, Place};

use crate::{ARA, Game, RED};

/// Red alone, with only blue to raid. The person has just been asked.
fn playing(agent: &str, edits: &[&str]) -> Game {
    let player = format!("player = {agent}");
    let setup = [ARA, &player, "relations.red.green = none", "flags.flags_to_win = 9"];
    let mut game = Game::with(&RED, 1, &[&setup, edits].concat());
    game.until_told(2, &format!("{agent} is asked to help raid blue"));
    game
}

#[test]
fn a_person_is_offered_a_task_and_is_left_to_it_while_getting_on() {
    // Each way takes the slow cone longer than one may dawdle.
    let mut game = playing("red-cone", &["teams.red.dawdling = 3"]);
    let offer = game.0.status().duty.unwrap().sentence.to_string();
    assert_eq!(offer, "The plan is to raid blue. Will you take one of blue’s flags and bring the flag home?");
    game.play(1);
    assert!(game.plans().is_empty());
    game.send(Command::Answer(true));
    game.until_told(1, "by the plan all-hands");

    game.send(Command::GoTo(Place::near(game.base("blue"))));
    game.until(8, |game| game.times_told("takes a flag") >= 2);
    let last = game
        .scene()
        .flags
        .into_iter()
        .find(|flag| flag.carrier.is_none() && flag.at.distance(game.base("blue")) < 4.0);
    game.send(Command::GoTo(Place::near(last.unwrap().at)));
    game.until_told(3, "red-cone has finished grab");
    game.send(Command::GoTo(Place::near(game.base("red"))));
    game.until_told(8, "red-cone has finished carry");
    assert_eq!(game.times_told("getting nowhere"), 0);
}

#[test]
fn a_person_who_refuses_is_planned_around() {
    for coordination in ["ara", "contract-net"] {
        let mut game = playing("red-cube", &[&format!("teams.red.coordination = {coordination}")]);
        game.send(Command::Answer(false));
        game.until(3, |game| !game.plans().is_empty());
        assert_eq!(game.plans(), ["started pair-run red-cone red-sphere"]);
    }
}

#[test]
fn a_person_who_dawdles_is_replaced() {
    // The others have no goals of their own, and so leave the one flag to the plan.
    let idle = ["types.cone.goals = []", "types.sphere.goals = []"];
    let lone = ["flags.flags_per_base = 1", "flags.flags_to_win = 3", "plans.escorted-run"];
    let mut game = playing("red-cube", &[&idle[..], &lone].concat());
    game.send(Command::Answer(true));
    game.play(5);
    assert_eq!(game.plans(), ["started lone-run red-cube"]);
    game.until_told(3, "red-cube was getting nowhere with grab");
    game.play(1);
    assert!(game.plans()[1].starts_with("reconfigured lone-run"), "{:?}", game.plans());
    assert!(!game.figure("red-cube").committed);
}

#[test]
fn an_escort_who_walks_off_is_dawdling_too() {
    let mut game = playing("red-cube", &["plans.escorted-run.preference = 9", "teams.red.dawdling = 3"]);
    game.send(Command::Answer(true));
    game.until_told(1, "by the plan escorted-run");
    let runner = game.0.coordinators()[0].plans[0]
        .tasks
        .iter()
        .find(|task| task.name == "grab")
        .unwrap()
        .agent
        .clone();
    game.send(Command::Approach(runner));
    game.play(4);
    assert_eq!(game.plans().len(), 1);
    game.send(Command::GoTo(Place::near(game.base("green"))));
    game.until_told(6, "red-cube was getting nowhere with escort");
}
