//! An agent's whole life: from its orders and roles to a goal, from the goal to a plan, and from the plan to
//! one step and a word on its progress. The crate's guide has an example.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::Tick;
use crate::goap::Condition;
use crate::mind::{Mind, Obstacle, PlanningDomain, Step};
use crate::plan_library::Meanwhile;
use crate::teamwork::messages::{Cue, Order};
use crate::teamwork::{Member, Progress, Vocabulary};

/// A [`Mind`] that serves a team. `G`, `A` and `F` are the goals, actions and facts of its [`PlanningDomain`].
///
/// Call [`update`](Self::update) at every tick. A game whose agents choose less often makes its three calls
/// itself: [`take_orders`](Self::take_orders), [`choose`](Self::choose) when that is due, and [`step`](Self::step).
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound(
    serialize = "G: Serialize, A: Serialize, F: Serialize",
    deserialize = "G: Deserialize<'de>, A: Deserialize<'de>, F: Deserialize<'de>"
))]
pub struct Agent<V: Vocabulary, G, A, F> {
    mind: Mind<G, A, F>,
    source: GoalSource<V, G>,
    given: VecDeque<G>,
    /// How far it is with its order.
    progress: Progress<V::Reason>,
    /// When its order was first found to have no plan.
    stuck_since: Option<Tick>,
}

/// What an agent's orders and roles mean, as it sees the world just now. The game supplies it.
///
/// Only the first method is required.
#[expect(unused_variables, reason = "the defaults ignore arguments whose names belong in the documentation")]
pub trait AgentDomain<V: Vocabulary>: PlanningDomain {
    /// The goal that carries an order out, or why there is none. `present` is its goal for that order so far.
    fn goal_for(&self, order: &Order<V>, present: Option<&Self::Goal>) -> Result<Self::Goal, V::Reason>;

    /// What to do until an order's [cue](Order::cue) is to go, such as wait near its target, or hide if its
    /// [`meanwhile`](Order::meanwhile) says so. An agent who is to stay does not ask. By default, nothing.
    fn goal_while_waiting(&self, order: &Order<V>) -> Option<Self::Goal> {
        None
    }

    /// The goals that its roles give, best first. By default, none. They are drawn only until one has a plan,
    /// and once for each choice, so the iterator may take a random generator out of a [`Cell`](std::cell::Cell).
    fn role_goals(&self, present: Option<&Self::Goal>) -> impl Iterator<Item = Self::Goal> {
        std::iter::empty()
    }

    /// What to report when an order's goal has no plan for want of a condition. By default nothing is
    /// reported, and the coordinator finds the task overdue in the end.
    fn reason_for(&self, goal: &Self::Goal, unmet: &Condition<Self::Fact>) -> Option<V::Reason> {
        None
    }

    /// Ticks to wait for that condition before reporting it. By default, none.
    fn patience(&self, unmet: &Condition<Self::Fact>) -> Tick {
        0
    }

    /// Whether meeting an order's goal completes the task, or is only a step toward it. By default it does.
    fn completes_task(&self, goal: &Self::Goal) -> bool {
        true
    }

    /// Whether a held task stays established although its goal has lapsed, as after a small shove. By default
    /// it does not.
    fn still_holds(&self, goal: &Self::Goal) -> bool {
        false
    }
}

/// Where an agent's goal comes from. Each shuts out those below it: an agent who cannot keep a commitment says
/// so, and does not wander off.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound(serialize = "G: Serialize", deserialize = "G: Deserialize<'de>"))]
pub enum GoalSource<V: Vocabulary, G> {
    /// The game has [given](Agent::give) it this goal.
    Given(G),
    /// The task that it is to do now, or else the next that it waits for.
    Order(Box<Order<V>>),
    /// Its roles.
    Roles,
}

impl<V: Vocabulary, G, A, F> Default for Agent<V, G, A, F> {
    fn default() -> Self {
        Self {
            mind: Mind::default(),
            source: GoalSource::Roles,
            given: VecDeque::new(),
            progress: Progress::Pending,
            stuck_since: None,
        }
    }
}

impl<V: Vocabulary, G: Clone + PartialEq, A: Clone, F: Clone + Ord> Agent<V, G, A, F> {
    /// One tick of both cycles. Call it after [`Teamwork::update`](crate::teamwork::Teamwork::update), and
    /// carry out the step that it returns.
    pub fn update(
        &mut self,
        member: &mut Member<V>,
        domain: &impl AgentDomain<V, Goal = G, Action = A, Fact = F>,
    ) -> Step<G, A> {
        self.take_orders(Some(member));
        self.choose(domain);
        self.step(Some(member), domain)
    }

