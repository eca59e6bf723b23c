//! Why roles changed: the rule or the habit that changed them, and the events that set it off.

use regroup_ai::Tick;
use regroup_engine::event::{self, Cause, Event, EventKind, Line, cause_of};
use regroup_engine::run::State;
use regroup_engine::scenario::Scenario;
use regroup_engine::sentence::{Sentence, say, term};
use regroup_engine::society::Society;
use regroup_engine::transitions;

use super::paragraph;
use crate::answer::{RoleChange, Sides};

/// Of a provider's deliveries, the latest are shown.
const MOST_BEHIND: usize = 6;

/// `state` is as it was at that tick.
pub fn sides(tick: Tick, place: usize, events: &[Event], state: &State) -> Option<Sides> {
    let society = &state.society;
    let first = events.partition_point(|event| event.tick < tick) + place;
    let (cause, title, changes) = match &events.get(first)?.what {
        EventKind::AllegianceChanged { agent, cause, .. } => {
            (cause, format!("Why did {agent} change sides?"), &events[first + 1..])
        }
        what => (cause_of(what)?, "Why did roles change?".to_owned(), &events[first..]),
    };
    let changes =
        changes.iter().take_while(|event| event.tick == tick && cause_of(&event.what) == Some(cause));
    let line = |place: usize, count: usize| {
        let line = event::lines(&events[place..place + count], false).into_iter().next()?;
        Some(Line {
            question: events[place].what.tell().ask.map(|ask| event::question(ask, events, place)),
            ..line
        })
    };
    let told = line(first, changes.clone().count().max(1))?.sentence;
    let behind =
        behind(cause, first, events, society).into_iter().filter_map(|place| line(place, 1)).collect();
    Some(Sides {
        tick,
        title,
        sentence: paragraph([told].into_iter().chain(principle(cause, state))),
        behind,
        changes: changes.filter_map(|event| change(&event.what, &society.scenario)).collect(),
    })
}

/// The places of the events that led to the change at `first`.
fn behind(cause: &Cause, first: usize, events: &[Event], society: &Society) -> Vec<usize> {
    let tick = events[first].tick;
    let earlier = (0..first).rev().map(|place| (place, &events[place]));
    // A rule hears of a role change in the tick after it.
    let just_now = earlier.clone().take_while(|(_, event)| event.tick + 1 >= tick);
    let latest = |fits: &dyn Fn(&EventKind) -> bool| {
        Vec::from_iter(just_now.clone().find(|(_, event)| fits(&event.what)).map(|(place, _)| place))
    };
    match cause {
        Cause::Delivery { provider, .. } => {
            let has_died =
                |what: &EventKind| matches!(what, EventKind::Died { agent, .. } if agent == provider);
            let this_life = earlier.take_while(|(_, event)| !has_died(&event.what));
            let deliveries = this_life.filter(
                |(_, event)| matches!(&event.what, EventKind::Delivered { agent, .. } if agent == provider),
            );
            let mut places: Vec<usize> = deliveries.take(MOST_BEHIND).map(|(place, _)| place).collect();
            places.reverse();
            places
        }
        Cause::Death { provider } => {
            latest(&|what| matches!(what, EventKind::Died { agent, .. } if agent == provider))
        }
        Cause::Rule { because, .. } => latest(&|what| transitions::is_told_as(what, because, society)),
        Cause::RuleEnded { rule, .. } => {
            let pair = change(&events[first].what, &society.scenario).map(|own| (own.who, own.toward));
            let began = |what: &EventKind| {
                matches!(cause_of(what), Some(Cause::Rule { rule: own, .. }) if own == rule)
                    && change(what, &society.scenario).map(|own| (own.who, own.toward)) == pair
            };
            earlier.filter(|(_, event)| began(&event.what)).take(1).map(|(place, _)| place).collect()
        }
        _ => latest(&|what| matches!(what, EventKind::Edited { .. })),
    }
}

/// The general rule that the change is a case of.
fn principle(cause: &Cause, state: &State) -> Option<Sentence> {
    Some(match cause {
        Cause::Delivery { .. } => say![format!(
            "A provider sides with any team that is ahead of the last by {} or more, in its deliveries.",
            state.game.allegiances(&state.society).first()?.threshold
        )],
        Cause::Death { .. } => say!["A provider that dies forgets its deliveries."],
        Cause::Rule { rule, .. } => {
            let own = state.society.scenario.transitions.get(rule)?;
            let span = match (own.lasts, &own.on) {
                (Some(seconds), Some(_)) => format!("for {seconds} s"),
                (Some(seconds), None) => format!("while its conditions do, and for {seconds} s after"),
                (None, Some(_)) => "for good".to_owned(),
                (None, None) => "while its conditions do".to_owned(),
            };
            say!["A change by ", term(rule), " holds ", span, "."]
        }
        _ => return None,
    })
}

fn change(what: &EventKind, scenario: &Scenario) -> Option<RoleChange> {
    let (EventKind::RoleGained { who, role, toward, .. } | EventKind::RoleLost { who, role, toward, .. }) =
        what
    else {
        return None;
    };
    Some(RoleChange {
        who: who.clone(),
        gained: matches!(what, EventKind::RoleGained { .. }),
        role: role.clone(),
        toward: toward.clone(),
        goals: scenario.roles.get(role).map(|role| role.goals.clone()).unwrap_or_default(),
    })
}
