//! The games that a program knows, each with its words, its table and its presets.

mod presets;

use std::rc::Rc;
use std::sync::OnceLock;

pub use presets::Preset;
use schemars::JsonSchema;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value as Json, json};
use strum::IntoEnumIterator;

use crate::event::EventKind;
use crate::game::Game;
use crate::measures::Definition;
use crate::problem::Mistake;
use crate::rng::Rng;
use crate::scenario::{GameSetup, Scenario};
use crate::schema::Setting;
use crate::society::Society;
use crate::transitions::Occasion;
use crate::words::{Lexicon, Word};

/// It reads scenarios: see [`Catalog::read`] and [`Catalog::preset`].
pub struct Catalog {
    pub games: &'static [&'static GameKind],
    /// The text of [`Catalog::derive_schema`], for the page. The code that derives it would add 20 KB there.
    pub stored_schema: &'static str,
    schema: OnceLock<Setting>,
}

/// All that the engine knows of a game before it starts.
pub struct GameKind {
    /// The value of a scenario's `game`, and the name of the game's own table.
    pub name: &'static str,
    pub title: &'static str,
    pub table: Table,
    /// Which it uses of the keys `at`, `field_of_vision` and `health`.
    pub body_keys: &'static [&'static str],
    pub words: fn() -> Lexicon,
    /// What is wrong with its table, beyond the kind and range of each value.
    pub mistakes: fn(&Scenario) -> Vec<Mistake>,
    pub start: fn(&Society, &mut Rng) -> Box<dyn Game>,
    /// One of each of its own events, from [`EventKind::blanks`].
    pub events: fn() -> Vec<EventKind>,
    /// What is measured of it, beside what is of every game.
    pub measures: &'static [Definition],
    /// Every revision, in the order in which pickers list them.
    pub presets: &'static [Preset],
}

/// How a game's table is read.
pub struct Table {
    /// Gives the table, and its values with the defaults filled in.
    pub(crate) read: fn(&Json) -> serde_json::Result<ReadTable>,
    #[cfg(not(target_arch = "wasm32"))]
    schema: fn() -> Json,
}

type ReadTable = (Rc<dyn GameSetup>, Json);

impl Catalog {
    pub const fn new(games: &'static [&'static GameKind], stored_schema: &'static str) -> Self {
        Self { games, stored_schema, schema: OnceLock::new() }
    }

    pub fn game(&self, name: &str) -> Option<&'static GameKind> {
        self.games.iter().copied().find(|game| game.name == name)
    }

    /// What may stand at each key of a scenario.
    pub fn schema(&self) -> &Setting {
        self.schema.get_or_init(|| Setting::root(&self.derive_schema()))
    }

    /// The same as a JSON Schema.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn derive_schema(&self) -> Json {
        let part = |&&GameKind { name, title, ref table, body_keys, .. }: &&GameKind| {
            crate::schema::GameSchema { name, title, table: (table.schema)(), body_keys }
        };
        crate::schema::whole(self.games.iter().map(part).collect())
    }

    #[cfg(target_arch = "wasm32")]
    pub fn derive_schema(&self) -> Json {
        serde_json::from_str(self.stored_schema).expect("a test has written it")
    }

    /// One of each kind of event that a team's play can bring about, with empty fields.
    pub fn events(&self) -> impl Iterator<Item = EventKind> {
        EventKind::iter().chain(self.games.iter().flat_map(|game| (game.events)()))
    }
}

impl GameKind {
    /// Its words, with those that every game has.
    pub fn lexicon(&self) -> Lexicon {
        let mut lexicon = (self.words)();
        // After "falls" and "rises", which come first in any game.
        let mut occasions = Word::all::<Occasion>();
        occasions.splice(2..2, lexicon.occasions);
        lexicon.occasions = occasions;
        lexicon
    }
}

impl Table {
    pub const fn of<T: GameSetup + Serialize + DeserializeOwned + JsonSchema>() -> Self {
        Self {
            read: |json| {
                let mut table = T::deserialize(json)?;
                table.tidy();
                let values = json!(table);
                Ok((Rc::new(table), values))
            },
            #[cfg(not(target_arch = "wasm32"))]
            schema: crate::schema::derive::<T>,
        }
    }
}
