//! A person inside the team.

use glam::Vec2;
use regroup_engine::command::{Command, Place};
use regroup_engine::view::{Countdown, DutyStage};

use crate::Game;

/// A game in which the person plays Rae, who is not the coordinator's first choice otherwise. The guard stays away.
fn as_rae(edits: &[&str]) -> Game {
    let mut game = Game::hunt(&[&["player = Rae", "types.guard.goals = []"], edits].concat());
    game.until_told(1, "Rae is asked to help steal the crown");
    game
}

fn duty(game: &Game) -> Option<String> {
    game.0.status().duty.map(|duty| duty.sentence.to_string())
}

fn countdown(game: &Game) -> Option<Countdown> {
    game.0.status().duty?.countdown
}

#[test]
fn only_a_member_of_a_coordinated_team_has_a_duty() {
    assert_eq!(duty(&Game::hunt(&[])), None);
    assert_eq!(duty(&Game::hunt(&["player = Rae", "teams.crew.coordination = solo"])), None);
    assert_eq!(Game::hunt(&["player = Rae"]).0.status().duty.unwrap().stage, DutyStage::Free);
}

#[test]
fn a_person_is_asked_and_nobody_starts_until_they_accept() {
    let mut game = as_rae(&[]);
    assert_eq!(duty(&game).unwrap(), "The plan is to steal the crown. Will you take the crown and get out?");
    game.play(5);
    assert!(game.plans().is_empty());
    game.send(Command::Answer(true));
    game.until_told(1, "Ida and Rae set out");
    game.play(1);
    assert_eq!(duty(&game).unwrap(), "Your task, once the others are ready: take the crown.");
    game.until_told(20, "Ida has finished unlock");
    game.send(Command::GoTo(Place::near(Vec2::new(16.0, 4.0))));
    game.until_told(15, "Rae has finished grab");
    game.send(Command::GoTo(Place::near(Vec2::new(16.0, 10.0))));
    game.until_told(5, "The plan to steal the crown has worked");
    assert_eq!(game.times_told("takes over"), 0);
}

#[test]
fn a_refusal_sends_the_coordinator_to_the_next_team() {
    for coordination in ["ara", "contract-net"] {
        let mut game = as_rae(&[&format!("teams.crew.coordination = {coordination}")]);
        game.send(Command::Answer(false));
        game.play(2);
        assert_eq!(game.times_told("Rae says no"), 1);
        assert!(duty(&game).unwrap().contains("leaves you in peace"));
        assert_eq!(game.plans(), ["started key-and-door Ida Kit"]);
    }
}

#[test]
fn an_offer_that_is_ignored_counts_as_refused() {
    let mut game = as_rae(&[]);
    assert_eq!(countdown(&game), Some(Countdown { left: 180, of: 180 }));
    game.play(5);
    assert_eq!(countdown(&game), Some(Countdown { left: 30, of: 180 }));
    game.until_told(2, "Rae says no");
    game.until_told(1, "Ida and Kit set out");
}

#[test]
fn a_person_who_dawdles_is_replaced() {
    let mut game = as_rae(&[]);
    game.send(Command::Answer(true));
    game.until_told(20, "Ida has finished unlock");
    game.play(1);
    assert_eq!(countdown(&game), None);
    game.play(4);
    assert_eq!(duty(&game).unwrap(), "Your task: take the crown.");
    assert!((20..40).contains(&countdown(&game).unwrap().left));
    game.until_told(2, "Kit takes over grab and leave: Rae was getting nowhere with grab.");
    game.play(1);
    assert_eq!(duty(&game).unwrap(), "You were getting nowhere with grab, so Kit has replaced you.");
}

#[test]
fn whoever_takes_over_a_member_takes_over_its_task() {
    let mut game = Game::hunt(&[]);
    game.play(1);
    game.take_over("Ida");
    assert_eq!(duty(&game).unwrap(), "Your task: take the key.");
    assert_eq!(game.0.status().duty.unwrap().place, Some(Vec2::new(4.0, 4.0)));
    game.send(Command::GoTo(Place::near(Vec2::new(4.0, 4.0))));
    game.until_told(15, "Ida has finished fetch");
}
