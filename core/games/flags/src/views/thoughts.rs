//! An agent's mind in words, from its own records.

use regroup_ai::Tick;
use regroup_ai::mind::Obstacle;
use regroup_ai::teamwork::messages::{Cue, Order};
use regroup_engine::sentence::{Sentence, say, term};
use regroup_engine::teams::Phrasebook;
use regroup_engine::time::seconds;
use regroup_engine::view::Thoughts;

use crate::actions::{Fact, explain};
use crate::goals::{self, Goal};
use crate::mind::{AgentGoal, AgentMind};
use crate::perception::Perception;
use crate::team::{Tactics, TeamReasoner};
use crate::world::Life;

pub fn thoughts(mind: &AgentMind, me: Perception, now: Tick) -> Thoughts {
    let only = |down, doing| Thoughts { down, doing, steps: Vec::new(), passed_over: Vec::new() };
    match me.body().life {
        Life::Removed => only(true, say!["Removed from the scenario."]),
        Life::Dead { until } => {
            only(true, say![format!("Out, and back in {:.0} s.", seconds(until - now).ceil())])
        }
        Life::Alive if me.society.is_player(me.id) => only(false, say!["You are in control."]),
        Life::Alive => {
            let legs = role_goals(mind.legs.mind().passed_over());
            let mut hands = role_goals(mind.hands.passed_over());
            hands.retain(|&(goal, _)| {
                mind.role_goal() != Some(goal) && legs.iter().all(|&(other, _)| other != goal)
            });
            let passed_over = legs
                .iter()
                .chain(&hands)
                .map(|&(goal, obstacle)| say!["Cannot ", goal.phrase(me), ": ", explain(obstacle), "."]);
            Thoughts {
                down: false,
                doing: doing(mind, me, now),
                steps: mind.plan().map(|action| action.phrase(me).to_string()).collect(),
                passed_over: passed_over.collect(),
            }
        }
    }
}

fn role_goals(passed_over: &[(AgentGoal, Obstacle<Fact>)]) -> Vec<(Goal, Obstacle<Fact>)> {
    passed_over.iter().filter_map(|&(goal, obstacle)| Some((goal.of_role()?, obstacle))).collect()
}

fn doing(mind: &AgentMind, me: Perception, now: Tick) -> Sentence {
    let reasoner = TeamReasoner { setting: me.setting, society: me.society, now };
    let legs = match mind.role_goal() {
        _ if let Some(order) = mind.legs.order() => commitment(order, reasoner),
        Some(goal) => say!["Means to ", goal.phrase(me), reason(goal, me), "."],
        None if goals::kinds(*me).next().is_none() => {
            say!["Stands idle: none of its roles gives a goal that its type cares for."]
        }
        None if !mind.has_chosen => say!["Is about to choose a goal."],
        None if mind.legs.mind().passed_over().is_empty() => {
            say!["Stands idle: it sees no target for its goals."]
        }
        None => say!["Stands idle: it has no plan for any of its goals."],
    };
    match (mind.hands_goal(), mind.hands.plan().next()) {
        (Some(goal), Some(action)) if mind.role_goal() != Some(goal) => {
            say![legs, " Meanwhile it tries to ", action.phrase(me), reason(goal, me), "."]
        }
        _ => legs,
    }
}

fn commitment(order: &Order<Tactics>, reasoner: TeamReasoner) -> Sentence {
    let task = reasoner.task(&order.task, order.ward);
    match (&order.name, order.cue) {
        (None, _) => say!["Borrowed by the coordinator to ", task, "."],
        (Some(name), Cue::Go) => say!["Committed to ", term(name), ": ", task, "."],
        (Some(name), Cue::Pause) => say!["Committed to ", term(name), ", which is paused."],
        (Some(name), Cue::Wait) => {
            say!["Committed to ", term(name), ", and waiting for the tasks before it."]
        }
    }
}

/// The role that gives the goal.
fn reason(goal: Goal, me: Perception) -> Sentence {
    let (society, Some(party)) = (me.society, goal.toward(me)) else { return Sentence::default() };
    let givers = goal.kind().givers(*me);
    match givers.iter().find(|&role| society.holds(me.id, role, party)) {
        Some(role) => {
            say![", as it holds the role ", term(society.role_name(role)), " toward ", me.name_of(party)]
        }
        None => say![", as it came from its own base"],
    }
}
