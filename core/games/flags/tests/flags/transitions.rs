//! Rules that change roles in Capture the Flag, and the two presets that are made of them.

use regroup_engine::command::Command;
use regroup_engine::event::{Cause, EventKind};
use regroup_flags::event::FlagsEvent;

use crate::{ARA, Game, RED, own_seed};

impl Game {
    /// Who has gained a role by a rule, and toward whom.
    fn gains_by(&self, wanted: &str) -> Vec<(&str, &str, &str)> {
        let gains = self.0.events().iter().filter_map(|event| match &event.what {
            EventKind::RoleGained { who, role, toward, cause: Cause::Rule { rule, .. } }
                if rule == wanted =>
            {
                Some((who.as_str(), role.as_str(), toward.as_str()))
            }
            _ => None,
        });
        gains.collect()
    }

    fn hits(&self) -> usize {
        self.0
            .events()
            .iter()
            .filter(|event| matches!(event.what.of(), Some(FlagsEvent::Hurt { .. })))
            .count()
    }
}

fn after(seconds: u32, preset: &str, seed: u32, edits: &[&str]) -> Game {
    let mut game = Game::preset(preset, seed, edits);
    game.play(seconds);
    game
}

#[test]
fn each_preset_makes_its_point_in_twenty_seconds_on_most_seeds() {
    for (preset, rule) in [("flags-friendly-fire", "turncoat"), ("flags-truce", "truce")] {
        let shows = |&seed: &u32| !after(20, preset, seed, &[]).gains_by(rule).is_empty();
        let seeds: Vec<u32> = (1..=10).filter(shows).collect();
        assert!(seeds.len() >= 8 && shows(&own_seed(preset)), "{preset}: {seeds:?}");
    }
}

/// Red's sphere stands in the line of its cone's fire.
fn crossfire(edits: &[&str]) -> Game {
    let scene = [
        "types.cone.actions.walk",
        "types.sphere.actions.walk",
        "flags.starts.red-cone = [0, -4]",
        "flags.starts.red-sphere = [0, 0]",
        "flags.starts.blue-sphere = [0, 9]",
        "agents.green-cone",
        "agents.blue-cone",
        "teams.red.coordination = solo",
    ];
    Game::preset("flags-friendly-fire", 1, &[&scene, edits].concat())
}

#[test]
fn a_teammate_who_is_hit_turns_on_its_team_for_a_while() {
    let alone = ["agents.red-cube", "agents.green-sphere", "flags.bullet_damage = 1"];
    let mut game = crossfire(&alone);
    game.until_told(1, "red-cone hit red-sphere (rule turncoat)");
    assert_eq!(
        game.gains_by("turncoat"),
        [("red", "opposing", "red-sphere"), ("red-sphere", "opposing", "red")]
    );
    assert_eq!(game.times_told("red-sphere loses the role opposing toward blue"), 1);
    game.until(1, |game| game.health("red-cone") < 1.0);
    game.until_told(11, "the time of the rule turncoat is up");

    for off in ["flags.friendly_fire = false", "transitions.turncoat"] {
        let mut game = crossfire(&[&alone[..], &[off]].concat());
        game.play(3);
        assert_eq!((game.health("red-cone"), game.gains_by("turncoat")), (1.0, vec![]), "{off}");
    }
}

#[test]
fn a_person_turns_by_the_same_rule() {
    crossfire(&["agents.red-cube", "player = red-sphere"])
        .until_told(1, "red-cone hit red-sphere (rule turncoat)");
}

#[test]
fn a_coordinated_team_repairs_its_plan_when_a_member_turns() {
    let game = after(20, "flags-friendly-fire", own_seed("flags-friendly-fire"), &[]);
    let is_repair =
        |what: &EventKind| matches!(what, EventKind::Reconfigured { cause: Cause::Left { .. }, .. });
    assert!(game.0.events().iter().any(|event| is_repair(&event.what)), "{:#?}", game.log());
}

#[test]
fn ordinary_hits_are_events_only_for_a_rule_and_never_lines() {
    assert_eq!(after(8, "flags", 1, &[]).hits(), 0);
    let game = after(8, "flags-friendly-fire", 1, &["flags.friendly_fire = false"]);
    assert!(game.hits() > 0 && game.times_told(" hits ") == 0);
}

#[test]
fn the_losers_make_a_truce_and_the_one_who_gets_ahead_breaks_it() {
    let mut game = Game::preset("flags-truce", own_seed("flags-truce"), &[]);
    game.until_told(20, "is ahead (rule truce)");
    let scores = game.scores();
    let leader = ["red", "green", "blue"][(0..3).max_by_key(|&team| scores[team]).unwrap()];
    let truce = game.gains_by("truce");
    assert!(
        truce.len() == 2
            && truce
                .iter()
                .all(|&(who, role, toward)| role == "teammate" && who != leader && toward != leader)
    );
    game.until_told(20, "is ahead (rule truce-broken)");
    assert!(game.gains_by("truce-broken").iter().all(|&(who, role, _)| role == "opposing" && who != leader));

    assert_eq!(after(40, "flags-truce", 1, &["transitions.truce"]).times_told("(rule"), 0);
    assert_eq!(after(40, "flags-truce", 1, &["transitions.truce-broken"]).times_told("gain opposing"), 0);
}

#[test]
fn a_truce_lends_a_coordinator_the_member_that_it_needs() {
    let truce = "transitions.truce = { when = ['after 2'], who = 'team red', toward = 'team blue', loses = 'opposing', gains = 'teammate', both_ways = true }";
    let edits = [ARA, truce, "plans.lone-run", "plans.pair-run", "relations.red.blue = none"];
    let mut game = Game::with(&["red-sphere", "blue-cube"], 1, &edits);
    game.play(1);
    assert_eq!(game.plans(), [""; 0]);
    game.until(10, |game| !game.plans().is_empty());
    assert!(game.plans()[0].starts_with("started escorted-run") && game.plans()[0].contains("blue-cube"));
}

#[test]
fn a_transition_can_ask_for_every_state() {
    let states = regroup_flags::FLAGS.lexicon().states;
    let rule = |state| {
        format!(
            "transitions.{state} = {{ each = 'team red', when = ['{state}'], who = 'it', gains = 'is-{state}', toward = 'team providers' }}"
        )
    };
    let rules =
        states.iter().flat_map(|state| [rule(state.name), format!("roles.is-{}.goals = []", state.name)]);
    let rules: Vec<String> = rules.collect();
    let edits: Vec<&str> = rules.iter().map(String::as_str).chain([ARA, "flags.bullet_damage = 0"]).collect();
    let mut game = Game::with(
        &[&RED[..], &["blue-cone"]].concat(),
        1,
        &[&edits[..], &["relations.blue.green = none"]].concat(),
    );
    let held = |game: &Game| -> Vec<&str> {
        states.iter().map(|state| state.name).filter(|state| !game.gains_by(state).is_empty()).collect()
    };
    game.play(1);
    assert_eq!(held(&game), ["ours", "committed"]);
    game.until_told(10, "blue-cone takes a flag from red");
    game.play(1);
    game.send(Command::Stun("blue-cone".to_owned()));
    game.until(30, |game| held(game).len() == states.len() - 1);
    game.send(Command::Stun("red-cube".to_owned()));
    assert_eq!(held(&game).len(), states.len());
}
