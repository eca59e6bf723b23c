//! Rules that change roles: when this happens, these gain or lose that role toward those, for so long.
//!
//! Like a script they see the true world. The role changes of one tick are heard in the next, so that a
//! tick's work is bounded however the rules feed each other.

mod occasion;

use std::collections::BTreeMap;

use occasion::Happening;
pub use occasion::{On, awaits_hurt, words as occasions};
use regroup_ai::roles::{Grant, Party};
use regroup_ai::{AgentId, Tick};
use serde::Serialize;

use crate::event::{Cause, What};
use crate::game::{Truth, Turn};
use crate::rule::{When, Who, Whom};
use crate::scenario::{Scenario, Transition};
use crate::society::{Society, Source};
use crate::{TICKS_PER_SECOND, ticks};

/// A rule that changes one pair's roles this often within [`RESTLESS_TICKS`] is cut off.
const RESTLESS_CHANGES: usize = 10;
const RESTLESS_TICKS: Tick = 2 * TICKS_PER_SECOND;

/// So is one that is triggered this often for each agent in one tick: it would relate everyone to everyone.
const MOST_TRIGGERS: usize = 16;

type Pair = (Party, Party);

/// What the transitions remember between ticks, beside their grants.
#[derive(Clone, Default, Serialize)]
pub struct Transitions {
    /// The role changes that they made in the last tick.
    unheard: Vec<Happening>,
    /// When each rule has lately changed a pair's roles.
    recent: BTreeMap<(String, Pair), Vec<Tick>>,
    /// The rules that did not settle. They stay off until a transition is edited.
    cut_off: Vec<String>,
}

/// A rule's subject, and the other party of the event that it has met.
#[derive(Clone, Copy)]
struct Trigger<'a> {
    it: AgentId,
    happening: Option<&'a Happening>,
}

impl Transitions {
    /// After the world's step. `first_event` is the first of this tick.
    pub fn apply(&mut self, truth: Vec<Vec<bool>>, first_event: usize, turn: &mut Turn) {
        let scenario = turn.society.scenario.clone();
        let mut heard = std::mem::take(&mut self.unheard);
        heard.extend(
            turn.events[first_event..].iter().flat_map(|event| Happening::of(&event.what, turn.society)),
        );
        self.recent.retain(|_, ticks| {
            ticks.retain(|tick| tick + RESTLESS_TICKS > turn.now);
            !ticks.is_empty()
        });

        for (place, ((name, rule), fits)) in scenario.transitions.iter().zip(truth).enumerate() {
            if self.cut_off.contains(name) {
                continue;
            }
            let Some(triggers) = triggers(rule, &heard, turn.society) else {
                self.switch_off(name, turn);
                continue;
            };
            for (pair, trigger) in pairs(rule, &fits, triggers, turn.society) {
                let grant @ Grant { source, expires, .. } = grant(rule, place, pair, turn);
                if rule.on.is_none() && turn.society.relations.renew(pair.0, pair.1, source, expires) {
                    continue;
                }
                let changes = turn.society.grant(grant, &trigger.cause(name, rule, turn.society));
                self.announce(changes, name, pair, turn);
            }
        }
        for grant in turn.society.relations.expired(turn.now) {
            let (source @ Source::Transition(place), pair) = (Source::of(&grant), (grant.who, grant.toward))
            else {
                continue;
            };
            let Some((name, rule)) = scenario.transitions.iter().nth(place) else { continue };
            let cause = Cause::RuleEnded { rule: name.clone(), timed: rule.lasts.is_some() };
            let changes = turn.society.revoke(pair, source, &cause);
            self.announce(changes, name, pair, turn);
        }
    }

    /// For each rule, whether each agent meets its conditions.
    pub fn judge(society: &Society, truth: &Truth) -> Vec<Vec<bool>> {
        let meets = |rule: &Transition, agent| {
            society.is_present(agent) && When::first_unmet(&rule.when, |test| truth(test, agent)).is_none()
        };
        let judge = |rule| society.agents().map(|agent| meets(rule, agent)).collect();
        society.scenario.transitions.values().map(judge).collect()
    }

    pub fn adopt(&mut self, before: &Scenario, after: &Scenario) {
        if before.transitions != after.transitions {
            *self = Self::default();
        }
    }

