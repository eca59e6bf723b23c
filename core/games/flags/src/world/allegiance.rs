//! How deliveries make a provider one team's teammate and another's opponent.

use regroup_ai::roles::{Grant, RoleId, Roles};
use regroup_ai::{AgentId, TeamId};
use regroup_engine::event::{Cause, EventKind};
use regroup_engine::game::Turn;
use regroup_engine::society::{OPPOSING, Society, Source, TEAMMATE};
use regroup_engine::view::Allegiance;
use serde::Serialize;

use super::World;
use crate::view::SparkKind;

/// One provider's standing with each team that has a base, in the order of the bases.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Loyalty {
    scores: [u32; 3],
    roles: [Option<RoleId>; 3],
}

impl Loyalty {
    /// Only a lead counts, and only up to the threshold.
    fn new(mut scores: [u32; 3], bases: usize, threshold: u32) -> Self {
        let lowest = scores[..bases].iter().copied().min().unwrap_or(0);
        scores[..bases].iter_mut().for_each(|score| *score = threshold.min(*score - lowest));
        let role = |score| if score == threshold { TEAMMATE } else { OPPOSING };
        Self { scores, roles: scores.map(|score| scores.contains(&threshold).then(|| role(score))) }
    }
}

impl World {
    pub(super) fn favour(&mut self, provider: AgentId, team: TeamId, turn: &mut Turn) {
        let Some(base) = self.setting.arena.teams().position(|owner| owner == team) else { return };
        let mut scores = self.loyalties[provider.index()].scores;
        scores[base] += 1;
        let [name, team] = [turn.society.name(provider), turn.society.team_name(team)].map(str::to_owned);
        self.settle(provider, scores, Cause::Delivery { provider: name, team }, turn);
    }

    pub(super) fn reset_allegiance(&mut self, agent: AgentId, turn: &mut Turn) {
        self.settle(agent, [0; 3], Cause::Death { provider: turn.society.name(agent).to_owned() }, turn);
    }

    /// After an edit, which may have moved the threshold, or made it no provider any more.
    pub(super) fn review_allegiance(&mut self, agent: AgentId, turn: &mut Turn) {
        let kept = self.has_allegiance(agent, turn.society).then(|| self.loyalties[agent.index()].scores);
        let cause = Cause::Reconsidered { provider: turn.society.name(agent).to_owned() };
        self.settle(agent, kept.unwrap_or_default(), cause, turn);
    }

    /// Takes on new scores, and grants and revokes the roles that follow from them, both ways.
    fn settle(&mut self, provider: AgentId, scores: [u32; 3], cause: Cause, turn: &mut Turn) {
        let new =
            Loyalty::new(scores, self.setting.arena.bases.len(), self.setting.setup.allegiance_threshold);
        let old = std::mem::replace(&mut self.loyalties[provider.index()], new);
        if old.roles == new.roles {
            return;
        }
        if self.body(provider).is_alive() {
            self.spark(SparkKind::Turned, provider, turn.now);
        }

        let (agent, [with, against]) =
            (turn.society.name(provider).to_owned(), self.sides(new, turn.society));
        turn.emit(EventKind::AllegianceChanged { agent, with, against, cause: cause.clone() });
        for (team, role) in self.setting.arena.teams().zip(new.roles) {
            for pair @ (who, toward) in [(provider.into(), team.into()), (team.into(), provider.into())] {
                let changes = match role.map(Roles::of) {
                    Some(gains) => turn
                        .society
                        .grant(Grant::new(who, toward, Source::Allegiance.number()).gaining(gains), &cause),
                    None => turn.society.revoke(pair, Source::Allegiance, &cause),
                };
                changes.into_iter().for_each(|what| turn.emit(what));
            }
        }
    }

    fn has_allegiance(&self, agent: AgentId, society: &Society) -> bool {
        society.is_present(agent) && self.setting.type_of(agent).has_allegiance
    }

    /// The teams that it is with, and those that it is against.
    fn sides(&self, loyalty: Loyalty, society: &Society) -> [Vec<String>; 2] {
        [TEAMMATE, OPPOSING].map(|role| {
            let teams = self.setting.arena.teams().zip(loyalty.roles).filter(|&(_, held)| held == Some(role));
            teams.map(|(team, _)| society.team_name(team).to_owned()).collect()
        })
    }

    /// A provider's scores as red, green and blue, each from 0 to 1.
    pub fn allegiance_colour(&self, agent: AgentId, society: &Society) -> Option<[f32; 3]> {
        let share = |score: u32| score as f32 / self.setting.setup.allegiance_threshold as f32;
        self.has_allegiance(agent, society).then(|| self.loyalties[agent.index()].scores.map(share))
    }

    pub fn allegiance_view(&self, agent: AgentId, society: &Society) -> Option<Allegiance> {
        let [red, green, blue] = self.allegiance_colour(agent, society)?.map(|share| (share * 255.0) as u8);
        let loyalty = self.loyalties[agent.index()];
        let [with, against] = self.sides(loyalty, society);
        let teams = self.setting.arena.teams().map(|team| society.team_name(team).to_owned());
        Some(Allegiance {
            provider: society.name(agent).to_owned(),
            scores: teams.zip(loyalty.scores).collect(),
            threshold: self.setting.setup.allegiance_threshold,
            with,
            against,
            colour: format!("#{red:02X}{green:02X}{blue:02X}"),
        })
    }
}
