//! Every expected value here comes from SciPy 1.17, by the call that is named above it.

use regroup_lab::experiment::statistics::{Difference, Distribution, Estimate, Rate};

const A: [f64; 11] = [12.5, 33.1, 18.0, 25.4, 105.0, 21.7, 40.2, 19.9, 27.3, 22.8, 61.6];
const B: [f64; 11] = [11.0, 15.2, 18.0, 30.1, 25.0, 14.4, 13.9, 16.5, 12.2, 24.0, 17.7];

#[track_caller]
fn assert_close<const N: usize>(found: [f64; N], expected: [f64; N]) {
    assert!(found.iter().zip(expected).all(|(a, b)| (a - b).abs() < 2e-6), "{found:?} is not {expected:?}");
}

fn parts(Estimate { value, low, high }: Estimate) -> [f64; 3] {
    [value, low, high]
}

#[test]
fn the_interval_of_a_mean_is_students() {
    // t.ppf(0.975, count - 1)
    let critical = [
        (2, 12.706205),
        (3, 4.302653),
        (4, 3.182446),
        (5, 2.776445),
        (10, 2.262157),
        (31, 2.042272),
        (200, 1.971957),
        (201, 1.971896),
        (1000, 1.962341),
        (100_000, 1.959988),
    ];
    for (count, t) in critical {
        assert_close(parts(Estimate::of_mean(count, 0.0, (count as f64).sqrt())), [0.0, -t, t]);
    }
}

#[test]
fn the_interval_of_a_rate_is_wilsons() {
    // binomtest(count, of).proportion_ci(method="wilson")
    let intervals = [
        (0, 10, [0.0, 0.0, 27.753280]),
        (10, 10, [100.0, 72.246720, 100.0]),
        (1, 3, [33.333333, 6.149194, 79.234040]),
        (201, 300, [67.0, 61.493585, 72.076554]),
        (1, 100_000, [0.001, 0.000177, 0.005665]),
    ];
    for (count, of, expected) in intervals {
        assert_close(parts(Rate::new(count, of).percent), expected);
    }
    assert_close(parts(Rate::new(0, 0).percent), [0.0, 0.0, 100.0]);
}

#[test]
fn the_interval_of_a_median_is_between_two_of_the_values() {
    // quantile_test(range(1, count + 1)).confidence_interval(), which has none for under six values.
    let ranks = [
        (1, 1, 1),
        (5, 1, 5),
        (6, 1, 6),
        (9, 2, 8),
        (10, 2, 9),
        (17, 5, 13),
        (100, 40, 61),
        (301, 134, 168),
        (5000, 2431, 2570),
    ];
    for (count, low, high) in ranks {
        let values: Vec<f64> = (1..=count).map(f64::from).collect();
        let median = Distribution::of(&values, Vec::new()).unwrap().median;
        assert_close(parts(median), [f64::from(count + 1) / 2.0, low.into(), high.into()]);
    }
}

#[test]
fn a_sample_is_described() {
    let mut sorted = A;
    sorted.sort_by(f64::total_cmp);
    let own = Distribution::of(&sorted, Vec::new()).unwrap();
    // t.interval, quantile_test, numpy.std(ddof=1) and numpy.quantile
    assert_close(parts(own.mean), [35.227273, 17.278421, 53.176124]);
    assert_close(parts(own.median), [25.4, 18.0, 61.6]);
    assert_close(
        [own.deviation, own.min, own.quartiles.0, own.quartiles.1, own.max],
        [26.717189, 12.5, 20.8, 36.65, 105.0],
    );
    assert_eq!(Distribution::of(&[], Vec::new()), None);
}

#[test]
fn differences_get_the_paired_t_test() {
    let gaps: Vec<f64> = B.iter().zip(A).map(|(b, a)| b - a).collect();
    // ttest_rel(B[:pairs], A[:pairs])
    let tests = [
        (11, [-17.227273, -34.214059, -0.240486], 0.047394),
        (10, [-14.56, -32.421341, 3.301341], 0.098278),
        (2, [-9.7, -113.890879, 94.490879], 0.446776),
    ];
    for (pairs, mean, p) in tests {
        let own = Difference::of(0, &gaps[..pairs]).unwrap();
        assert_close(parts(own.mean), mean);
        assert_close([own.p.unwrap()], [p]);
    }
    let all = Difference::of(0, &gaps).unwrap();
    assert_eq!((all.lower, all.same, all.higher), (8, 1, 2));
    assert_eq!(Difference::of(0, &[0.1; 3]).unwrap().p, None);
}
