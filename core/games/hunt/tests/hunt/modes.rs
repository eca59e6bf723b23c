//! The ways to coordinate, against the same guard and over a poor channel.

use regroup_engine::command::Command;
use regroup_engine::time::TICKS_PER_SECOND;

use crate::Game;

const REPAIRING: [&str; 2] = ["ara", "contract-net"];

fn wins(preset: &str, games: u32, mode: &str, edits: &[&str]) -> u32 {
    let mode = format!("teams.crew.coordination = {mode}");
    let wins = |&seed: &u32| {
        Game::preset(preset, seed, &[&[&*mode], edits].concat()).finished().winner().as_deref()
            == Some("crew")
    };
    (1..=games).filter(wins).count() as u32
}

#[test]
fn a_crew_that_repairs_its_plans_beats_the_guard_more_often() {
    let [solo, fixed, ara, contract_net] =
        ["solo", "fixed", "ara", "contract-net"].map(|mode| wins("hunt-guarded", 50, mode, &[]));
    assert!(ara.min(contract_net) >= solo.max(fixed) + 5, "{solo}, {fixed}, {ara} and {contract_net} of 50");
}

#[test]
fn with_three_messages_in_ten_lost_an_undisturbed_crew_wins_nine_games_in_ten() {
    for mode in REPAIRING {
        assert!(wins("hunt", 30, mode, &["teams.crew.message_loss = 0.3"]) >= 27, "{mode}");
    }
}

#[test]
fn with_every_message_lost_no_plan_takes_two_and_the_thieves_manage_alone() {
    for mode in REPAIRING {
        let edits = [&*format!("teams.crew.coordination = {mode}"), "teams.crew.message_loss = 1"];
        let game = Game::hunt(&edits).finished();
        assert_eq!((game.times_told("set out"), game.winner().as_deref()), (0, Some("crew")), "{mode}");
    }
}

/// Two runs differ in the true world alone: in one, the guard takes the key where nobody sees it.
#[test]
fn a_coordinator_never_acts_on_what_nobody_told_it() {
    let decisions = |guard_takes_key: bool, seconds| {
        let mut game = Game::hunt(&["agents.Gus.at = [4, 3]"]);
        if guard_takes_key {
            game.send(Command::Act(None));
        }
        game.0.seek(seconds * TICKS_PER_SECOND);
        assert_eq!(game.times_told("Gus picks up the key"), usize::from(guard_takes_key));
        game.plans()
    };
    assert_eq!(decisions(true, 4), decisions(false, 4));
    assert_ne!(decisions(true, 10), decisions(false, 10));
}

#[test]
fn a_coordinator_hears_of_a_sighting_only_if_the_report_gets_through() {
    let reacts_within_a_second = |loss: &str| {
        let mut game = Game::hunt(&["agents.Rae.at = [28, 13]", "types.robber.field_of_vision = 360"]);
        game.play(1);
        game.edit(&[loss]);
        game.stun("Kit");
        game.play(1);
        game.times_told("revive Kit") + game.times_told("Kit was seen stunned") > 0
    };
    assert!(reacts_within_a_second("teams.crew.message_loss = 0"));
    assert!(!reacts_within_a_second("teams.crew.message_loss = 1"));
}

#[test]
fn a_fixed_crew_that_is_stuck_gets_going_when_switched() {
    for mode in REPAIRING {
        let mut game = Game::hunt(&["teams.crew.coordination = fixed"]);
        game.play(2);
        game.stun("Kit");
        game.play(30);
        assert_eq!(game.scores(), [0]);
        game.edit(&[&format!("teams.crew.coordination = {mode}")]);
        game.assert_crew_wins();
    }
}
