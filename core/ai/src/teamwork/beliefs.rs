use std::fmt::Debug;
use std::sync::Arc;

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

/// The Belief Base of an agent or a coordinator. Clones share their beliefs until one of them learns something.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BeliefBase<O>(Arc<Vec<Belief<O>>>);

impl<O: Observation> BeliefBase<O> {
    /// With what is known from the start.
    pub fn new(known: impl IntoIterator<Item = O>) -> Self {
        let mut beliefs = Self(Arc::default());
        beliefs.learn_all(known.into_iter().map(|what| Belief { what, source: None, at: 0 }));
        beliefs
    }

    /// Fuses one belief with those held.
    pub fn learn(&mut self, told: Belief<O>) {
        self.learn_all([told]);
    }

    /// Fuses all that another holds.
    pub fn merge(&mut self, told: &Self) {
        // Both are in the order of subjects, so one walk along each will do.
        let (beliefs, mut place) = (Arc::make_mut(&mut self.0), 0);
        for belief in told.iter() {
            let subject = belief.what.subject();
            place += beliefs[place..].iter().take_while(|held| held.what.subject() < subject).count();
            match beliefs.get_mut(place).filter(|held| held.what.subject() == subject) {
                Some(held) if O::supersedes(belief, held) => held.clone_from(belief),
                Some(_) => {}
                None => beliefs.insert(place, belief.clone()),
            }
            place += 1;
        }
    }

    /// The belief on a subject.
    pub fn about(&self, subject: &O::Subject) -> Option<&Belief<O>> {
        place(&self.0, subject).ok().map(|place| &self.0[place])
    }

    /// Every belief, in the order of subjects.
    pub fn iter(&self) -> impl Iterator<Item = &Belief<O>> {
        self.0.iter()
    }

    /// Each in turn. It is quickest when they come in the order of subjects.
    pub(super) fn learn_all(&mut self, told: impl IntoIterator<Item = Belief<O>>) {
        let (beliefs, mut next) = (Arc::make_mut(&mut self.0), 0);
        for belief in told {
            let subject = belief.what.subject();
            let is_next = beliefs.get(next).is_some_and(|held| held.what.subject() == subject);
            let found = if is_next { Ok(next) } else { place(beliefs, &subject) };
            match found {
                Ok(place) if O::supersedes(&belief, &beliefs[place]) => beliefs[place] = belief,
                Ok(_) => {}
                Err(place) => beliefs.insert(place, belief),
            }
            next = found.unwrap_or_else(|place| place) + 1;
        }
    }
}

fn place<O: Observation>(beliefs: &[Belief<O>], subject: &O::Subject) -> Result<usize, usize> {
    beliefs.binary_search_by(|belief| belief.what.subject().cmp(subject))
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
