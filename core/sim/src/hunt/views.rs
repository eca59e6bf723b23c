//! A hunt as the stage and the inspector see it.

mod beliefs;
mod cues;
mod stage;
mod thoughts;

pub use stage::board;
