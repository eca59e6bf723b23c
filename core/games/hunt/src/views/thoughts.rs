use regroup_ai::AgentId;
use regroup_ai::mind::Obstacle as Hindrance;
use regroup_ai::teamwork::Member;
use regroup_ai::teamwork::messages::Cue;
use regroup_engine::sentence::{Sentence, say, term};
use regroup_engine::view::Thoughts;

use crate::State;
use crate::brain::{Brain, Duty};
use crate::outlook::Goal;
use crate::setting::Setting;
use crate::vocabulary::{Fact, Heist};

impl State {
    pub fn thoughts(&self, agent: AgentId, setting: Setting) -> Thoughts {
        let (brain, body, society) = (&self.brains[agent.index()], self.world.body(agent), setting.society);
        let passed_over = |&(goal, hindrance): &(Goal, Hindrance<Fact>)| {
            let why = match hindrance {
                Hindrance::AlreadyMet => return None,
                Hindrance::Unmet(condition) => setting.unmet(condition),
                Hindrance::OutOfBudget => "the planner gave up".to_owned(),
            };
            Some(say!["Cannot ", setting.deed(goal.deed), ": ", why, "."])
        };
        let doing = if !society.is_present(agent) {
            say!["Removed from the scenario."]
        } else if body.stunned {
            say!["Stunned, and unable to act or report until revived."]
        } else if body.caught.is_some() {
            say!["Caught, and kept at the post for a moment."]
        } else if society.is_player(agent) {
            say!["You are in control."]
        } else {
            purpose(agent, brain, self.teamwork.member(agent), setting)
        };
        Thoughts {
            down: body.stunned || !society.is_present(agent),
            doing,
            steps: brain.agent.mind().plan().map(|&action| setting.action(action)).collect(),
            passed_over: brain.agent.mind().passed_over().iter().filter_map(passed_over).collect(),
        }
    }
}

fn purpose(agent: AgentId, brain: &Brain, member: &Member<Heist>, setting: Setting) -> Sentence {
    let order = member.task().or_else(|| member.unfinished().next());
    let task = order.and_then(|order| order.name.as_deref());
    let has_goals = || setting.goals_of(agent).next().is_some();
    match (brain.duty(), task, brain.agent.mind().goal()) {
        (Duty::Script(deed), ..) => say!["The script gives the goal: ", setting.deed(deed), "."],
        (Duty::Task(_, goal), Some(task), _) => {
            say!["Committed to ", term(task), ": ", setting.deed(goal.deed), "."]
        }
        (Duty::Task(_, goal), None, _) => {
            say!["Borrowed by the coordinator to ", setting.deed(goal.deed), "."]
        }
        (Duty::Waiting(_), Some(task), _) if order.is_some_and(|order| order.cue == Cue::Pause) => {
            say!["Committed to ", term(task), ", which is paused."]
        }
        (Duty::Waiting(_), Some(task), _) => {
            say!["Committed to ", term(task), ", and waiting for the tasks before it."]
        }
        (.., Some(goal)) if brain.silence.is_some() && member.has_lost_contact() => {
            say!["Out of contact with the team, so a role gives the goal: ", setting.deed(goal.deed), "."]
        }
        (.., Some(goal)) if brain.silence.is_some() => {
            say!["No task, so a role gives the goal: ", setting.deed(goal.deed), "."]
        }
        (.., Some(goal)) => say!["A role gives the goal: ", setting.deed(goal.deed), "."],
        _ if !has_goals() => say!["Idle: no role gives a goal that this type cares for."],
        _ if brain.silence.is_some() && !member.has_lost_contact() => {
            say!["No task: looking around, and reporting."]
        }
        _ => say!["Looking around, as no goal can be pursued just now."],
    }
}
