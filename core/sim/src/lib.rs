//! Regroup's scenarios, games, runs and links.
//!
//! This crate is internal: only `regroup-ai` is offered as a library. It knows no window, file or clock.
//! Start at [`Run`].

mod angle;
pub mod breaking;
pub mod catalog;
mod command;
mod crews;
pub mod csv;
mod describe;
mod dice;
pub mod editor;
pub mod event;
pub mod experiment;
mod fault;
mod flags;
mod game;
mod grid;
mod hunt;
pub mod link;
pub mod measures;
mod meter;
mod rule;
mod run;
pub mod scenario;
mod society;
pub mod story;
mod transitions;
pub mod view;
mod why;
pub mod worked;

pub use command::{Command, Heading, Place, Staffing};
pub use fault::{Fault, Message};
pub use glam::Vec2;
pub use hunt::sketch;
pub use regroup_ai::{AgentId, TeamId, Tick};
pub use run::{Invitation, Playout, Recording, Run, Summary, WhatIf};

/// Steps in a second of game time.
pub const TICKS_PER_SECOND: Tick = 30;

/// Seconds in a step.
const DT: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// A scenario's seconds, to the nearest tick.
fn ticks(seconds: f32) -> Tick {
    (seconds * TICKS_PER_SECOND as f32).round() as Tick
}

/// Ticks as seconds.
pub fn seconds(ticks: Tick) -> f32 {
    ticks as f32 / TICKS_PER_SECOND as f32
}
