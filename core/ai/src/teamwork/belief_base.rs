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

    /// The subject of an agent's beliefs about itself. In a team so large that most reports cannot carry all that
    /// their senders believe, every one still carries this.
    fn subject_of(_agent: AgentId) -> Option<Self::Subject> {
        None
    }

    /// Belief fusion: whether what is `told` replaces what is `held` on the same subject. The newest wins.
    fn supersedes(told: &Belief<Self>, held: &Belief<Self>) -> bool {
        told.at >= held.at
    }
}

/// A key, which is the subject, with the value that was seen.
impl<K: Clone + Ord + Debug, T: Clone> Observation for (K, T) {
    type Subject = K;

    fn subject(&self) -> K {
        self.0.clone()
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
        if 16 * told.len() < self.len() {
            return self.learn_all(told.iter().cloned());
        }
        // Both are in the order of subjects, so one walk along each will do.
        let (beliefs, mut place, mut new) = (Arc::make_mut(&mut self.0), 0, Vec::new());
        for belief in told.iter() {
            let subject = belief.what.subject();
            place += beliefs[place..].iter().take_while(|held| held.what.subject() < subject).count();
            match beliefs.get_mut(place).filter(|held| held.what.subject() == subject) {
                Some(held) if O::supersedes(belief, held) => held.clone_from(belief),
                Some(_) => {}
                None => {
                    new.push(belief.clone());
                    continue;
                }
            }
            place += 1;
        }
        interleave(beliefs, new);
    }

    /// The belief on a subject.
    pub fn about(&self, subject: &O::Subject) -> Option<&Belief<O>> {
        place(&self.0, subject).ok().map(|place| &self.0[place])
    }

    /// Every belief, in the order of subjects.
    pub fn iter(&self) -> impl Iterator<Item = &Belief<O>> {
        self.0.iter()
    }

    /// How many beliefs it holds.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether it holds none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Fuses each in turn. It is quickest when they come in the order of subjects.
    pub fn learn_all(&mut self, told: impl IntoIterator<Item = Belief<O>>) {
        let mut told = told.into_iter().peekable();
        // Learning nothing is no reason to stop sharing.
        if told.peek().is_none() {
            return;
        }
        let (beliefs, mut next, mut new) = (Arc::make_mut(&mut self.0), 0, Vec::new());
        for belief in told {
            let subject = belief.what.subject();
            let is_next = beliefs.get(next).is_some_and(|held| held.what.subject() == subject);
            let found = if is_next { Ok(next) } else { place(beliefs, &subject) };
            next = found.map_or_else(|place| place, |place| place + 1);
            let held = match found.map_err(|_| place(&new, &subject)) {
                Ok(place) => &mut beliefs[place],
                Err(Ok(place)) => &mut new[place],
                Err(Err(place)) => {
                    new.insert(place, belief);
                    continue;
                }
            };
            if O::supersedes(&belief, held) {
                *held = belief;
            }
        }
        interleave(beliefs, new);
    }

    /// Only what it believes about an agent.
    pub(super) fn of_agent(&self, agent: AgentId) -> Self {
        let belief = O::subject_of(agent).and_then(|subject| self.about(&subject).cloned());
        Self(Arc::new(Vec::from_iter(belief)))
    }

    /// About how many bytes it takes.
    pub(super) fn size(&self) -> usize {
        size_of_val(&self.0[..])
    }

    /// Its part of them, beside the clones that share them now.
    pub(super) fn share_of_size(&self) -> usize {
        self.size() / Arc::strong_count(&self.0)
    }

    pub(super) fn is_shared_with(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

/// Adds beliefs on new subjects, moving each old one once at most. Both lists are in the order of subjects.
fn interleave<O: Observation>(beliefs: &mut Vec<Belief<O>>, new: Vec<Belief<O>>) {
    let mut old = beliefs.len();
    beliefs.reserve_exact(new.len());
    beliefs.extend_from_slice(&new);
    for (before, belief) in new.into_iter().enumerate().rev() {
        let place = place(&beliefs[..old], &belief.what.subject()).unwrap_or_else(|place| place);
        (place..old).rev().for_each(|from| beliefs.swap(from, from + before + 1));
        (beliefs[place + before], old) = (belief, place);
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

        #[test]
        fn the_newest_reading_of_each_subject_is_held(
            mut held in beliefs(),
            told in prop::collection::vec((0..24_u8, any::<u8>(), 0..4_u32), 0..24),
        ) {
            let told = told.into_iter().map(|(subject, value, at)| Belief { what: Reading(subject, value), source: None, at });
            let all: Vec<_> = held.iter().cloned().chain(told.clone()).collect();
            let newest = |subject| all.iter().filter(|own| own.what.0 == subject).max_by_key(|own| own.at);
            held.learn_all(told);
            prop_assert!(held.iter().eq((0..24).filter_map(newest)));
        }
    }
}
