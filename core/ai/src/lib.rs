//! Teamwork for game characters.

#![warn(missing_docs)]

pub mod allocation;
pub mod goap;
mod id;
pub mod mind;
pub mod roles;
pub mod teamwork;

pub use id::{AgentId, TeamId, Tick};
