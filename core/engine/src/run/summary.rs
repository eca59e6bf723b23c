//! How a run stands, in figures.

use std::collections::BTreeMap;

use regroup_ai::Tick;
use serde::Serialize;

use super::Run;
use super::state::State;
use crate::event::Ending;
use crate::measures::{Evidence, Measure, Unit, rounded};
use crate::survey::Activity;
use crate::time::TICKS_PER_SECOND;
use crate::view::Floor;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Summary {
    pub seed: u32,
    pub ticks: Tick,
    pub seconds: f64,
    pub over: bool,
    pub winner: Option<String>,
    pub hash: String,
    pub ending: Option<Ending>,
    /// The measures that are counts.
    #[serde(flatten)]
    pub measures: BTreeMap<String, u32>,
    /// The others, which have no value while there is nothing to average.
    #[serde(flatten)]
    pub averages: BTreeMap<String, Option<f64>>,
}

impl Summary {
    /// It begins with a letter, so that no spreadsheet takes it for a number.
    pub fn hash_text(hash: u64) -> String {
        format!("h{hash:016x}")
    }
}

impl Run {
    pub fn summary(&self) -> Summary {
        let State { society, verdict, .. } = &self.state;
        let (mut measures, mut averages) = (BTreeMap::new(), BTreeMap::new());
        for (Measure { key, unit, .. }, value) in self.measure() {
            match (unit, value) {
                (Unit::Count, Some(count)) => _ = measures.insert(key, count as u32),
                _ => _ = averages.insert(key, value),
            }
        }
        Summary {
            seed: self.seed,
            ticks: self.tick(),
            seconds: rounded(f64::from(self.tick()) / f64::from(TICKS_PER_SECOND)),
            over: self.is_over(),
            winner: verdict.and_then(|(winner, _)| winner).map(|team| society.team_name(team).to_owned()),
            hash: Summary::hash_text(self.hash()),
            ending: verdict.map(|(_, ending)| ending),
            measures,
            averages,
        }
    }

    /// Every measure but the length, with its value so far.
    pub fn measure(&self) -> Vec<(Measure, Option<f64>)> {
        let State { society, game, tally, .. } = &self.state;
        Evidence { society, game: &**game, tally, events: &self.events }.measure(self.start.game().measures)
    }

    pub fn floor(&self) -> Floor {
        self.state.game.floor(&self.state.society)
    }

    pub fn survey(&self) -> Vec<Activity> {
        self.state.game.survey(&self.state.society)
    }

    /// The teams that can win.
    pub fn contenders(&self) -> Vec<&str> {
        let State { society, game, .. } = &self.state;
        game.contenders(society).into_iter().map(|team| society.team_name(team)).collect()
    }
}
