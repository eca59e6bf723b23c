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
mod literals;
mod prune;
mod rules;
mod search;

pub use action::{Action, Condition};

use literals::Literal;
use rules::Rules;
use search::{End, Search};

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
        let words = self.rules.words();
        let mut sets = vec![0; 4 * words];
        let (start, rest) = sets.split_at_mut(words);
        let (wanted, rest) = rest.split_at_mut(words);
        let (reachable, relevant) = rest.split_at_mut(words);

        for (index, fact) in self.facts.iter().enumerate() {
            Literal::new(index, holds(fact)).add_to(start);
        }
        reachable.copy_from_slice(start);
        prune::spread_forward(&self.rules, reachable);

        for condition in goal {
            match Literal::of(condition, &self.facts) {
                Some(literal) if literal.is_in(reachable) => literal.add_to(wanted),
                Some(literal) => return self.blame(prune::root_cause(&self.rules, reachable, literal)),
                // No action mentions this fact, so it stays as it is.
                None if holds(&condition.fact) == condition.holds => {}
                None => return Outcome::Impossible { unmet: condition.clone() },
            }
        }
        if literals::is_subset(wanted, start) {
            return Outcome::Found { steps: Vec::new(), cost: 0 };
        }

        relevant.copy_from_slice(wanted);
        let useful = prune::spread_backward(&self.rules, reachable, relevant);
        let mut search = Search::new(&useful, relevant);
        match search.run(start, wanted, budget) {
            End::Found { steps, cost } => Outcome::Found { steps, cost },
            End::OutOfBudget => Outcome::OutOfBudget,
            End::Exhausted => {
                // A condition that no state met explains more than one that merely clashes with another.
                let unmet = (goal.iter())
                    .filter_map(|condition| Literal::of(condition, &self.facts))
                    .filter(|literal| !literal.is_in(start))
                    .min_by_key(|&literal| search.ever_met(literal));
                self.blame(unmet.expect("the goal does not hold at the start"))
            }
        }
    }

    fn blame(&self, literal: Literal) -> Outcome<F> {
        let unmet = Condition { fact: self.facts[literal.fact()].clone(), holds: literal.holds() };
        Outcome::Impossible { unmet }
    }
}
