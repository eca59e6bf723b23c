//! What must be true of one game, for a goal to be met in it or a mistake to show in it.

use std::cell::OnceCell;

use regroup_sim::Run;
use regroup_sim::measures::{LENGTH, Measure};
use regroup_sim::scenario::fields::Fields;
use regroup_sim::scenario::{Document, dotted};
use serde_json::Value as Json;

use super::pattern::{self, Pattern, State};
use super::vocabulary::{Vocabulary, borrowed};
use super::{Bound, keys};
use crate::limits;

pub const KEYS: [&str; 5] = ["winner", "measures", "happens", "never", "settings"];

/// The winner of a drawn game.
const NOBODY: &str = "none";

pub struct Conditions {
    winner: Option<String>,
    measures: Vec<(String, Bound)>,
    /// Each with whether it is wanted.
    patterns: Vec<(Pattern, bool)>,
    settings: Vec<(Vec<String>, Bound)>,
}

/// A game that has been played to its end.
pub struct Evidence<'a> {
    run: Run,
    /// The student's own, without what a goal does to it.
    scenario: &'a Document,
    /// Those that held at some moment.
    states: Vec<&'a State>,
    events: OnceCell<Vec<Json>>,
}

impl Conditions {
    pub fn read(own: &Fields, words: &Vocabulary) -> Self {
        let winners: Vec<_> = words.teams.iter().copied().chain(words.start.map(|_| NOBODY)).collect();
        let mut patterns = Vec::new();
        for (key, is_wanted) in [("happens", true), ("never", false)] {
            let tables = own.tables(key, limits::ENTRIES);
            patterns.extend(tables.iter().map(|table| (Pattern::read(table, words), is_wanted)));
        }
        Self {
            winner: own.word("winner", "team", &winners),
            measures: on_measures(own, "measures", words),
            patterns,
            settings: keys::bounds(own, "settings", words.start),
        }
    }

    /// The first that does not hold, as a clause. A pattern has no words but its goal's, so its clause is empty.
    pub fn first_unmet(&self, game: &Evidence) -> Option<String> {
        let setting = |(key, bound): &(Vec<String>, Bound)| {
            let holds = keys::values_at(key, &game.scenario.values()).into_iter().any(|own| bound.holds(own));
            (!holds).then(|| format!("{} must be {}", dotted(key), bound.told()))
        };
        let winner = |wanted: &String| match game.run.summary().winner {
            Some(team) => (team != *wanted).then(|| format!("team {team} won")),
            None => (wanted != NOBODY).then(|| "nobody won".to_owned()),
        };
        let measure = |(key, bound): &(String, Bound)| {
            let (label, value) = game.measure(key);
            let was = value.map_or("had no value".to_owned(), |value| format!("was {value}"));
            (!bound.holds(&value.into())).then(|| format!("{label} {was}, and must be {}", bound.told()))
        };
        let pattern =
            |(pattern, is_wanted): &(Pattern, bool)| (game.shows(pattern) != *is_wanted).then(String::new);
        (self.settings.iter().find_map(setting))
            .or_else(|| self.winner.as_ref().and_then(winner))
            .or_else(|| self.measures.iter().find_map(measure))
            .or_else(|| self.patterns.iter().find_map(pattern))
    }

    fn states(&self) -> impl Iterator<Item = &State> {
        self.patterns
            .iter()
            .filter_map(|(own, _)| if let Pattern::State(state) = own { Some(state) } else { None })
    }
}

/// A table of measures, each with a bound.
pub fn on_measures(own: &Fields, key: &str, words: &Vocabulary) -> Vec<(String, Bound)> {
    let Some(table) = own.table(key) else { return Vec::new() };
    for key in table.keys().filter(|_| words.start.is_some()) {
        table.knows(&[key], "measure", key, &borrowed(&words.measures));
    }
    table.keys().map(|key| (key.to_owned(), Bound::read(&table, key))).collect()
}

impl<'a> Evidence<'a> {
    /// Plays the run, and watches for all that the conditions will ask about.
    pub fn gather(mut run: Run, scenario: &'a Document, conditions: &[&'a Conditions]) -> Self {
        let mut awaited: Vec<_> = conditions.iter().flat_map(|own| own.states()).collect();
        let mut states = Vec::new();
        while !run.is_over() {
            run.step();
            states.extend(awaited.extract_if(.., |state| state.holds(&run)));
        }
        Self { run, scenario, states, events: OnceCell::new() }
    }

    /// A measure's label, as it reads within a sentence, and its value.
    pub fn measure(&self, key: &str) -> (String, Option<f64>) {
        let found = match key {
            LENGTH => Some((Measure::length(), Some(self.run.summary().seconds))),
            _ => self.run.measure().into_iter().find(|(measure, _)| measure.key == key),
        };
        let Some((Measure { label, unit, team, .. }, value)) = found else { return (key.to_owned(), None) };
        let note = team.as_deref().unwrap_or(unit.symbol());
        (if note.is_empty() { format!("“{label}”") } else { format!("“{label}” ({note})") }, value)
    }

    fn shows(&self, pattern: &Pattern) -> bool {
        match pattern {
            Pattern::State(state) => self.states.contains(&state),
            Pattern::Events(wanted) => {
                let events = self.events.get_or_init(|| pattern::as_json(self.run.events()));
                wanted.count.holds(&wanted.count_in(events).into())
            }
        }
    }
}
