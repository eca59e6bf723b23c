//! Each measure's name, definition and reading.

use std::collections::BTreeMap;

use regroup_ai::TeamId;
use regroup_ai::teamwork::Effort;

use super::{Evidence, Measure, Unit};
use crate::event::{Cause, What};
use crate::scenario::GameKind;

pub struct Gauge {
    key: &'static str,
    label: &'static str,
    /// The one game that has it.
    pub only: Option<GameKind>,
    definition: &'static str,
    pub reading: Reading,
}

pub enum Reading {
    Count(fn(&Evidence) -> u32),
    /// A count for each of some teams. The team's name ends the key.
    ByTeam(fn(&Evidence) -> Vec<(TeamId, u32)>),
    Average(Unit, fn(&Evidence) -> Option<f64>),
}

const HUNT: Option<GameKind> = Some(GameKind::Hunt);
const FLAGS: Option<GameKind> = Some(GameKind::Flags);

pub static GAUGES: &[Gauge] = &[
    Gauge {
        key: "actions",
        label: "Actions",
        only: None,
        definition: "Steps of their plans that all agents begin, such as a walk, a pick-up or an attack.",
        reading: Reading::Count(|run| run.game.counters().actions),
    },
    Gauge {
        key: "dispersion",
        label: "Dispersion",
        only: None,
        definition: "How far the competing agents are from their common centre: the root mean square distance, \
            averaged over the game.",
        reading: Reading::Average(Unit::Metres, |run| run.tally.dispersion.value()),
    },
    Gauge {
        key: "treasures",
        label: "Treasures",
        only: HUNT,
        definition: "Treasures that thieves carry out of their rooms.",
        reading: Reading::Count(|run| run.count(|what| matches!(what, What::TreasureStolen { .. }))),
    },
    Gauge {
        key: "locked_treasures",
        label: "Locked treasures",
        only: HUNT,
        definition: "Stolen treasures that lay behind a door with a key or plates.",
        reading: Reading::Count(|run| run.game.counters().locked_treasures),
    },
    Gauge {
        key: "stuns",
        label: "Stuns",
        only: HUNT,
        definition: "Times that anyone is stunned.",
        reading: Reading::Count(|run| run.count(|what| matches!(what, What::Stunned { .. }))),
    },
    Gauge {
        key: "flags",
        label: "Flags",
        only: FLAGS,
        definition: "The team's score in flags.",
        reading: Reading::ByTeam(flags),
    },
    Gauge {
        key: "deaths",
        label: "Deaths",
        only: FLAGS,
        definition: "Times that a member of the team dies.",
        reading: Reading::ByTeam(|run| {
            run.by_team(|what| if let What::Died { team, .. } = what { Some(team) } else { None })
        }),
    },
    Gauge {
        key: "role_changes",
        label: "Role changes",
        only: FLAGS,
        definition: "Roles that anyone gains or loses after the start.",
        reading: Reading::Count(|run| run.count(|what| role_holder(what).is_some())),
    },
    Gauge {
        key: "role_changes",
        label: "Role changes",
        only: FLAGS,
        definition: "Roles that the team or one of its members gains or loses after the start.",
        reading: Reading::ByTeam(|run| run.by_team(role_holder)),
    },
    Gauge {
        key: "plans_done",
        label: "Plans finished",
        only: None,
        definition: "Team plans that reach their goal.",
        reading: Reading::Count(|run| run.count(|what| matches!(what, What::PlanDone { .. }))),
    },
    Gauge {
        key: "plans_failed",
        label: "Plans failed",
        only: None,
        definition: "Team plans that end short of their goal, those that are dropped for another included.",
        reading: Reading::Count(|run| run.count(|what| matches!(what, What::PlanFailed { .. }))),
    },
    Gauge {
        key: "reconfigurations",
        label: "Plans repaired",
        only: None,
        definition: "Times that a running plan goes on with another allocation.",
        reading: Reading::Count(|run| run.count(|what| matches!(what, What::Reconfigured { .. }))),
    },
    Gauge {
        key: "goal_changes",
        label: "Changes of mind",
        only: None,
        definition: "Running plans that are dropped because another goal has become better.",
        reading: Reading::Count(|run| {
            run.count(|what| matches!(what, What::PlanFailed { cause: Cause::BetterGoal { .. }, .. }))
        }),
    },
    Gauge {
        key: "losses",
        label: "Losses",
        only: None,
        definition: "Times that an agent goes down while on an errand: after a treasure, key, plate or flag.",
        reading: Reading::Count(|run| run.tally.losses),
    },
    Gauge {
        key: "recovered",
        label: "Errands recovered",
        only: None,
        definition: "The share of losses after which a teammate, or the agent once it is up, takes on the same \
            errand. A game without a loss has no value.",
        reading: Reading::Average(Unit::Percent, |run| {
            percent(run.tally.recovery_time.count.into(), run.tally.losses)
        }),
    },
    Gauge {
        key: "recovery_time",
        label: "Time to recover",
        only: None,
        definition: "The mean time from a loss until the errand is taken on again, which is 0 if a teammate was \
            on it already. A game without a recovery has no value.",
        reading: Reading::Average(Unit::Seconds, |run| run.tally.recovery_time.value()),
    },
    Gauge {
        key: "duplicated",
        label: "Duplicated effort",
        only: None,
        definition: "The share of the time spent on errands that goes to a second or further teammate after \
            the same treasure, key, plate or flag.",
        reading: Reading::Average(Unit::Percent, |run| run.tally.duplicated.value()),
    },
    Gauge {
        key: "detour",
        label: "Detour",
        only: HUNT,
        definition: "How much farther an agent who takes on an errand has to walk than the nearest teammate who \
            is up, has the skill and has no other errand, on average.",
        reading: Reading::Average(Unit::Metres, |run| run.tally.detour.value()),
    },
    Gauge {
        key: "idle",
        label: "Idle time",
        only: None,
        definition: "The share of their time on their feet that competing agents spend standing, wandering or \
            waiting for their turn.",
        reading: Reading::Average(Unit::Percent, |run| run.tally.idle.value()),
    },
    Gauge {
        key: "messages",
        label: "Messages",
        only: None,
        definition: "Messages that all teams send to coordinate, lost ones included.",
        reading: Reading::Count(|run| {
            run.game.crews().map_or(0, |crews| run.society.teams().map(|team| crews.messages(team)).sum())
        }),
    },
    Gauge {
        key: "failed_searches",
        label: "Failed searches",
        only: None,
        definition: "The share of searches for a team that find none, although every task has somebody and there \
            are agents enough.",
        reading: Reading::Average(Unit::Percent, |run| {
            percent(run.effort().failures.into(), run.effort().searches)
        }),
    },
    Gauge {
        key: "allocation_score",
        label: "Allocation score",
        only: None,
        definition: "The mean score, from ability and opportunity, at which searches give out a plan's tasks.",
        reading: Reading::Average(Unit::Percent, |run| {
            percent(run.effort().score.into(), run.effort().tasks)
        }),
    },
    Gauge {
        key: "search_tries",
        label: "Search work",
        only: None,
        definition: "Teams that the published search tries, or guesses that the best search follows up.",
        reading: Reading::Count(|run| run.effort().tries),
    },
];

