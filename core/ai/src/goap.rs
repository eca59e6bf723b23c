//! Goal-oriented action planning: the cheapest sequence of actions that makes a goal hold.
//!
//! The technique is Jeff Orkin's. Facts and action ids are the game's own types.
//!
//! ```
//! use regroup_ai::goap::{Action, Condition, Outcome, Planner};
//!
//! let planner = Planner::new(vec![
//!     Action::new("take", 1).needs("at the key").adds("holding"),
//!     Action::new("go", 3).needs("way is clear").adds("at the key"),
//! ]);
//! let goal = [Condition::is("holding")];
//!
//! let clear = planner.plan(|&fact| fact == "way is clear", &goal, 100);
//! assert_eq!(clear, Outcome::Found { steps: vec![1, 0], cost: 4 });
//!
//! let blocked = planner.plan(|_| false, &goal, 100);
//! assert_eq!(blocked, Outcome::Impossible { unmet: Condition::is("way is clear") });
//! ```

mod action;
mod distance;
mod frontier;
mod literals;
mod prune;
mod regression;
mod rules;
mod search;

pub use action::{Action, Condition};
pub use regression::relevant_actions;

use literals::{Facts, Literal, Literals};
use rules::{Rule, Rules};
use search::{End, Search};

use crate::Budget;

/// A set of actions, loaded once and ready for any situation and goal.
#[derive(Clone, Debug)]
pub struct Planner<A, F> {
    actions: Vec<Action<A, F>>,
    /// Every fact that an action mentions, sorted. The search knows a fact by its place here.
    facts: Vec<F>,
    rules: Rules,
}

/// What came of planning.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome<F> {
    /// A cheapest plan. It is empty if the goal already holds.
    Found {
        /// Indexes into [`Planner::actions`], in the order of execution.
        steps: Vec<usize>,
        /// The sum of the steps' costs.
        cost: u64,
    },
    /// No plan exists.
    Impossible {
        /// The root cause: a condition that the goal depends on and that nothing can bring about.
        /// If there is none, because actions undo each other's work, it is a condition of the goal
        /// that does not hold.
        unmet: Condition<F>,
    },
    /// The search stopped early. A plan may exist.
    OutOfBudget,
}

impl<A, F: Ord + Clone> Planner<A, F> {
    /// Loads the actions.
    pub fn new(actions: Vec<Action<A, F>>) -> Self {
        let mut facts = Vec::with_capacity(2 * actions.len());
        for condition in actions.iter().flat_map(|action| action.needs.iter().chain(&action.effects)) {
            if let Err(place) = facts.binary_search(&condition.fact) {
                facts.insert(place, condition.fact.clone());
            }
        }
        let rules = Rules::new(&actions, &facts);
        Self { actions, facts, rules }
    }

    /// The actions, in the order they were given.
    pub fn actions(&self) -> &[Action<A, F>] {
        &self.actions
    }

    /// Finds a cheapest plan that meets all of `goal`, from the situation that `holds` describes.
    ///
    /// Among the cheapest plans it takes one with the fewest steps, and always the same one.
    /// `budget` is the number of states that the search may expand.
    pub fn plan(&self, holds: impl Fn(&F) -> bool, goal: &[Condition<F>], budget: u32) -> Outcome<F> {
        self.plan_within(holds, goal, &mut Budget::tries(budget))
    }

    /// The same as [`plan`](Self::plan), within a [`Budget`] that bounds its time and memory too. What it spends
    /// is taken off.
    pub fn plan_within(
        &self,
        holds: impl Fn(&F) -> bool,
        goal: &[Condition<F>],
        budget: &mut Budget,
    ) -> Outcome<F> {
        match &self.rules {
            Rules::OneWord(rules) => self.plan_with(rules, &holds, goal, budget),
            Rules::TwoWords(rules) => self.plan_with(rules, &holds, goal, budget),
            Rules::Wide(rules) => self.plan_with(rules, &holds, goal, budget),
        }
    }

    fn plan_with<S: Facts>(
        &self,
        rules: &[Rule<S>],
        holds: &dyn Fn(&F) -> bool,
        goal: &[Condition<F>],
        budget: &mut Budget,
    ) -> Outcome<F> {
        let mut start = S::none(self.facts.len());
        self.facts.iter().enumerate().for_each(|(index, fact)| start.add_if(index, holds(fact)));
        let Some(reachable) = prune::reachable(rules, &start, budget) else { return Outcome::OutOfBudget };

        let mut wanted = Literals::none(self.facts.len());
        for condition in goal {
            match Literal::of(condition, &self.facts) {
                Some(literal) if reachable.has(literal) => wanted.add(literal),
                Some(literal) => return self.blame(prune::root_cause(rules, &reachable, literal)),
                // No action mentions this fact, so it stays as it is.
                None if holds(&condition.fact) == condition.holds => {}
                None => return Outcome::Impossible { unmet: condition.clone() },
            }
        }
        if wanted.hold_in(&start) {
            return Outcome::Found { steps: Vec::new(), cost: 0 };
        }

        let Some((useful, relevant)) = prune::useful(rules, &reachable, &wanted, budget) else {
            return Outcome::OutOfBudget;
        };
        let mut search = Search::new(&useful, relevant, start.clone());
        match search.run(&wanted, budget) {
            End::Found { steps, cost } => Outcome::Found { steps, cost },
            End::OutOfBudget => Outcome::OutOfBudget,
            End::Exhausted => {
                // A condition that no state met explains more than one that merely clashes with another.
                let unmet = (goal.iter())
                    .filter_map(|condition| Literal::of(condition, &self.facts))
                    .filter(|literal| start.has(literal.fact) != literal.holds)
                    .min_by_key(|&literal| search.ever_met(literal));
                self.blame(unmet.expect("the goal does not hold at the start"))
            }
        }
    }

    fn blame(&self, Literal { fact, holds }: Literal) -> Outcome<F> {
        Outcome::Impossible { unmet: Condition { fact: self.facts[fact].clone(), holds } }
    }
}
