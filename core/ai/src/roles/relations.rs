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
    /// For each agent, the grants filed under it.
    grants: Vec<Vec<Filed>>,
    /// How many grants have been made so far.
    made: u32,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct TeamRoles {
    toward_teams: Vec<Roles>,
    /// Grants from this team to a whole team.
    grants: Vec<Filed>,
    /// How many grants give this team each role toward a single agent.
    granted: [u32; RoleId::LIMIT as usize],
    /// The roles whose count is above zero.
    granted_roles: Roles,
}

/// A grant, after its place in the order in which they were made.
type Filed = (u32, Grant);

/// One end of a relation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Party {
    /// Every member of a team.
    Team(TeamId),
    /// One agent.
    Agent(AgentId),
}

/// An exception to the team matrix. Where two disagree about a role, the later one has its way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Grant {
    /// Who holds the roles.
    pub who: Party,
    /// Toward whom.
    pub toward: Party,
    /// The roles that it adds.
    pub gains: Roles,
    /// The roles that it takes away, unless it adds them too.
    pub loses: Roles,
    /// The game's number for whatever gave it. A source has one grant for a pair at most.
    pub source: u32,
    /// The tick from which it is [expired](Relations::expired).
    pub expires: Option<Tick>,
}

impl Relations {
    /// No roles yet, for agents that belong to the given teams.
    pub fn new(teams: usize, team_of: Vec<TeamId>) -> Self {
        let row = TeamRoles { toward_teams: vec![Roles::NONE; teams], ..TeamRoles::default() };
        Self { grants: vec![Vec::new(); team_of.len()], teams: vec![row; teams], team_of, made: 0 }
    }

    /// The team that an agent belongs to.
    #[inline]
    pub fn team_of(&self, agent: AgentId) -> TeamId {
        self.team_of[agent.index()]
    }

    /// Sets one cell of the matrix, and returns what it held.
    pub fn set(&mut self, who: TeamId, toward: TeamId, roles: Roles) -> Roles {
        std::mem::replace(&mut self.teams[who.index()].toward_teams[toward.index()], roles)
    }

    /// The roles that one party holds toward another. An agent has those of its team as well as its own.
    #[inline]
    pub fn roles(&self, who: impl Into<Party>, toward: impl Into<Party>) -> Roles {
        let (who, toward) = (who.into(), toward.into());
        let row = &self.teams[self.team(who).index()];
        let cell = row.toward_teams[self.team(toward).index()];
        let files = [&*row.grants, self.grants_of(who), self.grants_of(toward)];
        if files.iter().all(|file| file.is_empty()) { cell } else { self.amend(cell, (who, toward), files) }
    }

    /// Every role that an agent holds toward some team, or has been granted toward some agent.
    #[inline]
    pub fn held_by(&self, agent: AgentId) -> Roles {
        let row = &self.teams[self.team_of(agent).index()];
        let own = self.grants[agent.index()].iter().filter(|(_, grant)| grant.who == agent.into());
        let gain = |all, (_, grant): &Filed| all | grant.gains;
        if !row.grants.iter().any(takes_away) && !own.clone().any(takes_away) {
            let gained = row.grants.iter().fold(own.fold(row.granted_roles, gain), gain);
            return row.toward_teams.iter().fold(gained, |all, &roles| all | roles);
        }
        let toward_agents = own.filter(|(_, grant)| matches!(grant.toward, Party::Agent(_)));
        toward_agents.fold(row.granted_roles, gain) | self.held_toward_teams(agent)
    }

    /// Adds a grant, in place of any that its source had made for the same pair.
    pub fn grant(&mut self, grant: Grant) {
        self.revoke(grant.who, grant.toward, grant.source);
        self.made += 1;
        let place = self.made;
        self.file(grant.who, grant.toward).push((place, grant));
        self.count(grant, 1);
    }

    /// Gives a source's grant for a pair another expiry, without making it any later than other grants.
    /// Returns false if there is none.
    pub fn renew(&mut self, who: Party, toward: Party, source: u32, expires: Option<Tick>) -> bool {
        let found = self.file(who, toward).iter_mut().find(|(_, grant)| grant.is(who, toward, source));
        found.map(|(_, grant)| grant.expires = expires).is_some()
    }

    /// Takes away the grant that a source has made for a pair, and returns it.
    pub fn revoke(&mut self, who: Party, toward: Party, source: u32) -> Option<Grant> {
        let file = self.file(who, toward);
        let (_, grant) = file.remove(file.iter().position(|(_, grant)| grant.is(who, toward, source))?);
        self.count(grant, -1);
        Some(grant)
    }

