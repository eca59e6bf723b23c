use serde::{Deserialize, Serialize};

use super::{RoleId, Roles};
use crate::{AgentId, TeamId, Tick};

/// Who holds which roles toward whom: a directed matrix of teams, plus [`Grant`]s for the exceptions.
///
/// Nothing is stored or scanned for each pair of agents.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Relations {
    team_of: Vec<TeamId>,
    teams: Vec<TeamRoles>,
    /// For each agent, the grants filed under it: see [`Grant::filed_under`].
    grants: Vec<Vec<Grant>>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct TeamRoles {
    toward_teams: Vec<Roles>,
    /// Grants from this team to a whole team.
    grants: Vec<Grant>,
    /// How many grants give each role to this team, wherever they are filed.
    granted: [u32; RoleId::LIMIT as usize],
    /// The roles whose count is above zero.
    granted_roles: Roles,
}

/// One end of a relation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Party {
    /// Every member of a team.
    Team(TeamId),
    /// One agent.
    Agent(AgentId),
}

/// A role held on top of the team matrix.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grant {
    /// Who holds the role.
    pub who: Party,
    /// The role.
    pub role: RoleId,
    /// Toward whom.
    pub toward: Party,
    /// The game's number for whatever gave it, so that two rules never undo each other's grants.
    pub source: u32,
    /// The tick at which [`Relations::expire`] takes it away.
    pub expires: Option<Tick>,
}

impl Relations {
    /// No roles yet, for agents that belong to the given teams.
    pub fn new(teams: usize, team_of: Vec<TeamId>) -> Self {
        let row = TeamRoles { toward_teams: vec![Roles::NONE; teams], ..TeamRoles::default() };
        Self { grants: vec![Vec::new(); team_of.len()], teams: vec![row; teams], team_of }
    }

    /// The team that an agent belongs to.
    pub fn team_of(&self, agent: AgentId) -> TeamId {
        self.team_of[agent.index()]
    }

    /// Moves an agent to another team. It keeps its own grants.
    pub fn transfer(&mut self, agent: AgentId, team: TeamId) {
        self.team_of[agent.index()] = team;
    }

    /// Sets one cell of the matrix, and returns what it held.
    pub fn set(&mut self, who: TeamId, toward: TeamId, roles: Roles) -> Roles {
        std::mem::replace(&mut self.teams[who.index()].toward_teams[toward.index()], roles)
    }

    /// The roles that one party holds toward another. An agent has those of its team as well as its own.
    pub fn roles(&self, who: impl Into<Party>, toward: impl Into<Party>) -> Roles {
        let (who, toward) = (who.into(), toward.into());
        let (own_team, other_team) = (self.team(who), self.team(toward));
        let row = &self.teams[own_team.index()];
        let applies = |grant: &&Grant| {
            (grant.who == who || grant.who == Party::Team(own_team))
                && (grant.toward == toward || grant.toward == Party::Team(other_team))
        };
        let grants = row.grants.iter().chain(self.grants_of(who)).chain(self.grants_of(toward));
        row.toward_teams[other_team.index()] | grants.filter(applies).map(|grant| grant.role).collect()
    }

    /// Every role that an agent holds toward anyone.
    pub fn held_by(&self, agent: AgentId) -> Roles {
        let row = &self.teams[self.team_of(agent).index()];
        let own = self.grants[agent.index()].iter().filter(|grant| grant.who == Party::Agent(agent));
        let granted = row.granted_roles | own.map(|grant| grant.role).collect();
        row.toward_teams.iter().fold(granted, |all, &roles| all | roles)
    }

    /// Adds a grant. Returns false if the same source had given it already, in which case it is renewed.
    pub fn grant(&mut self, grant: Grant) -> bool {
        let renewed = self.revoke(grant);
        self.file(grant).push(grant);
        self.count(grant, 1);
        !renewed
    }

    /// Takes a grant away, whatever its expiry. Returns false if its source had not given it.
    pub fn revoke(&mut self, grant: Grant) -> bool {
        let file = self.file(grant);
        let place = file.iter().position(|held| Grant { expires: grant.expires, ..*held } == grant);
        let Some(place) = place else { return false };
        file.remove(place);
        self.count(grant, -1);
        true
    }

    /// Takes away the grants whose time has come, and returns them.
    pub fn expire(&mut self, now: Tick) -> Vec<Grant> {
        let all = self.teams.iter().map(|team| &team.grants).chain(&self.grants).flatten();
        let due: Vec<Grant> =
            all.filter(|grant| grant.expires.is_some_and(|at| at <= now)).copied().collect();
        for &grant in &due {
            self.revoke(grant);
        }
        due
    }

    fn team(&self, party: Party) -> TeamId {
        match party {
            Party::Team(team) => team,
            Party::Agent(agent) => self.team_of(agent),
        }
    }

    fn grants_of(&self, party: Party) -> &[Grant] {
        match party {
            Party::Team(_) => &[],
            Party::Agent(agent) => &self.grants[agent.index()],
        }
    }

    fn file(&mut self, grant: Grant) -> &mut Vec<Grant> {
        match grant.filed_under() {
            Party::Team(team) => &mut self.teams[team.index()].grants,
            Party::Agent(agent) => &mut self.grants[agent.index()],
        }
    }

    fn count(&mut self, grant: Grant, change: i32) {
        let Party::Team(team) = grant.who else { return };
        let row = &mut self.teams[team.index()];
        let count = &mut row.granted[usize::from(grant.role.0)];
        *count = count.saturating_add_signed(change);
        row.granted_roles =
            (0..).zip(row.granted).filter(|&(_, n)| n > 0).map(|(role, _)| RoleId(role)).collect();
    }
}

impl Grant {
    /// A grant is kept with the single agent that it names, so that a team's list stays short however many
    /// agents it has exceptions for.
    fn filed_under(self) -> Party {
        match (self.who, self.toward) {
            (Party::Team(_), Party::Agent(_)) => self.toward,
            _ => self.who,
        }
    }
}

impl From<AgentId> for Party {
    fn from(agent: AgentId) -> Self {
        Self::Agent(agent)
    }
}

impl From<TeamId> for Party {
    fn from(team: TeamId) -> Self {
        Self::Team(team)
    }
}
