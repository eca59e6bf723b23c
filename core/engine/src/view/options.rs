use serde::Serialize;

use crate::sentence::Sentence;

/// ARAG's way from options to a goal.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Pipeline {
    pub sentence: Sentence,
    /// The highest utility first.
    pub options: Vec<WeighedOption>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct WeighedOption {
    /// Such as "Open the gate".
    pub goal: String,
    pub stream: OptionStream,
    /// The scenario's rule that proposed it.
    pub rule: Option<String>,
    pub passage: Passage,
    pub utility: f32,
    /// Whether the team pursues it now.
    pub taken: bool,
    /// What became of it, and why.
    pub fate: Sentence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum OptionStream {
    Current,
    Opportunities,
    Reports,
}

/// How an option fares in the two filters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Passage {
    Unfiltered,
    Compatible,
    Overrides,
    Rejected,
}
