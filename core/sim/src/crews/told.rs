//! Keeps a reason that repeats from being told again.

use crate::event::{Event, What};

/// The postponements that have been told, since each goal was last reached or the scenario was edited.
#[derive(Clone, Default)]
pub struct Told(Vec<What>);

impl Told {
    /// Drops the repeats among the events from a place on.
    pub fn drop_repeats(&mut self, events: &mut Vec<Event>, first: usize) {
        events.extract_if(first.., |event| self.is_repeat(&event.what)).for_each(drop);
    }

    fn is_repeat(&mut self, what: &What) -> bool {
        match what {
            What::GoalPostponed { .. } if self.0.contains(what) => return true,
            What::GoalPostponed { .. } => self.0.push(what.clone()),
            What::PlanDone { team: own, goal: reached, .. } => self.0.retain(
                |told| !matches!(told, What::GoalPostponed { team, goal, .. } if (team, goal) == (own, reached)),
            ),
            What::Edited { .. } => self.0.clear(),
            _ => {}
        }
        false
    }
}
