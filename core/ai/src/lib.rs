//! Teamwork for game characters.

#![warn(missing_docs)]

pub mod allocation;
pub mod goap;