    /// Settles its [source](Self::source) of goals. If that has changed it drops its goal and returns true, and
    /// a choice is due. An agent in a game without teamwork has no member.
    pub fn take_orders(&mut self, member: Option<&Member<V>>) -> bool {
        let order = member.and_then(|member| member.task().or_else(|| member.unfinished().next()));
        let source = match (self.given.front(), order, &self.source) {
            (Some(goal), _, GoalSource::Given(present)) if goal == present => return false,
            (Some(goal), ..) => GoalSource::Given(goal.clone()),
            (None, Some(order), GoalSource::Order(present)) if order.asks_the_same(present) => return false,
            (None, Some(order), _) => GoalSource::Order(Box::new(order.clone())),
            (None, None, GoalSource::Roles) => return false,
            (None, None, _) => GoalSource::Roles,
        };
        self.stand_down();
        self.source = source;
        true
    }

    /// The outer cycle: adopts the best goal of its source that has a plan. The present goal keeps its plan.
    pub fn choose(&mut self, domain: &impl AgentDomain<V, Goal = G, Action = A, Fact = F>) {
        let goal = match &self.source {
            GoalSource::Given(goal) => Some(goal.clone()),
            GoalSource::Order(order) if order.cue != Cue::Go => match order.meanwhile {
                Some(Meanwhile::Stay) => None,
                _ => domain.goal_while_waiting(order),
            },
            GoalSource::Order(order) => {
                let goal = domain.goal_for(order, self.mind.goal());
                goal.map_err(|reason| self.progress = Progress::Failed(reason)).ok()
            }
            GoalSource::Roles => {
                let present = self.mind.goal().cloned();
                return self.mind.choose(domain.role_goals(present.as_ref()), domain);
            }
        };
        self.mind.choose(goal, domain);
    }

    /// The inner cycle: one tick's step. How far that brings its task is recorded on the member.
    pub fn step(
        &mut self,
        member: Option<&mut Member<V>>,
        domain: &impl AgentDomain<V, Goal = G, Action = A, Fact = F>,
    ) -> Step<G, A> {
        let step = self.mind.step(domain);
        match (&self.source, member) {
            (GoalSource::Given(goal), _) if self.is_met(&step) && self.given.front() == Some(goal) => {
                self.given.pop_front();
            }
            (GoalSource::Order(order), Some(member))
                if member.task().is_some_and(|task| task.asks_the_same(order)) =>
            {
                if !self.has_failed() {
                    self.progress = self.judge(&step, order.held, member.now(), domain);
                }
                member.record(self.progress.clone());
            }
            _ => {}
        }
        step
    }

    /// Queues a goal that outranks its orders and roles until it is met.
    pub fn give(&mut self, goal: G) {
        self.given.push_back(goal);
    }

    /// Drops its goal and plan, as when the role that gave the goal is lost. A choice is due.
    pub fn interrupt(&mut self) {
        self.mind.interrupt();
    }

    /// Drops its source of goals as well, as when it is stunned. The goals that it was given stay queued.
    pub fn stand_down(&mut self) {
        self.interrupt();
        (self.source, self.progress, self.stuck_since) = (GoalSource::Roles, Progress::Pending, None);
    }

    /// Its goal, its plan and the goals that it has passed over.
    pub fn mind(&self) -> &Mind<G, A, F> {
        &self.mind
    }

    /// Where its goal comes from.
    pub fn source(&self) -> &GoalSource<V, G> {
        &self.source
    }

    /// The order that it serves or waits for, if that is its source.
    pub fn order(&self) -> Option<&Order<V>> {
        if let GoalSource::Order(order) = &self.source { Some(order) } else { None }
    }

    /// The goals that it has been given and has not met, the first one first.
    pub fn given(&self) -> impl Iterator<Item = &G> {
        self.given.iter()
    }

    /// How far it is with its order.
    pub fn progress(&self) -> &Progress<V::Reason> {
        &self.progress
    }

    /// Whether it has failed at its order. That lasts until it next takes orders.
    pub fn has_failed(&self) -> bool {
        matches!(self.progress, Progress::Failed(_))
    }

    fn judge(
        &mut self,
        step: &Step<G, A>,
        is_held: bool,
        now: Tick,
        domain: &impl AgentDomain<V, Goal = G, Action = A, Fact = F>,
    ) -> Progress<V::Reason> {
        if let Some((goal, Obstacle::Unmet(unmet))) = self.mind.stuck_at() {
            let has_waited = now - *self.stuck_since.get_or_insert(now) >= domain.patience(unmet);
            let reason = has_waited.then(|| domain.reason_for(goal, unmet)).flatten();
            return reason.map_or(Progress::Pending, Progress::Failed);
        }
        self.stuck_since = None;
        let goal = match step {
            Step::Achieved(goal) => Some(goal),
            _ => self.mind.goal().or(self.mind.stuck_at().map(|(goal, _)| goal)),
        };
        match goal {
            Some(goal) if self.is_met(step) && domain.completes_task(goal) => {
                if is_held {
                    Progress::Holding
                } else {
                    Progress::Done
                }
            }
            Some(goal) if self.progress == Progress::Holding && domain.still_holds(goal) => Progress::Holding,
            _ => Progress::Pending,
        }
    }

    fn is_met(&self, step: &Step<G, A>) -> bool {
        matches!(step, Step::Achieved(_) | Step::Hold)
            || matches!(self.mind.stuck_at(), Some((_, Obstacle::AlreadyMet)))
    }
}
