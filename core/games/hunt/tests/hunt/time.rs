//! Rewinding, and what-ifs.

use regroup_ai::Tick;
use regroup_catalog::{CATALOG, link};
use regroup_engine::command::{Command, Fault, Message};
use regroup_engine::run::{Run, WhatIf};

use crate::Game;

#[test]
fn a_rewound_and_replayed_run_has_the_same_hash_on_every_preset() {
    for preset in CATALOG.presets() {
        let mut game = Game::preset(preset.id, 7, &[]);
        let cast = game.0.cast().agents;
        let end: Tick = if cast.len() > 200 { 70 } else { 400 };
        let mut hashes = vec![game.0.hash()];
        for tick in 0..end {
            let agent = &cast[tick as usize / 11 % cast.len()].name;
            let fault = game.0.faults_for(agent).into_iter().cycle().nth(tick as usize);
            let command = fault.map_or(Command::Stun(agent.clone()), Command::Inject);
            if tick % 55 == 33 {
                game.0.command(command).unwrap();
            }
            game.0.step();
            hashes.push(game.0.hash());
        }
        let (run, end) = (&mut game.0, hashes.len() as Tick - 1);
        let (events, recording) = (run.events().to_vec(), run.recording());
        for tick in [end / 2, 0, end - 1, 31, 30, 35, end] {
            run.seek(tick);
            assert_eq!(run.hash(), hashes[tick as usize], "{} at {tick}", preset.id);
            assert_eq!(run.events(), &events[..events.partition_point(|event| event.tick <= tick)]);
        }
        let mut replay = Run::replay(recording).unwrap();
        replay.seek(end);
        assert_eq!(replay.hash(), run.hash(), "{}", preset.id);
    }
}

#[test]
fn every_fault_travels_in_a_link() {
    let mut game = Game::hunt(&[]);
    game.inject(Fault::Silence("Sam".to_owned()));
    game.inject(Fault::Refuse("Kit".to_owned()));
    game.inject(Fault::LoseMessage("Ida".to_owned(), Message::Orders));
    game.inject(Fault::TakeKey("key".to_owned()));
    game.inject(Fault::JamDoor("plate-door".to_owned()));
    game.play(3);
    game.lift(Fault::Silence("Sam".to_owned()));
    game.play(3);

    let opened = link::open(&link::token(&game.0, "").unwrap()).unwrap();
    let mut run = Run::replay(opened.recording).unwrap();
    run.seek(opened.tick);
    assert_eq!((run.summary(), run.faults()), (game.0.summary(), game.0.faults()));
}

#[test]
fn what_has_been_played_is_jumped_to_until_a_command_replaces_it() {
    let mut game = Game::hunt(&[]);
    game.play(20);
    game.0.seek(10);
    assert_eq!(game.0.seek_point(590), 570);
    game.stun("Sam");
    assert_eq!(game.0.seek_point(590), 11);
}

/// The original, in which Kit is stunned at 0:04, and a run that is back at 0:02.
fn rewound() -> (WhatIf, Game) {
    let mut game = Game::hunt(&[]);
    game.play(4);
    game.stun("Kit");
    game.play(6);
    game.0.seek(60);
    (WhatIf::new(game.0.clone()), game)
}

fn catch_up(what_if: &mut WhatIf, game: &Game) {
    while !what_if.follow(&game.0) {}
}

#[test]
fn a_what_if_parts_from_its_original_at_the_first_consequence() {
    let (mut what_if, mut game) = rewound();
    game.stun("Ida");
    let comparison = what_if.compare(&game.0);
    assert_eq!((comparison.fork, comparison.parting), (60, None));
    assert_eq!(comparison.changes[0].sentence.to_string(), "Ida is stunned, and cannot report.");

    game.play(8);
    catch_up(&mut what_if, &game);
    let comparison = what_if.compare(&game.0);
    let [own, other] = [&comparison.what_if, &comparison.original].map(|branch| &branch.lines[0]);
    assert_eq!(own.sentence.to_string(), "Ida’s report is missing. The coordinator waits.");
    assert_eq!(other.sentence.to_string(), "Kit’s report is missing. The coordinator waits.");
    assert_eq!(comparison.parting, Some(own.tick));
    assert!(what_if.ghosts(&game.0).iter().any(|ghost| ghost.agent == game.figure("Ida").id));

    game.0.finish();
    catch_up(&mut what_if, &game);
    let original = rewound().1.finished();
    assert_eq!(what_if.compare(&game.0).original.ending, original.0.story(0).pop());
}

#[test]
fn with_the_later_commands_a_harmless_edit_never_parts() {
    let (mut what_if, mut game) = rewound();
    game.edit(&["title = 'Another'"]);
    game.play(8);
    assert_eq!(what_if.compare(&game.0).left_out, 1);
    assert!(what_if.compare(&game.0).parting.is_some(), "Kit is not stunned here");

    let game = Game(Run::replay(what_if.with_later_commands(&game.0)).unwrap()).finished();
    catch_up(&mut what_if, &game);
    let comparison = what_if.compare(&game.0);
    assert_eq!((comparison.parting, comparison.left_out), (None, 0));
    assert_eq!(comparison.original.ending, comparison.what_if.ending);
    assert_eq!(what_if.ghosts(&game.0), []);
}
