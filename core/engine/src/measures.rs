//! What is measured of a run. Each measure is defined here alone: for summaries, rows, tooltips and the docs.

mod definitions;
mod tally;

pub use definitions::{COMMON, Definition, Reading};
use regroup_ai::TeamId;
use serde::Serialize;
pub use tally::Tally;

use crate::event::Event;
use crate::game::Game;
use crate::society::Society;

/// The key of a game's length, which every summary has among its own fields.
pub const LENGTH: &str = "seconds";

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Measure {
    /// Its field in a summary, and its column in CSV.
    pub key: String,
    pub label: &'static str,
    pub unit: Unit,
    pub definition: &'static str,
    /// Set if there is one of it for each team.
    pub team: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub enum Unit {
    #[serde(rename = "")]
    Count,
    #[serde(rename = "s")]
    Seconds,
    #[serde(rename = "m")]
    Metres,
    #[serde(rename = "%")]
    Percent,
}

/// All that measures are taken from.
pub struct Evidence<'a> {
    pub society: &'a Society,
    pub game: &'a dyn Game,
    pub tally: &'a Tally,
    pub events: &'a [Event],
}

impl Evidence<'_> {
    /// Every run of a scenario has the same measures. An average of nothing has no value.
    pub(crate) fn measure(&self, of_game: &[Definition]) -> Vec<(Measure, Option<f64>)> {
        let mut taken = Vec::new();
        for definition in in_order(of_game) {
            match definition.reading {
                Reading::Count(read) => taken.push((definition.measure(None), Some(read(self).into()))),
                Reading::Average(_, read) => taken.push((definition.measure(None), read(self).map(rounded))),
                Reading::ByTeam(read) => {
                    let name = |team: TeamId| Some(self.society.team_name(team));
                    for (team, count) in read(self) {
                        taken.push((definition.measure(name(team)), Some(count.into())));
                    }
                }
            }
        }
        taken
    }
}

impl Measure {
    pub fn length() -> Self {
        let definition = "Game time from the start to the end, whether by a win or by the clock.";
        Self { key: LENGTH.to_owned(), label: "Game length", unit: Unit::Seconds, definition, team: None }
    }

    /// An experiment works it out from the winner, so it is in no summary.
    pub fn wins(team: &str) -> Self {
        let definition = "The share of all games that the team wins. Draws count as not won.";
        let (key, team) = (format!("wins_{team}"), Some(team.to_owned()));
        Self { key, label: "Wins", unit: Unit::Percent, definition, team }
    }
}

impl Unit {
    pub fn symbol(self) -> &'static str {
        match self {
            Self::Count => "",
            Self::Seconds => "s",
            Self::Metres => "m",
            Self::Percent => "%",
        }
    }
}

/// The common measures, with a game's own in their places.
fn in_order(of_game: &[Definition]) -> impl Iterator<Item = &Definition> {
    let after = move |key| of_game.iter().filter(move |definition| definition.follows == key);
    COMMON
        .iter()
        .flat_map(move |common| [common].into_iter().chain(after(Some(common.key))))
        .chain(after(None))
}

/// To three decimal places.
pub fn rounded(value: f64) -> f64 {
    (value * 1000.0).round() / 1000.0
}
