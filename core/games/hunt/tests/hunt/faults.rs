//! Faults on demand, and how a crew copes with each.

use regroup_engine::command::{Command, Fault, Message};

use crate::Game;

fn silence(agent: &str) -> Fault {
    Fault::Silence(agent.to_owned())
}

fn refuse(agent: &str) -> Fault {
    Fault::Refuse(agent.to_owned())
}

fn jam(door: &str) -> Fault {
    Fault::JamDoor(door.to_owned())
}

fn take_key() -> Fault {
    Fault::TakeKey("key".to_owned())
}

/// Ida is on her way to the key, and Kit waits to grab the crown.
fn under_way() -> Game {
    let mut game = Game::hunt(&[]);
    game.play(2);
    assert_eq!(game.plans(), ["started key-and-door Ida Kit"]);
    game
}

#[test]
fn a_silenced_member_is_replaced_looked_for_once_and_taken_back() {
    let mut game = under_way();
    game.inject(silence("Kit"));
    game.until_told(4, "Rae takes over grab and leave: Kit has been silent for 2 s.");
    game.play(15);
    assert!(!game.figure("Kit").stunned && !game.figure("Kit").committed);
    assert_eq!(game.times_told("revive Kit"), 1, "{:#?}", game.log());

    game.stun("Rae");
    game.lift(silence("Kit"));
    game.until(30, |game| game.figure("Kit").committed);
    game.assert_crew_wins();
}

#[test]
fn a_silenced_manager_of_a_contract_net_loses_its_plan_to_another() {
    let mut game = Game::hunt(&["teams.crew.coordination = 'contract-net'"]);
    game.until_told(5, "takes bids to steal the crown");
    game.inject(silence(&game.plan().manager.unwrap()));
    game.until_told(10, "takes bids to steal the crown");
    game.until_told(60, "gets away with the crown");
}

#[test]
fn a_lost_message_is_said_again_and_costs_one_heartbeat_at_most() {
    let started = |game: &Game| {
        game.0.story(0).iter().find(|line| line.mark.as_deref() == Some("New plan")).unwrap().tick
    };
    let undisturbed = started(&under_way());
    for (message, delays) in
        [(Message::Report, true), (Message::Request, true), (Message::Answer, true), (Message::Orders, false)]
    {
        let mut game = Game::hunt(&[]);
        game.inject(Fault::LoseMessage("Kit".to_owned(), message));
        game.play(4);
        assert_eq!((game.times_told("Kit is lost."), game.0.faults()), (1, vec![]), "{message:?}");
        assert_eq!(game.plans(), ["started key-and-door Ida Kit"]);
        assert_eq!(started(&game) > undisturbed, delays, "{message:?}");
        assert!(started(&game) <= undisturbed + 8, "{message:?}");
    }
}

#[test]
fn a_refused_request_goes_to_the_next_team() {
    let mut game = Game::hunt(&[]);
    game.inject(refuse("Kit"));
    assert_eq!(game.0.faults(), [refuse("Kit")]);
    game.play(2);
    assert_eq!((game.times_told("Kit says no."), game.0.faults()), (1, vec![]));
    assert_eq!(game.plans(), ["started key-and-door Ida Rae"]);
}

#[test]
fn a_member_who_backs_out_is_replaced_at_once() {
    let mut game = under_way();
    game.inject(refuse("Kit"));
    game.until_told(1, "Rae takes over grab and leave: Kit has backed out.");
    game.assert_crew_wins();
}

#[test]
fn a_missing_key_is_found_out_only_by_looking_and_the_plate_is_used() {
    let mut game = under_way();
    game.inject(take_key());
    game.play(1);
    assert_eq!(game.plans().len(), 1, "nobody has seen it yet");
    game.until_told(15, "cannot do fetch, as the key is not there to take");
    game.until_told(1, "by the plan hold-the-plate");
    game.assert_crew_wins();
}

#[test]
fn a_key_can_be_taken_from_a_hand_and_put_back() {
    let mut game = under_way();
    assert!(!game.0.faults_for("Ida").contains(&take_key()));
    game.until_told(15, "Ida picks up the key");
    assert!(game.0.faults_for("Ida").contains(&take_key()));
    game.inject(take_key());
    game.until_told(5, "by the plan hold-the-plate");

    game.lift(take_key());
    let key = game.0.props().into_iter().find(|prop| prop.fault == take_key()).unwrap();
    assert_eq!((key.at.to_array(), key.carrier), ([4.0, 4.0], None));
}

#[test]
fn a_jammed_door_sends_the_crew_to_the_other_way_in() {
    let mut game = under_way();
    game.inject(jam("key-door"));
    game.until_told(30, "cannot do unlock, as the key door is jammed");
    game.until_told(1, "by the plan hold-the-plate");
    assert_eq!(game.assert_crew_wins().times_told("unlocks"), 0);
}

#[test]
fn with_every_way_in_jammed_the_crew_steals_the_other_treasures() {
    let mut game = under_way();
    game.inject(jam("key-door"));
    game.inject(jam("plate-door"));
    let game = game.assert_crew_wins();
    assert_eq!(
        (game.times_told("picks up the crown"), game.times_told("No plan to steal the crown")),
        (0, 1)
    );
}

#[test]
fn an_unlocked_door_shuts_while_it_is_jammed_and_whoever_is_inside_is_let_out() {
    let mut game = under_way();
    game.until_told(30, "picks up the crown");
    let open = game.scene().doors_open;
    game.inject(jam("key-door"));
    assert!(open.contains(&true) && !game.scene().doors_open.contains(&true));
    game.until_told(40, "gets away with the crown");
    game.lift(jam("key-door"));
    assert!(game.scene().doors_open[open.iter().position(|&is_open| is_open).unwrap()]);
}

#[test]
fn a_fault_shows_as_soon_as_it_is_given_and_a_rewind_takes_it_back() {
    let mut game = under_way();
    game.0.command(Command::Inject(jam("key-door"))).unwrap();
    assert_eq!(game.0.faults(), [jam("key-door")]);
    game.inject(jam("key-door"));
    assert_eq!(game.times_told("You jam the key door shut."), 1);
    game.0.seek(10);
    assert_eq!(game.0.faults(), []);
}

#[test]
fn a_fault_that_could_do_nothing_is_refused_with_the_reason() {
    let mut game = under_way();
    game.inject(take_key());
    let before = game.0.recording().commands;
    for (fault, problem) in [
        (silence("Kitt"), "no agent called \"Kitt\""),
        (silence("Gus"), "\"Gus\" has no coordinator"),
        (jam("key-dor"), "There is no door called \"key-dor\". Did you mean \"key-door\"?"),
        (take_key(), "The key \"key\" is out of play."),
    ] {
        let refusal = game.0.command(Command::Inject(fault)).unwrap_err().to_string();
        assert!(refusal.contains(problem), "{refusal}");
    }
    assert_eq!(game.0.recording().commands, before);
}

#[test]
fn the_crew_wins_through_any_one_fault_and_looks_for_a_silent_member_once() {
    let of_things = [take_key(), jam("key-door"), jam("plate-door"), jam("double-door")];
    let of_members =
        ["Ida", "Kit", "Rae", "Sam"].into_iter().flat_map(|agent| [silence(agent), refuse(agent)]);
    for (seed, fault) in (0..).zip(of_things.into_iter().chain(of_members)) {
        let mut game = Game::preset("hunt", seed, &[]);
        game.play(1 + seed);
        game.inject(fault);
        let game = game.assert_crew_wins();
        assert!(game.times_told("to revive") <= 1, "{:#?}", game.log());
    }
}
