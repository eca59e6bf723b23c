//! Scenarios that nobody wrote, played with random edits, faults and input.
//!
//! `SEEDS=0..10000` plays those in place of the first few.

#[allow(dead_code, reason = "it is shared with the tests of the map editor")]
#[path = "../../../games/hunt/tests/hunt/drawing.rs"]
mod drawing;
mod every_game;
mod heavy;
mod invariants;
mod load;
mod mischief;
#[path = "../orchard/game.rs"]
mod orchard;
mod reacting;
mod scenarios;

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};

use drawing::Chance;
use regroup_catalog::link;
use regroup_engine::run::Run;

/// How often each kind of event has happened.
type Tally = BTreeMap<String, usize>;

#[test]
fn nothing_panics_no_invariant_breaks_and_every_replay_matches() {
    let seeds = std::env::var("SEEDS").unwrap_or("0..100".to_owned());
    let (first, end) = seeds.split_once("..").expect("SEEDS is FIRST..END");
    let (mut bases, mut tally, mut failures) = (scenarios::Bases::new(), Tally::new(), Vec::new());
    for seed in first.parse().unwrap()..end.parse().unwrap() {
        let mut played = None;
        let outcome = catch_unwind(AssertUnwindSafe(|| {
            let chance = &mut Chance::new(seed);
            let start = scenarios::varied(bases.for_seed(seed), chance);
            let run = played.insert(Run::new(start, Some(seed)));
            play(run, chance);
            assert_replays(run, chance);
        }));
        played.iter().for_each(|run| count(run, &mut tally));
        if outcome.is_err() {
            let token = played.and_then(|run| catch_unwind(AssertUnwindSafe(|| link::token(&run, ""))).ok());
            println!("Seed {seed} fails. Its link: {token:?}");
            failures.push(seed);
        }
    }
    println!("{tally:#?}");
    assert!(failures.is_empty(), "these seeds fail: {failures:?}");
    for event in
        ["edited", "fault_injected", "plan_done", "plan_failed", "reconfigured", "died", "role_gained"]
    {
        assert!(tally.contains_key(event), "the runs are too tame: none has the event {event}");
    }
}

/// Stretches of play with mischief between them: seconds in most runs, and up to a minute in some.
fn play(run: &mut Run, chance: &mut Chance) {
    let pace = chance.pick(&[1, 1, 1, 1, 1, 1, 1, 1, 2, 6]);
    for _ in 0..chance.between(3, 9) {
        for _ in 0..pace * chance.pick(&[0, 1, 5, 15, 30, 40]) {
            run.step();
            // A dilemma waits for one tick only.
            if run.tick().is_multiple_of(16) || run.desk().is_some_and(|desk| desk.dilemma.is_some()) {
                invariants::assert_moment(run);
                mischief::answer(run, chance);
            }
        }
        mischief::meddle(run, chance);
    }
    run.seek(run.tick() + 20);
    invariants::assert_story(run);
}

/// Only the original is looked at, since looking must not change a run.
fn assert_replays(run: &mut Run, chance: &mut Chance) {
    if chance.between(0, 3) == 0 {
        mischief::look(run, chance);
    }
    let end = (run.summary(), run.events().to_vec());

    let (_, bytes) = link::unseal(&link::token(run, "").unwrap()).unwrap();
    let opened = run.document().catalog().open_run(&bytes).unwrap();
    assert_eq!(opened.recording.commands, run.recording().commands);
    let mut copy = Run::replay(opened.recording).unwrap();
    copy.seek(opened.tick);
    assert_eq!((copy.summary(), copy.events()), (end.0.clone(), &end.1[..]), "the link plays differently");
    assert_eq!(copy.document().scenario(), run.document().scenario());

    run.seek(run.tick().saturating_sub(chance.between(1, 40) as u32));
    run.seek(opened.tick);
    assert_eq!((run.summary(), run.events()), (end.0, &end.1[..]), "a rewind plays differently");
}

fn count(run: &Run, tally: &mut Tally) {
    for event in run.events() {
        let kind = serde_json::to_value(event).unwrap()["event"].as_str().unwrap().to_owned();
        *tally.entry(kind).or_default() += 1;
    }
    *tally.entry("(ticks)".to_owned()).or_default() += run.tick() as usize;
}
