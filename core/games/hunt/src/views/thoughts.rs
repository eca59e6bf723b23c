use regroup_ai::AgentId;
use regroup_ai::mind::Obstacle;
use regroup_ai::teamwork::Member;
use regroup_ai::teamwork::messages::Cue;
use regroup_engine::sentence::{Sentence, say, term};
use regroup_engine::view::Thoughts;

use crate::beliefs::Fact;
use crate::mind::{AgentMind, Assignment, Goal};
use crate::setting::Setting;
use crate::state::State;
use crate::team::Heist;

impl State {
    pub fn thoughts(&self, agent: AgentId, setting: Setting) -> Thoughts {
        let (mind, body, society) = (&self.minds[agent.index()], self.world.body(agent), setting.society);
        let passed_over = |&(goal, obstacle): &(Goal, Obstacle<Fact>)| {
            let why = match obstacle {
                Obstacle::AlreadyMet => return None,
                Obstacle::Unmet(condition) => Fact::unmet(condition, setting),
                Obstacle::OutOfBudget => "the planner gave up".to_owned(),
            };
            Some(say!["Cannot ", goal.what.phrase(setting), ": ", why, "."])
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
            purpose(agent, mind, self.teamwork.member(agent), setting)
        };
        Thoughts {
            down: body.stunned || !society.is_present(agent),
            doing,
            steps: mind.agent.mind().plan().map(|&action| action.phrase(setting)).collect(),
            passed_over: mind.agent.mind().passed_over().iter().filter_map(passed_over).collect(),
        }
    }
}

fn purpose(agent: AgentId, mind: &AgentMind, member: &Member<Heist>, setting: Setting) -> Sentence {
    let order = member.task().or_else(|| member.unfinished().next());
    let task = order.and_then(|order| order.name.as_deref());
    let has_goals = || setting.goals_of(agent).next().is_some();
    match (mind.assignment(), task, mind.goal()) {
        (Assignment::Script(goal), ..) => say!["The script gives the goal: ", goal.phrase(setting), "."],
        (Assignment::Task(goal), Some(task), _) => {
            say!["Committed to ", term(task), ": ", goal.phrase(setting), "."]
        }
        (Assignment::Task(goal), None, _) => {
            say!["Borrowed by the coordinator to ", goal.phrase(setting), "."]
        }
        (Assignment::Waiting(_), Some(task), _) if order.is_some_and(|order| order.cue == Cue::Pause) => {
            say!["Committed to ", term(task), ", which is paused."]
        }
        (Assignment::Waiting(_), Some(task), _) => {
            say!["Committed to ", term(task), ", and waiting for the tasks before it."]
        }
        (.., Some(goal)) if mind.silence.is_some() && member.has_lost_contact() => {
            say!["Out of contact with the team, so a role gives the goal: ", goal.phrase(setting), "."]
        }
        (.., Some(goal)) if mind.silence.is_some() => {
            say!["No task, so a role gives the goal: ", goal.phrase(setting), "."]
        }
        (.., Some(goal)) => say!["A role gives the goal: ", goal.phrase(setting), "."],
        _ if !has_goals() => say!["Idle: no role gives a goal that this type cares for."],
        _ if mind.silence.is_some() && !member.has_lost_contact() => {
            say!["No task: looking around, and reporting."]
        }
        _ => say!["Looking around, as no goal can be pursued just now."],
    }
}
