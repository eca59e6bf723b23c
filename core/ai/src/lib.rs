#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

pub mod agent;
pub mod allocation;
mod budget;
pub mod goap;
mod id;
pub mod mind;
mod plan_library;
mod playbook;
pub mod roles;
mod rota;
pub mod rules;
pub mod teamwork;

pub use budget::Budget;
pub use id::{AgentId, TeamId, Tick};
pub use playbook::Playbook;
pub use rota::Rota;
