//! A game's own table in a scenario.

use std::any::Any;
use std::fmt::Debug;
use std::rc::Rc;

use serde::{Serialize, Serializer};
use serde_json::{Map, Value as Json};

/// The type of a game's table. Every key has a default, and its comment is its help.
pub trait GameSetup: Any + Debug {
    /// Puts what has just been read into its usual form.
    fn tidy(&mut self) {}

    /// The names of its things of one kind: "room" for the condition `in ROOM`, "key" and "door" for faults, and
    /// otherwise the key whose value names such a thing.
    fn names(&self, _kind: &str) -> Vec<&str> {
        Vec::new()
    }

    /// How many things beside agents one can have beliefs about, and the keys that settle that.
    fn believed_things(&self) -> (usize, Option<&'static str>) {
        (0, None)
    }
}

/// The table of the game that is played, and the values of every game's.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    own: Option<Rc<dyn GameSetup>>,
    tables: Rc<Map<String, Json>>,
}

impl Setup {
    pub(crate) fn new(own: Rc<dyn GameSetup>, tables: Map<String, Json>) -> Self {
        Self { own: Some(own), tables: Rc::new(tables) }
    }

    /// For the game itself, which knows the type.
    pub fn get<T: GameSetup>(&self) -> &T {
        (self.own() as &dyn Any).downcast_ref().expect("a game is given only its own scenarios")
    }

    pub fn own(&self) -> &dyn GameSetup {
        self.own.as_deref().expect("the reader sets it")
    }
}

impl PartialEq for Setup {
    fn eq(&self, other: &Self) -> bool {
        self.tables == other.tables
    }
}

impl Serialize for Setup {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.tables.serialize(serializer)
    }
}
