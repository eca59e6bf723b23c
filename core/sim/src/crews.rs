//! Between a scenario and the library's [`Teamwork`], in any game: who is in which team with what settings,
//! and what the coordinators do as events and views.

mod desk;
mod duty;
mod events;
mod journal;
mod levers;
mod options;
mod plans;
mod rules;
mod told;

pub use desk::desk;
pub use duty::{dismissal, duty};
use glam::Vec2;
pub use journal::{Journal, Minute, Scoring, Sitting};
pub use levers::Crews;
pub use options::present_options;
pub use plans::team_views;
use regroup_ai::roles::Party;
use regroup_ai::teamwork::{
    Coordination, Coordinator, Knowledge, MessageKind, Presence, Reasoner, Settings, Teamwork, Vocabulary,
};
use regroup_ai::{AgentId, TeamId, Tick};
pub use rules::Rules;
pub use told::Told;

use crate::event::What;
use crate::scenario::Team;
use crate::society::{Society, TEAMMATE};
use crate::ticks;
use crate::view::{Flight, FlightKind};

/// A game's words for its own types, at one moment.
pub trait Phrasebook<V: Vocabulary>: Reasoner<V> {
    fn society(&self) -> &Society;
    fn now(&self) -> Tick;
    /// Such as "steal crown": the same whenever the same thing is pursued.
    fn goal(&self, goal: &V::Goal) -> String;
    /// Such as "take the crown".
    fn task(&self, task: &V::Task, ward: Option<AgentId>) -> String;
    /// Such as "there is no way to the crown".
    fn why_not(&self, reason: &V::Reason) -> String;
    /// Whether a reason says no more than that a skeleton is meant for another case.
    fn is_other_case(reason: &V::Reason) -> bool;
    /// Where a task is done, as a coordinator believes.
    fn place(&self, known: &Knowledge<V>, task: &V::Task, ward: Option<AgentId>) -> Option<Vec2>;
    /// How far an agent is from its task, as a coordinator believes.
    fn metres_left(
        &self,
        known: &Knowledge<V>,
        agent: AgentId,
        task: &V::Task,
        ward: Option<AgentId>,
    ) -> Option<f32>;

    fn name(&self, agent: AgentId) -> String {
        self.society().name(agent).to_owned()
    }
}

/// Takes on a new or edited scenario.
pub fn adopt<V: Vocabulary>(teamwork: &mut Teamwork<V>, society: &Society) {
    teamwork.set_library(society.scenario.plans.clone());
    organize(teamwork, society);
}

/// A team's pool is whoever is a mutual teammate of it now. Call this when roles have changed.
pub fn organize<V: Vocabulary>(teamwork: &mut Teamwork<V>, society: &Society) {
    for (team, own) in society.teams().zip(society.scenario.teams.values()) {
        let is_mutual = |&agent: &AgentId| {
            society.is_present(agent)
                && society.holds(agent, TEAMMATE, team)
                && society.holds(team, TEAMMATE, agent)
        };
        let (members, guests): (Vec<_>, Vec<_>) = match own.coordination {
            Coordination::Solo => Default::default(),
            _ => society.agents().filter(is_mutual).partition(|&agent| society.team_of(agent) == team),
        };
        teamwork.organize(team, &settings(own, society.scenario.selector.margin), &members, &guests);
    }
}

/// One tick of teamwork, and what happens in it.
pub fn update<V: Vocabulary>(
    teamwork: &mut Teamwork<V>,
    words: &impl Phrasebook<V>,
    journal: Option<&mut Journal>,
) -> Vec<What> {
    let society = words.society();
    let had_lost: Vec<bool> =
        society.agents().map(|agent| teamwork.member(agent).has_lost_contact()).collect();
    let meter = &society.meter;
    let (reading, steps) = (meter.reading(), teamwork.effort().steps);
    let notices = match journal {
        None => teamwork.update(words.now(), words),
        Some(journal) => {
            let (notices, decisions) = teamwork.update_and_explain(words.now(), words);
            journal.note(&decisions, teamwork, words);
            notices
        }
    };
    // The library's count takes in most of what the game has charged meanwhile.
    meter.charge(1, (teamwork.effort().steps - steps).saturating_sub(meter.reading() - reading));
    let has_changed =
        |&(agent, had_lost): &(AgentId, bool)| teamwork.member(agent).has_lost_contact() != had_lost;
    let contact = society.agents().zip(had_lost).filter(has_changed).map(|(agent, had_lost)| {
        match society.badge(agent) {
            (agent, team) if had_lost => What::ContactRegained { team, agent },
            (agent, team) => What::ContactLost { team, agent },
        }
    });
    contact.chain(notices.into_iter().map(|notice| events::event(notice, words))).collect()
}

