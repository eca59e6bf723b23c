//! Everything on a map that has a name and a place.

use regroup_engine::scenario::{Named, Scenario};
use toml_edit::Value;

use crate::map::Cell;
use crate::setup::{HuntSetup, Spot};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Exit,
    Agent,
    Key,
    Plate,
    Treasure,
    Door,
    /// A room's name.
    Label,
}

#[derive(Clone)]
pub struct Piece {
    pub kind: Kind,
    pub name: String,
    pub at: Cell,
    /// What opens a door: one or the other.
    pub key: Option<String>,
    pub plates: Vec<String>,
    /// The other fields of a new piece, as TOML.
    pub traits: Vec<String>,
    /// Whether it is a new guard, in a scenario that has nobody for the person to play.
    pub takes_the_player: bool,
}

/// The exit first. An agent without a place of its own stands there.
pub fn of(scenario: &Scenario) -> Vec<Piece> {
    let hunt = &HuntSetup::of(scenario);
    let piece = |kind, name: &str, at: [u16; 2]| Piece::new(kind, name.to_owned(), at.into());
    let mut pieces = vec![piece(Kind::Exit, "exit", hunt.entrance)];
    for (name, agent) in &scenario.agents {
        pieces.push(piece(Kind::Agent, name, agent.at.unwrap_or(hunt.entrance)));
    }
    let spots: [(Kind, &Named<Spot>); 3] =
        [(Kind::Key, &hunt.keys), (Kind::Plate, &hunt.plates), (Kind::Label, &hunt.rooms)];
    for (kind, spots) in spots {
        pieces.extend(spots.iter().map(|(name, spot)| piece(kind, name, spot.at)));
    }
    for (name, treasure) in &hunt.treasures {
        pieces.push(piece(Kind::Treasure, name, treasure.at));
    }
    for (name, door) in &hunt.doors {
        pieces.push(Piece {
            key: door.key.clone(),
            plates: door.plates.clone(),
            ..piece(Kind::Door, name, door.at)
        });
    }
    pieces
}

impl Piece {
    pub fn new(kind: Kind, name: String, at: Cell) -> Self {
        Self { kind, name, at, key: None, plates: Vec::new(), traits: Vec::new(), takes_the_player: false }
    }

    pub fn is(&self, other: &Self) -> bool {
        self.kind == other.kind && self.name == other.name
    }

    /// As it stands in a sentence.
    pub fn title(&self) -> String {
        if self.kind == Kind::Agent { self.name.clone() } else { the(&self.name) }
    }

    /// Of the table that holds its fields.
    pub fn path(&self) -> Vec<&str> {
        let table = match self.kind {
            Kind::Exit => return vec!["hunt"],
            Kind::Agent => return vec!["agents", &self.name],
            Kind::Key => "keys",
            Kind::Plate => "plates",
            Kind::Treasure => "treasures",
            Kind::Door => "doors",
            Kind::Label => "rooms",
        };
        vec!["hunt", table, &self.name]
    }

    /// Those that a stroke can change, each as TOML if it is written.
    pub fn fields(&self, [right, down]: [i16; 2]) -> [(&'static str, Option<String>); 3] {
        let Cell(x, y) = self.at.offset(right, down);
        let plates: Vec<String> = self.plates.iter().map(|plate| quote(plate)).collect();
        [
            ("at", Some(format!("[{x}, {y}]"))),
            ("key", self.key.as_deref().map(quote)),
            ("plates", (!plates.is_empty()).then(|| format!("[{}]", plates.join(", ")))),
        ]
    }
}

pub fn the(name: &str) -> String {
    format!("the {}", name.replace('-', " "))
}

pub fn quote(text: &str) -> String {
    Value::from(text).to_string()
}
