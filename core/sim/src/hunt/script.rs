//! A scenario's script. It sees the true world, and can do no more than give an agent a goal.

use std::cell::LazyCell;

use regroup_ai::teamwork::Teamwork;

use super::brain::Brain;
use super::map::Cell;
use super::picture::Picture;
use super::setting::Setting;
use super::vocabulary::{Deed, Heist, Target};
use super::words::ScriptGoal;
use super::world::{World, post_of};
use crate::game::Truth;
use crate::rule::{When, Who};

/// Fires each rule whose moment has come, and adds its name to `fired`.
pub fn run(
    fired: &mut Vec<String>,
    brains: &mut [Brain],
    teamwork: &Teamwork<Heist>,
    world: &World,
    setting: Setting,
) {
    let society = setting.society;
    let truth = LazyCell::new(|| truth(teamwork, world, setting));
    for (name, rule) in &society.scenario.script {
        if fired.contains(name) {
            continue;
        }
        let (Some(actor), Ok(goal)) = (society.agent_named(&rule.agent), rule.goal.parse()) else { continue };
        let found = setting.present().find(|&agent| {
            Who::parse(&rule.each).covers(agent, society.team_of(actor), society)
                && When::first_unmet(&rule.when, |test| truth(test, agent)).is_none()
        });
        if let Some(other) = found {
            fired.push(name.clone());
            brains[actor.index()].scripted.push_back(match goal {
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
        picture.holds(test, Target::Agent(agent), Some(&teamwork.member(agent).report()))
    })
}
