//! What a finished game comes to: its story in brief, and whether a level counts as won.

use regroup_ai::TeamId;

use super::Run;
use crate::command::Command;
use crate::document::Document;
use crate::event::{self, Cause, Event, EventKind};
use crate::scenario::Scenario;
use crate::sentence::{Sentence, say};
use crate::view::{Deeds, LevelResult, Outcome};

/// How many of the last repairs and failures are retold.
const TURNING_POINTS: usize = 3;

impl Run {
    /// None until the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        let (winner, _) = self.state.verdict?;
        let society = &self.state.society;
        let count =
            |test: fn(&EventKind) -> bool| self.events.iter().filter(|event| test(&event.what)).count();
        let turns: Vec<Event> = (self.events.iter())
            .filter(|event| is_break(&event.what) || is_repair(&event.what))
            .cloned()
            .collect();
        let last_turns = &turns[turns.len().saturating_sub(TURNING_POINTS)..];
        Some(Outcome {
            plans: count(|what| matches!(what, EventKind::PlanStarted { .. })),
            repaired: count(is_repair),
            broken: count(is_break),
            stuns: count(|what| matches!(what, EventKind::Stunned { .. })),
            revivals: count(|what| matches!(what, EventKind::Revived { .. })),
            turning_points: event::lines(last_turns, self.status().scores.len() > 1),
            level: self.level_result(winner.map(|team| society.team_name(team))),
            deeds: self.deeds(winner),
        })
    }

    fn deeds(&self, winner: Option<TeamId>) -> Option<Deeds> {
        let society = &self.state.society;
        let player = society.player?.agent;
        let is_fair = self.commands.iter().all(|entry| entry.command.is_play());
        let won = is_fair && winner == Some(society.team_of(player));
        let (mut deeds, name) = (Deeds { won, scored: 0, kills: 0, deaths: 0 }, society.name(player));
        let scores = |what: &EventKind| {
            what.tell().happening.is_some_and(|it| it.occasion == "scores" && it.subject == name)
        };
        for event in &self.events {
            match &event.what {
                EventKind::Game(_) if scores(&event.what) => deeds.scored += 1,
                EventKind::Died { agent, .. } if agent == name => deeds.deaths += 1,
                EventKind::Died { cause: Cause::By { agent }, .. } if agent == name => deeds.kills += 1,
                _ => {}
            }
        }
        Some(deeds)
    }

    /// Why this run cannot win its level, once the person has done more than play.
    pub(super) fn foul(&self) -> Option<Sentence> {
        self.start.scenario().level?;
        if *self.is_altered.get_or_init(|| is_altered(&self.start)) {
            return Some(say!["An edited level earns no win."]);
        }
        let obeyed = self.commands.iter().take_while(|entry| entry.tick < self.tick());
        let deed = obeyed.map(|entry| &entry.command).find(|command| !command.is_play())?;
        Some(say![match deed {
            Command::Edit(_) => "A run with an edit earns no win.",
            Command::TakeOver(_) | Command::Coordinate(_) => "A run with a take-over earns no win.",
            _ => "A run with a fault earns no win.",
        }])
    }

    fn level_result(&self, winner: Option<&str>) -> Option<LevelResult> {
        let start = self.start.scenario();
        let (number, player) = (start.level?, self.state.society.agent_named(start.player.as_ref()?)?);
        let own_team = self.state.society.team_name(self.state.society.team_of(player));
        let foul = self.foul();
        let won = foul.is_none() && winner == Some(own_team);
        let verdict = match foul {
            Some(foul) => foul,
            None if won => say![format!("You win level {number}.")],
            None => say![format!("You lose level {number}.")],
        };
        Some(LevelResult { won, verdict })
    }
}

fn is_repair(what: &EventKind) -> bool {
    matches!(what, EventKind::Reconfigured { .. })
}

/// A plan that a team drops of its own accord is not broken.
fn is_break(what: &EventKind) -> bool {
    matches!(what, EventKind::PlanFailed { cause, .. } if !matches!(cause, Cause::BetterGoal { .. } | Cause::Ceded { .. }))
}

/// Whether it goes by the number and title of a built-in level, and is not that level. A replay makes edits
/// part of the scenario, and would otherwise launder them.
fn is_altered(start: &Document) -> bool {
    let (level, catalog) = (start.scenario(), start.catalog());
    let namesakes: Vec<Document> = catalog
        .revisions()
        .filter(|preset| preset.text.contains(&level.title))
        .filter_map(|preset| catalog.preset(&preset.to_string()).ok())
        .filter(|stock| (stock.scenario().level, &stock.scenario().title) == (level.level, &level.title))
        .collect();
    !namesakes.is_empty() && !namesakes.iter().any(|stock| plays_as(level, stock.scenario()))
}

/// The seed is free, and so is taking a team's teamwork away.
fn plays_as(level: &Scenario, stock: &Scenario) -> bool {
    let mut level = Scenario { seed: stock.seed, ..level.clone() };
    for (team, original) in level.teams.values_mut().zip(stock.teams.values()) {
        if !team.coordination.is_coordinated() {
            team.coordination = original.coordination;
        }
    }
    level == *stock
}
