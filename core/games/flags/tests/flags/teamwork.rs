//! A coordinated team: what it gains, what it knows, and how it takes changes.

use regroup_catalog::CATALOG;
use regroup_engine::command::Command;
use regroup_engine::run::Run;
use regroup_engine::time::TICKS_PER_SECOND;
use regroup_flags::event::FlagsEvent;

use crate::{ARA, Game, RED};

/// Red alone, a second into its first raid.
fn raiding(edits: &[&str]) -> Game {
    let mut game = Game::with(&RED, 1, &[&[ARA, "flags.flags_to_win = 9"], edits].concat());
    game.play(1);
    assert_eq!(game.plans(), ["started all-hands red-cone red-cube red-sphere"]);
    game
}

#[test]
fn a_coordinated_team_wins_at_least_half_its_games_against_two_solo_ones() {
    let wins = |seed: &u32| {
        let side = ["red", "green", "blue"][*seed as usize % 3];
        let mut game = Game::preset("flags", *seed, &[&format!("teams.{side}.coordination = ara")]);
        game.0.finish();
        game.0.summary().winner.as_deref() == Some(side)
    };
    // A solo team wins about 30.
    let won = (1..=90).filter(wins).count();
    assert!(won >= 45, "{won}");
}

#[test]
fn solo_teams_send_no_messages_and_make_no_plans() {
    let mut game = Game::preset("flags", 1, &[]);
    game.play(10);
    assert_eq!((game.0.summary().measures["messages"], game.plans().len()), (0, 0));
}

#[test]
fn coordination_is_switched_on_and_off_in_mid_game() {
    for coordination in ["fixed", "ara", "contract-net"] {
        let mut game = Game::with(&RED, 1, &[]);
        game.play(1);
        assert_eq!(game.figure("red-cube").doing.unwrap(), "protect");
        game.edit(&[&format!("teams.red.coordination = {coordination}")]);
        game.until(2, |game| game.figure("red-cube").committed);
        assert!(game.doing("red-cube").starts_with("Committed to grab"), "{coordination}");

        game.edit(&["teams.red.coordination = solo"]);
        assert_eq!(game.plans().last().unwrap(), "failed all-hands");
        assert_eq!(game.figure("red-cube").doing.unwrap(), "protect");
        assert!(game.0.coordinators().is_empty());
    }
}

#[test]
fn a_committed_agent_still_fights_on_the_way() {
    let mut game = Game::preset("flags", 1, &[ARA]);
    game.play(1);
    let doing = game.doing("red-cone");
    assert!(doing.starts_with("Committed to") && doing.contains("Meanwhile it tries to shoot"), "{doing}");
}

#[test]
fn an_edited_skeleton_takes_effect_in_mid_plan() {
    let mut game = raiding(&[]);
    let turn_back = r#"{ do = "go-to", target = "home" }"#;
    game.edit(&["plans.all-hands.tasks.carry-3", &format!("plans.all-hands.tasks.grab-3 = {turn_back}")]);
    game.until_told(14, "has worked");
    assert!(game.plans()[1].starts_with("reconfigured all-hands"), "{:?}", game.plans());
    assert_eq!(game.times_told("has finished grab-3"), 1);
    assert_eq!(game.times_told("has finished carry"), 2);
}

#[test]
fn a_lost_runner_is_missed_when_it_is_seen_to_fall_or_stays_silent() {
    let short_sight = ["cone", "cube", "sphere"].map(|kind| format!("types.{kind}.sight = 0.5"));
    let short_sight: Vec<&str> = short_sight.iter().map(String::as_str).collect();
    for (edits, seconds, cause) in
        [(&[][..], 1, "red-cone was seen down"), (&short_sight[..], 3, "red-cone has been silent")]
    {
        let mut game = raiding(&[edits, &["flags.respawn_time = 30"]].concat());
        game.send(Command::Stun("red-cone".to_owned()));
        game.until_told(seconds, cause);
        game.until_told(1, "by the plan pair-run");
    }
}

#[test]
fn a_fixed_team_repairs_nothing() {
    let mut game = raiding(&["teams.red.coordination = fixed", "flags.respawn_time = 30"]);
    game.send(Command::Stun("red-cone".to_owned()));
    game.play(5);
    assert_eq!(game.plans().len(), 1);
}

#[test]
fn a_coordinator_that_hears_nothing_plans_nothing() {
    let mut game = Game::preset("flags", 1, &[ARA, "teams.red.message_loss = 1"]);
    game.play(10);
    assert!(game.plans().is_empty());
    assert!(
        game.0.events().iter().any(
            |event| matches!(event.what.of(), Some(FlagsEvent::FlagTaken { team, .. }) if team == "red")
        )
    );
}

#[test]
fn an_edited_relation_reforms_the_team() {
    let cast = ["red-sphere", "green-cube"];
    let edits = [ARA, "types.cube.goals = []", "flags.flags_to_win = 9", "flags.charge_damage = 0"];
    let mut game = Game::with(&cast, 1, &edits);
    game.until_told(1, "by the plan lone-run");
    game.edit(&["relations.red.green = teammate", "relations.green.red = teammate"]);
    game.until_told(14, "green-cube and red-sphere set out to raid blue, by the plan escorted-run");
    game.play(1);
    assert!(game.figure("green-cube").committed);

    // One way is not enough.
    game.edit(&["relations.green.red = none"]);
    assert!(!game.figure("green-cube").committed);
    game.play(1);
    assert_eq!(game.times_told("green-cube has left the team"), 1);
}

