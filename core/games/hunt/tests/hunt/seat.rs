//! A person in the coordinator's seat.

use regroup_catalog::link;
use regroup_engine::command::{Command, Fault, Staffing};
use regroup_engine::event::Knower;
use regroup_engine::run::{Playout, Run};
use regroup_engine::view::{Debrief, DilemmaView};

use crate::Game;

/// Kit, who was to grab the crown, has fallen silent.
fn at_dilemma() -> Game {
    let mut game = Game::hunt(&[]);
    game.send(Command::Coordinate(Some("crew".to_owned())));
    game.play(2);
    game.stun("Kit");
    game.until(4, |game| game.dilemma().is_some());
    game
}

/// Seats are written "task=Agent".
fn direct(skeleton: &str, seats: &str) -> Command {
    let seat = |seat: &str| seat.split_once('=').map(|(task, agent)| (task.to_owned(), agent.to_owned()));
    Command::Direct(Some(Staffing {
        skeleton: skeleton.to_owned(),
        seats: seats.split(' ').filter_map(seat).collect(),
    }))
}

impl Game {
    fn dilemma(&self) -> Option<DilemmaView> {
        self.0.desk()?.dilemma
    }

    fn debrief(&mut self, answer: Command) -> Debrief {
        self.0.command(answer).unwrap();
        let mut playout = Playout::new(&self.0).unwrap();
        std::iter::repeat_with(|| playout.advance()).flatten().next().unwrap()
    }
}

#[test]
fn a_dilemma_holds_only_what_the_coordinator_knows() {
    let mut game = at_dilemma();
    let (desk, dilemma) = (game.0.desk().unwrap(), game.dilemma().unwrap());
    assert_eq!(
        dilemma.trouble.to_string(),
        "The plan key-and-door cannot go on: Kit has been silent for 2 s."
    );
    let worrying: Vec<_> = desk.reports.iter().filter(|own| own.worrying).map(|own| &own.says).collect();
    assert_eq!(worrying, ["No report for 2.0 s"]);
    let courses: Vec<_> =
        dilemma.courses.iter().map(|own| (&*own.skeleton, own.obstacle.is_none())).collect();
    assert_eq!(courses, [("walk-straight-in", false), ("key-and-door", true), ("hold-the-plate", true)]);

    // Rae falls a moment before the dilemma, and is still believed to be free.
    game.0.seek(game.0.tick() - 3);
    game.stun("Rae");
    game.until(1, |game| game.dilemma().is_some());
    let tasks = game.dilemma().unwrap().courses.remove(1).tasks;
    assert_eq!(Vec::from_iter(tasks[2].candidates.iter().map(|own| &own.agent)), ["Ida", "Rae", "Sam"]);
}

#[test]
fn the_coordinator_knows_of_its_own_lines_and_of_no_deed() {
    let game = at_dilemma().finished();
    let knower = |words: &str| {
        game.0.story(0).into_iter().find(|line| line.sentence.to_string().contains(words)).unwrap().knower
    };
    assert_eq!(knower("Your call"), Knower::Coordinator("crew".to_owned()));
    assert_eq!(knower("Kit is stunned"), Knower::Person);
    assert_eq!(knower("picks up the key"), Knower::Nobody);
}

#[test]
fn an_unanswered_dilemma_is_left_to_ara() {
    let mut game = at_dilemma();
    game.until_told(1, "Rae takes over grab and leave");
    assert_eq!(game.assert_crew_wins().times_told("Your call"), 1);
}

#[test]
fn another_skeleton_is_carried_out_by_those_named_and_travels_in_a_link() {
    let mut game = at_dilemma();
    game.0.command(direct("key-and-door", "fetch=Sam unlock=Sam grab=Rae leave=Rae")).unwrap();
    game.send(direct("hold-the-plate", "hold=Sam grab=Rae leave=Rae"));
    game.until_told(40, "Rae gets away with the crown");
    assert_eq!(game.plans()[1..3], ["failed key-and-door", "started hold-the-plate Rae Sam"]);
    assert_eq!(game.times_told("You give"), 1, "the second answer replaces the first");

    let opened = link::open(&link::token(&game.0, "").unwrap()).unwrap();
    let mut run = Run::replay(opened.recording).unwrap();
    run.seek(opened.tick);
    assert_eq!(run.hash(), game.0.hash());
}

