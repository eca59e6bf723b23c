use std::hint::black_box;

use cpu_time::ThreadTime;

const ROUNDS: usize = 15;
/// Seconds. Reading the clock takes about a microsecond.
const SHORTEST_ROUND: f64 = 0.005;

/// The CPU time of one call to each rival, in seconds. They take turns, and each one's best round counts, so
/// that other work on the machine favours none.
pub fn race<const N: usize>(mut rivals: [&mut dyn FnMut(); N]) -> [f64; N] {
    let calls = rivals.each_mut().map(|rival| {
        let mut calls = 1;
        while round(rival, calls) < SHORTEST_ROUND {
            calls *= 2;
        }
        calls
    });
    let mut best = [f64::INFINITY; N];
    for _ in 0..ROUNDS {
        for ((rival, calls), best) in rivals.iter_mut().zip(calls).zip(&mut best) {
            *best = best.min(round(rival, calls) / f64::from(calls));
        }
    }
    best
}

fn round(work: &mut dyn FnMut(), calls: u32) -> f64 {
    let start = ThreadTime::now();
    (0..calls).for_each(|_| work());
    start.elapsed().as_secs_f64()
}

/// Keeps the compiler from skipping the work that made a result.
pub fn consume<T>(result: T) {
    black_box(result);
}

/// To three figures, in a unit that suits.
pub fn shown(seconds: f64) -> String {
    let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")];
    let (size, unit) = units.into_iter().find(|&(size, _)| seconds >= size).unwrap_or((1e-9, "ns"));
    let amount = seconds / size;
    let decimals = usize::from(amount < 100.0) + usize::from(amount < 10.0);
    format!("{amount:.decimals$} {unit}")
}
