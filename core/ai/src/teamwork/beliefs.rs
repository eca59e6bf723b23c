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
        // Both are in the order of subjects, so one walk along each will do.
        let mut place = 0;
        for belief in told.iter() {
            let subject = belief.what.subject();
            place += self.0[place..].iter().take_while(|held| held.what.subject() < subject).count();
            match self.0.get_mut(place).filter(|held| held.what.subject() == subject) {
                Some(held) if O::supersedes(belief, held) => held.clone_from(belief),
                Some(_) => {}
                None => self.0.insert(place, belief.clone()),
            }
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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    /// A subject, and what was seen of it.
    #[derive(Clone, Debug, PartialEq)]
    struct Reading(u8, u8);

    impl Observation for Reading {
        type Subject = u8;

        fn subject(&self) -> u8 {
            self.0
        }
    }

    fn beliefs() -> impl Strategy<Value = BeliefBase<Reading>> {
        prop::collection::vec((0..12_u8, any::<u8>(), 0..4_u32), 0..12).prop_map(|readings| {
            let mut beliefs = BeliefBase::new([]);
            for (subject, value, at) in readings {
                beliefs.learn(Belief { what: Reading(subject, value), source: None, at });
            }
            beliefs
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn merging_is_learning_each_in_turn(mut held in beliefs(), told in beliefs()) {
            let mut expected = held.clone();
            told.iter().for_each(|belief| expected.learn(belief.clone()));
            held.merge(&told);
            prop_assert_eq!(held, expected);
        }
    }
}
