#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

pub mod allocation;
mod budget;
pub mod goap;
mod id;
pub mod mind;
mod playbook;
pub mod roles;
pub mod teamwork;

pub use budget::Budget;
pub use id::{AgentId, TeamId, Tick};
pub use playbook::Playbook;
