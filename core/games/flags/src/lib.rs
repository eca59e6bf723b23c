//! Capture the Flag, after Diogo Eusébio, *Artificial Populations in Games with Dynamic Social Roles*.
//!
//! The modules are layers. Each imports only those that are listed before it:
//!
//! | Module | Holds |
//! |---|---|
//! | [`setup`], [`view`], [`event`] | the scenario's table, what is drawn and what is told |
//! | `things`, `arena`, `setting` | what every agent knows: the map, the types and the roles |
//! | `world` | the true state, and its rules |
//! | `perception` | the world through one agent's eyes |
//! | `actions` | the tables of actions and of facts |
//! | `goals` | the table of the goals that roles give |
//! | `team` | a coordinator's beliefs, and the tables of verbs, targets, team goals and conditions |
//! | `mind`, `person` | from goals and orders, or from a person's input, to one intent a tick |
//! | `narrator`, `views`, `game` | what is shown, and the order of a tick |

mod actions;
mod arena;
pub mod event;
mod game;
mod geometry;
mod goals;
mod mind;
mod narrator;
mod perception;
mod person;
mod setting;
pub mod setup;
mod table;
mod team;
mod things;
pub mod view;
mod views;
mod world;

pub use game::FLAGS;
