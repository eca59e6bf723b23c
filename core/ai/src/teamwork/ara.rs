//! The Adversarial Reconfiguration Algorithm (the paper's section 5). Each of its five phases is a file.

pub mod attempt;
pub mod by_hand;
pub mod commitment;
pub mod monitoring;
mod optional_tasks;
pub mod plan_selection;
mod shortage;
mod task_allocation;
mod team_formation;

use super::active_plans::ActivePlans;
use super::ids::PlanId;
use super::notice::Trouble;
use super::obstacle::{Obstacle, Obstacles};
use super::pace::Approach;
use super::plan::SocialPlan;
use super::round::Round;
use super::setbacks::Setbacks;
use super::vocabulary::Vocabulary;
use crate::plan_library::Skeleton;
use attempt::{Allocated, Attempt, Grounded};
use team_formation::Table;

/// ARA at work on a coordinator's plans, for one deliberation.
pub struct Ara<'a, V: Vocabulary> {
    pub plans: &'a mut ActivePlans<V>,
    pub setbacks: &'a mut Setbacks<V>,
    pub round: &'a Round<'a, V>,
}

impl<V: Vocabulary> Ara<'_, V> {
    /// A new plan for a goal, from one of the skeletons `among`. It may draw on the members of the plan that it
    /// `replaces`. If there is a `cause`, that plan runs on until the new one starts.
    pub fn start(
        &mut self,
        goal: &V::Goal,
        among: impl Fn(&str, &Skeleton) -> bool,
        replaces: Option<PlanId>,
        cause: Option<Trouble<V>>,
    ) -> Result<(), Obstacles<V>> {
        let attempt = self.attempt(goal, replaces);
        // 1. Plan selection: the first skeleton for which phases 2 and 3 succeed.
        let allocated = plan_selection::select(&attempt, &among, staff)?;
        // 4. Commitment distribution: everyone is asked.
        commitment::draft(self.plans, goal, allocated, replaces.zip(cause), self.round);
        Ok(())
    }

    /// Reconfiguration: a plan in trouble enters at phase 2, and keeps what it has done.
    pub fn reconfigure(&mut self, plan: &SocialPlan<V>, trouble: &Trouble<V>) -> Result<(), Obstacle<V>> {
        let attempt = self.attempt(&plan.goal, Some(plan.id));
        let allocated = attempt.by(Approach::Reconfiguration, || {
            staff(&attempt, plan_selection::resume(&attempt, plan)?, Some(plan))
        })?;
        commitment::redraft(self.plans, self.setbacks, plan, allocated, trouble.clone(), self.round);
        Ok(())
    }

    /// The phases that take time, and go on in every deliberation.
    pub fn follow_up(&mut self) {
        // 4. Commitment distribution: a plan starts when all have said yes.
        commitment::settle(self.plans, self.setbacks, self.round);
        // 5. Team action monitoring.
        monitoring::monitor(self.plans, self.setbacks, self.round);
    }

    pub fn attempt<'a>(&'a self, goal: &'a V::Goal, replaces: Option<PlanId>) -> Attempt<'a, V> {
        Attempt::new(goal, replaces, self.plans, self.setbacks, self.round)
    }
}

/// Finds an agent for each task that a `running` plan has not finished.
pub fn staff<V: Vocabulary>(
    attempt: &Attempt<V>,
    grounded: Grounded<V>,
    running: Option<&SocialPlan<V>>,
) -> Result<Allocated<V>, Obstacle<V>> {
    // 2. Team formation: who could take part, and how well each suits each task.
    let table = Table::new(attempt, &grounded, running)?;
    // 3. Task allocation.
    let seats = task_allocation::allocate(attempt, &grounded, table)?;
    Ok(Allocated { grounded, seats })
}