impl Gauge {
    pub fn suits(&self, game: GameKind) -> bool {
        self.only.is_none_or(|only| only == game)
    }

    pub fn measure(&self, team: Option<&str>) -> Measure {
        Measure {
            key: team.map_or_else(|| self.key.to_owned(), |team| format!("{}_{team}", self.key)),
            label: self.label,
            unit: if let Reading::Average(unit, _) = self.reading { unit } else { Unit::Count },
            definition: self.definition,
            team: team.map(str::to_owned),
        }
    }
}

impl Evidence<'_> {
    fn count(&self, counts: fn(&What) -> bool) -> u32 {
        self.events.iter().filter(|event| counts(&event.what)).count() as u32
    }

    /// For every team, the events that name it or one of its members.
    fn by_team(&self, party: fn(&What) -> Option<&String>) -> Vec<(TeamId, u32)> {
        let society = self.society;
        let mut teams = BTreeMap::new();
        teams.extend(society.agents().map(|agent| (society.name(agent), society.team_of(agent))));
        teams.extend(society.teams().map(|team| (society.team_name(team), team)));
        let mut counts: Vec<_> = society.teams().map(|team| (team, 0)).collect();
        for team in self.events.iter().filter_map(|event| teams.get(party(&event.what)?.as_str())) {
            counts[team.index()].1 += 1;
        }
        counts
    }

    fn effort(&self) -> Effort {
        self.game.crews().map(|crews| crews.effort()).unwrap_or_default()
    }
}

fn flags(run: &Evidence) -> Vec<(TeamId, u32)> {
    let scores = run.game.scores(run.society);
    scores.iter().filter_map(|score| Some((run.society.team_named(&score.team)?, score.has))).collect()
}

fn role_holder(what: &What) -> Option<&String> {
    match what {
        What::RoleGained { who, .. } | What::RoleLost { who, .. } => Some(who),
        _ => None,
    }
}

fn percent(part: f64, whole: u32) -> Option<f64> {
    (whole > 0).then(|| 100.0 * part / f64::from(whole))
}
