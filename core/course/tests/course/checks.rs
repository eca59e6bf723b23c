use regroup_course::exam::{Attempt, Exam, Examiner, StepResult};
use regroup_sim::{Run, link};

use crate::{FIX, SOLUTION, changes, check, example, outcome};

const FIXED: &str = "teams.crew.coordination=fixed";
const GOAL: &str = "winner = \"crew\"";

fn attempt(all: &[&str]) -> Attempt {
    Attempt { step: FIX, changes: changes(all) }
}

/// What the example's solution gets, if its goal is another.
fn with_goal(conditions: &str) -> StepResult {
    check(&example(&[(GOAL, conditions)]), attempt(&[SOLUTION]), 1)
}

#[test]
fn the_manuals_example_is_solved_and_answers_mistakes() {
    let lesson = example(&[]);
    for (all, expected) in [
        (&[SOLUTION][..], "pass"),
        (&[FIXED], "no-repair"),
        (&["teams.crew.silence=3"], "fail"),
        (&[], "untouched"),
        (&["title=Done"], "untouched"),
        (&[SOLUTION, "time_limit=99"], "locked"),
    ] {
        assert_eq!(outcome(&check(&lesson, attempt(all), u32::MAX)), expected, "{all:?}");
    }
    let detail = &check(&lesson, attempt(&[FIXED]), 7).goals[0].detail;
    assert!(detail.starts_with("Met in 0 of 3 games, and 3 are needed. On seed 7: "), "{detail}");
}

#[test]
fn each_kind_of_condition_can_hold_and_fail() {
    for (holds, fails) in [
        (GOAL, "winner = 'none'"),
        ("measures.stuns = 1", "measures.stuns = { at_least = 2 }"),
        ("means.seconds = { at_most = 24 }", "means.seconds = { at_most = 5 }"),
        ("settings.'teams.*.coordination' = 'ara'", "settings.'plans.mine' = { exists = true }"),
        (
            "happens = [{ event = 'stunned', agent = 'Max' }]",
            "happens = [{ event = 'stunned', agent = 'Kit' }]",
        ),
        (
            "happens = [{ event = 'stunned', cause = 'fault' }]",
            "happens = [{ event = 'stunned', at_least = 2 }]",
        ),
        ("never = [{ event = 'stunned', after = 3 }]", "never = [{ event = 'stunned', before = 3 }]"),
        (
            "happens = [{ event = 'plan_started', members = 'Max' }]",
            "happens = [{ event = 'plan_started', at_most = 0 }]",
        ),
        (
            "happens = [{ each = 'agent Max', when = ['down'] }]",
            "happens = [{ when = ['down', 'carrying'] }]",
        ),
    ] {
        assert!(with_goal(holds).passed, "{holds}");
        assert!(!with_goal(fails).passed, "{fails}");
    }
}

#[test]
fn a_goal_can_change_the_world_after_the_student() {
    assert!(!with_goal("winner = 'crew'\nset.teams.crew.coordination = 'solo'").passed);
    assert!(
        !with_goal("winner = 'crew'\nfaults = [{ at = 0, do = 'jam-door', thing = 'vault-door' }]").passed
    );
    assert!(
        with_goal("winner = 'crew'\nfaults = [{ at = 0, do = 'jam-door', thing = 'vault-door', for = 1 }]")
            .passed
    );
}

#[test]
fn games_are_heard_in_any_order_and_one_that_is_missing_counts_against() {
    let lesson = example(&[]);
    let mut exam = Exam::new(lesson.clone(), 5);
    let tickets = [SOLUTION, FIXED, SOLUTION].map(|change| exam.enter(attempt(&[change])).unwrap());
    assert_eq!((exam.jobs().len(), tickets[0]), (6, tickets[2]));
    let mut examiner = Examiner::default();
    for job in [4, 1, 5, 0, 3, 2] {
        assert!(!exam.result(tickets[0]).passed);
        exam.hear(job, examiner.play(&exam.jobs()[job]));
    }
    assert_eq!(exam.result(tickets[0]), check(&lesson, attempt(&[SOLUTION]), 5));
    assert_eq!(exam.result(tickets[1]), check(&lesson, attempt(&[FIXED]), 5));
}

#[test]
fn a_plan_that_breaks_is_replayed_with_the_fault_that_broke_it() {
    let lesson =
        example(&[("faults = ", "# "), ("seeds = 3", "seeds = 1"), (GOAL, "survives.team = 'crew'")]);
    let mut exam = Exam::new(lesson, 1);
    let ticket = exam.enter(attempt(&[FIXED])).unwrap();
    exam.finish();
    let detail = &exam.result(ticket).goals[0].detail;
    assert!(detail.contains("On seed 1: Stun "), "{detail}");

    let recording = link::open(&exam.replay(ticket, 0).unwrap()).unwrap().recording;
    assert_eq!(recording.commands.len(), 1);
    let mut run = Run::replay(recording).unwrap();
    run.finish();
    assert_ne!(run.summary().winner.as_deref(), Some("crew"));
}
