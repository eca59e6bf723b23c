//! Whatever is accepted plays within its counted work and its memory, and the rest is refused by its keys.
//!
//! `HEAVY=0..300` plays those recipes for ten seconds each, in place of the first few for a moment.

use allocation_counter::measure;
use regroup_ai::Tick;
use regroup_catalog::CATALOG;
use regroup_engine::command::Command;
use regroup_engine::event::EventKind;
use regroup_engine::run::Run;
use regroup_engine::scenario::Change;

use crate::heavy::{CASES, Ground, PLAIN, Recipe, Shape};

/// A step is about a nanosecond.
const STEPS_A_TICK: u64 = 130_000_000;
/// A second count, which no part of the game keeps for itself.
const ALLOCATIONS_A_TICK: u64 = 1_000_000;
const BYTES: u64 = 1_000_000_000;

fn start(recipe: Recipe) -> Run {
    Run::new(CATALOG.read(&recipe.text()).unwrap_or_else(|all| panic!("{recipe:?}\n{all}")), None)
}

#[track_caller]
fn play_within_bounds(run: &mut Run, ticks: Tick, label: &str) {
    let mut held = 0;
    for _ in 0..ticks {
        let (before, heap) = (run.work(), measure(|| run.step()));
        let (steps, tick) = (run.work() - before, run.tick());
        assert!(steps < STEPS_A_TICK, "{label}: {steps} steps in tick {tick}");
        assert!(heap.count_total < ALLOCATIONS_A_TICK, "{label}: {heap:?} in tick {tick}");
        assert!(
            held + (heap.bytes_max as i64) < BYTES as i64,
            "{label}: {held} bytes and {heap:?} in tick {tick}"
        );
        held += heap.bytes_current;
    }
}

fn plans_started(run: &Run) -> Vec<&str> {
    let started = run.events().iter().filter_map(|event| match &event.what {
        EventKind::PlanStarted { plan, .. } => Some(plan.as_str()),
        _ => None,
    });
    started.collect()
}

#[test]
fn each_heavy_case_stays_within_bounds() {
    for (label, recipe) in CASES {
        play_within_bounds(&mut start(recipe), 14, label);
    }
}

#[test]
fn messages_that_pile_up_stay_within_bounds_until_they_arrive() {
    let recipe = Recipe { agents: 400, prizes: 300, heartbeat: 0.03, delay: 10.0, ..PLAIN };
    play_within_bounds(&mut start(recipe), 330, "a full channel");
}

#[test]
fn a_team_whose_messages_take_turns_keeps_contact_and_knows_what_has_worked() {
    let crowd = Recipe { ground: Ground::Museum, agents: 300, coordination: "contract-net", ..PLAIN };
    let throng = Recipe { agents: 1994, coordination: "ara", ..crowd };
    for (recipe, ticks, has_time_to_steal) in [(throng, 200, false), (crowd, 1000, true)] {
        let mut run = start(recipe);
        play_within_bounds(&mut run, ticks, recipe.coordination);
        let has = |test: fn(&EventKind) -> bool| run.events().iter().any(|event| test(&event.what));
        assert!(!has(|what| matches!(what, EventKind::ContactLost { .. })), "{recipe:?}");
        assert!(!serde_json::to_string(run.events()).unwrap().contains("goal_unmet"), "{recipe:?}");
        assert!(!has_time_to_steal || has(|what| matches!(what, EventKind::PlanDone { .. })), "{recipe:?}");
    }
}

