//! The library in a game that is not the playground's: the example's.

#[path = "../examples/fire_brigade/town.rs"]
mod town;

use regroup_ai::Playbook;
use regroup_ai::teamwork::{Coordination, Settings};
use town::Town;

const PLAYBOOK: &str = include_str!("../examples/fire_brigade/playbook.toml");

fn town(playbook: &str, settings: &Settings) -> Town {
    Town::new(toml::from_str(playbook).unwrap(), settings).unwrap()
}

fn settings(coordination: Coordination) -> Settings {
    let mut settings = Settings::default();
    settings.coordination = coordination;
    settings
}

fn play(town: &mut Town, ticks: u32) -> String {
    (0..ticks).flat_map(|_| town.step()).map(|line| line + "\n").collect()
}

fn lose_the_sprayer(town: &mut Town) {
    town.overcome(town.at_work_on("spray").expect("somebody is at work on it"));
}

#[track_caller]
fn assert_tells(story: &str, in_order: &[&str]) {
    in_order.iter().fold(story, |rest, words| match rest.split_once(words) {
        Some((_, rest)) => rest,
        None => panic!("{words:?} is missing or out of order in:\n{story}"),
    });
}

#[test]
fn only_a_team_that_repairs_its_plan_recovers_from_a_loss() {
    for (coordination, recovers) in [(Coordination::Ara, true), (Coordination::Fixed, false)] {
        for is_lost in [false, true] {
            let mut town = town(PLAYBOOK, &settings(coordination));
            play(&mut town, 40);
            if is_lost {
                lose_the_sprayer(&mut town);
            }
            let story = play(&mut town, 600);
            assert_eq!(town.is_safe(), recovers || !is_lost, "{coordination:?}\n{story}");
        }
    }
}

#[test]
fn every_decision_comes_with_its_reasons() {
    let mut town = town(PLAYBOOK, &Settings::default());
    let start = [
        "the mill is worth 1.50\n  the bakery is worth 0.60",
        "pump goes to Ben (Ada 0.76, Ben 0.96, Cleo 0.55, Dov 0.88)",
        "spray goes to Ada (Ada 0.94, Ben 0.00, Cleo 0.85, Dov 0.00)",
        "[the mill] Plan hose starts with Ada, Ben.",
    ];
    assert_tells(&play(&mut town, 40), &start);

    lose_the_sprayer(&mut town);
    let repair = [
        "As Ada has been silent for 60 ticks",
        "spray goes to Cleo",
        "Ada is silent, and is left out",
        "Cleo takes spray from Ada",
    ];
    assert_tells(&play(&mut town, 100), &repair);

    lose_the_sprayer(&mut town);
    let fallback = [
        "Plan hose is passed over: nobody is left for spray, as Ada is silent, Cleo is silent.",
        "the team tries the other plans",
        "Plan buckets starts",
        "[the mill] Plan buckets has succeeded.",
    ];
    assert_tells(&play(&mut town, 600), &fallback);
}

#[test]
fn the_playbook_decides_the_plan_and_who_may_do_what() {
    let story = |from, to| play(&mut town(&PLAYBOOK.replace(from, to), &Settings::default()), 40);
    assert_tells(&story("preference = 1", "preference = 3"), &["Plan buckets starts"]);
    assert_tells(&story(r#"["pump", "fill""#, r#"["fill""#), &["Plan hose starts with Ada, Cleo."]);
}

#[test]
fn a_playbook_with_plans_that_could_never_run_names_each() {
    let text = PLAYBOOK.replace(r#"["pump"]"#, r#"["spray"]"#).replace(r#"["fill"]"#, r#"["fil"]"#);
    let error = toml::from_str::<Playbook>(&text).unwrap_err().to_string();
    assert_tells(
        &error,
        &[r#"plan "buckets": `after`"#, r#""fil""#, r#"plan "hose": `after` makes a cycle"#],
    );
}

#[test]
fn roles_give_their_goals_in_the_order_of_the_ranking() {
    let playbook: Playbook = toml::from_str(PLAYBOOK).unwrap();
    let motives = playbook.motives(["spray", "sing", "pump"]);
    let pool = |role| {
        let held = playbook.role(role).into_iter().collect();
        motives.pool(held).map(|(&goal, _)| goal).collect::<Vec<_>>()
    };
    assert_eq!(
        [pool("firefighter"), pool("neighbour"), pool("mayor")],
        [&["spray", "pump"][..], &["pump"], &[]]
    );
}

#[test]
fn a_game_restored_at_every_tick_goes_on_as_if_it_never_was() {
    for coordination in [Coordination::Ara, Coordination::ContractNet] {
        let mut settings = settings(coordination);
        settings.message_loss = 0.2;
        let [mut kept, mut restored] = [(); 2].map(|()| town(PLAYBOOK, &settings));
        let mut story = String::new();
        let mut is_lost = false;
        while !kept.is_safe() {
            assert!(kept.now < 1500, "{story}");
            // One format that describes itself, and one that does not.
            restored = match kept.now % 16 {
                0 => serde_json::from_str(&serde_json::to_string(&restored).unwrap()).unwrap(),
                _ => postcard::from_bytes(&postcard::to_allocvec(&restored).unwrap()).unwrap(),
            };
            if !is_lost && kept.at_work_on("spray").is_some() {
                lose_the_sprayer(&mut kept);
                lose_the_sprayer(&mut restored);
                is_lost = true;
            }
            let lines = play(&mut kept, 1);
            assert_eq!(play(&mut restored, 1), lines);
            story += &lines;
        }
        assert!(is_lost);
        assert_eq!(postcard::to_allocvec(&restored), postcard::to_allocvec(&kept));
    }
}
