use regroup_ai::Tick;
use regroup_ai::mind::{Mind, Step};
use regroup_ai::teamwork::Member;
use regroup_engine::rng::Rng;
use serde::Serialize;

use super::duty::{Job, LegGoal, Legs};
use super::intent::{Act, Intent};
use super::outlook::{Fact, Prospect};
use super::pool;
use super::vocabulary::Tactics;
use super::words::{Action, Goal, GoalKind};
use super::world::Viewpoint;
use crate::setup::FlagsSetup;

/// Two minds over one pool of goals, so that an agent can run for a flag and shoot as it goes.
#[derive(Clone, Default, Serialize)]
pub struct Brain {
    /// Plans with all the agent's actions.
    pub legs: regroup_ai::agent::Agent<Tactics, LegGoal, Action, Fact>,
    /// Takes the best goal that weapons alone can serve.
    pub hands: Mind<Goal, Action, Fact>,
    next_choice: Tick,
    /// Whether the minds' records come from a choice that still stands.
    pub has_chosen: bool,
    /// From the death of the one it protected until it protects another or has a flag.
    lost_ward: bool,
}

impl Brain {
    pub fn new(setup: &FlagsSetup, rng: &mut Rng) -> Self {
        Self {
            next_choice: 1 + regroup_engine::time::ticks(setup.reaction_time * rng.fraction()),
            ..Self::default()
        }
    }

    pub fn is_due(&self, now: Tick) -> bool {
        self.next_choice <= now
    }

    /// Makes it choose at the first chance.
    pub fn alert(&mut self) {
        self.next_choice = 0;
    }

    /// Forgets its roles' goals, and chooses at the first chance.
    pub fn rest(&mut self) {
        let mut legs = std::mem::take(&mut self.legs);
        if legs.order().is_none() {
            legs.interrupt();
        }
        *self = Self { legs, ..Self::default() };
    }

    /// Drops every plan, its task's too, as when its actions have been edited.
    pub fn replan(&mut self) {
        self.rest();
        self.legs.interrupt();
    }

    pub fn obey(&mut self, member: &Member<Tactics>) {
        if self.legs.take_orders(Some(member)) {
            (self.next_choice, self.has_chosen) = (0, false);
        }
    }

    pub fn plan(&self) -> impl Iterator<Item = &Action> {
        self.legs.mind().plan()
    }

    pub fn role_goal(&self) -> Option<&Goal> {
        if let Some(LegGoal::Role(goal)) = self.legs.mind().goal() { Some(goal) } else { None }
    }

    pub fn job(&self) -> Option<&Job> {
        if let Some(LegGoal::Job(job)) = self.legs.mind().goal() { Some(job) } else { None }
    }

    pub fn passed_over(&self) -> Vec<(Goal, regroup_ai::mind::Obstacle<Fact>)> {
        let all = self.legs.mind().passed_over().iter();
        all.filter_map(|&(goal, why)| if let LegGoal::Role(goal) = goal { Some((goal, why)) } else { None })
            .collect()
    }

    /// One tick's work on its order, if it has one.
    pub fn work(&mut self, me: Viewpoint, member: Option<&mut Member<Tactics>>) -> Option<Intent> {
        self.legs.order()?;
        let legs = Legs { prospect: Prospect { me, hands_only: false, lost_ward: false }, rng: None.into() };
        self.legs.choose(&legs);
        Some(match (self.legs.step(member, &legs), self.job()) {
            (Step::Do(action), _) => Intent::of(action, me),
            (Step::Hold, Some(&Job::Shield(ward))) => Intent::of(Action::Shield(ward), me),
            (Step::Hold, Some(&(Job::Reach(spot) | Job::WaitAt(spot)))) => Intent::stay(me, spot),
            _ => Intent::default(),
        })
    }

    pub fn choose(&mut self, me: Viewpoint, now: Tick, rng: &mut Rng) {
        me.society.meter.charge(me.society.scenario.teams.len(), 1000);
        let [legs, hands] = self.prospects(me);
        if self.legs.order().is_none() {
            self.legs.choose(&Legs { prospect: legs, rng: Some(&mut *rng).into() });
        }
        // No other goal can be served by weapons alone, so the hands need not try them.
        let armed = me.nature().is_armed();
        let for_hands = move |kind| armed && kind == GoalKind::Attack;
        self.hands.choose(pool::goals(me, self.hands.goal().copied(), for_hands, rng), &hands);
        self.lost_ward &= me.body().flag.is_none() && !matches!(self.role_goal(), Some(Goal::Protect(_)));
        self.has_chosen = true;
        self.next_choice =
            now + regroup_engine::time::ticks(me.setup().reaction_time * (0.5 + rng.fraction()));
    }

    /// The inner cycle. When a goal ends the next is chosen at once, so that no tick is lost.
    pub fn intent(
        &mut self,
        me: Viewpoint,
        member: Option<&mut Member<Tactics>>,
        now: Tick,
        rng: &mut Rng,
    ) -> Intent {
        let mut steps = self.step(me);
        if steps.iter().any(|step| matches!(step, Step::Achieved(_) | Step::Failed(_))) {
            self.choose(me, now, rng);
            steps = self.step(me);
        }
        let [legs, hands] =
            [(&steps[0], self.role_goal()), (&steps[1], self.hands.goal())].map(|(step, goal)| {
                match (step, goal) {
                    (&Step::Do(action), _) => Intent::of(action, me),
                    (Step::Hold, Some(&goal)) => Intent::keep(goal, me),
                    _ => Intent::default(),
                }
            });
        let legs = self.work(me, member).unwrap_or(legs);
        // A flag that it no longer means to bring home is left for others.
        let keeps = |flag| match self.legs.order() {
            Some(_) => me.may_take(flag, me.nature().robs),
            None => self.role_goal() == Some(&Goal::Capture(flag)),
        };
        if me.body().flag.is_some_and(|flag| !keeps(flag)) {
            self.alert();
            return Intent { act: Some(Act::Drop), ..legs };
        }
        legs.and(hands)
    }

    pub fn drop_lapsed_goals(&mut self, me: Viewpoint) {
        if let Some(&Goal::Protect(ward)) = self.role_goal() {
            self.lost_ward = !me.world.body(ward).is_alive();
        }
        let is_lapsed = |goal: Option<&Goal>| goal.is_some_and(|&goal| !pool::still_given(me, goal));
        if is_lapsed(self.role_goal()) {
            self.legs.interrupt();
            (self.next_choice, self.has_chosen) = (0, false);
        }
        if is_lapsed(self.hands.goal()) {
            self.hands.interrupt();
            (self.next_choice, self.has_chosen) = (0, false);
        }
    }

    fn step(&mut self, me: Viewpoint) -> [Step<(), Action>; 2] {
        fn bare<G>(step: Step<G, Action>) -> Step<(), Action> {
            match step {
                Step::Do(action) => Step::Do(action),
                Step::Hold => Step::Hold,
                Step::Achieved(_) => Step::Achieved(()),
                Step::Failed(_) => Step::Failed(()),
                Step::Idle => Step::Idle,
            }
        }
        let [prospect, hands] = self.prospects(me);
        let legs = if self.legs.order().is_some() {
            Step::Idle
        } else {
            bare(self.legs.step(None, &Legs { prospect, rng: None.into() }))
        };
        [legs, bare(self.hands.step(&hands))]
    }

    fn prospects<'a>(&self, me: Viewpoint<'a>) -> [Prospect<'a>; 2] {
        [false, true].map(|hands_only| Prospect { me, hands_only, lost_ward: self.lost_ward })
    }
}
