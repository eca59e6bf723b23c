//! Which faults a run offers, and which are in force.

use regroup_ai::AgentId;
use regroup_ai::rules::Test;
use regroup_ai::teamwork::messages::{Disturbance, MessageKind};

use super::Run;
use crate::command::{Command, Fault, Message};
use crate::event::EventKind;
use crate::game::{Game, Turn};
use crate::problem::{Problems, hint, quoted};
use crate::rule::Selection;
use crate::society::Society;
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
    pub fn agents_in(&self, state: &str) -> Vec<AgentId> {
        let society = &self.state.society;
        let truth = self.state.game.truth(society, self.tick());
        let test = Test::State(state.to_owned());
        society.agents().filter(|&agent| truth(&test, agent)).collect()
    }

    /// Whether anyone whom `each` names truly meets the conditions now. A role is one that `team` holds.
    pub fn anyone_meets(&self, each: &str, when: &[String], team: Option<&str>) -> bool {
        let society = &self.state.society;
        let truth = self.state.game.truth(society, self.tick());
        let selection = Selection::parse(each, when);
        let holder = team.and_then(|name| society.team_named(name));
        society.agents().filter(|&agent| society.is_present(agent)).any(|agent| {
            society.covers(&selection.each, agent, holder.unwrap_or(society.team_of(agent)))
                && selection.is_met(|test| truth(test, agent))
        })
    }

    /// Refuses a fault that names no key or door of the scenario.
    pub(super) fn check_prop(&self, fault: &Fault) -> Result<(), Problems> {
        let (noun, name) = match fault {
            Fault::TakeKey(key) => ("key", key),
            Fault::JamDoor(door) => ("door", door),
            _ => return Ok(()),
        };
        let names = self.start.scenario().setup.own().names(noun);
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
        let member = self.state.society.agent_named(name).zip(self.state.game.teams());
        member.is_some_and(|(agent, teams)| teams.is_member(agent))
    }
}

/// The faults in force, oldest first. Their effects are part of the game's own state.
#[derive(Clone, Default)]
pub struct Faults(pub Vec<Fault>);

impl Faults {
    /// Injects or lifts a fault, unless that would change nothing.
    pub fn set(&mut self, fault: &Fault, in_force: bool, game: &mut dyn Game, turn: &mut Turn) {
        if self.0.contains(fault) == in_force {
            return;
        }
        let has_effect = match fault.disturbance(turn.society) {
            Some((agent, own)) => game.teams_mut().map(|teams| teams.disturb(agent, own, in_force)).is_some(),
            None => game.tamper(fault, in_force, turn),
        };
        if has_effect {
            self.note(fault, in_force);
            let fault = fault.clone();
            turn.emit(if in_force {
                EventKind::FaultInjected { fault }
            } else {
                EventKind::FaultLifted { fault }
            });
        }
    }

    pub fn note(&mut self, fault: &Fault, in_force: bool) {
        self.0.retain(|own| own != fault);
        self.0.extend(in_force.then(|| fault.clone()));
    }

    /// A lost message and a refusal happen once.
    pub fn drop_spent(&mut self, game: &dyn Game, turn: &mut Turn) {
        let is_spent = |fault: &mut Fault| {
            let disturbed = fault.disturbance(turn.society).zip(game.teams());
            disturbed.is_some_and(|((agent, own), teams)| !teams.is_disturbed(agent, own))
        };
        for fault in self.0.extract_if(.., is_spent).collect::<Vec<_>>() {
            if let Fault::LoseMessage(agent, message) = fault {
                turn.emit(EventKind::MessageLost { agent, message });
            }
        }
    }
}

impl Fault {
    /// As teamwork knows it. None for a fault of the world.
    fn disturbance(&self, society: &Society) -> Option<(AgentId, Disturbance)> {
        let disturbance = match self {
            Self::Silence(_) => Disturbance::Silence,
            Self::Refuse(_) => Disturbance::Refusal,
            Self::LoseMessage(_, message) => Disturbance::Loss(match message {
                Message::Report => MessageKind::Report,
                Message::Orders => MessageKind::Orders,
                Message::Request => MessageKind::Request,
                Message::Answer => MessageKind::Acceptance,
            }),
            Self::TakeKey(_) | Self::JamDoor(_) => return None,
        };
        Some((society.agent_named(self.agent()?)?, disturbance))
    }
}
