//! What coordinated teams have in common, whatever the game.

mod rules;

pub use rules::Rules;
