//! Changes to a document: before a run, during one, and undone.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use regroup_catalog::CATALOG;
use regroup_engine::command::Command;
use regroup_engine::document::Document;
use regroup_engine::limits;
use regroup_engine::run::Run;
use regroup_engine::scenario::Change;
use regroup_engine::schema::{Names, Offer};

const PLAN: &str = r#"{ for = "steal", team_size = 1, tasks = { grab = { do = "take", target = "treasure" }, leave = { do = "leave", target = "room", after = ["grab"] } } }"#;

fn set(key: &str, value: &str) -> Change {
    Change::set(key, value).unwrap()
}

fn remove(key: &str) -> Change {
    Change::remove(key).unwrap()
}

fn hunt() -> Document {
    CATALOG.preset("hunt@1").unwrap()
}

#[test]
fn a_value_is_toml_or_else_a_bare_string() {
    for (value, title) in [
        ("Two ways in", "Two ways in"),
        ("\"7\"", "7"),
        ("2024", "2024"),
        ("a = b # c", "a = b # c"),
        ("", ""),
    ] {
        assert_eq!(hunt().edited(&[set("title", value)]).unwrap().scenario().title, title);
    }
    let edited = hunt().edited(&[set("teams.crew.message_loss", "1"), set("teams.crew.colour", "#112233")]);
    let crew = edited.unwrap().scenario().teams["crew"].clone();
    assert_eq!((crew.message_loss, &*crew.colour), (1.0, "#112233"));
}

#[test]
fn the_library_reads_the_plans_and_roles_that_are_exported() {
    for preset in CATALOG.revisions() {
        let document = CATALOG.preset(preset.id).unwrap();
        let read = |text: &str| toml::from_str::<regroup_ai::Playbook>(text).unwrap();
        let playbook = read(&document.playbook());
        assert_eq!(playbook, read(document.text()), "{}", preset.id);
        assert_eq!(playbook.plans().len(), document.scenario().plans.len(), "{}", preset.id);
    }
}

#[test]
fn a_run_holds_only_so_many_edits() {
    let text = "format = 1\ngame = 'flags'\nteams.a = {}\nrelations.a = {}\ntypes = {}\nagents = {}\nflags.bases = ['a']";
    let mut run = Run::new(CATALOG.read(text).unwrap(), None);
    let mut retitle = || run.command(Command::Edit(vec![set("title", "x")]));
    (0..limits::EDITS).for_each(|_| retitle().unwrap());
    assert!(retitle().unwrap_err().to_string().contains("500 edits"));
}

#[test]
fn keys_take_quotes_and_any_script() {
    assert_eq!(set("plans.\"a.b\".team_size", "1").path, ["plans", "a.b", "team_size"]);
    assert_eq!(set("plans.plan żółty.team_size", "1").path, ["plans", "plan żółty", "team_size"]);
    assert!(Change::remove("plans..x").is_err() && Change::remove("").is_err());
}

#[test]
fn a_new_plan_gets_a_header_and_a_line_a_task() {
    let extra = set("plans.mine.tasks.extra", "{do='take',target='key'}");
    let edited =
        hunt().edited(&[set("plans.mine", PLAN), extra, set("plans.mine.tasks.extra.after", "['grab']")]);
    let expected = r#"
[plans.mine]
for = "steal"
team_size = 1
tasks.grab = { do = "take", target = "treasure" }
tasks.leave = { do = "leave", target = "room", after = ["grab"] }
tasks.extra = { do = "take", target = "key", after = ["grab"] }
"#;
    let edited = edited.unwrap();
    assert!(edited.text().contains(expected), "{}", edited.text());
}

#[test]
fn an_edit_changes_nothing_but_its_value() {
    let before = CATALOG.read("based_on = \"hunt@1\"\n# Why\ntime_limit  = 77 # seconds\n").unwrap();
    let after = before.edited(&[set("time_limit", "88")]).unwrap();
    assert!(after.text().contains("# Why\ntime_limit  = 88 # seconds\n"));
    assert_eq!(after.text(), before.text().replace("= 77 #", "= 88 #"));
}

#[test]
fn a_table_outlives_its_last_key() {
    let before = CATALOG.read("based_on = \"hunt@1\"\nroles.fan.goals = [] # none yet").unwrap();
    let after = before.edited(&[remove("roles.fan.goals")]).unwrap();
    assert!(CATALOG.read(after.text()).unwrap().scenario().roles.contains_key("fan"));
}

#[test]
fn a_problem_names_the_key_and_no_line() {
    let problems = hunt().edited(&[set("teams.crew.serch", "best")]).unwrap_err();
    assert_eq!(
        problems.to_string(),
        "teams.crew.serch: There is no key called \"serch\" here. Did you mean \"search\"?"
    );
    for change in [
        remove("plans.nothing"),
        set("title.x", "1"),
        set("based_on", "flags"),
        set(&["a"; 9999].join("."), "1"),
    ] {
        assert!(hunt().edited(&[change]).is_err());
    }
    assert!(hunt().edited(&[remove("teams.guard.cool_down")]).is_ok());
}

#[test]
fn changes_are_judged_together() {
    let planned = hunt().edited(&[set("plans.mine", PLAN)]).unwrap();
    let grab = remove("plans.mine.tasks.grab");
    assert!(planned.edited(std::slice::from_ref(&grab)).unwrap_err().to_string().contains("\"grab\""));
    assert!(planned.edited(&[grab, remove("plans.mine.tasks.leave.after")]).is_ok());
}

