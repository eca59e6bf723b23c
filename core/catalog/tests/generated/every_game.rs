//! The suite that every game passes: those in the catalog, and one that exists only in the tests.

use std::fmt::Write;

use regroup_catalog::CATALOG;
use regroup_engine::catalog::Catalog;
use regroup_engine::command::Command;
use regroup_engine::document::Document;
use regroup_engine::event::EventKind;
use regroup_engine::run::Run;

use crate::drawing::Chance;
use crate::{assert_replays, orchard, play, scenarios};

pub static EXAMPLES: Catalog = Catalog::new(&[&orchard::ORCHARD], "");

/// The first preset of each game.
fn games() -> impl Iterator<Item = Document> {
    [&CATALOG, &EXAMPLES]
        .into_iter()
        .flat_map(|catalog| catalog.games.iter().map(|game| catalog.preset(game.presets[0].id).unwrap()))
}

#[test]
fn a_rewind_and_a_link_give_the_same_run() {
    for game in games() {
        let mut run = Run::new(game, Some(3));
        run.seek(60);
        let first = run.cast().agents.remove(0).name;
        run.command(Command::Stun(first)).unwrap();
        run.seek(300);
        assert_replays(&mut run, &mut Chance::new(3));
    }
}

#[test]
fn random_edits_and_faults_break_nothing() {
    for game in games() {
        let mut edits = 0;
        for seed in 1000..1012 {
            println!("{} with seed {seed}", game.game().title);
            let chance = &mut Chance::new(seed);
            let mut run = Run::new(scenarios::varied(&game, chance), Some(seed));
            play(&mut run, chance);
            assert_replays(&mut run, chance);
            edits += run.events().iter().filter(|it| matches!(it.what, EventKind::Edited { .. })).count();
        }
        assert!(edits > 0, "no edit of {} was accepted", game.game().title);
    }
}

/// A change of behaviour shows as a change of this text. `RENEW=1` writes it again.
#[test]
fn a_playthrough_reads_as_it_is_stored() {
    for game in games() {
        let file = format!("{}/tests/playthroughs/{}.txt", env!("CARGO_MANIFEST_DIR"), game.game().name);
        let text = playthrough(Run::new(game, Some(1)));
        if std::env::var_os("RENEW").is_some() {
            std::fs::write(&file, &text).unwrap();
        }
        let stored =
            std::fs::read_to_string(&file).expect("every game has a playthrough: RENEW=1 writes one");
        let change = stored.lines().zip(text.lines()).find(|(stored, now)| stored != now);
        assert!(stored == text, "{file} differs, first at {change:#?}. If that is meant, run with RENEW=1.");
    }
}

/// Half a minute, in which the first agent with a task is stunned.
fn playthrough(mut run: Run) -> String {
    run.seek(45);
    let tasks = run.coordinators().into_iter().flat_map(|team| team.plans).flat_map(|plan| plan.tasks);
    if let Some(agent) = tasks.map(|task| task.agent).next() {
        run.command(Command::Stun(agent)).unwrap();
    }
    run.seek(900);
    let mut text = String::new();
    for line in run.story(0) {
        writeln!(text, "{:>4} {}", line.tick, line.sentence).unwrap();
        if let Some(question) = line.question {
            assert!(regroup_explain::why(&run, &question).is_some(), "no answer to {question:?}");
        }
    }
    for score in run.status().scores {
        writeln!(text, "{}: {} of {}", score.team, score.has, score.needs).unwrap();
    }
    text
}
