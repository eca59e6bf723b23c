//! Headlines, on made-up game lengths whose truth is known.

use regroup_lab::experiment::{Claim, Conclusion, Played, Results, Row};

use crate::schedule;

const SWEEP: &str = "vary.time_limit = [1, 2, 3, 4, 5]";
const VARIANTS: &str = "variants = [{ name = 'A' }, { name = 'B' }, { name = 'C' }]";

/// With a value for each arm and seed.
fn conclude(design: &str, seeds: u32, key: &str, value: impl Fn(usize, u32) -> Option<f64>) -> Conclusion {
    let mut results = Results::new(schedule(&format!("scenario = 'flags'\nseeds = [1, {seeds}]\n{design}")));
    let design = results.schedule().design().clone();
    for index in 0..design.runs {
        let (arm, seed) = (index as usize % design.arms.len(), index / design.arms.len() as u32 + 1);
        let values = vec![value(arm, seed); design.measures.len()];
        let row = Row {
            index,
            arm,
            seed,
            ticks: 1,
            winner: None,
            ending: "scored".into(),
            hash: "".into(),
            values,
        };
        results.add(Played { row, dispersion: Vec::new(), visits: Vec::new() });
    }
    results.report(key).unwrap().conclusion
}

/// From 0 to 1, and unrelated for any two sets of numbers.
fn noise(numbers: [u32; 3]) -> f64 {
    xxhash_rust::xxh3::xxh3_64(numbers.map(u32::to_le_bytes).as_flattened()) as f64 / u64::MAX as f64
}

/// Seeds differ by up to 100 s, and games on one seed by a second.
fn with_effects(design: &str, effects: &[f64]) -> Conclusion {
    let length = |arm, seed| 100.0 * noise([0, 0, seed]) + noise([1, arm as u32, seed]) + effects[arm];
    conclude(design, 30, "seconds", |arm, seed| Some(length(arm, seed)))
}

#[test]
fn a_sweep_is_judged_seed_by_seed_so_a_small_steady_effect_shows() {
    let claim = |effects: [f64; 5]| {
        let Conclusion { claim, arm, other, .. } = with_effects(SWEEP, &effects);
        (claim, arm, other)
    };
    assert_eq!(claim([0.0, 1.0, 2.0, 3.0, 4.0]), (Claim::Rises, 4, 0));
    assert_eq!(claim([4.0, 3.0, 2.0, 1.0, 0.0]), (Claim::Falls, 0, 4));
    assert_eq!(claim([1.0, 0.0, 3.0, 1.0, 1.0]), (Claim::Peaks, 2, 1));
    assert_eq!(with_effects("vary.time_limit = [3, 1, 2]", &[2.0, 0.0, 1.0]).claim, Claim::Rises);
    assert_eq!(
        with_effects("vary.teams.red.search = ['published', 'best']", &[0.0, 2.0]).claim,
        Claim::Peaks
    );
}

/// Without the correction, the highest and lowest of five points differ "clearly" in about three of ten.
#[test]
fn a_sweep_with_no_effect_is_seldom_said_to_have_one() {
    let claim =
        |trial| conclude(SWEEP, 12, "seconds", |arm, seed| Some(noise([trial, arm as u32, seed]))).claim;
    let false_alarms = (0..100).filter(|&trial| claim(trial) != Claim::Flat).count();
    assert!(false_alarms <= 10, "{false_alarms}");
}

#[test]
fn of_several_curves_the_one_that_changes_most_is_told_of() {
    let design = format!("{VARIANTS}\nvary.time_limit = [1, 2]");
    let Conclusion { claim, arm, other, gap, pairs } =
        with_effects(&design, &[0.0, 2.0, 55.0, 50.0, 9.0, 9.0]);
    assert_eq!((claim, arm, other, gap.round(), pairs), (Claim::Falls, 2, 3, 5.0, 30));
}

#[test]
fn variants_are_compared_with_the_first() {
    let Conclusion { claim, arm, other, gap, .. } = with_effects(VARIANTS, &[5.0, 7.0, 1.0]);
    assert_eq!((claim, arm, other, gap.round()), (Claim::Differs, 2, 0, -4.0));
    assert_eq!(with_effects(VARIANTS, &[0.0; 3]).claim, Claim::Alike);
    assert_eq!(conclude(VARIANTS, 10, "seconds", |_, seed| Some(seed.into())).claim, Claim::Same);
}

#[test]
fn few_games_claim_nothing() {
    for design in ["", SWEEP, VARIANTS] {
        let in_nine = |arm, seed| (seed < 10).then_some(arm as f64);
        assert_eq!(conclude(design, 30, "seconds", in_nine).claim, Claim::TooFew);
        assert_eq!(conclude(design, 30, "seconds", |_, _| None).claim, Claim::NoValues);
    }
    assert_eq!(conclude("", 10, "seconds", |_, _| Some(0.1)).claim, Claim::Constant);
    assert_eq!(conclude("", 10, "wins_red", |_, _| Some(0.0)).claim, Claim::Typical);
}