#[test]
fn one_rule_cannot_take_a_whole_tick_and_one_that_names_an_agent_is_no_reason_to_refuse() {
    let text = Recipe { ground: Ground::Museum, agents: 1990, coordination: "solo", ..PLAIN }.text();
    let with_conditions = |count: usize| {
        let when = [vec!["not carrying"; count - 1], vec!["down"]].concat();
        CATALOG.read(&format!(
            "{text}\nscript.s = {{ each = 'anyone', agent = 'Gus', do = 'stun', when = {when:?} }}"
        ))
    };
    play_within_bounds(&mut Run::new(with_conditions(20).unwrap(), None), 3, "script");
    assert!(with_conditions(21).unwrap_err().to_string().contains("script.s.when"));

    let text = "based_on = 'flags@1'\nteams.red.coordination = 'ara'\nagents.green-cone.count = 1900\n\
                flags = { flags_per_base = 500, flags_to_win = 600 }\n\
                transitions.t = { each = 'EACH', when = ['after 5'], who = 'it', toward = 'team red', gains = 'teammate' }";
    for (each, is_accepted) in [("agent red-cone", true), ("team blue", true), ("team green", false)] {
        assert_eq!(CATALOG.read(&text.replace("EACH", each)).is_ok(), is_accepted, "{each}");
    }
}

#[test]
fn drawn_recipes_stay_within_bounds_or_are_refused() {
    let (seeds, ticks) = std::env::var("HEAVY").map_or(("0..12".to_owned(), 14), |seeds| (seeds, 300));
    let (first, end) = seeds.split_once("..").expect("HEAVY is FIRST..END");
    let mut played = 0;
    for recipe in (first.parse().unwrap()..end.parse().unwrap()).map(Recipe::drawn) {
        match CATALOG.read(&recipe.text()) {
            Ok(document) => {
                play_within_bounds(&mut Run::new(document, None), ticks, &format!("{recipe:?}"));
                played += 1;
            }
            Err(problems) => {
                assert!(problems.to_string().contains("too large together"), "{recipe:?}\n{problems}")
            }
        }
    }
    assert!(played > 0);
}

#[test]
fn a_long_search_is_spread_over_ticks_and_comes_to_the_skeleton_that_works() {
    for coordination in ["ara", "fixed", "contract-net"] {
        for search in ["published", "best"] {
            let mut run =
                start(Recipe { agents: 70, skeletons: 8, tasks: 40, coordination, search, ..PLAIN });
            play_within_bounds(&mut run, 75, coordination);
            let started = plans_started(&run);
            assert!(
                started.first().is_some_and(|plan| !plan.contains(char::is_numeric)),
                "{coordination}, {search}"
            );
        }
    }
}

#[test]
fn a_plan_of_64_tasks_starts_among_a_thousand_agents() {
    for (search, shape) in [("published", Shape::Chain), ("best", Shape::Crowd)] {
        let mut run = start(Recipe {
            ground: Ground::WideArena,
            agents: 1000,
            skeletons: 1,
            tasks: 64,
            shape,
            search,
            ..PLAIN
        });
        play_within_bounds(&mut run, 60, search);
        assert_eq!(plans_started(&run), ["p0"], "{search}");
    }
}

#[test]
fn what_is_spread_over_ticks_plays_the_same_after_a_rewind_and_a_look() {
    let recipe = Recipe { ground: Ground::Maze, agents: 60, prizes: 40, rules: 6, is_frantic: true, ..PLAIN };
    let (mut plain, mut rewound) = (start(recipe), start(recipe));
    plain.seek(45);
    for tick in [40, 5, 45] {
        rewound.seek(tick);
        rewound.coordinators();
    }
    assert_eq!(
        (plain.hash(), plain.work(), plain.events()),
        (rewound.hash(), rewound.work(), rewound.events())
    );
}

#[test]
fn transitions_that_take_turns_all_come_and_go() {
    let rule = |n: usize| {
        let when = "['not after 2']";
        format!(
            "transitions.t{n} = {{ each = 'anyone', when = {when}, who = 'it', toward = 'its team', gains = 'r{}' }}\n",
            n % 20
        )
    };
    let text = Recipe { agents: 1000, coordination: "solo", ground: Ground::WideArena, ..PLAIN }.text();
    let mut run =
        Run::new(CATALOG.read(&format!("{text}\n{}", String::from_iter((0..64).map(rule)))).unwrap(), None);
    play_within_bounds(&mut run, 90, "transitions");
    let count = |test: fn(&EventKind) -> bool| run.events().iter().filter(|event| test(&event.what)).count();
    let gained = count(|what| matches!(what, EventKind::RoleGained { role, .. } if role.starts_with('r')));
    let lost = count(|what| matches!(what, EventKind::RoleLost { role, .. } if role.starts_with('r')));
    assert_eq!(
        [gained, lost, count(|what| matches!(what, EventKind::RuleCutOff { .. }))],
        [20 * 1012, 20 * 1012, 0]
    );
}

