//! Treasure Hunt, the game of *Teamwork in Adversarial Video Games*: a crew steals, and a guard stuns.
//!
//! The groups of modules are layers, lowest first. None imports from a group that comes after it.

// What a scenario says, and what a page is shown.
pub mod event;
pub mod setup;
pub mod view;

// What never changes in a game.
mod map;
mod setting;

// What is believed, and what is true.
mod beliefs;
mod world;

// What can be done, and what can be wanted.
mod actions;
mod goals;

// Who decides by beliefs alone. A test keeps `world` out of these two.
mod mind;
mod team;

// Who decides by the truth.
mod person;
mod script;

// The whole.
mod game;
pub mod map_editor;
mod state;
mod views;

pub use game::HUNT;
