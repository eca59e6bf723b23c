//! A coordinator's side of the game. It has its members' reports and the setting, and nothing of the world.
//!
//! The words of plans and rules are tables: [`verbs`], [`targets`], [`goals`] and [`conditions`].

mod believed_world;
mod columns;
mod conditions;
mod goals;
mod reasoner;
mod scores;
mod signals;
mod situation;
mod targets;
mod verbs;
mod vocabulary;

pub use conditions::{State, TrueConditions};
pub use goals::TeamGoalKind;
pub use reasoner::TeamReasoner;
pub use signals::Opponent;
pub use targets::Noun;
pub use verbs::{TaskGoal, Verb, goal_for};
pub use vocabulary::{Reason, Tactics};
