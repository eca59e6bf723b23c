//! The actions, compiled to sets of literals.

use super::Action;
use super::literals::{self, Literal, Set};

/// One flat table, so that loading a small problem takes next to no allocation.
#[derive(Clone, Debug)]
pub struct Rules {
    words: usize,
    /// A row for each action: its cost, its needs, its effects.
    table: Vec<u64>,
}

/// One row of [`Rules`].
#[derive(Clone, Copy)]
pub struct Rule<'a> {
    pub action: usize,
    pub cost: u64,
    pub needs: &'a Set,
    pub effects: &'a Set,
}

impl Rules {
    /// `facts` lists, sorted, every fact that the actions mention.
    pub fn new<A, F: Ord>(actions: &[Action<A, F>], facts: &[F]) -> Self {
        let words = literals::words_for(facts.len());
        let mut table = vec![0; actions.len() * row_length(words)];
        for (action, row) in actions.iter().zip(table.chunks_exact_mut(row_length(words))) {
            row[0] = action.cost.into();
            let (needs, effects) = row[1..].split_at_mut(words);
            for (conditions, set) in [(&action.needs, needs), (&action.effects, &mut *effects)] {
                for condition in conditions {
                    Literal::of(condition, facts).expect("every fact is listed").add_to(set);
                }
            }
            literals::prefer_true(effects);
        }
        Self { words, table }
    }

    /// The length of every set.
    pub fn words(&self) -> usize {
        self.words
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Rule<'_>> {
        self.table.chunks_exact(row_length(self.words)).enumerate().map(|(action, row)| {
            let (needs, effects) = row[1..].split_at(self.words);
            Rule { action, cost: row[0], needs, effects }
        })
    }
}

fn row_length(words: usize) -> usize {
    1 + 2 * words
}
