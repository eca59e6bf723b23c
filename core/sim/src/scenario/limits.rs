//! The most that a scenario may hold. All are checked before any work.

/// Bytes in a scenario, or in a link once it is unpacked.
pub const BYTES: usize = 1 << 20;
pub const AGENTS: usize = 2000;
pub const TEAMS: usize = 16;
pub const PLANS: usize = 256;
/// Tasks in one plan.
pub const TASKS: usize = 64;
pub const TRANSITIONS: usize = 64;
/// Characters in a name.
pub const NAME: usize = 100;
/// The cost of one action, so that no plan's sum overflows.
pub const COST: u32 = 100_000;
/// Live edits in one run. Opening a link checks each.
pub const EDITS: usize = 500;
/// Problems that are listed for one scenario.
pub const PROBLEMS: usize = 500;
/// Runs in one experiment.
pub const RUNS: u64 = 100_000;
/// Combinations of a variant and swept values in one experiment. Each is checked before the first run.
pub const ARMS: u64 = 1000;
