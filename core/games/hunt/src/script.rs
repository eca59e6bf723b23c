//! A scenario's script. It sees the true world, and can do no more than give an agent a goal.

use std::cell::LazyCell;

use regroup_ai::teamwork::Teamwork;
use regroup_engine::game::Truth;
use regroup_engine::meter::Rota;

use crate::beliefs::BelievedWorld;
use crate::goals::AgentGoal;
use crate::map::Cell;
use crate::mind::AgentMind;
use crate::setting::{Setting, Target};
use crate::team::Heist;
use crate::world::World;

const STEPS_A_TICK: u64 = 4_000_000;

regroup_engine::words! {
    /// What a script can have an agent do about someone.
    ScriptGoal {
        /// Sneak up and stun them.
        Stun,
        /// Step into their view.
        Appear,
        /// Go back to its own post.
        Return,
    }
}

/// Fires each rule whose moment has come, and adds its name to `fired`.
pub fn run(
    fired: &mut Vec<String>,
    rota: &mut Rota,
    minds: &mut [AgentMind],
    teamwork: &Teamwork<Heist>,
    world: &World,
    setting: Setting,
) {
    let society = setting.society;
    let truth = LazyCell::new(|| truth(teamwork, world, setting));
    let rules: Vec<_> = society
        .scenario
        .script
        .iter()
        .zip(&society.rules.script)
        .filter(|((name, _), _)| !fired.contains(name))
        .collect();
    let turns = rota.turns(rules.len(), society.meter.allow(STEPS_A_TICK));
    for ((name, rule), selection) in
        turns.take_while(|&(_, has_time)| has_time).map(|(place, _)| rules[place])
    {
        let (Some(actor), Ok(goal)) = (society.agent_named(&rule.agent), rule.goal.parse()) else { continue };

        let found = setting.present().find(|&agent| {
            society.covers(&selection.each, agent, society.team_of(actor))
                && selection.is_met(|test| truth(test, agent))
        });
        if let Some(other) = found {
            fired.push(name.clone());
            minds[actor.index()].give(match goal {
                ScriptGoal::Stun => AgentGoal::Stun(other),
                ScriptGoal::Appear => AgentGoal::Appear(other),
                ScriptGoal::Return => AgentGoal::GoTo(Target::Spot(Cell::at(setting.post(actor)))),
            });
        }
    }
}

pub fn truth<'a>(teamwork: &'a Teamwork<Heist>, world: &World, setting: Setting<'a>) -> Truth<'a> {
    let beliefs = world.truth(setting);
    Box::new(move |test, agent| {
        let believed = BelievedWorld::new(&beliefs, setting.society.team_of(agent), None, setting);
        setting.society.meter.charge(1, 150);
        believed.holds(test, Target::Agent(agent), Some(&teamwork.member(agent).report()))
    })
}
