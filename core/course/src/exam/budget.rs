//! How much work one game of a student's may take, so that no hand-in can hold up a class.
//!
//! Work is counted and not timed, so an answer runs out on every machine or on none.

use regroup_engine::run::{Recording, Run};
use regroup_engine::time::TICKS_PER_SECOND;

/// Steps of work that any game may take.
pub const LEAST: u64 = 100_000_000;
/// How many times the work of the teacher's own game an answer may take, where that is more.
const TIMES: f64 = 20.0;
/// Break my plan plays hundreds of games. On average they may take this part of what one may.
const ATTACK_PARTS: u64 = 5;

/// For all the games of one attack together.
pub fn of_attack(one_game: u64, games: u32) -> u64 {
    one_game.max((one_game / ATTACK_PARTS).saturating_mul(games.into()))
}

/// For the games of a goal, from that goal's game without any change. It is taken to last to its time limit.
pub fn of(untouched: Recording) -> u64 {
    let ticks = f64::from(untouched.start.scenario().time_limit) * f64::from(TICKS_PER_SECOND);
    let Ok(mut run) = Run::replay(untouched) else { return LEAST };
    run.finish();
    LEAST.max((TIMES * ticks * run.work() as f64 / f64::from(run.tick().max(1))) as u64)
}
