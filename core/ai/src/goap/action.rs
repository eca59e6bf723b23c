use serde::{Deserialize, Serialize};

/// Something an agent can do, as the planner sees it.
///
/// ```
/// use regroup_ai::goap::Action;
///
/// let shoot = Action::new("shoot", 2).needs("loaded").needs_not("in cover").adds("hit").removes("loaded");
/// assert_eq!((shoot.needs.len(), shoot.effects.len()), (2, 2));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Action<A, F> {
    /// What the game knows the action by. The planner never looks at it.
    pub id: A,
    /// What it costs; zero is allowed.
    pub cost: u32,
    /// What must be so before it.
    pub needs: Vec<Condition<F>>,
    /// What is so after it. Removals apply before additions, so a fact listed both ways holds.
    pub effects: Vec<Condition<F>>,
}

impl<A, F> Action<A, F> {
    /// An action that needs nothing and changes nothing.
    pub fn new(id: A, cost: u32) -> Self {
        Self { id, cost, needs: Vec::new(), effects: Vec::new() }
    }

    /// The action needs `fact` to hold.
    #[must_use]
    pub fn needs(mut self, fact: F) -> Self {
        self.needs.push(Condition::is(fact));
        self
    }

    /// The action needs `fact` not to hold.
    #[must_use]
    pub fn needs_not(mut self, fact: F) -> Self {
        self.needs.push(Condition::not(fact));
        self
    }

    /// The action makes `fact` true.
    #[must_use]
    pub fn adds(mut self, fact: F) -> Self {
        self.effects.push(Condition::is(fact));
        self
    }

    /// The action makes `fact` false.
    #[must_use]
    pub fn removes(mut self, fact: F) -> Self {
        self.effects.push(Condition::not(fact));
        self
    }
}

/// A fact with a truth value: a precondition, an effect or a part of a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Condition<F> {
    /// The fact in question.
    pub fact: F,
    /// Whether it is true.
    pub holds: bool,
}

impl<F> Condition<F> {
    /// `fact` is true.
    pub const fn is(fact: F) -> Self {
        Self { fact, holds: true }
    }

    /// `fact` is false.
    pub const fn not(fact: F) -> Self {
        Self { fact, holds: false }
    }
}
