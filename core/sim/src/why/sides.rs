//! Why roles changed: the rule or the habit that changed them, and the events that set it off.

use regroup_ai::Tick;

use super::paragraph;
use crate::event::{Cause, Event, What};
use crate::scenario::Scenario;
use crate::society::Society;
use crate::story::{self, Line, Sentence, cause_of, say, term};
use crate::transitions;
use crate::view::{RoleChange, Sides};

/// Of a provider's deliveries, the latest are shown.
const MOST_BEHIND: usize = 6;

/// `society` is as it was at that tick.
pub fn sides(tick: Tick, place: usize, events: &[Event], society: &Society) -> Option<Sides> {
    let first = events.partition_point(|event| event.tick < tick) + place;
    let (cause, title, changes) = match &events.get(first)?.what {
        What::AllegianceChanged { agent, cause, .. } => {
            (cause, format!("Why did {agent} change sides?"), &events[first + 1..])
        }
        what => (cause_of(what)?, "Why did roles change?".to_owned(), &events[first..]),
    };
    let changes =
        changes.iter().take_while(|event| event.tick == tick && cause_of(&event.what) == Some(cause));
    let line = |place: usize, count: usize| {
        let line = story::lines(&events[place..place + count], false).into_iter().next()?;
        Some(Line { question: super::question(events, place), ..line })
    };
    let told = line(first, changes.clone().count().max(1))?.sentence;
    let behind =
        behind(cause, first, events, society).into_iter().filter_map(|place| line(place, 1)).collect();
    Some(Sides {
        tick,
        title,
        sentence: paragraph([told].into_iter().chain(principle(cause, &society.scenario))),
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
    let latest = |fits: &dyn Fn(&What) -> bool| {
        Vec::from_iter(just_now.clone().find(|(_, event)| fits(&event.what)).map(|(place, _)| place))
    };
    match cause {
        Cause::Delivery { provider, .. } => {
            let has_died = |what: &What| matches!(what, What::Died { agent, .. } if agent == provider);
            let this_life = earlier.take_while(|(_, event)| !has_died(&event.what));
            let deliveries = this_life.filter(
                |(_, event)| matches!(&event.what, What::Delivered { agent, .. } if agent == provider),
            );
            let mut places: Vec<usize> = deliveries.take(MOST_BEHIND).map(|(place, _)| place).collect();
            places.reverse();
            places
        }
        Cause::Death { provider } => {
            latest(&|what| matches!(what, What::Died { agent, .. } if agent == provider))
        }
        Cause::Rule { because, .. } => latest(&|what| transitions::is_told_as(what, because, society)),
        Cause::RuleEnded { rule, .. } => {
            let pair = change(&events[first].what, &society.scenario).map(|own| (own.who, own.toward));
            let began = |what: &What| {
                matches!(cause_of(what), Some(Cause::Rule { rule: own, .. }) if own == rule)
                    && change(what, &society.scenario).map(|own| (own.who, own.toward)) == pair
            };
            earlier.filter(|(_, event)| began(&event.what)).take(1).map(|(place, _)| place).collect()
        }
        _ => latest(&|what| matches!(what, What::Edited { .. })),
    }
}

/// The general rule that the change is a case of.
fn principle(cause: &Cause, scenario: &Scenario) -> Option<Sentence> {
    Some(match cause {
        Cause::Delivery { .. } => say![format!(
            "A provider sides with any team that is ahead of the last by {} or more, in its deliveries.",
            scenario.flags.allegiance_threshold
        )],
        Cause::Death { .. } => say!["A provider that dies forgets its deliveries."],
        Cause::Rule { rule, .. } => {
            let own = scenario.transitions.get(rule)?;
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

fn change(what: &What, scenario: &Scenario) -> Option<RoleChange> {
    let (What::RoleGained { who, role, toward, .. } | What::RoleLost { who, role, toward, .. }) = what else {
        return None;
    };
    Some(RoleChange {
        who: who.clone(),
        gained: matches!(what, What::RoleGained { .. }),
        role: role.clone(),
        toward: toward.clone(),
        goals: scenario.roles.get(role).map(|role| role.goals.clone()).unwrap_or_default(),
    })
}
