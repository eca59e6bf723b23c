//! The most that a lesson, a hand-in or a paste may hold. All are checked before any game is played.

pub const STEPS: usize = 30;
/// Goals in one step.
pub const GOALS: usize = 8;
/// Entries in any other list of tables in a lesson.
pub const ENTRIES: usize = 32;
/// Seeds of one goal.
pub const SEEDS: u32 = 200;
/// Seeds of all the goals of a lesson.
pub const ALL_SEEDS: u32 = 1000;
/// Game time that the check of one step may take.
pub const SECONDS: f32 = 200_000.0;
/// Bytes in a hand-in once it is unpacked.
pub const HAND_IN: usize = 1 << 16;
/// Links in one paste.
pub const HAND_INS: usize = 500;
/// Bytes in one paste.
pub const PASTE: usize = 8 << 20;
