//! Keeps a reason that repeats from being told again.

use crate::event::{Event, EventKind};

/// The postponements that have been told, since each goal was last reached or the scenario was edited.
#[derive(Clone, Default)]
pub struct Told(Vec<EventKind>);

impl Told {
    /// Drops the repeats among the events from a place on.
    pub fn drop_repeats(&mut self, events: &mut Vec<Event>, first: usize) {
        events.extract_if(first.., |event| self.is_repeat(&event.what)).for_each(drop);
    }

    fn is_repeat(&mut self, what: &EventKind) -> bool {
        match what {
            EventKind::GoalPostponed { .. } if self.0.contains(what) => return true,
            EventKind::GoalPostponed { .. } => self.0.push(what.clone()),
            EventKind::PlanDone { team: own, goal: reached, .. } => self.0.retain(
                |told| !matches!(told, EventKind::GoalPostponed { team, goal, .. } if (team, goal) == (own, reached)),
            ),
            EventKind::Edited { .. } => self.0.clear(),
            _ => {}
        }
        false
    }
}
