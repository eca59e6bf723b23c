//! A game's own types, as the library is to know them.

use std::fmt::Debug;
use std::marker::PhantomData;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::belief_base::Observation;

/// The types in which a game speaks of teamwork. Implement it on a unit struct, or start with [`Strings`].
pub trait Vocabulary: Clone + Debug + PartialEq {
    /// What a team can pursue, such as stealing one treasure.
    type Goal: Data;
    /// One step of a plan, bound to its target.
    type Task: Data;
    /// The choices made in grounding a skeleton, such as which door to use. `()` if there are none.
    type Binding: Data;
    /// What an agent can perceive and tell.
    type Observation: Data + Observation;
    /// Why something cannot be done.
    type Reason: Data;

    /// The name by which skeletons say that they are [for](crate::teamwork::Skeleton::goal) this goal.
    fn kind(goal: &Self::Goal) -> &str;
}

/// A ready [`Vocabulary`]. Goals, tasks and reasons are strings, and an observation is a name with a value of
/// type `T`. A goal's kind is its first word, so "open gate" is served by the skeletons for "open".
#[derive(Clone, Debug, PartialEq)]
pub struct Strings<T = bool>(PhantomData<T>);

impl<T: Data> Vocabulary for Strings<T> {
    type Goal = String;
    type Task = String;
    type Binding = ();
    type Observation = (String, T);
    type Reason = String;

    fn kind(goal: &String) -> &str {
        goal.split_once(' ').map_or(goal, |(kind, _)| kind)
    }
}

/// Plain data, which can be copied, compared and saved with a game.
pub trait Data: Clone + Debug + PartialEq + Serialize + DeserializeOwned {}

impl<T: Clone + Debug + PartialEq + Serialize + DeserializeOwned> Data for T {}
