use std::fmt::Debug;

use serde::{Deserialize, Serialize};

use crate::{AgentId, Tick};

/// Something that can be perceived, such as "the door is shut".
pub trait Observation: Clone {
    /// What it is about. A [`BeliefBase`] holds one belief for each subject.
    type Subject: Ord + Debug;

    /// What this one is about.
    fn subject(&self) -> Self::Subject;

    /// Belief fusion: whether what is `told` replaces what is `held` on the same subject. The newest wins.
    fn supersedes(told: &Belief<Self>, held: &Belief<Self>) -> bool {
        told.at >= held.at
    }
}

/// An observation, with who made it and when.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Belief<O> {
    /// What was observed.
    pub what: O,
    /// Who observed it. None for what was known from the start.
    pub source: Option<AgentId>,
    /// When.
    pub at: Tick,
}

/// The Belief Base of an agent or a coordinator.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BeliefBase<O>(Vec<Belief<O>>);

impl<O: Observation> BeliefBase<O> {
    /// With what is known from the start.
    pub fn new(known: impl IntoIterator<Item = O>) -> Self {
        let mut beliefs = Self(Vec::new());
        for what in known {
            beliefs.learn(Belief { what, source: None, at: 0 });
        }
        beliefs
    }

    /// Fuses one belief with those held.
    pub fn learn(&mut self, told: Belief<O>) {
        match self.place(&told.what.subject()) {
            Ok(place) if O::supersedes(&told, &self.0[place]) => self.0[place] = told,
            Ok(_) => {}
            Err(place) => self.0.insert(place, told),
        }
    }

    /// Fuses all that another holds.
    pub fn merge(&mut self, told: &Self) {
        for belief in told.iter() {
            self.learn(belief.clone());
        }
    }

    /// The belief on a subject.
    pub fn about(&self, subject: &O::Subject) -> Option<&Belief<O>> {
        self.place(subject).ok().map(|place| &self.0[place])
    }

    /// Every belief, in the order of subjects.
    pub fn iter(&self) -> impl Iterator<Item = &Belief<O>> {
        self.0.iter()
    }

    fn place(&self, subject: &O::Subject) -> Result<usize, usize> {
        self.0.binary_search_by(|belief| belief.what.subject().cmp(subject))
    }
}
