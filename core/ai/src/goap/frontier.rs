//! A priority queue for entries that mostly come in order.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

/// Only an entry that comes out of order pays for a place in the heap.
pub struct Frontier<T> {
    in_order: VecDeque<T>,
    others: BinaryHeap<Reverse<T>>,
}

impl<T: Ord> Frontier<T> {
    pub fn with_capacity(capacity: usize) -> Self {
        Self { in_order: VecDeque::with_capacity(capacity), others: BinaryHeap::new() }
    }

    pub fn len(&self) -> usize {
        self.in_order.len() + self.others.len()
    }

    #[inline]
    pub fn push(&mut self, entry: T) {
        if self.in_order.back().is_none_or(|last| *last <= entry) {
            self.in_order.push_back(entry);
        } else {
            self.others.push(Reverse(entry));
        }
    }

    /// Takes the least.
    #[inline]
    pub fn pop(&mut self) -> Option<T> {
        match self.others.peek() {
            Some(Reverse(other)) if self.in_order.front().is_none_or(|first| other < first) => {
                self.others.pop().map(|Reverse(least)| least)
            }
            _ => self.in_order.pop_front(),
        }
    }
}
