//! A* over states.

use hashbrown::HashTable;

use super::distance::{Distance, Estimate};
use super::frontier::Frontier;
use super::literals::{Facts, Literal, Literals, bits};
use super::rules::Rule;
use crate::Budget;

/// Most problems in a game find fewer states than so many for each rule, and never make a buffer grow.
const STATES_PER_RULE: usize = 8;
/// What a state takes beside its facts: its route, and its places in the table and the frontier.
const BYTES_A_STATE: usize = 80;

pub struct Search<'a, S> {
    rules: &'a [&'a Rule<S>],
    /// States keep only these facts, so those that differ in nothing that matters are one.
    relevant: S,
    start: S,
    /// Every other state found. A state's id is its place here.
    found: Vec<(S, Route)>,
    ids: HashTable<u32>,
    /// Ties go to the state found first, so the hash never affects the plan.
    frontier: Frontier<(Distance, u32)>,
    /// The budget will run out before any new state this far away has its turn.
    horizon: Distance,
}

pub enum End {
    Found { steps: Vec<usize>, cost: u64 },
    Exhausted,
    OutOfBudget,
}

/// The best known way to a state.
#[derive(Clone, Copy)]
struct Route {
    /// From the start to here, and on to the goal by the estimate.
    distance: Distance,
    /// The state before, unless that is the start.
    from: Option<u32>,
    action: usize,
}

impl<'a, S: Facts> Search<'a, S> {
    pub fn new(rules: &'a [&'a Rule<S>], relevant: S, mut start: S) -> Self {
        start.merge(&relevant, |state, relevant| state & relevant);
        let (found, ids, frontier) = (Vec::new(), HashTable::new(), Frontier::with_capacity(0));
        Self { rules, relevant, start, found, ids, frontier, horizon: Distance::ENDLESS }
    }

    /// The goal must not hold at the start.
    pub fn run(&mut self, goal: &Literals<S>, budget: &mut Budget) -> End {
        let estimate = Estimate::new(goal, self.rules);
        let mut best = Route { distance: Distance::ENDLESS, from: None, action: 0 };
        let (mut state, mut next) = (self.start.clone(), self.start.clone());
        let (mut spent, mut from) = (Distance::NONE, None);
        let words = state.as_ref().len();
        loop {
            if !budget.take_try() {
                return End::OutOfBudget;
            }
            let (known, mut applied) = (self.found.len(), 0);
            for rules in self.rules.chunks(64) {
                // All are tested before any is used, since which of them apply is hard to predict.
                let possible =
                    rules.iter().rfold(0, |set, rule| set * 2 + u64::from(rule.needs.hold_in(&state)));
                applied += possible.count_ones() as usize;
                for rule in bits(possible).map(|place| rules[place]) {
                    next.clone_from(&state);
                    rule.effects.apply_to(&mut next);
                    next.merge(&self.relevant, |state, relevant| state & relevant);
                    if next == state {
                        continue;
                    }
                    let left = estimate.at(&next);
                    let distance = spent + Distance::of(1, rule.cost) + left;
                    let route = Route { distance, from, action: rule.action };
                    if left == Distance::NONE && distance < best.distance {
                        best = route;
                    } else if distance < best.distance.min(self.horizon) {
                        self.reach(&next, route);
                    }
                }
            }
            budget.spend(self.rules.len(), words + 1);
            budget.spend(applied, 4 * words + 30);
            budget.keep(self.found.len() - known, 8 * words + BYTES_A_STATE);
            if self.frontier.len() / 2 > budget.tries as usize {
                self.narrow(budget.tries as usize);
            }
            let Some((distance, id)) = self.take_nearest().filter(|&(own, _)| own < best.distance) else {
                break;
            };
            state.clone_from(&self.found[id as usize].0);
            (spent, from) = (distance - estimate.at(&state), Some(id));
        }
        match best.distance {
            Distance::ENDLESS => End::Exhausted,
            distance => End::Found { steps: self.steps(best), cost: distance.cost() },
        }
    }

    /// Whether any state after the start has this literal.
    pub fn ever_met(&self, literal: Literal) -> bool {
        self.found.iter().any(|(state, _)| state.has(literal.fact) == literal.holds)
    }

    /// Queues a state, unless a way to it that is as good is known.
    fn reach(&mut self, state: &S, route: Route) {
        if *state == self.start {
            return;
        }
        // Not before, since a plan of one step needs none of them.
        if self.found.is_empty() {
            let usual = self.rules.len() * self.rules.len().min(STATES_PER_RULE);
            self.found = Vec::with_capacity(usual);
            self.ids = HashTable::with_capacity(usual);
            self.frontier = Frontier::with_capacity(usual);
        }
        let state_of = |&id: &u32| &self.found[id as usize].0;
        let id = match self.ids.find(hash(state), |id| state_of(id) == state) {
            Some(&id) if self.found[id as usize].1.distance <= route.distance => return,
            Some(&id) => {
                self.found[id as usize].1 = route;
                id
            }
            None => {
                let id = u32::try_from(self.found.len()).expect("memory runs out sooner");
                self.ids.insert_unique(hash(state), id, |id| hash(state_of(id)));
                self.found.push((state.clone(), route));
                id
            }
        };
        self.frontier.push((route.distance, id));
    }

    /// Skips the entries that a better way has outdated.
    #[inline]
    fn take_nearest(&mut self) -> Option<(Distance, u32)> {
        std::iter::from_fn(|| self.frontier.pop())
            .find(|&(distance, id)| distance == self.found[id as usize].1.distance)
    }

    /// Keeps only the states that can still have a turn. With many actions, the rest would fill the memory.
    #[cold]
    fn narrow(&mut self, budget: usize) {
        let mut kept = Frontier::with_capacity(budget + 1);
        while let Some((distance, id)) = self.take_nearest() {
            kept.push((distance, id));
            if kept.len() > budget {
                self.horizon = distance;
                break;
            }
        }
        self.frontier = kept;
    }

    fn steps(&self, last: Route) -> Vec<usize> {
        let way_back = std::iter::successors(Some(last), |route| Some(self.found[route.from? as usize].1));
        let mut steps = Vec::with_capacity(last.distance.steps());
        steps.extend(way_back.map(|route| route.action));
        steps.reverse();
        steps
    }
}

/// Multiplicative hashing. A product mixes upwards only, and the table reads the low bits: hence the folds.
fn hash(state: &impl Facts) -> u64 {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    let fold = |word: u64| word ^ (word >> 32);
    state.as_ref().iter().fold(0, |hash, &word| fold(fold(hash ^ word).wrapping_mul(GOLDEN_RATIO)))
}
