//! All that follows from the scenario and the roles, and nothing of where anything is now. Everyone knows it.

mod agent_type;
mod profile;

use std::rc::Rc;

pub use agent_type::AgentType;
pub use profile::Profile;
use regroup_ai::AgentId;
use regroup_engine::society::Society;
use serde::Serialize;

use crate::arena::Arena;
use crate::setup::FlagsSetup;

#[derive(Clone, Serialize)]
pub struct Setting {
    pub arena: Arena,
    #[serde(skip)]
    pub setup: Rc<FlagsSetup>,
    /// By agent.
    #[serde(skip)]
    pub types: Rc<[Rc<AgentType>]>,
    /// This and the next spare a game without VIPs or referees all their rules.
    pub has_vips: bool,
    pub referees: Vec<AgentId>,
}

impl Setting {
    pub fn new(society: &Society, types: Rc<[Rc<AgentType>]>) -> Self {
        let setup = Rc::new(FlagsSetup::of(&society.scenario).clone());
        Self { arena: Arena::new(society), setup, types, has_vips: false, referees: Vec::new() }
    }

    pub fn adopt(&mut self, society: &Society, types: Rc<[Rc<AgentType>]>) {
        (self.setup, self.types) = (Rc::new(FlagsSetup::of(&society.scenario).clone()), types);
    }

    pub fn review_roles(&mut self, society: &Society) {
        let profiles = || society.agents().map(|agent| self.profile(agent, society));
        let has_vips = profiles().any(|agent| agent.holds_toward_anyone(agent.agent_type().follows));
        let referees = profiles().filter(|agent| agent.holds_toward_anyone(agent.agent_type().referees));
        (self.has_vips, self.referees) = (has_vips, referees.map(|agent| agent.id).collect());
    }

    pub fn type_of(&self, agent: AgentId) -> &AgentType {
        &self.types[agent.index()]
    }

    pub fn profile<'a>(&'a self, id: AgentId, society: &'a Society) -> Profile<'a> {
        Profile { id, setting: self, society }
    }
}
