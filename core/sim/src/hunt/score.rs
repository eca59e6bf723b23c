//! Who is winning a hunt, and when it ends.

use regroup_ai::{TeamId, Tick};
use serde::Serialize;

use super::setting::Setting;
use super::world::{Whereabouts, World};
use crate::TICKS_PER_SECOND;
use crate::event::{Ending, Event, What};
use crate::view::Score;

/// The game runs on for this long after the deciding theft, so that the last report comes in.
const GETAWAY: Tick = TICKS_PER_SECOND;

/// The crew that has won, and the ticks since it did.
#[derive(Clone, Default, Serialize)]
pub struct Getaway(Option<(TeamId, Tick)>);

impl Getaway {
    pub fn update(&mut self, world: &World, setting: Setting) {
        let has_enough =
            |&team: &TeamId| stolen_by(team, world, setting) >= setting.numbers().treasures_to_win;
        self.0 = match self.0 {
            Some((team, ticks)) => Some((team, ticks + 1)),
            None => setting.society.teams().find(has_enough).map(|team| (team, 0)),
        };
    }

    pub fn verdict(
        &self,
        world: &World,
        setting: Setting,
        time_is_up: bool,
    ) -> Option<(Option<TeamId>, Ending)> {
        if let Some((team, ticks)) = self.0 {
            return (ticks >= GETAWAY || time_is_up).then_some((Some(team), Ending::Scored));
        }
        let is_guard = |agent| setting.nature(agent).is_guard();
        let left = setting.map.treasures().filter(|&item| world.place_of(item).is_some()).count() as u32;
        let can_win = |team| stolen_by(team, world, setting) + left >= setting.numbers().treasures_to_win;
        let ending = if setting.present().all(|agent| is_guard(agent) || world.body(agent).stunned) {
            Ending::CrewDown
        } else if !setting.society.teams().any(can_win) {
            Ending::TooFewTreasures
        } else if time_is_up {
            Ending::OutOfTime
        } else {
            return None;
        };
        Some((
            setting.present().find(|&agent| is_guard(agent)).map(|guard| setting.society.team_of(guard)),
            ending,
        ))
    }
}

/// For each team that has anyone but guards.
pub fn scores(world: &World, setting: Setting) -> Vec<Score> {
    let society = setting.society;
    let is_crew = |&team: &TeamId| {
        society.agents().any(|agent| society.team_of(agent) == team && !setting.nature(agent).is_guard())
    };
    let score = |team| Score {
        team: society.team_name(team).to_owned(),
        has: stolen_by(team, world, setting),
        needs: setting.numbers().treasures_to_win,
    };
    society.teams().filter(is_crew).map(score).collect()
}

pub fn measures(events: &[Event]) -> Vec<(String, u32)> {
    let count = |name: &str, test: fn(&What) -> bool| {
        (name.to_owned(), events.iter().filter(|event| test(&event.what)).count() as u32)
    };
    vec![
        count("treasures", |what| matches!(what, What::TreasureStolen { .. })),
        count("plans_done", |what| matches!(what, What::PlanDone { .. })),
        count("plans_failed", |what| matches!(what, What::PlanFailed { .. })),
        count("reconfigurations", |what| matches!(what, What::Reconfigured { .. })),
        count("stuns", |what| matches!(what, What::Stunned { .. })),
    ]
}

fn stolen_by(team: TeamId, world: &World, setting: Setting) -> u32 {
    let is_theirs =
        |&item: &_| matches!(world.item(item), Whereabouts::Spent(by) if setting.society.team_of(by) == team);
    setting.map.treasures().filter(is_theirs).count() as u32
}
