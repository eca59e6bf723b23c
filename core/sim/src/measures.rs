//! What is measured of a run. Each measure is defined here alone: for summaries, rows, tooltips and the docs.

mod gauges;
mod survey;
mod tally;

use gauges::{GAUGES, Gauge, Reading};
use regroup_ai::TeamId;
use serde::Serialize;
pub(crate) use survey::{Activity, Counters, Errand, Steps, dispersion};
pub(crate) use tally::Tally;

use crate::event::Event;
use crate::game::Game;
use crate::scenario::GameKind;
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
pub(crate) struct Evidence<'a> {
    pub society: &'a Society,
    pub game: &'a dyn Game,
    pub tally: &'a Tally,
    pub events: &'a [Event],
}

impl Evidence<'_> {
    /// Every run of a scenario has the same measures. An average of nothing has no value.
    pub fn measure(&self) -> Vec<(Measure, Option<f64>)> {
        let mut taken = Vec::new();
        for gauge in GAUGES.iter().filter(|gauge| gauge.suits(self.society.scenario.game)) {
            match gauge.reading {
                Reading::Count(read) => taken.push((gauge.measure(None), Some(read(self).into()))),
                Reading::Average(_, read) => taken.push((gauge.measure(None), read(self).map(rounded))),
                Reading::ByTeam(read) => {
                    let name = |team: TeamId| Some(self.society.team_name(team));
                    for (team, count) in read(self) {
                        taken.push((gauge.measure(name(team)), Some(count.into())));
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
    pub(crate) fn wins(team: &str) -> Self {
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

/// The docs' table of measures, in Markdown.
pub fn reference() -> String {
    let row = |measure: Measure, only: Option<GameKind>| {
        let game = match only {
            Some(GameKind::Hunt) => "Treasure Hunt",
            Some(GameKind::Flags) => "Capture the Flag",
            None => "both",
        };
        let Measure { key, label, unit, definition, .. } = measure;
        format!("| `{key}` | {label} | {} | {game} | {definition} |\n", unit.symbol())
    };
    let gauge = |gauge: &Gauge| {
        row(gauge.measure(matches!(gauge.reading, Reading::ByTeam(_)).then_some("TEAM")), gauge.only)
    };
    let head = "| Key | Name | Unit | Game | Definition |\n|---|---|---|---|---|\n".to_owned();
    let first = [head, row(Measure::length(), None), row(Measure::wins("TEAM"), None)];
    first.into_iter().chain(GAUGES.iter().map(gauge)).collect()
}

/// To three decimal places.
pub(crate) fn rounded(value: f64) -> f64 {
    (value * 1000.0).round() / 1000.0
}
