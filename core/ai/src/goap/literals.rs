//! States and conditions as bits, one for each fact.

use std::fmt::Debug;

use super::Condition;

const WORD_BITS: usize = u64::BITS as usize;

/// A set of facts, such as those that hold in a state. All the sets of one planner have the same length.
///
/// An array stays in registers, which makes the search several times as fast. A box holds any number.
pub trait Facts: AsRef<[u64]> + AsMut<[u64]> + Clone + Debug + Eq {
    /// An empty set with room for so many.
    fn none(room: usize) -> Self;

    fn has(&self, fact: usize) -> bool {
        (self.as_ref()[fact / WORD_BITS] >> (fact % WORD_BITS)) & 1 == 1
    }

    fn add_if(&mut self, fact: usize, wanted: bool) {
        self.as_mut()[fact / WORD_BITS] |= u64::from(wanted) << (fact % WORD_BITS);
    }

    /// Word by word.
    fn merge(&mut self, other: &Self, with: impl Fn(u64, u64) -> u64) {
        self.as_mut().iter_mut().zip(other.as_ref()).for_each(|(own, &other)| *own = with(*own, other));
    }

    /// Whether some pair of words gives a bit. It has no branch for the processor to guess.
    fn any(&self, other: &Self, with: impl Fn(u64, u64) -> u64) -> bool {
        self.as_ref().iter().zip(other.as_ref()).fold(0, |bits, (&own, &other)| bits | with(own, other)) != 0
    }
}

impl<const WORDS: usize> Facts for [u64; WORDS] {
    fn none(_: usize) -> Self {
        [0; WORDS]
    }
}

impl Facts for Box<[u64]> {
    fn none(room: usize) -> Self {
        vec![0; room.div_ceil(WORD_BITS)].into()
    }
}

/// A condition on a numbered fact.
pub type Literal = Condition<usize>;

impl Literal {
    /// `None` if the condition's fact is not among the sorted `facts`.
    pub(super) fn of<F: Ord>(condition: &Condition<F>, facts: &[F]) -> Option<Self> {
        facts.binary_search(&condition.fact).ok().map(|fact| Self { fact, holds: condition.holds })
    }
}

/// A set of literals: a goal, an action's needs or effects, or all that could ever be so.
#[derive(Clone, Debug)]
pub struct Literals<S> {
    pub yes: S,
    pub no: S,
}

impl<S: Facts> Literals<S> {
    pub fn none(room: usize) -> Self {
        Self { yes: S::none(room), no: S::none(room) }
    }

    /// All that is so in a state.
    pub fn of(state: &S) -> Self {
        let mut no = state.clone();
        no.merge(state, |_, state| !state);
        Self { yes: state.clone(), no }
    }

    pub fn has(&self, Literal { fact, holds }: Literal) -> bool {
        if holds { self.yes.has(fact) } else { self.no.has(fact) }
    }

    pub fn add(&mut self, Literal { fact, holds }: Literal) {
        self.yes.add_if(fact, holds);
        self.no.add_if(fact, !holds);
    }

    /// By fact, and "false" before "true".
    pub fn members(&self) -> impl Iterator<Item = Literal> {
        let (yes, no) = (self.yes.as_ref(), self.no.as_ref());
        let facts = (0..yes.len())
            .flat_map(move |word| bits(yes[word] | no[word]).map(move |bit| word * WORD_BITS + bit));
        facts.flat_map(|fact| [Literal::not(fact), Literal::is(fact)]).filter(|&literal| self.has(literal))
    }

    #[inline]
    pub fn is_subset(&self, whole: &Self) -> bool {
        let lacking = |part, whole: u64| part & !whole;
        !(self.yes.any(&whole.yes, lacking) | self.no.any(&whole.no, lacking))
    }

    #[inline]
    pub fn overlaps(&self, other: &Self) -> bool {
        self.yes.any(&other.yes, |a, b| a & b) | self.no.any(&other.no, |a, b| a & b)
    }

    pub fn count_shared(&self, other: &Self) -> u32 {
        let shared =
            |a: &S, b: &S| a.as_ref().iter().zip(b.as_ref()).map(|(a, b)| (a & b).count_ones()).sum::<u32>();
        shared(&self.yes, &other.yes) + shared(&self.no, &other.no)
    }

    /// Adds `more`, and tells whether the set grew.
    #[inline]
    pub fn grow(&mut self, more: &Self) -> bool {
        let grows = !more.is_subset(self);
        self.yes.merge(&more.yes, |a, b| a | b);
        self.no.merge(&more.no, |a, b| a | b);
        grows
    }

    #[inline]
    pub fn hold_in(&self, state: &S) -> bool {
        self.unmet(state).fold(0, |all, word| all | word) == 0
    }

    #[inline]
    pub fn count_unmet(&self, state: &S) -> u32 {
        self.unmet(state).map(u64::count_ones).sum()
    }

    fn unmet(&self, state: &S) -> impl Iterator<Item = u64> {
        let (yes, no, state) = (self.yes.as_ref(), self.no.as_ref(), state.as_ref());
        (0..state.len()).map(|word| (yes[word] & !state[word]) | (no[word] & state[word]))
    }

    /// Makes them hold.
    #[inline]
    pub fn apply_to(&self, state: &mut S) {
        state.merge(&self.no, |state, no| state & !no);
        state.merge(&self.yes, |state, yes| state | yes);
    }
}

/// The places of a word's ones, from the lowest.
pub fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then_some(word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(lowest)
    })
}
