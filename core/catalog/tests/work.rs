//! Counts of work, which are the same on every machine. `cargo xtask bench` measures time.
//!
//! Each plan, search and report allocates, so allocations stand for how much thinking a tick does.

use allocation_counter::{AllocationInfo, measure};
use regroup_ai::Tick;
use regroup_catalog::CATALOG;
use regroup_engine::run::Run;
use regroup_engine::scenario::Change;
use regroup_engine::time::TICKS_PER_SECOND;

fn start(preset: &str, red: Option<&str>, seed: u32) -> Run {
    let change = red.map(|way| Change::set("teams.red.coordination", way).unwrap());
    Run::new(CATALOG.preset(preset).unwrap().edited(change.as_slice()).unwrap(), Some(seed))
}

fn play(run: &mut Run, seconds: Tick) -> AllocationInfo {
    measure(|| run.seek(run.tick() + seconds * TICKS_PER_SECOND))
}

#[test]
fn a_tick_stays_within_its_allocations() {
    for (preset, budget) in [("flags", 28), ("hunt-guarded", 42)] {
        let mut runs = [1, 2, 3].map(|seed| start(preset, None, seed));
        let allocations = measure(|| runs.iter_mut().for_each(Run::finish)).count_total;
        let each = allocations / runs.iter().map(|run| u64::from(run.tick())).sum::<u64>();
        assert!(each <= budget, "{preset} makes {each} allocations a tick");
    }
}

#[test]
fn ten_times_the_agents_take_at_most_twelve_times_the_allocations_and_memory() {
    let [crowd, horde] = ["flags-crowd", "flags-horde"].map(|preset| play(&mut start(preset, None, 1), 3));
    assert!(horde.count_total <= 12 * crowd.count_total, "{horde:?} against {crowd:?}");
    assert!(horde.bytes_max <= 12 * crowd.bytes_max, "{horde:?} against {crowd:?}");
}

/// Each member believes something of 900 flags, so one snapshot is as large as twenty of a solo game.
#[test]
fn a_coordinated_horde_keeps_few_snapshots() {
    let mut run = start("flags-horde", Some("ara"), 1);
    let megabytes = play(&mut run, 8).bytes_current / 1_000_000;
    assert!(megabytes < 100, "{megabytes} MB");
    assert!(run.story(0).iter().any(|line| line.sentence.to_string().contains("set out to raid")));
}

#[test]
fn a_finished_game_leaves_nothing_behind() {
    for preset in ["flags-teamwork", "hunt"] {
        let left = |seed| measure(|| start(preset, None, seed).finish()).bytes_current;
        // The first may fill tables that are built once.
        left(1);
        assert_eq!(left(2), 0, "{preset}");
    }
}