    /// All the grants, oldest first.
    pub fn grants(&self) -> Vec<Grant> {
        self.grants_where(|_| true)
    }

    /// The grants whose time has come, oldest first. They hold until they are revoked.
    pub fn expired(&self, now: Tick) -> Vec<Grant> {
        self.grants_where(|grant| grant.expires.is_some_and(|at| at <= now))
    }

    /// A cell of the matrix, after those grants of some files that apply to a pair.
    fn amend(&self, cell: Roles, (who, toward): (Party, Party), files: [&[Filed]; 3]) -> Roles {
        let (own_team, other_team) = (Party::Team(self.team(who)), Party::Team(self.team(toward)));
        let applies = |(_, grant): &&Filed| {
            (grant.who == who || grant.who == own_team)
                && (grant.toward == toward || grant.toward == other_team)
        };
        let grants = files.iter().copied().flatten().filter(applies);
        let (gains, loses) = (grants.clone())
            .fold((Roles::NONE, Roles::NONE), |all, (_, grant)| (all.0 | grant.gains, all.1 | grant.loses));
        if loses == Roles::NONE {
            return cell | gains;
        }
        let mut in_order: Vec<_> = grants.collect();
        in_order.sort_by_key(|(place, _)| place);
        in_order.into_iter().fold(cell, |roles, (_, grant)| (roles - grant.loses) | grant.gains)
    }

    fn held_toward_teams(&self, agent: AgentId) -> Roles {
        (0..self.teams.len()).fold(Roles::NONE, |all, team| all | self.roles(agent, TeamId(team as u8)))
    }

    fn grants_where(&self, is_wanted: impl Fn(&Grant) -> bool) -> Vec<Grant> {
        let all = self.teams.iter().map(|team| &team.grants).chain(&self.grants).flatten();
        let mut wanted: Vec<_> = all.filter(|(_, grant)| is_wanted(grant)).collect();
        tiny_sort::stable::sort_by_key(&mut wanted, |(place, _)| place);
        wanted.into_iter().map(|&(_, grant)| grant).collect()
    }

    #[inline]
    fn team(&self, party: Party) -> TeamId {
        match party {
            Party::Team(team) => team,
            Party::Agent(agent) => self.team_of(agent),
        }
    }

    #[inline]
    fn grants_of(&self, party: Party) -> &[Filed] {
        match party {
            Party::Team(_) => &[],
            Party::Agent(agent) => &self.grants[agent.index()],
        }
    }

    /// A grant is kept with the single agent that it names, so that a team's list stays short however many
    /// agents it has exceptions for.
    fn file(&mut self, who: Party, toward: Party) -> &mut Vec<Filed> {
        match (who, toward) {
            (Party::Agent(agent), _) | (_, Party::Agent(agent)) => &mut self.grants[agent.index()],
            (Party::Team(team), _) => &mut self.teams[team.index()].grants,
        }
    }

    fn count(&mut self, grant: Grant, change: i32) {
        let (Party::Team(team), Party::Agent(_)) = (grant.who, grant.toward) else { return };
        let row = &mut self.teams[team.index()];
        for role in grant.gains.iter() {
            let count = &mut row.granted[usize::from(role.0)];
            *count = count.saturating_add_signed(change);
        }
        row.granted_roles =
            (0..).zip(row.granted).filter(|&(_, n)| n > 0).map(|(role, _)| RoleId(role)).collect();
    }
}

impl Grant {
    /// A grant that changes nothing yet, and never expires.
    pub fn new(who: impl Into<Party>, toward: impl Into<Party>, source: u32) -> Self {
        let (who, toward) = (who.into(), toward.into());
        Self { who, toward, gains: Roles::NONE, loses: Roles::NONE, source, expires: None }
    }

    /// The same, with these as the roles that it adds.
    #[must_use]
    pub fn gaining(self, gains: Roles) -> Self {
        Self { gains, ..self }
    }

    /// The same, with these as the roles that it takes away.
    #[must_use]
    pub fn losing(self, loses: Roles) -> Self {
        Self { loses, ..self }
    }

    fn is(&self, who: Party, toward: Party, source: u32) -> bool {
        (self.who, self.toward, self.source) == (who, toward, source)
    }
}

fn takes_away((_, grant): &Filed) -> bool {
    grant.loses != Roles::NONE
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
