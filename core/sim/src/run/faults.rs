//! Which faults a run offers, and which are in force.

use regroup_ai::AgentId;

use super::Run;
use crate::command::Command;
use crate::fault::Fault;
use crate::rule::{Test, When, Who};
use crate::scenario::{Problems, hint, quoted};
use crate::view::Prop;

impl Run {
    /// Oldest first, counting the commands that wait for the next step.
    pub fn faults(&self) -> Vec<Fault> {
        let mut faults = self.state.faults.clone();
        for entry in &self.commands[self.due_at(self.tick())] {
            match &entry.command {
                Command::Inject(fault) => faults.note(fault, true),
                Command::Lift(fault) => faults.note(fault, false),
                _ => {}
            }
        }
        faults.0
    }

    /// The faults that make sense for an agent: those of teamwork, and taking what it carries.
    pub fn faults_for(&self, name: &str) -> Vec<Fault> {
        let carried = self.props().into_iter().filter(|prop| prop.carrier.as_deref() == Some(name));
        let of_teamwork = Fault::all_for(name).filter(|_| self.has_coordinator(name));
        carried.map(|prop| prop.fault).chain(of_teamwork).collect()
    }

    /// The things on the stage that a fault can be done to.
    pub fn props(&self) -> Vec<Prop> {
        self.state.game.props(&self.state.society)
    }

    /// The agents who are truly in one of the catalog's states.
    pub(crate) fn agents_in(&self, state: &str) -> Vec<AgentId> {
        let society = &self.state.society;
        let truth = self.state.game.truth(society, self.tick());
        society.agents().filter(|&agent| truth(Test::State(state), agent)).collect()
    }

    /// Whether anyone whom `each` names truly meets the conditions now. A role is one that `team` holds.
    pub fn anyone_meets(&self, each: &str, when: &[String], team: Option<&str>) -> bool {
        let society = &self.state.society;
        let truth = self.state.game.truth(society, self.tick());
        let holder = team.and_then(|name| society.team_named(name));
        society.agents().filter(|&agent| society.is_present(agent)).any(|agent| {
            Who::parse(each).covers(agent, holder.unwrap_or(society.team_of(agent)), society)
                && When::first_unmet(when, |test| truth(test, agent)).is_none()
        })
    }

    /// Refuses a fault that names no key or door of the scenario.
    pub(super) fn check_prop(&self, fault: &Fault) -> Result<(), Problems> {
        let hunt = &self.start.scenario().hunt;
        let (noun, name, names): (_, _, Vec<&str>) = match fault {
            Fault::TakeKey(key) => ("key", key, hunt.keys.keys().map(String::as_str).collect()),
            Fault::JamDoor(door) => ("door", door, hunt.doors.keys().map(String::as_str).collect()),
            _ => return Ok(()),
        };
        if names.contains(&name.as_str()) {
            return Ok(());
        }
        Err(Problems::one(format!("There is no {noun} called {}.{}", quoted(name), hint(name, names))))
    }

    /// Refuses a fault that could do nothing just now.
    pub(super) fn check_effect(&self, fault: &Fault) -> Result<(), Problems> {
        let is_there = || self.props().iter().any(|prop| prop.fault == *fault);
        let problem = match (fault, fault.agent()) {
            (_, Some(agent)) if !self.has_coordinator(agent) => {
                format!("{} has no coordinator, and so has no messages or commitments.", quoted(agent))
            }
            (Fault::TakeKey(key), _) if !is_there() => format!("The key {} is out of play.", quoted(key)),
            _ => return Ok(()),
        };
        Err(Problems::one(problem))
    }

    fn has_coordinator(&self, name: &str) -> bool {
        let member = self.state.society.agent_named(name).zip(self.state.game.crews());
        member.is_some_and(|(agent, crews)| crews.is_member(agent))
    }
}