#[test]
fn what_is_too_large_together_is_refused_by_its_keys_even_as_a_live_edit() {
    let pile_up = Recipe { agents: 1980, prizes: 1000, heartbeat: 0.03, delay: 10.0, ..PLAIN };
    let cases = [
        (pile_up, "teams.red.heartbeat, teams.red.message_delay, flags.flags_per_base"),
        (Recipe { heartbeat: 0.25, delay: 0.1, ..pile_up }, "teams.red.coordination, flags.flags_per_base"),
        (Recipe { agents: 300, prizes: 3, coordination: "contract-net", ..pile_up }, "reports on their way"),
    ];
    for (recipe, keys) in cases {
        let told = CATALOG.read(&recipe.text()).unwrap_err().to_string();
        assert!(told.contains("too large together: the count of agents") && told.contains(keys), "{told}");

        let mut run = start(Recipe { coordination: "solo", ..recipe });
        let edit = Change::set("teams.red.coordination", recipe.coordination).unwrap();
        assert!(run.command(Command::Edit(vec![edit])).unwrap_err().to_string().contains(keys));
    }

    let plates = Vec::from_iter((0..200).map(|n| format!("p{n}")));
    let text = format!(
        "based_on = 'hunt@1'\n{}hunt.doors.plate-door.plates = {plates:?}\n\
         plans.hold-the-plate.tasks.again = {{ do = 'stand-on', target = 'plate' }}",
        String::from_iter(plates.iter().map(|name| format!("hunt.plates.{name}.at = [25, 4]\n")))
    );
    let told = CATALOG.read(&text).unwrap_err().to_string();
    assert!(
        told.contains("plans.hold-the-plate.tasks") && told.contains("hunt.doors.plate-door.plates"),
        "{told}"
    );
}

#[test]
fn the_largest_presets_are_accepted_with_every_team_coordinated_in_any_way() {
    for preset in ["flags-horde", "hunt-gang", "flags-truce"].map(|id| CATALOG.preset(id).unwrap()) {
        for way in ["ara", "contract-net"] {
            let teams = preset.scenario().teams.keys();
            let changes = Vec::from_iter(
                teams.map(|team| Change::set(&format!("teams.{team}.coordination"), way).unwrap()),
            );
            preset.edited(&changes).unwrap();
        }
    }
}

#[test]
fn a_game_ends_when_its_log_is_full() {
    let rules = |group: usize| {
        let roles = Vec::from_iter((5 * group..5 * group + 5).map(|n| format!("r{n}")));
        let change = format!("each = 'anyone', who = 'it', toward = 'its team', gains = {roles:?}");
        format!(
            "transitions.first{group} = {{ when = ['not after 0.3'], {change} }}\n\
             transitions.again{group} = {{ on = 'loses {}', for = 0.5, {change} }}\n",
            roles[0]
        )
    };
    let text = Recipe { agents: 1000, coordination: "solo", ground: Ground::WideArena, ..PLAIN }.text();
    let mut run =
        Run::new(CATALOG.read(&format!("{text}\n{}", String::from_iter((0..4).map(rules)))).unwrap(), None);
    let heap = measure(|| run.finish());
    assert!(run.tick() < 1000 && heap.bytes_max < BYTES, "{heap:?} by tick {}", run.tick());
    let [.., last_but_one, _] = run.events() else { panic!("no events") };
    assert_eq!(last_but_one.what, EventKind::RecordFull);
}
