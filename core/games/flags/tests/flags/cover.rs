//! Pillars stop weapons, and nobody is caught on one.

use glam::Vec2;
use regroup_catalog::CATALOG;
use regroup_engine::command::{Command, Heading, Place};
use regroup_engine::run::Run;
use regroup_flags::view::{FlagsBoard, Pillar};

use crate::{Game, changes};

const PILLAR: &str = "flags.cover.middle = [0, 0, 2]";

/// An agent and a target who stands still, on opposite sides of a pillar.
fn across_a_pillar(agent: &str, more: &[&str]) -> Game {
    let start = format!("flags.starts.{agent} = [-3.5, 0]");
    let edits = [PILLAR, &start, "flags.starts.P1 = [3.5, 0]", "types.tetrahedron.goals = []"];
    let quarrel =
        ["relations.red.providers = opposing", "flags.flags_per_base = 0", "flags.charge_range = 9"];
    Game::with(&[agent, "P1"], 1, &[&edits, &quarrel[..], more].concat())
}

fn pillars(game: &Game) -> Vec<Pillar> {
    let board = game.0.board().of::<FlagsBoard>().unwrap().clone();
    board.cover
}

#[test]
fn a_pillar_stops_a_bullet_and_a_charge() {
    for agent in ["red-cone", "red-sphere"] {
        let player = format!("player = {agent}");
        for (more, is_hurt) in [(&[&*player][..], false), (&[&*player, "flags.cover.middle"], true)] {
            let mut game = across_a_pillar(agent, more);
            game.send(Command::Act(Some(Heading(0))));
            game.play(1);
            assert_eq!(game.health("P1") < 1.0, is_hurt, "{agent}");
            assert!(is_hurt || game.figure(agent).at.x < -2.4);
        }
    }
}

#[test]
fn a_shooter_goes_around_cover_before_it_fires() {
    let mut game = across_a_pillar("red-cone", &["types.cone.goals = ['attack']"]);
    game.until(5, |game| !game.scene().bullets.is_empty());
    assert!(game.figure("red-cone").at.y.abs() > 2.0);
    game.until_told(5, "red-cone takes out P1.");
}

#[test]
fn a_walker_gets_anywhere_through_any_cover_that_the_reader_accepts() {
    let mut state = 1u32;
    let mut within = move |reach: f32| {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        ((state >> 8) as f32 / (1 << 23) as f32 - 1.0) * reach
    };
    let alone = Game::with(&["red-cube"], 1, &["player = red-cube", "flags.flags_per_base = 0"]);
    for _ in 0..6 {
        let mut document = alone.0.document().clone();
        for nth in 0..25 {
            let entry = format!("flags.cover.c{nth} = {:?}", [within(15.0), within(15.0), 1.6 + within(1.1)]);
            document = document.edited(&changes(&[&entry])).unwrap_or(document);
        }
        let mut game = Game(Run::new(document, None));
        let cover = pillars(&game);
        assert!(cover.len() >= 9, "{cover:?}");
        let clearance =
            |at: Vec2| cover.iter().map(|own| own.at.distance(at) - own.radius).fold(9.0, f32::min);
        for _ in 0..60 {
            let to = Place::near(Vec2::new(within(12.0), within(12.0)));
            let straight = game.figure("red-cube").at.distance(to.point());
            game.send(Command::GoTo(to));
            // Half as long again as the straight way, and a second.
            game.until((straight / 5.0 * 1.5) as u32 + 2, |game| {
                assert!(clearance(game.figure("red-cube").at) > 0.49);
                game.figure("red-cube").intention.is_empty()
            });
            let short = game.figure("red-cube").at.distance(to.point());
            assert!(
                short <= (0.5 - clearance(to.point())).max(0.0) + 0.01,
                "{short} short of {to:?} in {cover:?}"
            );
        }
    }
}

#[test]
fn cover_that_could_trap_someone_is_refused() {
    let flags = CATALOG.preset("flags").unwrap();
    for (entry, cause) in [
        ("[0, 5, 0.1]", "radius"),
        ("[17, 0, 1.5]", "to the wall"),
        ("[0, 1.5, 1]", "its own two copies"),
        ("[0, -10.5, 1]", "in a base"),
        ("[0, 14, 1]", "resource node"),
    ] {
        let Err(problems) = flags.edited(&changes(&[&format!("flags.cover.rock = {entry}")])) else {
            panic!("{entry} was accepted")
        };
        assert!(problems.to_string().contains(cause), "{entry}: {problems}");
    }
}
