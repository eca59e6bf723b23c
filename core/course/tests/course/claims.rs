//! What the lessons' texts say will happen, in the games that a student watches.

use regroup_engine::event::Question;
use regroup_engine::run::{Recording, Run};
use serde_json::{Value, json};

use crate::built_in::lesson;
use crate::changes;

fn game(id: &str, step: &str, all: &[&str]) -> Recording {
    let lesson = lesson(&format!("lesson-{id}@1"));
    lesson.game(lesson.step_named(step).unwrap(), &changes(all)).unwrap()
}

fn finished(game: Recording) -> Run {
    let mut run = Run::replay(game).unwrap();
    run.finish();
    run
}

fn play(id: &str, step: &str, all: &[&str]) -> Run {
    finished(game(id, step, all))
}

/// Those of one kind, each as the values of some fields.
fn events(run: &Run, kind: &str, fields: &[&str]) -> Vec<Value> {
    let all = run.events().iter().map(|event| json!(event)).filter(|event| event["event"] == kind);
    all.map(|event| fields.iter().map(|field| event[field].clone()).collect()).collect()
}

fn winner(run: &Run) -> String {
    run.summary().winner.unwrap_or_default()
}

/// The first value with this key, at any depth.
fn find<'a>(value: &'a Value, key: &str) -> Option<&'a Value> {
    let inner = value
        .as_array()
        .into_iter()
        .flatten()
        .chain(value.as_object().into_iter().flat_map(|own| own.values()));
    value.get(key).or_else(|| inner.into_iter().find_map(|own| find(own, key)))
}

#[test]
fn loners_open_one_door_a_fixed_plan_waits_for_kit_and_the_seat_is_asked() {
    let alone = play("1", "alone", &[]);
    assert_eq!(
        (events(&alone, "door_unlocked", &[]).len(), events(&alone, "treasure_taken", &[]).len()),
        (1, 0)
    );
    let fixed = play("1", "team-up", &["teams.crew.coordination=fixed"]);
    assert!(events(&fixed, "task_assigned", &["task", "agent"]).contains(&json!(["grab", "Kit"])));
    assert_eq!(events(&play("1", "seat", &[]), "dilemma", &[]).len(), 1);
}

#[test]
fn three_get_a_task_and_do_it_and_the_crown_stays_in() {
    let run = play("2", "look", &[]);
    assert_eq!(events(&run, "plan_started", &["members"])[0][0].as_array().unwrap().len(), 3);
    assert_eq!(events(&run, "plan_failed", &["cause"])[0][0]["kind"], "goal_unmet");
    assert_eq!((events(&run, "treasure_taken", &[]).len(), &*winner(&run)), (1, ""));
}

#[test]
fn the_scores_are_those_that_the_lesson_quotes_and_greed_finds_no_team() {
    let figure = |step, agent, task: usize, key| {
        let run = play("3", step, &[]);
        assert!(events(&run, "plan_started", &[]).is_empty());
        let tick = run.events()[0].tick;
        let question =
            Question::Plan { team: "crew".into(), goal: "steal crown".into(), task: None, tick: Some(tick) };
        let answer = json!(regroup_explain::why(&run, &question));
        let row = find(&answer, "rows").unwrap().as_array().unwrap().iter().find(|row| row["agent"] == agent);
        format!("{:.2}", row.unwrap()["cells"][task][key].as_f64().unwrap())
    };
    let scores = [("Kit", 0), ("Kit", 1), ("Ida", 0), ("Ida", 1)]
        .map(|(agent, task)| figure("look", agent, task, "score"));
    assert_eq!(scores, ["0.96", "0.47", "0.83", "0.00"]);
    assert_eq!(
        ["ability", "opportunity", "score"].map(|key| figure("staff", "Kit", 1, key)),
        ["0.60", "0.79", "0.39"]
    );
    assert_eq!(winner(&play("3", "look", &["agents.Kit.skills.stand-on=0.6", "time_limit=20"])), "crew");
}

#[test]
fn a_finished_task_is_given_out_again_and_an_early_new_plan_would_have_been_quicker() {
    let run = play("4", "look", &[]);
    assert_eq!(events(&run, "task_done", &["task", "agent"])[0], json!(["fetch", "Ida"]));
    assert_eq!(
        events(&run, "task_assigned", &["task", "agent"])[4..6],
        [json!(["fetch", "Sam"]), json!(["unlock", "Sam"])]
    );
    let [patient, hasty] = [
        "teams.crew.repairs=['assist', 'reallocate', 'replan']",
        "teams.crew.repairs=['replan', 'reallocate']",
    ]
    .map(|change| play("4", "ladder", &[change]));
    assert!(winner(&hasty) == "crew" && hasty.tick() < patient.tick());
}

#[test]
fn help_is_sent_to_the_unhurt_and_a_fallen_manager_is_replaced() {
    let run = play("5", "look", &[]);
    assert!(events(&run, "stunned", &[]).is_empty() && events(&run, "side_task_started", &[]).len() > 2);
    let run = play("5", "no-centre", &[]);
    let managers = events(&run, "plan_started", &["manager"]);
    assert!(managers[0][0] == "Max" && managers[1][0] != "Max" && winner(&run) == "crew");
}

#[test]
fn puppies_keep_a_cautious_crew_from_a_theft_of_18_seconds() {
    assert_eq!(play("6", "look", &["agents.Bo", "agents.Pip"]).summary().seconds.round(), 18.0);
    let run = play("6", "look", &[]);
    assert!(winner(&run) != "crew" && events(&run, "pursuit_started", &[]).len() > 4);

    let utility = |goal: &str| {
        let mut run = Run::replay(game("6", "tune", &["filters.urgent.gain=10"])).unwrap();
        let offered = (0..450).find_map(|_| {
            run.step();
            run.options("crew")?.options.into_iter().find(|option| option.goal.starts_with(goal))
        });
        offered.unwrap().utility.round()
    };
    assert_eq!(["Steal", "Pursue", "Revive"].map(utility), [3.0, 5.0, 9.0]);
}

#[test]
fn the_puppy_patrols_and_the_prowler_rams() {
    let run = play("7", "look", &[]);
    assert_eq!(events(&run, "attack_dropped", &["agent", "instead"])[0], json!(["Pip", "patrol"]));
    let mut attacks = events(&run, "attack_started", &["agent", "head_on"]);
    attacks.dedup();
    assert_eq!(attacks, [json!(["Sly", true])]);
}

#[test]
fn red_loses_a_short_game_when_the_others_leave_each_other_alone() {
    assert!(play("8", "two-on-one", &[]).tick() * 2 < play("8", "all-against-all", &[]).tick());
    let game = game("8", "two-on-one", &[]);
    assert!((1..=20).all(|seed| winner(&finished(Recording { seed, ..game.clone() })) != "red"));
}

#[test]
fn a_friend_of_all_is_neutral_and_the_police_win() {
    let run = play("9", "provider", &[]);
    assert_eq!(json!(events(&run, "delivered", &["team"])), json!([["blue"], ["green"], ["red"]]));
    assert_eq!(
        json!(events(&run, "allegiance_changed", &["with"])),
        json!([[["blue"]], [["green", "blue"]], [[]]])
    );
    assert_eq!(winner(&play("9", "police", &[])), "blue");
}

#[test]
fn the_guard_beats_the_way_with_the_key() {
    let run = play("challenge", "look", &[]);
    assert_eq!(
        (&events(&run, "plan_started", &["plan"])[0][0], &*winner(&run)),
        (&json!("key-and-door"), "guard")
    );
}
