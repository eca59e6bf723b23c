use serde::Serialize;

use crate::event::Line;
use crate::sentence::Sentence;

/// A finished game in brief. The counts are over all teams.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Outcome {
    /// Social plans that were begun.
    pub plans: usize,
    /// Reconfigurations.
    pub repaired: usize,
    /// Plans that failed against their team's will.
    pub broken: usize,
    pub stuns: usize,
    pub revivals: usize,
    /// The last few repairs and failures.
    pub turning_points: Vec<Line>,
    pub level: Option<LevelResult>,
    pub deeds: Option<Deeds>,
}

/// What the agent that a person played at the end  did.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Deeds {
    /// Whether its team won, and the person did nothing but play.
    pub won: bool,
    /// How often it has scored for its team.
    pub scored: u32,
    pub kills: u32,
    pub deaths: u32,
}

/// How the player did in a level.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct LevelResult {
    pub won: bool,
    /// That it is won or lost, or why the run does not count.
    pub verdict: Sentence,
}