#[test]
fn some_changes_need_a_restart() {
    let cases = [
        ("hunt", set("seed", "12345")),
        ("hunt", set("game", "flags")),
        ("hunt", set("hunt.map", "###")),
        ("hunt", remove("player")),
        ("hunt", remove("teams.guard")),
        ("flags", set("flags.side", "30")),
        ("hunt", set("teams.rivals", "{}")),
        ("hunt", set("agents.late", "{ team = 'crew', type = 'robber' }")),
    ];
    for (preset, change) in cases {
        let mut run = Run::new(CATALOG.preset(preset).unwrap(), None);
        let problems = run.command(Command::Edit(vec![change.clone()])).expect_err(&change.key());
        assert!(problems.to_string().contains("needs a restart"), "{problems}");
        assert!(run.recording().commands.is_empty());
    }
}

#[test]
fn an_agent_can_leave_a_running_game_and_come_back() {
    for preset in ["hunt", "flags"] {
        let start = CATALOG.preset(preset).unwrap();
        let scenario = start.scenario();
        let mut run = Run::new(start.clone(), None);
        for name in scenario.agents.keys() {
            let removal = vec![Change { path: vec!["agents".to_owned(), name.clone()], value: None }];
            let undo = run.document().inverse(&removal);
            if let Err(problems) = run.command(Command::Edit(removal)) {
                assert_eq!(scenario.player.as_ref(), Some(name), "{problems}");
                assert!(problems.to_string().starts_with("player: There is no agent"), "{problems}");
                continue;
            }
            run.seek(run.tick() + 5);
            run.command(Command::Edit(undo)).unwrap();
            assert_eq!(run.document().scenario(), scenario);
        }
    }
}

#[test]
fn differences_lead_from_any_preset_to_any_other() {
    let documents: Vec<_> = CATALOG.presets().map(|preset| CATALOG.preset(preset.id).unwrap()).collect();
    for (from, to) in documents.iter().flat_map(|from| documents.iter().map(move |to| (from, to))) {
        assert_eq!(from.edited(&to.differences(from)).unwrap().scenario(), to.scenario());
    }
}

#[test]
fn a_typed_text_becomes_an_edit_and_keeps_its_comments() {
    let start = hunt();
    let typed = start.text().replace("min_score = 0.35", "min_score = 0.5 # stricter");
    // Meanwhile the same key and another are changed in an editor.
    let now = start.edited(&[set("teams.crew.min_score", "0.1"), set("teams.crew.search", "best")]).unwrap();
    let rewrite = now.rewritten(&typed, start.text(), &start).unwrap();
    assert_eq!(
        (&rewrite.changes[..], rewrite.needs_restart.0.len()),
        (&[set("teams.crew.min_score", "0.5")][..], 0)
    );

    let later = now.edited(&[set("teams.crew.min_score", "0.6")]).unwrap();
    let written = later.written_like(&CATALOG.read(&rewrite.text).unwrap());
    assert_eq!(written.scenario(), later.scenario());
    assert!(written.text().contains("min_score = 0.6 # stricter"), "{}", written.text());
}

#[test]
fn a_typed_text_says_where_it_needs_a_restart() {
    let start = hunt();
    let rewrite = start.rewritten("based_on = \"hunt@1\"\nseed = 9", start.text(), &start).unwrap();
    assert_eq!(rewrite.needs_restart.to_string(), "2:8: seed: Changing this needs a restart.");
}

/// Whatever a list offers for one of a rule's keys, the reader takes.
#[test]
fn every_word_on_offer_can_be_written() {
    let transition = r#"{ on = "falls", who = "it", gains = "vip", toward = "team guard" }"#;
    let document = hunt().edited(&[set("transitions.t", transition)]).unwrap();
    let keys = [
        (Names::WhichAgents, "transitions.t.other", false),
        (Names::Occasion, "transitions.t.on", false),
        (Names::Whom, "transitions.t.toward", false),
        (Names::Who, "options.treasure.each", false),
        (Names::Condition, "options.treasure.when", true),
        (Names::TeamGoal, "filters.much-better.goals", true),
        (Names::Goal, "types.robber.goals", true),
        (Names::Role, "relations.crew.guard", false),
    ];
    for (names, key, is_list) in keys {
        let offers = regroup_editor::all_offers(names, &document, &remove(key).path);
        assert!(offers.len() > 2, "{key}");
        for Offer { name, .. } in offers {
            let value = if is_list { format!("[{name:?}]") } else { name };
            document.edited(&[set(key, &value)]).unwrap();
        }
    }
}

fn any_change() -> impl Strategy<Value = Change> {
    let keys = vec![
        "title",
        "plans",
        "plans.mine",
        "plans.mine.tasks",
        "plans.mine.tasks.grab.after",
        "plans.mine.team_size",
        "plans.mine.tasks.leave",
        "relations",
        "relations.crew",
        "relations.guard.crew",
        "roles.fan",
        "roles.fan.goals",
        "selector",
        "selector.worth.steal",
        "teams.crew",
        "teams.crew.silence",
    ];
    let values =
        vec![PLAN, "{}", "[]", "2", "none", "a\n\"b\"", "{ goals = [] }", "{ crew = { guard = 'none' } }"];
    let change =
        |(key, value): (&str, Option<&str>)| value.map_or_else(|| remove(key), |value| set(key, value));
    (select(keys), prop::option::of(select(values))).prop_map(change)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn text_follows_every_edit_and_undo_reverses_it(changes in prop::collection::vec(any_change(), 30)) {
        let mut document = hunt().edited(&[set("plans.mine", PLAN)]).unwrap();
        for change in changes.chunks(1) {
            let Ok(edited) = document.edited(change) else { continue };
            let (reread, undone) = (CATALOG.read(edited.text())?, edited.edited(&document.inverse(change))?);
            prop_assert_eq!(reread.scenario(), edited.scenario());
            prop_assert_eq!(undone.scenario(), document.scenario());
            document = edited;
        }
    }
}
