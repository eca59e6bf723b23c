//! A scenario's script. It sees the true world, and can do no more than give an agent a goal.

use std::cell::LazyCell;

use regroup_ai::teamwork::Teamwork;
use regroup_engine::game::Truth;
use regroup_engine::meter::Rota;
use regroup_engine::rule::{When, Who};

use super::brain::Brain;
use super::map::Cell;
use super::picture::Picture;
use super::setting::Setting;
use super::vocabulary::{Deed, Heist, Target};
use super::words::ScriptGoal;
use super::world::{World, post_of};

const STEPS_A_TICK: u64 = 4_000_000;

/// Fires each rule whose moment has come, and adds its name to `fired`.
pub fn run(
    fired: &mut Vec<String>,
    rota: &mut Rota,
    brains: &mut [Brain],
    teamwork: &Teamwork<Heist>,
    world: &World,
    setting: Setting,
) {
    let society = setting.society;
    let truth = LazyCell::new(|| truth(teamwork, world, setting));
    let rules: Vec<_> = society.scenario.script.iter().filter(|(name, _)| !fired.contains(name)).collect();
    let turns = rota.turns(rules.len(), society.meter.allow(STEPS_A_TICK));
    for (name, rule) in turns.take_while(|&(_, has_time)| has_time).map(|(place, _)| rules[place]) {
        let (Some(actor), Ok(goal)) = (society.agent_named(&rule.agent), rule.goal.parse()) else { continue };
        let each = Who::parse(&rule.each);
        let found = setting.present().find(|&agent| {
            each.covers(agent, society.team_of(actor), society)
                && When::first_unmet(&rule.when, |test| truth(test, agent)).is_none()
        });
        if let Some(other) = found {
            fired.push(name.clone());
            brains[actor.index()].give(match goal {
                ScriptGoal::Stun => Deed::Stun(other),
                ScriptGoal::Appear => Deed::Appear(other),
                ScriptGoal::Return => Deed::GoTo(Target::Spot(Cell::at(post_of(actor, setting)))),
            });
        }
    }
}

pub fn truth<'a>(teamwork: &'a Teamwork<Heist>, world: &World, setting: Setting<'a>) -> Truth<'a> {
    let beliefs = world.truth(setting);
    Box::new(move |test, agent| {
        let picture = Picture::new(&beliefs, setting.society.team_of(agent), None, setting);
        setting.society.meter.charge(1, 150);
        picture.holds(test, Target::Agent(agent), Some(&teamwork.member(agent).report()))
    })
}
