//! The one list of Regroup's games and studies, and what an id, a link or a file leads to.
//!
//! This crate is internal. Start at [`CATALOG`].

mod games;
pub mod link;
pub mod studies;

pub use games::CATALOG;
