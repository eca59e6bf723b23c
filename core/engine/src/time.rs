//! Game time, in ticks and in seconds.

use regroup_ai::Tick;

/// Steps in a second of game time.
pub const TICKS_PER_SECOND: Tick = 30;

/// Seconds in a step.
pub const DT: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// A scenario's seconds, to the nearest tick.
pub fn ticks(seconds: f32) -> Tick {
    (seconds * TICKS_PER_SECOND as f32).round() as Tick
}

/// Ticks as seconds.
pub fn seconds(ticks: Tick) -> f32 {
    ticks as f32 / TICKS_PER_SECOND as f32
}

/// A tick as minutes and seconds.
pub fn clock(tick: Tick) -> String {
    let seconds = tick / TICKS_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// The same, to a tenth of a second.
pub fn instant(tick: Tick) -> String {
    format!("{}.{}", clock(tick), tick % TICKS_PER_SECOND * 10 / TICKS_PER_SECOND)
}
