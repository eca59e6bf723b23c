use regroup_ai::Tick;
use regroup_ai::mind::{Mind, Step};
use regroup_ai::teamwork::Order;
use regroup_engine::rng::Rng;
use serde::Serialize;

use super::duty::Duty;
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
    pub legs: Mind<Goal, Action, Fact>,
    /// Takes the best goal that weapons alone can serve.
    pub hands: Mind<Goal, Action, Fact>,
    /// A commitment, which takes the legs from every goal that a role gives.
    pub duty: Option<Box<Duty>>,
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
        *self = Self { duty: self.duty.take(), ..Self::default() };
    }

    /// Drops every plan, its task's too, as when its actions have been edited.
    pub fn replan(&mut self) {
        self.rest();
        self.duty.iter_mut().for_each(|duty| duty.mind.interrupt());
    }

    /// Takes on the order that it is to serve now, if any.
    pub fn obey(&mut self, order: Option<&Order<Tactics>>) {
        match (&self.duty, order) {
            (None, None) => {}
            (Some(duty), Some(order)) if duty.answers(order) => {}
            _ => {
                self.duty = order.map(|order| Box::new(Duty::new(order.clone())));
                self.legs.interrupt();
                (self.next_choice, self.has_chosen) = (0, false);
            }
        }
    }

    /// What its legs have left to do, the present action first.
    pub fn plan(&self) -> impl Iterator<Item = &Action> {
        self.duty.iter().flat_map(|duty| duty.mind.plan()).chain(self.legs.plan())
    }

    pub fn choose(&mut self, me: Viewpoint, now: Tick, rng: &mut Rng) {
        me.society.meter.charge(me.society.scenario.teams.len(), 1000);
        let [legs, hands] = self.prospects(me);
        if self.duty.is_none() {
            self.legs.choose(pool::goals(me, self.legs.goal().copied(), |_| true, rng), &legs);
        }
        // No other goal can be served by weapons alone, so the hands need not try them.
        let armed = me.nature().is_armed();
        let for_hands = move |kind| armed && kind == GoalKind::Attack;
        self.hands.choose(pool::goals(me, self.hands.goal().copied(), for_hands, rng), &hands);
        self.lost_ward &= me.body().flag.is_none() && !matches!(self.legs.goal(), Some(Goal::Protect(_)));
        self.has_chosen = true;
        self.next_choice =
            now + regroup_engine::time::ticks(me.setup().reaction_time * (0.5 + rng.fraction()));
    }

    /// The inner cycle. When a goal ends the next is chosen at once, so that no tick is lost.
    pub fn intent(&mut self, me: Viewpoint, now: Tick, rng: &mut Rng) -> Intent {
        let mut steps = self.step(me);
        if steps.iter().any(|step| matches!(step, Step::Achieved(_) | Step::Failed(_))) {
            self.choose(me, now, rng);
            steps = self.step(me);
        }
        let [legs, hands] = [(&steps[0], &self.legs), (&steps[1], &self.hands)].map(|(step, mind)| {
            match (step, mind.goal()) {
                (&Step::Do(action), _) => Intent::of(action, me),
                (Step::Hold, Some(&goal)) => Intent::keep(goal, me),
                _ => Intent::default(),
            }
        });
        let legs = self.duty.as_mut().map_or(legs, |duty| duty.work(me));
        // A flag that it no longer means to bring home is left for others.
        let keeps = |flag| match self.duty {
            Some(_) => me.may_take(flag, me.nature().robs),
            None => self.legs.goal() == Some(&Goal::Capture(flag)),
        };
        if me.body().flag.is_some_and(|flag| !keeps(flag)) {
            self.alert();
            return Intent { act: Some(Act::Drop), ..legs };
        }
        legs.and(hands)
    }

    pub fn drop_lapsed_goals(&mut self, me: Viewpoint) {
        if let Some(&Goal::Protect(ward)) = self.legs.goal() {
            self.lost_ward = !me.world.body(ward).is_alive();
        }
        for mind in [&mut self.legs, &mut self.hands] {
            if mind.goal().is_some_and(|&goal| !pool::still_given(me, goal)) {
                mind.interrupt();
                (self.next_choice, self.has_chosen) = (0, false);
            }
        }
    }

    fn step(&mut self, me: Viewpoint) -> [Step<Goal, Action>; 2] {
        let [legs, hands] = self.prospects(me);
        [self.legs.step(&legs), self.hands.step(&hands)]
    }

    fn prospects<'a>(&self, me: Viewpoint<'a>) -> [Prospect<'a>; 2] {
        [false, true].map(|hands_only| Prospect { me, hands_only, lost_ward: self.lost_ward })
    }
}
