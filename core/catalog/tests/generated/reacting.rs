//! Tasks that react, from a scenario's text to its log and views, in the orchard.

use regroup_engine::document::Document;
use regroup_engine::event::Question;
use regroup_engine::problem::Problems;
use regroup_engine::run::Run;
use regroup_engine::scenario::Change;
use regroup_explain::answer::Answer;

use crate::every_game::EXAMPLES;

/// With keys of the ladder's tasks set.
fn orchard(keys: &[&str]) -> Result<Document, Problems> {
    let change = |line: &&str| {
        let (key, value) = line.split_once(" = ").unwrap();
        let path = format!("plans.ladder.tasks.{key}").split('.').map(String::from).collect();
        Change { path, value: Some(value.to_owned()) }
    };
    EXAMPLES.preset("orchard")?.edited(&Vec::from_iter(keys.iter().map(change)))
}

fn played(keys: &[&str], ticks: u32) -> Run {
    let mut run = Run::new(orchard(keys).unwrap(), Some(1));
    run.seek(ticks);
    run
}

fn log(run: &Run) -> String {
    run.story(0).iter().map(|line| format!("{}\n", line.sentence)).collect()
}

#[test]
fn only_a_task_with_conditions_is_told_to_start() {
    assert!(!log(&played(&[], 600)).contains("go-ahead"));
    assert!(!log(&played(&["pick.when = ['after 10']"], 295)).contains("go-ahead"));
    let told = log(&played(&["pick.when = ['after 10']"], 600));
    assert!(told.contains("gets the go-ahead for pick") && told.contains("picks the apple"), "{told}");
}

#[test]
fn a_pause_is_logged_and_shown() {
    let run = played(&["hold.while = ['not after 0.8']"], 60);
    assert!(log(&run).contains("pauses hold until the game is less than 0.8 s old."), "{}", log(&run));
    let wait = run.coordinators()[0].plans[0].tasks[0].wait.clone().unwrap();
    assert!(wait.to_string().starts_with("The task hold is paused until"), "{wait}");
}

#[test]
fn why_names_the_condition_and_who_said_what() {
    let run = played(&["pick.when = ['not hold sees tree', 'after 50']", "pick.meanwhile = 'stay'"], 240);
    let [holder, picker] = [0, 1].map(|task| run.coordinators()[0].plans[0].tasks[task].agent.clone());
    let question = Question::Doing { agent: picker, tick: 240 };
    let Some(Answer::Doing { mind, .. }) = regroup_explain::why(&run, &question) else { panic!() };
    let answer = mind.thoughts.doing.to_string();
    assert!(
        answer.contains(&format!("pick waits until hold sees no tree. {holder} reported 0.")),
        "{answer}"
    );
}

#[test]
fn an_optional_task_is_shown_as_left_out() {
    let extra =
        |name| format!("{name} = {{ do = 'hold', target = 'tree', until = ['pick'], optional = true }}");
    let run = played(&[&extra("steady"), &extra("watch")], 30);
    let tasks = run.coordinators().remove(0).plans.remove(0).tasks;
    assert_eq!(Vec::from_iter(tasks.iter().filter(|task| task.vacant).map(|task| &*task.name)), ["watch"]);
}

#[test]
fn the_reader_explains_mistakes() {
    for (key, message) in [
        ("pick.when = ['hodl done']", "Did you mean \"hold\"?"),
        ("pick.while = ['hold sees tre']", "Did you mean \"tree\"?"),
        ("pick.when = ['ripe']", "TASK sees WHO"),
        ("pick.when = ['hold done']", "This makes a cycle"),
        ("pick.after_any = ['climb']", "no task in this plan"),
    ] {
        let problems = orchard(&[key]).err().unwrap().to_string();
        assert!(problems.contains(message), "{problems}");
    }
    assert!(orchard(&["pick.when = ['NOT hold Sees Tree']"]).unwrap().warnings().is_empty());
    assert!(orchard(&["pick.same_agent = 'hold'"]).unwrap().warnings()[0].message.contains("while it holds"));
}

#[test]
fn conditions_follow_a_task_that_is_renamed_or_removed() {
    let document = orchard(&["pick.while = ['not hold sees tree']", "pick.after_any = ['hold']"]).unwrap();
    let path = ["plans", "ladder", "tasks", "hold"].map(String::from);
    let pick = |changes: Vec<Change>| {
        document.edited(&changes).unwrap().scenario().plans["ladder"].tasks["pick"].clone()
    };
    let renamed = pick(regroup_editor::rename(&document, &path, "steady").unwrap());
    assert_eq!([renamed.r#while, renamed.after_any], [["not steady sees tree"], ["steady"]]);
    let alone = pick(regroup_editor::remove(&document, &path).unwrap());
    assert!(alone.r#while.is_empty() && alone.after_any.is_empty());
}
