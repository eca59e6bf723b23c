//! Worked examples: problem files in, answers and their steps out.

use allocation_counter::measure;
use regroup_engine::sentence::Sentence;
use regroup_explain::worked::{Allocation, Budget, Ending, Planning, Search};
use serde_json::{Value, json};

const AMPLE: Budget = Budget::tries(10_000);

fn text(sentences: &[Sentence]) -> Vec<String> {
    sentences.iter().map(Sentence::to_string).collect()
}

fn tea() -> Value {
    json!({
        "about": ["anything"],
        "init": ["cold", "asleep"],
        "goal": ["tea"],
        "goal_not": ["asleep"],
        "actions": [
            {"name": "order", "cost": 9, "add": ["tea"]},
            {"name": "wake", "cost": 0, "del": ["asleep"]},
            {"name": "boil", "cost": 2, "pre_not": ["asleep"], "del": ["cold", "hot"], "add": ["hot"]},
            {"name": "brew", "cost": 3, "pre": ["hot"], "add": ["tea"]},
        ],
    })
}

/// Greed gives Ida the oars, and then has nobody for the helm.
fn boat() -> Value {
    json!({
        "agents": ["Ida", "Jo", "Kit"], "team_size": 2, "t_norm": "minimum", "min_score": 0.5,
        "tasks": [
            {"name": "row", "ability": [1, 0.75, 0], "opportunity": [1, 1, 1]},
            {"name": "steer", "after": ["row"], "other_agent": ["row"], "ability": [1, 1, 0], "opportunity": [0.5, 0.25, 1]},
        ],
    })
}

fn with(mut file: Value, pointer: &str, value: Value) -> Value {
    *file.pointer_mut(pointer).unwrap() = value;
    file
}

fn planning(file: &Value) -> Planning {
    Planning::read(&file.to_string()).unwrap()
}

fn allocation(file: &Value) -> Allocation {
    Allocation::read(&file.to_string()).unwrap()
}

#[test]
fn a_plan_is_told_step_by_step() {
    let worked = planning(&tea()).solve(AMPLE);
    let steps = [
        "wake costs 0 (0 so far). Removes asleep.",
        "boil costs 2 (2 so far). Needs not asleep. Adds hot. Removes cold.",
        "brew costs 3 (5 so far). Needs hot. Adds tea.",
    ];
    assert_eq!(text(&worked.steps), steps);
    assert_eq!(
        json!(worked.answer),
        json!({"outcome": "found", "cost": 5, "plan": ["wake", "boil", "brew"]})
    );
}

#[test]
fn no_plan_is_told_apart_from_no_budget() {
    let stuck = planning(&with(tea(), "/actions/1/del", json!([]))).solve(AMPLE);
    let conclusion = "There is no plan. The goal depends on not asleep, and no action brings that about.";
    assert_eq!(stuck.conclusion.to_string(), conclusion);
    assert_eq!(json!(stuck.answer), json!({"outcome": "impossible", "cost": null, "plan": null}));
    assert_eq!(planning(&tea()).solve(Budget::tries(1)).answer.outcome, Ending::OutOfBudget);
}

#[test]
fn a_worksheet_shows_where_greed_fails_and_how_the_best_search_does_not() {
    let published = allocation(&boat()).worksheet(Search::Published, AMPLE);
    let steps = [
        "The pool is whoever has some ability: Ida and Jo.",
        "Try Ida and Jo. Ida takes row (1). No member may take steer, so this team fails.",
    ];
    assert_eq!(text(&published.steps), steps);
    assert_eq!(json!(published.answer), json!({"outcome": "impossible", "assignment": null, "total": null}));
    let steer: Vec<_> = published.rows[1].cells.iter().map(|cell| (cell.score, cell.eligible)).collect();
    assert_eq!(steer, [(0.5, true), (0.25, false), (0.0, false)]);

    let best = allocation(&boat()).worksheet(Search::Best, AMPLE);
    assert_eq!(best.conclusion.to_string(), "Answer: row to Jo and steer to Ida, for a total of 1.25.");
    assert_eq!(json!(best.answer.assignment), json!({"row": "Jo", "steer": "Ida"}));
}

