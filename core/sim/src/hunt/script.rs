//! A scenario's script. It sees the true world, and can do no more than give an agent a goal.

use regroup_ai::teamwork::Teamwork;

use super::brain::Brain;
use super::map::Cell;
use super::picture::Picture;
use super::setting::Setting;
use super::vocabulary::{Deed, Heist, ScriptGoal, Target};
use super::world::{World, post_of};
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
    for (name, rule) in &society.scenario.script {
        if fired.contains(name) {
            continue;
        }
        let (Some(actor), Ok(goal)) = (society.agent_named(&rule.agent), rule.goal.parse()) else { continue };
        let truth = world.truth(setting);
        let picture = Picture::new(&truth, society.team_of(actor), None, setting);
        let found = picture.each(Who::parse(&rule.each)).into_iter().find_map(|subject| {
            let Target::Agent(agent) = subject else { return None };
            let report = teamwork.member(agent).report();
            When::first_unmet(&rule.when, |test| picture.holds(test, subject, Some(&report)))
                .is_none()
                .then_some(agent)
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
