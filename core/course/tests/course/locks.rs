use regroup_course::Lesson;
use regroup_course::lesson::Unlocked;

use crate::{FIX, SOLUTION, changes, example};

const UNLOCKED: &str = "may_change = [";

/// Empty if the changes are allowed.
fn refusal(lesson: &Lesson, all: &[&str]) -> String {
    lesson.attempt(FIX, &changes(all)).err().map(|problems| problems.to_string()).unwrap_or_default()
}

#[test]
fn a_locked_key_is_refused_however_it_is_reached() {
    let lesson = example(&[]);
    for (change, key) in [
        ("time_limit=99", "time_limit"),
        ("agents.Rae", "agents.Rae"),
        ("agents.Eve={ team = 'crew', type = 'robber' }", "agents.Eve"),
        ("hunt.doors", "hunt.doors.vault-door"),
        ("teams.crew.search", "teams.crew.search"),
        ("player=Kit", "player"),
        ("script.cheat={ each = 'agent Kit', agent = 'Rae', do = 'stun' }", "script.cheat"),
    ] {
        assert_eq!(refusal(&lesson, &[SOLUTION, change]), format!("{key}: This is locked in this step."));
    }
    assert!(
        refusal(&lesson, &["teams.crew={ coordination = 'ara' }"])
            .contains("teams.crew.search: This is locked")
    );
    assert!(lesson.attempt(0, &changes(&[SOLUTION])).is_err(), "a step without goals unlocks nothing");
}

#[test]
fn what_changes_no_game_is_not_locked() {
    let same = [
        "title=Mine",
        "seed=9",
        "teams.crew.heartbeat=0.25",
        "time_limit=25.0",
        "relations.crew.crew=['teammate']",
    ];
    assert_eq!(refusal(&example(&[]), &same), "");
}

#[test]
fn a_key_covers_all_below_it_and_a_star_any_name() {
    let lesson = example(&[(UNLOCKED, "may_change = ['plans.*.team_size', 'agents.Kit', ")]);
    assert_eq!(refusal(&lesson, &["plans.key-and-door.team_size=3", "agents.Kit.skills.walk=0.5"]), "");
    assert!(refusal(&lesson, &["plans.key-and-door.preference=9"]).contains("locked"));
    assert!(refusal(&lesson, &["plans.key-and-door"]).contains("locked"));
}

#[test]
fn a_teams_own_tactics_stay_locked_unless_a_key_names_them() {
    let tactics = ["teams.crew.selector.margin=3", "teams.crew.goals.robber=['steal']"];
    for key in ["teams", "teams.crew", "teams.*.*"] {
        let lesson = example(&[(UNLOCKED, &format!("may_change = ['{key}', "))]);
        assert_eq!(refusal(&lesson, &["teams.crew.min_score=0.1"]), "");
        tactics
            .iter()
            .for_each(|edit| assert!(refusal(&lesson, &[edit]).contains("locked"), "{key}: {edit}"));
    }
    let lesson = example(&[(UNLOCKED, "may_change = ['teams.crew.selector', 'teams.*.goals', ")]);
    assert_eq!(refusal(&lesson, &tactics), "");
}

#[test]
fn bounds_and_the_count_of_changes_hold() {
    let lesson = example(&[]);
    assert_eq!(refusal(&lesson, &[SOLUTION, "teams.crew.silence=1"]), "");
    assert_eq!(
        refusal(&lesson, &["teams.crew.silence=0.9"]),
        "teams.crew.silence: In this step it must be at least 1."
    );

    let lesson = example(&[(UNLOCKED, "most_changes = 1\nmay_change = [")]);
    assert_eq!(refusal(&lesson, &[SOLUTION]), "");
    assert_eq!(
        refusal(&lesson, &[SOLUTION, "teams.crew.silence=3"]),
        "2 values are changed, and this step allows 1."
    );

    let bound = "bounds.'teams.crew.repairs' = { has = 'replan', lacks = 'assist' }\nmay_change = ['teams', ";
    let lesson = example(&[(UNLOCKED, bound)]);
    assert_eq!(refusal(&lesson, &["teams.crew.repairs=['replan', 'postpone']"]), "");
    assert!(refusal(&lesson, &["teams.crew.repairs=['replan', 'assist']"]).contains("without \"assist\""));
    assert!(refusal(&lesson, &["teams.crew.repairs=['postpone']"]).contains("a list with \"replan\""));
}

/// Each as its editor, its key and the words that it is narrowed to.
fn controls(keys: &str) -> Vec<String> {
    let lesson = example(&[(UNLOCKED, &format!("{keys}, "))]);
    let mut all = lesson.locks(FIX).controls(&lesson.start(FIX).unwrap());
    // The example's own.
    all.retain(|own| !["coordination", "silence"].contains(&own.path.last().map_or("", String::as_str)));
    let line = |own: &Unlocked| {
        format!("{:?} {} {}", own.editor, own.path.join("."), own.only.clone().unwrap_or_default().join(","))
    };
    all.iter().map(|own| line(own).trim().to_owned()).collect()
}

#[test]
fn each_unlocked_key_has_one_control() {
    let cases: [(&str, &[&str]); 10] = [
        ("may_change = ['plans.*', 'plans.mine'", &["Skeletons plans"]),
        ("may_change = ['plans.mine', 'plans.mine.tasks'", &["Skeletons plans.mine"]),
        ("may_change = ['plans.key-and-door.team_size'", &["Setting plans.key-and-door.team_size"]),
        ("may_change = ['transitions.new.who', 'script'", &["Rules transitions.new", "Rules script"]),
        ("may_change = ['roles.vip'", &["Roles roles.vip"]),
        ("may_change = ['relations.crew.*', 'relations.Kit.crew'", &["Relations", "SingleAgents"]),
        (
            "may_change = ['types.robber.actions.walk', 'types.robber.actions.revive'",
            &["Setting types.robber.actions walk,revive"],
        ),
        (
            "may_change = ['types.robber.actions.walk', 'types.robber.actions'",
            &["Setting types.robber.actions"],
        ),
        (
            "may_change = ['selector'",
            &[
                "Setting selector.worth",
                "Setting selector.value_weight",
                "Setting selector.distance_weight",
                "Setting selector.margin",
            ],
        ),
        (
            "bounds.'teams.*.t_norm' = 'minimum'\nmay_change = ['teams.crew.t_norm'",
            &["Setting teams.crew.t_norm product,minimum"],
        ),
    ];
    for (keys, expected) in cases {
        assert_eq!(controls(keys), expected, "{keys}");
    }
    let speeds = controls("may_change = ['types.*.speed'");
    assert!(speeds.len() > 1 && speeds.contains(&"Setting types.robber.speed".to_owned()), "{speeds:?}");
}

#[test]
fn a_path_is_unlocked_if_any_of_it_is_and_free_if_all_of_it_is() {
    let lesson = example(&[(UNLOCKED, "may_change = ['plans.*.tasks', 'transitions.police', ")]);
    let access = |step, key: &str| {
        let path = Vec::from_iter(key.split('.').map(str::to_owned));
        (lesson.locks(step).unlocks(&path), lesson.locks(step).frees(&path))
    };
    assert_eq!(access(FIX, "plans.mine"), (true, false));
    assert_eq!(access(FIX, "plans.mine.tasks.*"), (true, true));
    assert_eq!(access(FIX, "plans.mine.for"), (false, false));
    assert_eq!(access(FIX, "transitions.*"), (false, false));
    assert_eq!(access(0, "plans"), (false, false));
}
