//! What a person sees in a coordinator's seat.

use regroup_ai::Tick;
use serde::Serialize;

use crate::event::GoalName;
use crate::sentence::Sentence;

/// All of it comes from the coordinator's beliefs and reports.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Desk {
    pub team: String,
    pub reports: Vec<ReportView>,
    pub dilemma: Option<DilemmaView>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct ReportView {
    pub agent: String,
    /// Such as "At work on grab" or "No report for 2.0 s".
    pub says: String,
    pub worrying: bool,
}

/// A failure that waits for `Command::Direct`. The next step leaves it to ARA.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct DilemmaView {
    /// As in events.
    #[cfg_attr(feature = "ts", ts(type = "string"))]
    pub goal: GoalName,
    /// As in a `PlanView`.
    pub headline: String,
    pub trouble: Sentence,
    /// The skeletons for the goal, by preference.
    pub courses: Vec<Course>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Course {
    pub skeleton: String,
    /// Whether it is the plan in trouble, which keeps its finished tasks.
    pub running: bool,
    /// Why it cannot be picked, if it cannot.
    pub obstacle: Option<String>,
    pub tasks: Vec<VacancyView>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct VacancyView {
    pub name: String,
    /// Such as "take the brass key".
    pub action: String,
    pub current: Option<String>,
    pub same_agent: Vec<String>,
    pub other_agent: Vec<String>,
    pub candidates: Vec<Candidate>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Candidate {
    pub agent: String,
    /// Whether its type has the action.
    pub able: bool,
    /// How far it is believed to be from the task.
    pub metres: Option<f32>,
    /// What ARA makes of it.
    pub score: f32,
}

/// A person's answer to a dilemma beside ARA's, each played on from the same state.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Debrief {
    pub tick: Tick,
    /// Which of the two did better.
    pub verdict: Sentence,
    pub yours: Attempt,
    pub aras: Attempt,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Attempt {
    /// None if the goal was given up for a while.
    pub skeleton: Option<String>,
    pub seats: Vec<SeatView>,
    /// What became of the goal, and then of the game.
    pub outcome: Vec<Sentence>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct SeatView {
    pub task: String,
    pub agent: String,
    /// By ARA's own table.
    pub score: f32,
}
