//! What is shown and measured of the game. None of it changes anything.

mod activities;
mod beliefs;
mod description;
mod measures;
mod scene;
mod thoughts;

pub use activities::{activities, note_steps};
pub use beliefs::believed;
pub use description::describe;
pub use measures::MEASURES;
pub use scene::scene;
pub use thoughts::thoughts;