/// Each agent is best at a task of its own, and only the last can do them all.
fn specialists(count: usize, team_size: usize, others: f32) -> Allocation {
    let task = |task: usize| {
        let fit = |agent| {
            if agent == task {
                1.0
            } else if agent == count - 1 {
                0.5
            } else {
                others
            }
        };
        let opportunity = Vec::from_iter((0..count).map(fit));
        json!({"name": format!("t{task}"), "ability": vec![1; count], "opportunity": opportunity})
    };
    allocation(&json!({
        "agents": Vec::from_iter((0..count).map(|agent| format!("A{agent}"))),
        "team_size": team_size, "t_norm": "product", "min_score": 0,
        "tasks": Vec::from_iter((0..count).map(task)),
    }))
}

#[test]
fn the_best_so_far_is_never_given_as_the_best() {
    let problem = specialists(3, 1, 0.25);
    let whole = problem.worksheet(Search::Best, AMPLE);
    assert_eq!(whole.answer.total, Some(2.0));
    assert!(
        text(&whole.steps)[1]
            .ends_with("for 3. That is too many agents, so try with A2 in the team, and without.")
    );

    let cut = problem.worksheet(Search::Best, Budget::tries(2));
    assert!(text(&cut.steps)[2].ends_with("is the best so far."));
    assert_eq!((cut.answer.outcome, cut.answer.total), (Ending::OutOfBudget, None));
}

#[test]
fn a_long_search_skips_to_its_last_try() {
    let steps = text(&specialists(40, 1, 0.0).worksheet(Search::Published, AMPLE).steps);
    assert!(steps[29].starts_with("Try A28. A28 takes t28 (1). No member"));
    assert_eq!(steps[30], "Further tries that are not shown: 10.");
    assert!(steps[31].starts_with("Try A39. A39 takes t39 (1). A39 takes t38 (0.5)."));
    assert_eq!(steps.len(), 32);
}

#[test]
fn a_mark_line_ends_tabs_and_the_case_of_keywords_change_nothing() {
    let saved = |file: Value| {
        let text = format!("\u{feff}{file:#} \n").replace("  ", "\t").replace('\n', "\r\n");
        ["\"actions\"", "\"name\"", "\"t_norm\"", "\"minimum\""]
            .iter()
            .fold(text, |text, word| text.replace(word, &word.to_uppercase()))
    };
    let solved = |problem: Planning| text(&problem.solve(AMPLE).steps);
    assert_eq!(solved(Planning::read(&saved(tea())).unwrap()), solved(planning(&tea())));
    let solved = |problem: Allocation| text(&problem.worksheet(Search::Published, AMPLE).steps);
    assert_eq!(solved(Allocation::read(&saved(boat())).unwrap()), solved(allocation(&boat())));
}

