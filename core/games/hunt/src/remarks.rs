//! The changes of mind that are worth an event.

use regroup_ai::AgentId;
use regroup_ai::mind::Obstacle as Hindrance;

use super::brain::Brain;
use super::setting::Setting;
use super::vocabulary::{Act, Action, Deed, Fact};
use super::words::RoleGoal;
use crate::event::HuntEvent;

/// What an agent has in mind, for comparing before and after its turn.
#[derive(Clone, Copy)]
pub struct Stance {
    deed: Option<Deed>,
    /// Someone whom it would attack if it had an action for that.
    spared: Option<AgentId>,
}

impl Brain {
    pub fn stance(&self) -> Stance {
        let spared = self.agent.mind().passed_over().iter().find_map(|(goal, hindrance)| {
            match (goal.deed, hindrance) {
                (Deed::Attack(other), Hindrance::Unmet(unmet)) if unmet.fact == Fact::Up(other) => {
                    Some(other)
                }
                _ => None,
            }
        });
        Stance { deed: self.agent.mind().goal().map(|goal| goal.deed), spared }
    }

    pub fn remark(&self, before: Stance, own: AgentId, setting: Setting) -> Option<HuntEvent> {
        let (after, name) = (self.stance(), |agent| setting.society.name(agent).to_owned());
        if let (None, Some(other)) = (before.spared, after.spared) {
            let goals = setting.goals_of(own).map(|(&goal, _)| goal);
            let instead = goals.skip_while(|&goal| goal != RoleGoal::Attack).nth(1);
            let instead = instead.map(|goal| <&str>::from(goal).to_owned());
            return Some(HuntEvent::AttackDropped { agent: name(own), toward: name(other), instead });
        }
        Some(match after.deed.filter(|_| after.deed != before.deed)? {
            Deed::Pursue(other) => HuntEvent::PursuitStarted { agent: name(own), toward: name(other) },
            // A turn to a nearer mark is the same attack.
            Deed::Attack(other) if !matches!(before.deed, Some(Deed::Attack(_))) => {
                let head_on =
                    self.agent.mind().plan().any(|action| matches!(action, Action::Do(Act::Ram(_))));
                HuntEvent::AttackStarted { agent: name(own), toward: name(other), head_on }
            }
            Deed::Escape(thief, item) => {
                let treasure = setting.map.item(item).name.clone();
                HuntEvent::Witnessed { agent: name(own), thief: name(thief), treasure }
            }
            _ => return None,
        })
    }
}
