//! The main findings of docs/results.md, on the first few seeds of each study.

use glam::Vec2;
use regroup_lab::experiment::statistics::Estimate;
use regroup_lab::experiment::{Results, Schedule, studies};

use crate::played;

/// With only these of its variants, and of the values that it sweeps.
fn study(id: &str, seeds: u32, variants: &[&str], values: &[&str]) -> Results {
    let mut study = studies::find(id).unwrap();
    study.seeds.1 = seeds;
    study.variants.retain(|variant| variants.contains(&&*variant.name));
    study.sweeps.iter_mut().for_each(|sweep| sweep.values.retain(|value| values.contains(&&**value)));
    played(Schedule::new(study).unwrap())
}

fn mean(results: &Results, arm: usize, key: &str) -> f64 {
    results.report(key).unwrap().arms[arm].distribution.as_ref().unwrap().mean.value
}

fn difference(results: &Results, arm: usize, key: &str) -> Estimate {
    results.report(key).unwrap().arms[arm].difference.as_ref().unwrap().mean
}

#[test]
fn two_against_one_is_shorter_and_turns_the_triangle_into_a_v() {
    let results = study("study-two-on-one", 20, &["All against all", "Two against one"], &[]);
    assert!(difference(&results, 1, "seconds").high < -10.0);

    // The share of the time that is spent about halfway between each two bases, from red and green on.
    let sides = |arm| {
        let map = results.heat_map(arm);
        let base = |place: usize| Vec2::new(map.bases[place % 3].1, map.bases[place % 3].2);
        [0, 1, 2].map(|side| {
            let middle = base(side).midpoint(base(side + 1));
            let near = map.cells.iter().filter(|&&(x, y, _)| middle.distance(Vec2::new(x, y)) < 4.0);
            near.map(|cell| cell.2).sum::<f64>()
        })
    };
    assert!(sides(0).iter().all(|&share| share > 0.05), "{:?}", sides(0));
    let [left, bottom, right] = sides(1);
    assert!(bottom < left.min(right) / 10.0, "{:?}", sides(1));
}

#[test]
fn a_team_opens_more_doors_recovers_its_tasks_picks_the_nearest_and_never_doubles_up() {
    let (results, [solo, fixed, ara]) =
        (study("study-teamwork", 12, &["solo", "fixed", "ara"], &[]), [0, 1, 2]);
    assert!(difference(&results, ara, "locked_treasures").low > 0.0);
    assert!(mean(&results, ara, "recovered") > 1.5 * mean(&results, fixed, "recovered"));
    assert!(mean(&results, ara, "recovery_time") < 5.0);
    assert!(difference(&results, ara, "detour").high < -2.0);
    assert!(mean(&results, solo, "duplicated") > 10.0 && mean(&results, ara, "duplicated") == 0.0);
}

#[test]
fn the_best_search_fails_less_scores_more_and_tries_fewer() {
    let results = study("study-search", 6, &["published", "best"], &[]);
    assert!(mean(&results, 0, "failed_searches") > 0.0 && mean(&results, 1, "failed_searches") == 0.0);
    assert!(difference(&results, 1, "allocation_score").low > 0.0);
    assert!(["search_tries", "seconds"].iter().all(|key| difference(&results, 1, key).high < 0.0));
}

#[test]
fn caution_pays_against_a_fast_guard() {
    let results = study("study-boldness", 30, &["Bold", "Cautious"], &["4"]);
    assert!(difference(&results, 1, "wins_crew").value >= 15.0, "{:?}", difference(&results, 1, "wins_crew"));
}

#[test]
fn when_most_messages_are_lost_thieves_steal_more_alone() {
    let results = study("study-lost-messages", 6, &["solo", "ara"], &["0.8"]);
    assert!(difference(&results, 1, "treasures").high < 0.0);
}
