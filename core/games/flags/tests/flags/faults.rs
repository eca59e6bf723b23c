//! Faults on demand, and a person in the coordinator's seat.

use regroup_engine::command::{Command, Fault, Message};
use regroup_engine::event::{Cause, EventKind};
use regroup_engine::run::Playout;

use crate::Game;

/// Red has just started a plan. Returns one of its members too.
fn under_way() -> (Game, String) {
    let mut game = Game::preset("flags", 1, &["teams.red.coordination = 'ara'"]);
    game.until_told(5, "out to");
    game.0.seek(game.0.tick() + 10);
    let member = game.0.coordinators().remove(0).plans.remove(0).tasks.remove(0).agent;
    (game, member)
}

/// Why a plan was first reconfigured or given up.
fn repair_cause(game: &Game) -> Option<Cause> {
    game.0.events().iter().find_map(|event| match &event.what {
        EventKind::Reconfigured { cause, .. } | EventKind::PlanFailed { cause, .. } => Some(cause.clone()),
        _ => None,
    })
}

#[test]
fn a_plan_is_repaired_when_a_member_is_silenced_or_backs_out() {
    let (mut game, agent) = under_way();
    game.inject(Fault::Silence(agent.clone()));
    game.until(3, |game| repair_cause(game).is_some());
    assert_eq!(repair_cause(&game), Some(Cause::Silent { agent, seconds: 2.0 }));

    let (mut game, agent) = under_way();
    game.inject(Fault::Refuse(agent.clone()));
    game.until(1, |game| repair_cause(game).is_some());
    assert_eq!(repair_cause(&game), Some(Cause::BackedOut { agent }));
}

#[test]
fn a_lost_report_troubles_no_plan() {
    let (mut game, agent) = under_way();
    game.inject(Fault::LoseMessage(agent, Message::Report));
    game.until_told(1, "is lost");
    game.play(1);
    assert_eq!(repair_cause(&game), None);
}

#[test]
fn a_solo_agent_has_no_faults_of_teamwork_and_there_are_no_doors() {
    let (mut game, _) = under_way();
    assert_eq!(game.0.faults_for("blue-cone"), []);
    assert!(game.0.command(Command::Inject(Fault::Silence("blue-cone".to_owned()))).is_err());
    assert!(game.0.command(Command::Inject(Fault::JamDoor("key-door".to_owned()))).is_err());
}

#[test]
fn a_person_can_coordinate_a_team() {
    let (mut game, agent) = under_way();
    game.send(Command::Coordinate(Some("red".to_owned())));
    game.inject(Fault::Refuse(agent));
    game.until_told(1, "Your call");
    assert_eq!(repair_cause(&game), None);

    game.0.command(Command::Direct(None)).unwrap();
    let mut playout = Playout::new(&game.0).unwrap();
    let debrief = std::iter::repeat_with(|| playout.advance()).flatten().next().unwrap();
    assert_eq!((debrief.yours.skeleton.is_some(), debrief.aras.skeleton.is_some()), (false, true));
    game.until_told(1, "is off");
}
