//! Worked examples: one problem for the library's planner or allocator, with the way to its answer in words.

mod allocation;
mod allocation_file;
mod json;
mod planning;
mod search_story;

pub use allocation::{Allocation, AllocationAnswer, Worksheet, WorksheetCell, WorksheetRow};
pub use planning::{Planning, PlanningAnswer, WorkedPlan};
pub use regroup_ai::Budget;
pub use regroup_ai::allocation::Search;
use serde::Serialize;

/// Some seconds and some hundred megabytes at the most, whatever the problem.
pub const DEFAULT_BUDGET: Budget = Budget::new(2_000_000, 6_000_000_000);

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Found,
    Impossible,
    OutOfBudget,
}
