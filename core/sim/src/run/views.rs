//! What a run shows of itself. None of it changes the run.

use regroup_ai::AgentId;
use regroup_ai::roles::Party;

use super::Run;
use super::state::State;
use crate::crews;
use crate::event::Event;
use crate::story::{self, Line};
use crate::view::{
    AgentView, Board, Cast, CastAgent, CastTeam, DutyStage, HeldRole, Motive, RelationsView, Scene, Status,
    TeamView,
};

impl Run {
    /// Who is in the game. It changes only with an edit.
    pub fn cast(&self) -> Cast {
        let society = &self.state.society;
        let teams = society.scenario.teams.iter();
        let agent = |id| CastAgent {
            name: society.name(id).to_owned(),
            team: society.team_of(id),
            kind: society.entry(id).kind.clone(),
            figure: society.kind(id).figure.clone(),
        };
        Cast {
            teams: teams
                .map(|(name, team)| CastTeam { name: name.clone(), colour: team.colour.clone() })
                .collect(),
            agents: society.agents().map(agent).collect(),
        }
    }

    /// The scenery. It changes only with an edit.
    pub fn board(&self) -> Board {
        self.state.game.board(&self.state.society)
    }

    /// All that moves.
    pub fn scene(&self) -> Scene {
        self.state.game.scene(&self.state.society, self.tick())
    }

    pub fn status(&self) -> Status {
        let State { society, game, tick, .. } = &self.state;
        let player = society.player.map(|player| society.name(player.agent));
        let duty = game.duty(society, *tick).map(|duty| {
            let free = player.filter(|_| duty.stage == DutyStage::Free);
            free.and_then(|player| crews::dismissal(player, &self.events, *tick)).unwrap_or(duty)
        });
        Status {
            tick: *tick,
            last_tick: crate::ticks(society.scenario.time_limit),
            scores: game.scores(society),
            subordinates: (society.player.iter())
                .flat_map(|player| game.subordinates(player.agent, society))
                .map(|agent| society.name(agent).to_owned())
                .collect(),
            duty,
            player: player.map(str::to_owned),
            foul: self.foul(),
            ending: self.events.last().filter(|_| self.is_over()).map(|event| story::sentence(&event.what)),
        }
    }

    /// What each coordinated team is doing.
    pub fn coordinators(&self) -> Vec<TeamView> {
        self.state.game.coordinators(&self.state.society, self.tick())
    }

    pub fn relations(&self) -> RelationsView {
        let society = &self.state.society;
        RelationsView {
            allegiances: self.state.game.allegiances(society),
            exceptions: society.exceptions(self.tick()),
            cut_off: self.state.transitions.cut_off().to_vec(),
        }
    }

    pub fn agent(&self, name: &str) -> Option<AgentView> {
        self.state.agent(name)
    }

    /// The log, from the event with this index on.
    pub fn story(&self, first_event: usize) -> Vec<Line> {
        self.tell(self.events.iter().skip(first_event))
    }

    pub(super) fn tell<'a>(&self, events: impl Iterator<Item = &'a Event>) -> Vec<Line> {
        story::lines(&events.cloned().collect::<Vec<_>>(), self.status().scores.len() > 1)
    }
}

impl State {
    pub(super) fn agent(&self, name: &str) -> Option<AgentView> {
        let Self { society, game, tick, .. } = self;
        let agent = society.agent_named(name)?;
        let roles = self.roles_of(agent);
        let motive = |goal: &String| {
            let gives = |role: &&String| {
                society.scenario.roles.get(*role).is_some_and(|own| own.goals.contains(goal))
            };
            Motive {
                goal: goal.clone(),
                roles: roles.iter().map(|held| &held.role).filter(gives).cloned().collect(),
            }
        };
        let motives = society.kind(agent).goals.iter().map(motive).collect();
        Some(AgentView { roles, motives, thoughts: game.thoughts(agent, society, *tick) })
    }

    /// Toward whole teams, and toward the single agents who differ from their team.
    fn roles_of(&self, agent: AgentId) -> Vec<HeldRole> {
        let society = &self.society;
        let held = |role| {
            let teams = society.teams().filter(|&team| society.holds(agent, role, team)).map(Party::Team);
            let singles = society.agents().filter(|&other| {
                society.holds(agent, role, other) && !society.holds(agent, role, society.team_of(other))
            });
            let toward =
                teams.chain(singles.map(Party::Agent)).map(|party| society.party_name(party).to_owned());
            HeldRole { role: society.role_name(role).to_owned(), toward: toward.collect() }
        };
        society.relations.held_by(agent).iter().map(held).collect()
    }
}
