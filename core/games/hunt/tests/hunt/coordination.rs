//! `fixed` and `contract-net`, beside `ara`.

use regroup_engine::event::EventKind;

use crate::Game;

fn crew(coordination: &str, seed: u32, edits: &[&str]) -> Game {
    Game::preset("hunt", seed, &[&[&*format!("teams.crew.coordination = {coordination}")], edits].concat())
}

fn managers(game: &Game) -> Vec<String> {
    let manager = |what: &EventKind| {
        if let EventKind::PlanStarted { manager, .. } = what { manager.clone() } else { None }
    };
    game.happenings().filter_map(manager).collect()
}

#[test]
fn undisturbed_every_kind_of_team_wins_with_three_plans() {
    for coordination in ["fixed", "ara", "contract-net"] {
        for seed in 1..=10 {
            let game = crew(coordination, seed, &[]).assert_crew_wins();
            let fates: Vec<String> = game.plans().iter().map(|plan| plan[..4].to_owned()).collect();
            assert_eq!(fates, ["star", "done"].repeat(3), "{coordination}:\n{}", game.log().join("\n"));
        }
    }
}

#[test]
fn a_fixed_team_never_repairs_a_plan() {
    let mut game = crew("fixed", 1, &[]);
    game.play(2);
    game.stun("Kit");
    game.play(55);
    assert_eq!((game.plans().len(), game.times_told("revive")), (1, 0));
    game.until_told(10, "The plan key-and-door is off");
}

#[test]
fn a_contract_net_reallocates_by_new_bids() {
    let mut game = crew("contract-net", 1, &[]);
    game.play(2);
    assert_eq!(managers(&game), ["Kit"]);
    game.stun("Ida");
    game.until_told(3, "Sam takes over fetch");
    game.assert_crew_wins();
}

#[test]
fn when_a_manager_falls_another_takes_over() {
    for seed in 1..=10 {
        let mut game = crew("contract-net", seed, &["options.first-aid", "options.rescue"]);
        game.play(2);
        let fallen = managers(&game).remove(0);
        game.stun(&fallen);
        game.play(5);
        let plan = game.plan();
        assert!(
            plan.goal == "Steal the crown" && !plan.ended && plan.manager != Some(fallen),
            "{}",
            game.log().join("\n")
        );
        game.until_told(40, "away with the crown");
    }
}

#[test]
fn a_bid_rests_on_the_bidders_own_beliefs_and_may_be_lost() {
    // The managers hear their own hosts and nobody else, so only a plan for one can be awarded.
    let game = crew("contract-net", 1, &["teams.crew.message_loss = 1", "time_limit = 30"]).finished();
    assert!(game.scores()[0] > 0);
    assert!(game.happenings().all(|what| match what {
        EventKind::PlanStarted { members, manager, .. } => members.iter().eq(manager),
        _ => true,
    }));
}

#[test]
fn messages_are_counted_and_doing_without_a_centre_takes_more() {
    let messages = |coordination| {
        let mut game = crew(coordination, 1, &[]);
        game.play(10);
        game.0.summary().measures["messages"]
    };
    assert_eq!(messages("solo"), 0);
    // Four reports, four announcements and two sets of orders in each of 37 heartbeats, and a few more.
    assert!((370..400).contains(&messages("ara")), "{}", messages("ara"));
    assert!(messages("contract-net") > messages("ara"));
}

#[test]
fn the_way_to_coordinate_can_be_switched_in_mid_plan() {
    let mut game = Game::hunt(&[]);
    for coordination in ["contract-net", "fixed", "solo", "contract-net", "ara"] {
        game.play(3);
        let messages = game.0.summary().measures["messages"];
        game.edit(&[&format!("teams.crew.coordination = {coordination}")]);
        game.play(2);
        let plans = game.0.coordinators().into_iter().flat_map(|team| team.plans).filter(|plan| !plan.ended);
        let is_managed: Vec<bool> = plans.map(|plan| plan.manager.is_some()).collect();
        assert_eq!(
            is_managed,
            Vec::from_iter((coordination != "solo").then_some(coordination == "contract-net"))
        );
        assert!(game.0.summary().measures["messages"] >= messages);
    }
    game.assert_crew_wins();
}