    pub fn cut_off(&self) -> &[String] {
        &self.cut_off
    }

    fn announce(&mut self, changes: Vec<What>, rule: &str, pair: Pair, turn: &mut Turn) {
        if changes.is_empty() {
            return;
        }
        self.unheard.extend(changes.iter().flat_map(|what| Happening::of(what, turn.society)));
        changes.into_iter().for_each(|what| turn.emit(what));
        let times = self.recent.entry((rule.to_owned(), pair)).or_default();
        times.push(turn.now);
        if times.len() >= RESTLESS_CHANGES {
            self.switch_off(rule, turn);
        }
    }

    fn switch_off(&mut self, rule: &str, turn: &mut Turn) {
        if !self.cut_off.iter().any(|own| own == rule) {
            self.cut_off.push(rule.to_owned());
            turn.emit(What::RuleCutOff { rule: rule.to_owned() });
        }
    }
}

/// Whether a [`Cause::Rule`] that was set off by this event would give this clause for it.
pub fn is_told_as(what: &What, because: &str, society: &Society) -> bool {
    Happening::of(what, society).iter().any(|happening| happening.told == because)
}

/// Everyone that a rule must look at now, unless that is too many.
fn triggers<'a>(rule: &Transition, heard: &'a [Happening], society: &Society) -> Option<Vec<Trigger<'a>>> {
    let Some(on) = rule.on.as_deref().and_then(On::parse) else {
        return Some(society.agents().map(|it| Trigger { it, happening: None }).collect());
    };
    let subjects = |happening: &'a Happening| {
        society.members(happening.subject).map(move |it| Trigger { it, happening: Some(happening) })
    };
    let mut all = heard.iter().filter(|happening| happening.is(on)).flat_map(subjects);
    let allowed = all.by_ref().take(MOST_TRIGGERS * society.agents().count()).collect();
    all.next().is_none().then_some(allowed)
}

/// The pairs that a rule applies to now, each with the first thing that triggers it.
fn pairs<'a>(
    rule: &Transition,
    fits: &[bool],
    triggers: Vec<Trigger<'a>>,
    society: &Society,
) -> BTreeMap<Pair, Trigger<'a>> {
    let (each, [who, toward]) =
        (Who::parse(&rule.each), [&rule.who, &rule.toward].map(|text| Whom::parse(text)));
    let mut pairs = BTreeMap::new();
    for trigger in triggers.into_iter().filter(|trigger| fits[trigger.it.index()]) {
        let (it, other) = (trigger.it, trigger.happening.and_then(|happening| happening.other));
        let is_covered =
            |text: &String| other.is_some_and(|other| Who::parse(text).covers(other, it, society));
        if !rule.other.as_ref().is_none_or(is_covered) {
            continue;
        }
        for who in who.parties(it, other, society).into_iter().filter(|&who| each.covers(it, who, society)) {
            // Two lists of the same teams mean each toward the others.
            let is_meant =
                |&toward: &Party| toward != who || !matches!(Whom::parse(&rule.toward), Whom::Role(_));
            for toward in toward.parties(it, other, society).into_iter().filter(is_meant) {
                pairs.entry((who, toward)).or_insert(trigger);
                if rule.both_ways {
                    pairs.entry((toward, who)).or_insert(trigger);
                }
            }
        }
    }
    pairs
}

fn grant(rule: &Transition, place: usize, (who, toward): Pair, turn: &Turn) -> Grant {
    // A rule without an event renews its grant for as long as its conditions hold.
    let lasts = rule.lasts.map(ticks).or(rule.on.is_none().then_some(1));
    let [gains, loses] = [&rule.gains, &rule.loses].map(|names| turn.society.roles_named(names.iter()));
    let mut grant = Grant::new(who, toward, Source::Transition(place).number()).gaining(gains).losing(loses);
    grant.expires = lasts.map(|lasts| turn.now + lasts.max(1));
    grant
}

impl Trigger<'_> {
    fn cause(self, name: &str, rule: &Transition, society: &Society) -> Cause {
        let conditions = When::told(&rule.when, society.name(self.it));
        let because = match self.happening {
            Some(happening) if rule.when.is_empty() => happening.told.clone(),
            Some(happening) => format!("{}, and {conditions}", happening.told),
            None => conditions,
        };
        Cause::Rule { rule: name.to_owned(), because }
    }
}
