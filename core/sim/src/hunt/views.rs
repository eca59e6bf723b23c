//! A hunt as the stage and the inspector see it.

mod stage;
mod thoughts;

pub use stage::board;
