//! Conditions as bits.
//!
//! A fact has two neighbouring bits, "false" and "true". A negative condition is then as ordinary as a
//! positive one, and a state, a goal and an action's needs are all the same thing: a set of literals.

use super::Condition;

/// A set of literals. All the sets of one planner have the same length.
pub type Set = [u64];

const WORD_BITS: usize = u64::BITS as usize;
const FALSE_BITS: u64 = 0x5555_5555_5555_5555;

/// A condition on a numbered fact.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Literal(usize);

impl Literal {
    pub fn new(fact: usize, holds: bool) -> Self {
        Self(2 * fact + usize::from(holds))
    }

    /// `None` if the condition's fact is not among the sorted `facts`.
    pub fn of<F: Ord>(condition: &Condition<F>, facts: &[F]) -> Option<Self> {
        facts.binary_search(&condition.fact).ok().map(|fact| Self::new(fact, condition.holds))
    }

    pub fn fact(self) -> usize {
        self.0 / 2
    }

    pub fn holds(self) -> bool {
        self.0 % 2 == 1
    }

    pub fn is_in(self, set: &Set) -> bool {
        (set[self.0 / WORD_BITS] >> (self.0 % WORD_BITS)) & 1 == 1
    }

    pub fn add_to(self, set: &mut Set) {
        set[self.0 / WORD_BITS] |= 1 << (self.0 % WORD_BITS);
    }
}

/// The length of a set over so many facts. Never zero, so that a row of sets can be cut into chunks.
pub fn words_for(facts: usize) -> usize {
    (2 * facts).div_ceil(WORD_BITS).max(1)
}

pub fn members(set: &Set) -> impl Iterator<Item = Literal> {
    (0..set.len() * WORD_BITS).map(Literal).filter(|literal| literal.is_in(set))
}

pub fn is_subset(part: &Set, whole: &Set) -> bool {
    part.iter().zip(whole).all(|(part, whole)| part & !whole == 0)
}

pub fn overlap(a: &Set, b: &Set) -> bool {
    a.iter().zip(b).any(|(a, b)| a & b != 0)
}

/// Adds `more` to `set`, and tells whether the set grew.
pub fn grow(set: &mut Set, more: &Set) -> bool {
    let grows = !is_subset(more, set);
    set.iter_mut().zip(more).for_each(|(word, more)| *word |= more);
    grows
}

/// Where a set says that a fact is both true and false, keeps "true".
pub fn prefer_true(set: &mut Set) {
    set.iter_mut().for_each(|word| *word &= !((*word >> 1) & FALSE_BITS));
}

/// The words of `state` with `effects` put in and their opposites taken out.
pub fn apply(state: &Set, effects: &Set) -> impl Iterator<Item = u64> {
    state.iter().zip(effects).map(|(state, effects)| {
        let opposites = ((effects & FALSE_BITS) << 1) | ((effects >> 1) & FALSE_BITS);
        (state & !opposites) | effects
    })
}