#[test]
fn a_bad_file_is_told_by_place_and_cause() {
    let plans = [
        ("", "1:1: This file is empty."),
        ("[]", "1:1: A problem is one JSON object"),
        ("{“init”: []}", "1:2: This is not valid JSON: key must be a string. Use straight quotes"),
        ("{\n \"init\": [\"é\",]}", "2:15: This is not valid JSON: trailing comma."),
        (r#"{"gaol": []}"#, "1:7: This does not fit the format: unknown field `gaol`"),
        (r#"{"actions": [{"name": "a"}]}"#, "1:26: This does not fit the format: missing field `cost`."),
        (
            r#"{"actions": [{"cost": -1}]}"#,
            "1:24: This does not fit the format: invalid value: -1, expected a whole",
        ),
        (
            r#"{"actions": [{"cost": 1.5}]}"#,
            "1:25: This does not fit the format: invalid value: 1.5, expected a whole",
        ),
    ];
    for (file, expected) in plans {
        let told = Planning::read(file).err().unwrap().to_string();
        assert!(told.starts_with(expected), "{told}");
    }
    let allocations = [
        ("/agents/2", json!("Jo"), r#"agents: Two are called "Jo"."#),
        ("/team_size", json!(0), "expected a whole number from 1"),
        ("/t_norm", json!("sum"), "unknown variant `sum`, expected one of `minimum`"),
        ("/tasks/0/ability/1", json!(75), "invalid value: 75, expected a number from 0 to 1."),
        (
            "/tasks/0/ability",
            json!([1]),
            "tasks.row.ability: This needs one number for each agent: 3, not 1.",
        ),
        (
            "/tasks/1/after/0",
            json!("rov"),
            r#"tasks.steer.after: There is no task called "rov". Did you mean "row"?"#,
        ),
        ("/tasks/1/after/0", json!("steer"), "tasks.steer.after: This makes a cycle"),
        ("/tasks/1/other_agent", json!("steer"), "tasks.steer.other_agent: A task cannot go to another"),
    ];
    for (pointer, value, expected) in allocations {
        let told = Allocation::read(&with(boat(), pointer, value).to_string()).unwrap_err().to_string();
        assert!(told.contains(expected), "{told}");
    }
}

#[test]
fn facts_that_are_spelt_nearly_alike_are_named() {
    let slips = [
        ("/goal/0", "Tea", r#""Tea" and "tea""#),
        ("/init/1", "asleep ", r#""asleep" and "asleep ""#),
        ("/actions/3/pre/0", "\u{a0}HOT", r#""hot" and "\u{a0}HOT""#),
    ];
    for (pointer, fact, pair) in slips {
        let told = Planning::read(&with(tea(), pointer, json!(fact)).to_string()).err().unwrap();
        assert_eq!(told.0.len(), 1, "{told}");
        assert!(
            told.to_string().contains(&format!("{pair} differ only in letter case or in spaces")),
            "{told}"
        );
    }
}

/// A sixtieth of the default's steps, with all its tries.
const SOME_STEPS: Budget = Budget::new(2_000_000, 100_000_000);

#[test]
fn steps_bound_the_memory_of_a_search_for_a_plan() {
    for count in [40, 2000] {
        let facts = Vec::from_iter((0..count).map(|number| format!("f{number}")));
        // The goal needs both of two facts that undo each other, so the search tries every set of the rest.
        let mut actions =
            Vec::from_iter(facts.iter().map(|fact| json!({"name": fact, "cost": 1, "add": fact})));
        actions
            .extend([("a", "b"), ("b", "a")].map(|(a, b)| json!({"name": a, "cost": 1, "add": a, "del": b})));
        actions.push(json!({"name": "win", "cost": 1, "pre": ([&facts[..], &["a".into(), "b".into()]].concat()), "add": "won"}));
        let problem = planning(&json!({"goal": "won", "actions": actions}));
        let heap = measure(|| assert_eq!(problem.solve(SOME_STEPS).answer.outcome, Ending::OutOfBudget));
        assert!(heap.bytes_max < SOME_STEPS.steps / 4, "{count} facts: {heap:?}");
    }
}

#[test]
fn steps_bound_the_tries_and_the_memory_of_a_large_allocation() {
    let task = |task: usize| {
        let opportunity = Vec::from_iter((0..400).map(|agent| 0.5 + f32::from(agent % 100 == task) / 2.0));
        // Every five in a row need different agents, which no team of four can give.
        let rivals = Vec::from_iter((task.saturating_sub(4)..task).map(|other| format!("t{other}")));
        let rivals = if task > 90 { rivals } else { Vec::new() };
        json!({"name": format!("t{task}"), "other_agent": rivals, "ability": vec![1; 400], "opportunity": opportunity})
    };
    let problem = allocation(&json!({
        "agents": Vec::from_iter((0..400).map(|agent| format!("A{agent}"))),
        "team_size": 4, "t_norm": "product", "min_score": 0, "tasks": Vec::from_iter((0..100).map(task)),
    }));
    for search in [Search::Published, Search::Best] {
        let heap =
            measure(|| assert_ne!(problem.worksheet(search, SOME_STEPS).answer.outcome, Ending::Found));
        assert!(heap.bytes_max < 10_000_000 && heap.count_total < 1_000_000, "{search:?}: {heap:?}");
    }
}
