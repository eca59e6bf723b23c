//! The first paper's five scenarios, and the invitation on the first screen: each on at least 95 of 100 seeds.

use regroup_engine::event::EventKind;
use regroup_engine::run::Run;
use regroup_engine::time::TICKS_PER_SECOND;

use crate::Game;

#[track_caller]
fn on_95_of_100_seeds(plays_out: impl Fn(u32) -> bool) {
    let misses: Vec<u32> = (1..=100).filter(|&seed| !plays_out(seed)).collect();
    assert!(misses.len() <= 5, "it went otherwise on seeds {misses:?}");
}

/// The crew wins, its plans go as listed, and the log has these sentences in this order.
fn plays_out(preset: &str, seed: u32, plans: &[&str], sentences: &[&str]) -> bool {
    let game = Game::preset(preset, seed, &[]).finished();
    let mut log = game.log().into_iter();
    let is_told = sentences.iter().all(|sentence| log.any(|line| line.contains(sentence)));
    game.winner().as_deref() == Some("crew") && game.plans() == plans && is_told
}

#[test]
fn undisturbed_the_crew_opens_a_key_door_and_a_plate_door() {
    let plans = [
        "started key-and-door Ida Kit",
        "done key-and-door",
        "started hold-the-plate Ida Kit Rae",
        "done hold-the-plate",
    ];
    on_95_of_100_seeds(|seed| {
        plays_out("hunt-quiet", seed, &plans, &["unlocks the key door", "away with the pearl"])
    });
}

#[test]
fn the_one_who_saw_gives_chase_and_a_teammate_finishes_its_task() {
    let plans = ["started key-and-door Ida Kit", "reconfigured key-and-door Ida Rae", "done key-and-door"];
    let sentences = ["Kit gives chase", "Rae takes over grab", "Rae has finished grab"];
    on_95_of_100_seeds(|seed| plays_out("hunt-pursuit", seed, &plans, &sentences));
}

#[test]
fn a_teammate_pauses_revives_and_resumes() {
    let plans = ["started key-and-door Ida Kit", "done key-and-door"];
    let sentences =
        ["Gus stuns Kit", "Ida pauses fetch to revive Kit", "Ida revives Kit", "Ida has finished fetch"];
    on_95_of_100_seeds(|seed| plays_out("hunt-revive", seed, &plans, &sentences));
}

#[test]
fn a_sunk_plan_gives_way_to_another_skeleton_for_the_same_goal() {
    let plans = [
        "started key-and-door Ida Kit",
        "failed key-and-door",
        "started hold-the-plate Kit Rae",
        "done hold-the-plate",
    ];
    let sentences = ["steal the crown", "Gus stuns Sam", "Gus stuns Ida", "set out to steal the crown"];
    on_95_of_100_seeds(|seed| plays_out("hunt-plan-b", seed, &plans, &sentences));
}

#[test]
fn a_member_lost_far_from_help_is_replaced() {
    let plans = ["started key-and-door Ida Kit", "reconfigured key-and-door Ida Rae", "done key-and-door"];
    let sentences = ["Gus stuns Kit", "Rae takes over grab and leave: Kit has been silent for 2 s."];
    on_95_of_100_seeds(|seed| plays_out("hunt-new-team", seed, &plans, &sentences));
}

#[test]
fn the_invited_stun_reforms_the_team_within_three_seconds() {
    on_95_of_100_seeds(|seed| {
        // A visitor who acts somewhere between one and ten seconds in, on a mark that is up to half a second old.
        let mut game = Game::preset("hunt", seed, &[]);
        game.0.seek(TICKS_PER_SECOND + seed * 37 % (9 * TICKS_PER_SECOND));
        let Some(marked) = game.0.invitation(None) else { return false };
        game.0.seek(game.0.tick() + seed % Run::INVITATION_LASTS);
        let name = game.0.cast().agents[marked.index()].name.clone();
        let deadline = game.0.tick() + 3 * TICKS_PER_SECOND;
        game.stun(&name);
        game.0.seek(deadline);
        game.happenings()
            .any(|what| matches!(what, EventKind::Reconfigured { members, .. } if !members.contains(&name)))
    });
}

#[test]
fn a_visitor_who_only_watches_is_still_invited_later() {
    let mut game = Game::hunt(&[]);
    game.play(15);
    let (mut seconds, mut invited) = (0, String::new());
    while !game.0.is_over() {
        invited.push(if game.0.invitation(None).is_some() { '#' } else { '.' });
        game.play(1);
        seconds += 1;
    }
    assert!(invited.matches('#').count() * 2 > seconds, "{invited}");
}

#[test]
fn a_member_whom_nobody_can_replace_is_marked_only_if_the_rest_take_up_another_plan() {
    let mut game = Game::hunt(&["agents.Rae", "agents.Sam"]);
    game.play(2);
    let marked = game.0.invitation(None).unwrap();
    game.stun(&game.0.cast().agents[marked.index()].name.clone());
    game.play(3);
    assert_eq!(game.plans()[1..], ["failed key-and-door", "started walk-straight-in Kit"]);

    let mut alone = Game::hunt(&["agents.Rae", "agents.Sam", "agents.Ida"]);
    alone.play(2);
    assert_eq!(alone.plans(), ["started walk-straight-in Kit"]);
    assert_eq!(alone.0.invitation(None), None);
}
