//! A hunt as the stage and the inspector see it.

mod activity;
mod beliefs;
mod cues;
mod description;
mod stage;
mod thoughts;

pub use activity::contenders;
pub use description::describe;
pub use stage::board;
