//! The actions, compiled to sets of literals.

use super::Action;
use super::literals::{Facts, Literal, Literals};

/// The rules in the narrowest form that has room for their facts.
#[derive(Clone, Debug)]
pub enum Rules {
    OneWord(Vec<Rule<[u64; 1]>>),
    TwoWords(Vec<Rule<[u64; 2]>>),
    Wide(Vec<Rule<Box<[u64]>>>),
}

#[derive(Clone, Debug)]
pub struct Rule<S> {
    pub needs: Literals<S>,
    pub effects: Literals<S>,
    pub cost: u32,
    pub action: usize,
}

impl Rules {
    /// `facts` lists, sorted, every fact that the actions mention.
    pub fn new<A, F: Ord>(actions: &[Action<A, F>], facts: &[F]) -> Self {
        match facts.len() {
            0..=64 => Self::OneWord(compile(actions, facts)),
            65..=128 => Self::TwoWords(compile(actions, facts)),
            _ => Self::Wide(compile(actions, facts)),
        }
    }
}

fn compile<A, F: Ord, S: Facts>(actions: &[Action<A, F>], facts: &[F]) -> Vec<Rule<S>> {
    let literals = |conditions: &[_]| {
        let mut set = Literals::<S>::none(facts.len());
        conditions.iter().for_each(|own| set.add(Literal::of(own, facts).expect("every fact is listed")));
        set
    };
    let rule = |(index, action): (usize, &Action<A, F>)| {
        let mut effects = literals(&action.effects);
        // What is both removed and added holds.
        effects.no.merge(&effects.yes, |no, yes| no & !yes);
        Rule { needs: literals(&action.needs), effects, cost: action.cost, action: index }
    };
    actions.iter().enumerate().map(rule).collect()
}
