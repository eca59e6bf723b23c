//! Dijkstra's algorithm over states.
//!
//! The usual GOAP heuristic, the number of unmet goal conditions, overestimates when one action meets
//! several, and then yields a dearer plan. This search uses none.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter::successors;

use hashbrown::HashTable;

use super::literals::{self, Literal, Set};
use super::rules::Rule;

/// Most problems in a game fit in so many states, and never make a buffer grow.
const USUAL_STATES: usize = 14;

pub struct Search<'a> {
    rules: &'a [Rule<'a>],
    /// States keep only these literals, so those that differ in nothing that matters are one.
    relevant: &'a Set,
    /// Every state found, end to end. A state's id is its place here and in `routes`.
    states: Vec<u64>,
    routes: Vec<Route>,
    ids: HashTable<usize>,
    /// Ties go to the state found first, so the hash never affects the plan.
    frontier: BinaryHeap<Reverse<(Distance, usize)>>,
    /// The budget will run out before any new state this far away has its turn.
    horizon: Option<Distance>,
}

pub enum End {
    Found { steps: Vec<usize>, cost: u64 },
    Exhausted,
    OutOfBudget,
}

/// The best known way to a state.
#[derive(Clone, Copy, Default)]
struct Route {
    distance: Distance,
    /// The state before, and the action taken there.
    via: Option<(usize, usize)>,
}

/// Steps break ties in cost, which keeps pointless free actions out of a plan.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Distance {
    cost: u64,
    steps: u32,
}

impl<'a> Search<'a> {
    pub fn new(rules: &'a [Rule<'a>], relevant: &'a Set) -> Self {
        Self {
            rules,
            relevant,
            states: Vec::with_capacity(USUAL_STATES * relevant.len()),
            routes: Vec::with_capacity(USUAL_STATES),
            ids: HashTable::with_capacity(USUAL_STATES),
            frontier: BinaryHeap::with_capacity(USUAL_STATES),
            horizon: None,
        }
    }

    pub fn run(&mut self, start: &Set, goal: &Set, mut budget: u32) -> End {
        let mut current = start.to_vec();
        self.reach(start.iter().copied(), Route::default());
        while let Some(Reverse((distance, id))) = self.frontier.pop() {
            if distance > self.routes[id].distance {
                continue;
            }
            current.copy_from_slice(&self.states[id * start.len()..][..start.len()]);
            if literals::is_subset(goal, &current) {
                return End::Found { steps: self.steps_to(id), cost: distance.cost };
            }
            if budget == 0 {
                return End::OutOfBudget;
            }
            budget -= 1;
            for rule in self.rules.iter().filter(|rule| literals::is_subset(rule.needs, &current)) {
                let distance = Distance { cost: distance.cost + rule.cost, steps: distance.steps + 1 };
                let route = Route { distance, via: Some((id, rule.action)) };
                if self.horizon.is_none_or(|horizon| distance < horizon) {
                    self.reach(literals::apply(&current, rule.effects), route);
                }
            }
            if self.frontier.len() / 2 > budget as usize {
                self.narrow(budget as usize);
            }
        }
        End::Exhausted
    }

    /// Keeps only the states that can still have a turn. With many actions, the rest would fill the memory.
    fn narrow(&mut self, budget: usize) {
        let mut waiting = std::mem::take(&mut self.frontier).into_vec();
        waiting.retain(|&Reverse((distance, id))| distance == self.routes[id].distance);
        if waiting.len() > budget {
            let (_, &mut Reverse((last, _)), _) = waiting.select_nth_unstable_by_key(budget, |entry| entry.0);
            self.horizon = Some(last);
            waiting.truncate(budget + 1);
        }
        self.frontier = waiting.into();
    }

    /// Whether any state found so far has this literal.
    pub fn ever_met(&self, literal: Literal) -> bool {
        self.states.chunks_exact(self.relevant.len()).any(|state| literal.is_in(state))
    }

    /// Queues a state, unless a way to it that is as good is known.
    fn reach(&mut self, state: impl Iterator<Item = u64>, route: Route) {
        let words = self.relevant.len();
        let fresh = self.routes.len();
        self.states.extend(state.zip(self.relevant).map(|(word, relevant)| word & relevant));

        let state = |id: usize| &self.states[id * words..][..words];
        let entry =
            self.ids.entry(hash(state(fresh)), |&id| state(id) == state(fresh), |&id| hash(state(id)));
        let id = *entry.or_insert(fresh).get();
        if id == fresh {
            self.routes.push(route);
        } else {
            self.states.truncate(fresh * words);
            if route.distance >= self.routes[id].distance {
                return;
            }
            self.routes[id] = route;
        }
        self.frontier.push(Reverse((route.distance, id)));
    }

    fn steps_to(&self, id: usize) -> Vec<usize> {
        let way_back = successors(self.routes[id].via, |&(before, _)| self.routes[before].via);
        let mut steps: Vec<_> = way_back.map(|(_, action)| action).collect();
        steps.reverse();
        steps
    }
}

/// Multiplicative hashing. A product mixes upwards only, and the table reads the low bits: hence the folds.
fn hash(state: &Set) -> u64 {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    let fold = |word: u64| word ^ (word >> 32);
    state.iter().fold(0, |hash, &word| fold(fold(hash ^ word).wrapping_mul(GOLDEN_RATIO)))
}