#[test]
fn an_answer_that_is_taken_back_leaves_no_trace() {
    let answered = || {
        let mut game = at_dilemma();
        let asked = game.0.tick();
        game.send(direct("hold-the-plate", "hold=Sam grab=Rae leave=Rae"));
        game.play(3);
        game.0.seek(asked);
        assert!(game.0.is_answered());
        game
    };
    let mut game = answered();
    game.0.leave_to_ara();
    assert!(!game.0.is_answered());
    assert_eq!(game.finished().log(), at_dilemma().finished().log());

    let [left, never_answered] = [answered(), at_dilemma()].map(|mut game| {
        game.send(Command::Coordinate(None));
        game.finished().log()
    });
    assert_eq!(left, never_answered);
}

#[test]
fn a_foolish_choice_fails_in_the_game_and_is_asked_again() {
    let mut game = at_dilemma();
    game.send(direct("key-and-door", "fetch=Rae unlock=Rae grab=Rae leave=Rae"));
    game.until_told(3, "Your call: Rae cannot do fetch, as its type lacks the action for that.");
}

#[test]
fn one_who_refuses_the_persons_request_brings_the_dilemma_back() {
    let mut game = at_dilemma();
    game.0.command(Command::Inject(Fault::Refuse("Rae".to_owned()))).unwrap();
    game.send(direct("key-and-door", "fetch=Ida unlock=Ida grab=Rae leave=Rae"));
    game.until(2, |game| game.dilemma().is_some());
    assert_eq!(game.times_told("Rae says no"), 1);
}

#[test]
fn an_answer_that_does_not_fit_is_refused_with_the_reason() {
    let mut game = at_dilemma();
    for (command, problem) in [
        (direct("hold-the-plait", ""), "Did you mean \"hold-the-plate\"?"),
        (direct("walk-straight-in", "grab=Rae leave=Rae"), "The way in is shut."),
        (direct("hold-the-plate", "hold=Sam"), "The task \"grab\" needs an agent."),
        (direct("hold-the-plate", "hold=Kit grab=Rae leave=Rae"), "\"Kit\" is not available for \"hold\"."),
        (direct("hold-the-plate", "hold=Sam grab=Rae leave=Ida"), "need the same agent"),
        (direct("hold-the-plate", "hold=Rae grab=Rae leave=Rae"), "need different agents"),
        (Command::Coordinate(Some("guard".to_owned())), "has no central coordinator"),
    ] {
        let refusal = game.0.command(command).unwrap_err().to_string();
        assert!(refusal.contains(problem), "{refusal}");
    }
    game.0.step();
    assert!(game.0.command(Command::Direct(None)).unwrap_err().to_string().contains("No failure is waiting"));
}

#[test]
fn the_debrief_tells_what_then_happens_in_each_run() {
    let seconds_to_crown = |mut game: Game| {
        let from = game.0.tick();
        game.until_told(100, "The plan to steal the crown has worked");
        format!("It takes {:.1} s to steal the crown.", regroup_engine::time::seconds(game.0.tick() - from))
    };
    let mut game = at_dilemma();
    let debrief = game.debrief(direct("hold-the-plate", "hold=Sam grab=Rae leave=Rae"));
    assert_eq!(debrief.aras.skeleton.as_deref(), Some("key-and-door"));
    assert_eq!(Vec::from_iter(debrief.yours.seats.iter().map(|seat| &seat.agent)), ["Sam", "Rae", "Rae"]);
    assert_eq!(debrief.yours.outcome[0].to_string(), seconds_to_crown(game));
    assert_eq!(debrief.aras.outcome[0].to_string(), seconds_to_crown(at_dilemma()));
    assert!(debrief.verdict.to_string().starts_with("Your choice reaches the goal"), "{}", debrief.verdict);

    let same = at_dilemma().debrief(direct("key-and-door", "fetch=Ida unlock=Ida grab=Rae leave=Rae"));
    assert_eq!((&*same.verdict.to_string(), &same.yours), ("You chose just as ARA did.", &same.aras));

    let given_up = at_dilemma().debrief(Command::Direct(None));
    assert_eq!((given_up.yours.skeleton, given_up.yours.seats), (None, vec![]));
}
