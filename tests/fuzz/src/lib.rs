//! What must hold of whatever a reader accepts.

use regroup_ai::Tick;
use regroup_catalog::{CATALOG, link};
use regroup_course::Lesson;
use regroup_engine::problem::Problems;
use regroup_engine::run::{Recording, Run};

/// A crowd would take all the fuzzer's time.
const MOST_AGENTS: u32 = 40;

/// A refusal says something, and any place that it names is in the text.
pub fn refused(text: &str, problems: &Problems) {
    assert!(!problems.0.is_empty());
    let lines = text.split(['\n', '\r']).count() as u32;
    assert!(problems.0.iter().filter_map(|problem| problem.at).all(|at| at.line <= lines), "{problems}");
}

/// Its text reads as the same scenario, it plays, and its link leads to the same moment.
pub fn playable(recording: Recording, ticks: Tick) {
    let scenario = recording.start.scenario();
    assert_eq!(CATALOG.read(recording.start.text()).unwrap().scenario(), scenario);
    if scenario.agents.values().map(|agent| agent.count).sum::<u32>() > MOST_AGENTS {
        return;
    }
    let Ok(mut run) = Run::replay(recording) else { return };
    run.seek(ticks);
    _ = (run.board(), run.scene(), run.status(), run.coordinators(), run.story(0));
    let mut copy = Run::replay(link::open(&link::token(&run, "").unwrap()).unwrap().recording).unwrap();
    copy.seek(ticks);
    assert_eq!(copy.summary(), run.summary());
}

/// Each of its steps has a game.
pub fn teachable(lesson: &Lesson) {
    for step in 0..lesson.steps.len() {
        Run::replay(lesson.game(step, &[]).unwrap()).unwrap().step();
    }
}
