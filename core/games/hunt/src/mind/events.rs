//! The changes of mind that are worth an event.

use regroup_ai::AgentId;
use regroup_ai::mind::Obstacle;

use super::AgentMind;
use crate::actions::Action;
use crate::beliefs::Fact;
use crate::event::HuntEvent;
use crate::goals::AgentGoal;
use crate::setting::{RoleGoal, Setting};

/// What an agent has in mind, for comparing before and after its turn.
#[derive(Clone, Copy)]
pub struct Focus {
    goal: Option<AgentGoal>,
    /// Someone whom it would attack if it had an action for that.
    spared: Option<AgentId>,
}

impl AgentMind {
    pub fn focus(&self) -> Focus {
        let spared =
            self.agent.mind().passed_over().iter().find_map(|(goal, obstacle)| match (goal.what, obstacle) {
                (AgentGoal::Attack(other), Obstacle::Unmet(unmet)) if unmet.fact == Fact::Up(other) => {
                    Some(other)
                }
                _ => None,
            });
        Focus { goal: self.goal(), spared }
    }

    pub fn event_since(&self, before: Focus, agent: AgentId, setting: Setting) -> Option<HuntEvent> {
        let (after, name) = (self.focus(), |who| setting.society.name(who).to_owned());
        if let (None, Some(other)) = (before.spared, after.spared) {
            let goals = setting.goals_of(agent).map(|(&goal, _)| goal);
            let instead = goals.skip_while(|&goal| goal != RoleGoal::Attack).nth(1);
            let instead = instead.map(|goal| <&str>::from(goal).to_owned());
            return Some(HuntEvent::AttackDropped { agent: name(agent), toward: name(other), instead });
        }
        Some(match after.goal.filter(|_| after.goal != before.goal)? {
            AgentGoal::Pursue(other) => HuntEvent::PursuitStarted { agent: name(agent), toward: name(other) },
            // A turn to a nearer mark is the same attack.
            AgentGoal::Attack(other) if !matches!(before.goal, Some(AgentGoal::Attack(_))) => {
                let head_on = self.agent.mind().plan().any(|action| matches!(action, Action::Ram(_)));
                HuntEvent::AttackStarted { agent: name(agent), toward: name(other), head_on }
            }
            AgentGoal::Escape(thief, item) => {
                let treasure = setting.map.item(item).name.clone();
                HuntEvent::Witnessed { agent: name(agent), thief: name(thief), treasure }
            }
            _ => return None,
        })
    }
}