#[test]
fn a_provider_is_in_the_pool_for_as_long_as_it_sides_with_the_team() {
    let follow =
        r#"plans.lone-run.tasks.tag-along = { do = "go-to", target = "agent of grab", until = ["carry"] }"#;
    let mut game = Game::with(
        &["red-sphere", "P1"],
        1,
        &[ARA, follow, "plans.lone-run.team_size = 2", "flags.flags_to_win = 9"],
    );
    game.until_told(20, "P1 sides with red");
    assert!(game.plans().is_empty());
    game.until_told(15, "P1 and red-sphere set out");
    game.send(Command::Stun("P1".to_owned()));
    game.until_told(1, "P1 has left the team");
}

#[test]
fn a_rewind_and_a_replay_give_the_same_coordinated_game() {
    let mut game =
        Game::preset("flags-teamwork", 3, &["flags.flags_to_win = 9", "teams.red.message_loss = 0.2"]);
    game.play(6);
    game.edit(&["teams.blue.coordination = contract-net", "plans.lone-run.preference = 9"]);
    game.play(8);
    game.edit(&["relations.red.blue = teammate", "relations.blue.red = teammate"]);
    game.play(10);
    let (tick, hash, events) = (game.0.tick(), game.0.hash(), game.0.events().to_vec());
    assert!(game.plans().len() > 3);

    let mut replay = Run::replay(game.0.recording()).unwrap();
    game.0.seek(320);
    assert_ne!(game.0.hash(), hash);
    for run in [&mut game.0, &mut replay] {
        run.seek(tick);
        assert_eq!((run.hash(), run.events()), (hash, &events[..]));
    }
}

#[test]
fn a_runner_turns_back_as_soon_as_it_sees_that_no_flag_is_left() {
    let edits = [
        ARA,
        "relations.red.green = none",
        "relations.green.red = none",
        "flags.flags_per_base = 1",
        "flags.flags_to_win = 3",
        "types.cone.speed = 1",
    ];
    let mut game = Game::with(&["red-cone", "green-cube"], 1, &edits);
    game.until_told(7, "green-cube takes a flag from blue");
    game.until_told(1, "The plan lone-run is off");
}

#[test]
fn a_transition_can_ask_who_carries_a_flag() {
    let rule = r#"{ each = "team red", when = ["carrying"], who = "team providers", gains = "opposing", toward = "it" }"#;
    let mut game = Game::with(&["red-sphere", "P1"], 1, &[&format!("transitions.thief = {rule}")]);
    game.until_told(7, "red-sphere takes a flag");
    game.play(1);
    assert_eq!(game.times_told("gains the role opposing toward red-sphere"), 1);
    game.until_told(7, "loses the role opposing toward red-sphere");
}

#[test]
fn the_managers_of_a_large_contract_net_take_turns_to_announce() {
    let mut game = Game::preset("flags-crowd", 1, &["teams.red.coordination = contract-net"]);
    game.play(8);
    assert!(!game.plans().is_empty());
    // In each of 30 heartbeats, 30 members report to 12 managers. If each of those announced to the other 18, that
    // would be 6,480 messages more.
    let beyond_reports = game.0.summary().measures["messages"] - 30 * (30 * 12 - 12);
    assert!(beyond_reports < 4000, "{beyond_reports}");
}

#[test]
fn the_preset_shows_a_raid_a_repair_and_a_win_within_twenty_seconds() {
    let mut run = Run::new(CATALOG.preset("flags-teamwork").unwrap(), None);
    run.seek(20 * TICKS_PER_SECOND);
    assert_eq!(run.summary().winner.as_deref(), Some("red"));
    let story = [
        "started pair-run red-cone red-cube",
        "reconfigured pair-run red-cube red-sphere",
        "done pair-run",
        "started all-hands red-cone red-cube red-sphere",
    ];
    assert_eq!(Game(run).plans(), story);
}

#[test]
fn an_edit_reaches_a_carrier_on_its_way_home() {
    for coordination in ["solo", "fixed", "ara", "contract-net"] {
        let mut game = Game::with(&["red-cone"], 1, &[&format!("teams.red.coordination = {coordination}")]);
        game.until_told(15, "red-cone takes a flag");
        game.play(1);
        game.edit(&["types.cone.actions.plant-flag"]);
        game.play(20);
        assert_eq!(game.scores()[0], 3, "{coordination}");
    }
}

#[test]
fn slow_or_lost_messages_and_a_short_deadline_do_not_stop_a_raid() {
    for coordination in ["fixed", "ara", "contract-net"] {
        let raid = |hardship| {
            let edits = [format!("teams.red.coordination = {coordination}"), format!("teams.red.{hardship}")];
            let mut game = Game::with(&RED, 1, &[&edits[0], &edits[1], "flags.flags_to_win = 9"]);
            game.0.finish();
            assert_eq!(game.0.summary().winner.as_deref(), Some("red"), "{coordination}, {hardship}");
            game
        };
        assert!(!raid("message_delay = 2").plans().is_empty(), "{coordination}");
        assert!(raid("message_loss = 0.9").times_told("has lost contact") >= 3, "{coordination}");
        assert_eq!(raid("task_deadline = 1").times_told("got no nearer"), 0, "{coordination}");
    }
}
