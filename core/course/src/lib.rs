//! Regroup's lessons, hand-ins and marking.
//!
//! This crate is internal. Like `regroup-sim` it knows no window, file or clock. Start at [`Lesson`].

mod coursework;
pub mod exam;
mod hand_in;
pub mod lesson;
pub mod limits;
pub mod marking;
pub mod submission;

pub use coursework::Coursework;
pub use hand_in::{Answer, HandIn};
pub use lesson::Lesson;
