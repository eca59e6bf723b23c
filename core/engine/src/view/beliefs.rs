use glam::Vec2;
use regroup_ai::{AgentId, Tick};
use serde::Serialize;

use super::Scene;
use crate::sentence::Sentence;

/// The world as an agent or a coordinator believes it to be.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Believed {
    /// For the stage, in place of the true one.
    #[serde(skip)]
    pub scene: Scene,
    pub sentence: Sentence,
    /// The wrong ones first.
    pub beliefs: Vec<BeliefView>,
}

/// What is believed of one thing, beside the truth.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct BeliefView {
    /// An agent's name, or such as "the key".
    pub about: String,
    /// Such as "down, in the gallery". None if there is no word of it.
    pub believed: Option<String>,
    /// Who saw it, and when. None for what was known from the start.
    pub witness: Option<(String, Tick)>,
    /// Set if it is otherwise.
    pub truth: Option<String>,
    #[serde(skip)]
    pub agent: Option<AgentId>,
    /// Where it is thought to be, and where it is.
    #[serde(skip)]
    pub places: [Option<Vec2>; 2],
}