/// The coordinator that speaks for a team. In a contract net, that is the first manager with a plan, if any has one.
pub fn speaker<V: Vocabulary>(team: TeamId, teamwork: &Teamwork<V>) -> Option<&Coordinator<V>> {
    let own = teamwork.coordinators().iter().filter(|own| own.id().team == team);
    own.min_by_key(|own| own.plans().is_empty() && own.drafts().is_empty())
}

/// The agents among a party's messages. None if it has no part in any teamwork.
pub fn correspondents<V: Vocabulary>(party: Party, teamwork: &Teamwork<V>) -> Option<Vec<AgentId>> {
    match party {
        Party::Team(team) => Some(speaker(team, teamwork)?.knowledge().reports.teammates().collect()),
        Party::Agent(agent) => teams_of(agent, teamwork).next().map(|_| vec![agent]),
    }
}

/// How an agent takes part just now.
pub fn presence(agent: AgentId, is_down: bool, society: &Society) -> Presence {
    if is_down || !society.is_present(agent) {
        Presence::Down
    } else if society.is_player(agent) {
        Presence::Played
    } else {
        Presence::Ready
    }
}

/// How old word of a member is by the time that its silence is up.
pub fn silence(team: &Team) -> Tick {
    ticks(team.silence).max(ticks(team.heartbeat) + 1) + ticks(team.message_delay)
}

/// The same for a teammate, who has its word by way of the coordinator.
pub fn relayed_silence(team: &Team) -> Tick {
    silence(team) + ticks(team.message_delay)
}

/// The teams whose coordinators an agent reports to.
pub fn teams_of<V: Vocabulary>(agent: AgentId, teamwork: &Teamwork<V>) -> impl Iterator<Item = TeamId> {
    let own = teamwork.coordinators().iter().filter(move |own| own.knowledge().reports.is_teammate(agent));
    own.map(|coordinator| coordinator.id().team)
}

/// The messages worth drawing.
pub fn flights<V: Vocabulary>(teamwork: &Teamwork<V>, now: Tick) -> Vec<Flight> {
    let mut flights = Vec::new();
    for coordinator in teamwork.coordinators() {
        let id = coordinator.id();
        for message in coordinator.messages() {
            let kind = match message.kind {
                // In a contract net everyone reports to everyone, which would hide all else.
                MessageKind::Report if id.host.is_some() && coordinator.plans().is_empty() => continue,
                MessageKind::Report => FlightKind::Report,
                MessageKind::Call | MessageKind::Request => FlightKind::Request,
                MessageKind::Bid | MessageKind::Acceptance | MessageKind::Refusal => FlightKind::Answer,
                MessageKind::Orders => FlightKind::Orders,
                _ => continue,
            };
            let progress = (now - message.sent) as f32 / (message.due - message.sent) as f32;
            flights.push(Flight {
                agent: message.agent,
                coordinator: id.team,
                host: id.host,
                kind,
                progress,
            });
        }
    }
    flights
}

fn settings(team: &Team, margin: f32) -> Settings {
    let mut settings = Settings::default();
    settings.coordination = team.coordination;
    settings.search = team.search;
    settings.t_norm = team.t_norm;
    settings.min_score = team.min_score;
    settings.margin = margin;
    settings.plans_at_once = team.plans_at_once;
    settings.repairs = team.repairs.clone();
    settings.message_delay = ticks(team.message_delay);
    settings.message_loss = team.message_loss;
    settings.heartbeat = ticks(team.heartbeat);
    settings.silence = ticks(team.silence);
    settings.answer_deadline = ticks(team.answer_deadline);
    settings.offer_deadline = ticks(team.offer_deadline);
    settings.dawdling = ticks(team.dawdling);
    settings.task_deadline = ticks(team.task_deadline);
    settings.cool_down = ticks(team.cool_down);
    settings
}
