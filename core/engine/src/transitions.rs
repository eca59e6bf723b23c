//! Rules that change roles: when this happens, these gain or lose that role toward those, for so long.
//!
//! Like a script they see the true world. The role changes of one tick are heard in the next, so that a
//! tick's work is bounded however the rules feed each other. Rules that are too much for one tick take turns.

mod occasion;

use std::collections::{BTreeMap, VecDeque};

use occasion::News;
pub use occasion::{Occasion, On, awaits};
use regroup_ai::roles::{Grant, Party};
use regroup_ai::{AgentId, Tick};
use serde::Serialize;

use crate::event::{Cause, EventKind};
use crate::game::{Game, Turn};
use crate::meter::{Allowance, Rota};
use crate::rule::{ParsedTransition, Selection, Whom};
use crate::scenario::{Scenario, Transition};
use crate::society::{Society, Source};
use crate::time::{TICKS_PER_SECOND, ticks};

/// A rule that changes one pair's roles this often within [`RESTLESS_TICKS`] is cut off.
const RESTLESS_CHANGES: usize = 10;
const RESTLESS_TICKS: Tick = 2 * TICKS_PER_SECOND;

/// So is one that is triggered this often for each agent in one tick: it would relate everyone to everyone.
const MOST_TRIGGERS: usize = 16;
/// And one that needs a grant when there are this many.
const MOST_GRANTS: usize = 200_000;
/// Steps in a tick for applying rules, and as many for ending their changes.
const STEPS_A_TICK: u64 = 8_000_000;
/// Steps for one rule's turn. One with an event is then cut off, and one without goes on at its next turn.
const STEPS_A_TURN: u64 = 40_000_000;

type Pair = (Party, Party);

/// What the transitions remember between ticks, beside their grants.
#[derive(Clone, Default, Serialize)]
pub struct Transitions {
    /// What some rule has yet to hear.
    unheard: Vec<News>,
    /// For each rule, how much of that it has heard.
    heard: Vec<u32>,
    /// When a rule has lately changed a pair's roles, oldest first.
    recent: VecDeque<(Tick, (u8, Pair))>,
    /// How often each is in that list.
    #[serde(skip)]
    restlessness: BTreeMap<(u8, Pair), usize>,
    rota: Rota,
    /// The rules that did not settle. They stay off until a transition is edited.
    cut_off: Vec<String>,
}

/// A transition, with its name and its place among them.
#[derive(Clone, Copy)]
struct Rule<'a> {
    place: usize,
    name: &'a str,
    transition: &'a Transition,
    parsed: &'a ParsedTransition,
}

impl std::ops::Deref for Rule<'_> {
    type Target = Transition;

    fn deref(&self) -> &Transition {
        self.transition
    }
}

/// A rule's subject, and the other party of the event that it has met.
#[derive(Clone, Copy)]
struct Trigger<'a> {
    it: AgentId,
    news: Option<&'a News>,
}

impl Transitions {
    /// After the world's step. `first_event` is the first of this tick.
    pub fn apply(&mut self, game: &dyn Game, first_event: usize, turn: &mut Turn) {
        let (scenario, parsed) = (turn.society.scenario.clone(), turn.society.rules.clone());
        let all = scenario.transitions.iter().zip(&parsed.transitions).enumerate();
        let rules = Vec::from_iter(all.map(|(place, ((name, transition), parsed))| Rule {
            place,
            name,
            transition,
            parsed,
        }));
        self.listen(first_event, turn);
        self.calm_down(turn.now);
        self.heard.resize(rules.len(), 0);

        let (mut news, mut rota) = (std::mem::take(&mut self.unheard), std::mem::take(&mut self.rota));
        // A rule without an event keeps its changes until it has had a whole turn to renew them.
        let mut is_waiting = vec![false; rules.len()];
        for (place, has_time) in rota.turns(rules.len(), turn.society.meter.allow(STEPS_A_TICK)) {
            let rule = rules[place];
            let is_off = self.cut_off.iter().any(|own| own == rule.name);
            let unheard = &news[self.heard[place] as usize..];
            let is_through = is_off || has_time && self.take_turn(rule, unheard, game, turn);
            is_waiting[place] = !is_through && rule.on.is_none();
            if is_through || rule.on.is_none() {
                self.heard[place] = news.len() as u32;
            }
        }
        let heard_by_all = self.heard.iter().copied().min().unwrap_or(0);
        self.heard.iter_mut().for_each(|heard| *heard -= heard_by_all);
        news.drain(..heard_by_all as usize);
        news.append(&mut self.unheard);
        (self.unheard, self.rota) = (news, rota);

        self.end_changes(&rules, &is_waiting, turn);
    }

    /// About how many bytes it holds.
    pub fn size(&self) -> usize {
        150 * self.unheard.len() + 60 * self.recent.len()
    }

    pub fn adopt(&mut self, before: &Scenario, after: &Scenario) {
        if before.transitions != after.transitions {
            *self = Self::default();
        }
    }

    pub fn cut_off(&self) -> &[String] {
        &self.cut_off
    }

    fn listen(&mut self, first_event: usize, turn: &Turn) {
        let (events, society) = (&turn.events[first_event..], &*turn.society);
        if society.scenario.transitions.values().any(|rule| rule.on.is_some()) {
            self.unheard.extend(events.iter().flat_map(|event| News::of(&event.what, society)));
        }
    }

    fn calm_down(&mut self, now: Tick) {
        while let Some((_, key)) = self.recent.pop_front_if(|(tick, _)| *tick + RESTLESS_TICKS <= now) {
            if let Some(changes @ 2..) = self.restlessness.remove(&key) {
                self.restlessness.insert(key, changes - 1);
            }
        }
    }

    /// Returns false if the rule has more to do at its next turn.
    fn take_turn(&mut self, rule: Rule, unheard: &[News], game: &dyn Game, turn: &mut Turn) -> bool {
        let society = &*turn.society;
        let triggers =
            triggers(&rule, unheard, society).map(|all| fitting(&rule.parsed.selection, all, game, turn));
        let allowance = society.meter.allow(STEPS_A_TURN);
        let Some(pairs) = triggers.and_then(|triggers| pairs(rule, triggers, &allowance, society)) else {
            self.switch_off(rule.name, turn);
            return true;
        };
        let [gains, loses] = [&rule.gains, &rule.loses].map(|names| society.roles_named(names.iter()));
        // A rule without an event renews its grant for as long as its conditions hold.
        let lasts = rule.lasts.map(ticks).or(rule.on.is_none().then_some(1));
        let (source, expires) =
            (Source::Transition(rule.place).number(), lasts.map(|lasts| turn.now + lasts.max(1)));
        for (pair @ (who, toward), trigger) in pairs {
            let is_known = turn.society.relations.renew(who, toward, source, expires);
            if is_known && rule.on.is_none() {
                continue;
            } else if allowance.is_spent() && rule.on.is_none() {
                return false;
            } else if allowance.is_spent() || !is_known && turn.society.relations.grant_count() >= MOST_GRANTS
            {
                self.switch_off(rule.name, turn);
                break;
            }
            let mut grant = Grant::new(who, toward, source).gaining(gains).losing(loses);
            grant.expires = expires;
            let changes = turn.society.grant(grant, &trigger.cause(rule, turn.society));
            self.announce(changes, rule, pair, turn);
        }
        true
    }

    fn end_changes(&mut self, rules: &[Rule], is_waiting: &[bool], turn: &mut Turn) {
        let rule_of = |grant: &Grant| match Source::of(grant) {
            Source::Transition(place) if !is_waiting[place] => Some(rules[place]),
            _ => None,
        };
        let is_over =
            |grant: &Grant| grant.expires.is_some_and(|at| at <= turn.now) && rule_of(grant).is_some();
        let over = turn.society.relations.grants_where(is_over);
        turn.society.meter.charge(turn.society.relations.grant_count() + 20 * over.len(), 3);
        let allowance = turn.society.meter.allow(STEPS_A_TICK);
        for grant in over.iter().take_while(|_| !allowance.is_spent()) {
            let (Some(rule), pair) = (rule_of(grant), (grant.who, grant.toward)) else { continue };
            let cause = Cause::RuleEnded { rule: rule.name.to_owned(), timed: rule.lasts.is_some() };
            let changes = turn.society.revoke(pair, Source::of(grant), &cause);
            self.announce(changes, rule, pair, turn);
        }
    }

    /// After every grant that is made or taken back, whether or not a role has changed.
    fn announce(&mut self, changes: Vec<EventKind>, rule: Rule, pair: Pair, turn: &mut Turn) {
        turn.society.meter.charge(12 + 15 * changes.len() + rule.when.len(), 100);
        if changes.is_empty() {
            return;
        }
        let first_event = turn.events.len();
        changes.into_iter().for_each(|what| turn.emit(what));
        self.listen(first_event, turn);
        let key = (rule.place as u8, pair);
        self.recent.push_back((turn.now, key));
        if *self.restlessness.entry(key).and_modify(|changes| *changes += 1).or_insert(1) >= RESTLESS_CHANGES
        {
            self.switch_off(rule.name, turn);
        }
    }

    fn switch_off(&mut self, rule: &str, turn: &mut Turn) {
        if !self.cut_off.iter().any(|own| own == rule) {
            self.cut_off.push(rule.to_owned());
            turn.emit(EventKind::RuleCutOff { rule: rule.to_owned() });
        }
    }
}

/// Whether a [`Cause::Rule`] that was set off by this event would give this clause for it.
pub fn is_told_as(what: &EventKind, because: &str, society: &Society) -> bool {
    News::of(what, society).is_some_and(|news| news.clause == because)
}

/// Everyone that a rule must look at now, unless that is too many.
fn triggers<'a>(rule: &Transition, heard: &'a [News], society: &Society) -> Option<Vec<Trigger<'a>>> {
    society.meter.charge(heard.len(), 5);
    let Some(on) = rule.on.as_deref().map(On::parse) else {
        return Some(society.agents().map(|it| Trigger { it, news: None }).collect());
    };
    let subjects =
        |news: &'a News| society.members(news.subject).map(move |it| Trigger { it, news: Some(news) });
    let mut all = heard.iter().filter(|news| news.is(on)).flat_map(subjects);
    let allowed = all.by_ref().take(MOST_TRIGGERS * society.agents().count()).collect();
    all.next().is_none().then_some(allowed)
}

/// Those of them who are present, and meet the rule's conditions.
fn fitting<'a>(
    rule: &Selection,
    mut triggers: Vec<Trigger<'a>>,
    game: &dyn Game,
    turn: &Turn,
) -> Vec<Trigger<'a>> {
    let society = &*turn.society;
    society.meter.charge(triggers.len(), 10);
    triggers.retain(|trigger| society.is_present(trigger.it));
    if rule.when.is_empty() || triggers.is_empty() {
        return triggers;
    }
    let truth = game.truth(society, turn.now);

    let mut verdicts = vec![None; society.agents().count()];
    triggers.retain(|&Trigger { it, .. }| {
        *verdicts[it.index()].get_or_insert_with(|| rule.is_met(|test| truth(test, it)))
    });
    triggers
}

/// The pairs that a rule applies to now, each with the first thing that triggers it, unless that is too many.
fn pairs<'a>(
    rule: Rule,
    triggers: Vec<Trigger<'a>>,
    allowance: &Allowance,
    society: &Society,
) -> Option<BTreeMap<Pair, Trigger<'a>>> {
    let ParsedTransition { selection, who, toward, .. } = rule.parsed;
    let mut pairs = BTreeMap::new();
    for trigger in triggers {
        society.meter.charge(1, 150);
        if allowance.is_spent() {
            return None;
        }
        let (it, other) = (trigger.it, trigger.news.and_then(|news| news.other));
        let is_covered = |wanted| other.is_some_and(|other| society.covers(wanted, other, it));
        if !rule.parsed.other.as_ref().is_none_or(is_covered) {
            continue;
        }
        for who in parties(who, it, other, society)
            .into_iter()
            .filter(|&who| society.covers(&selection.each, it, who))
        {
            // Two lists of the same teams mean each toward the others.
            let is_meant = |&toward: &Party| toward != who || !matches!(rule.parsed.toward, Whom::Role(_));
            for toward in parties(toward, it, other, society).into_iter().filter(is_meant) {
                society.meter.charge(1 + usize::from(rule.both_ways), 200);
                pairs.entry((who, toward)).or_insert(trigger);
                if rule.both_ways {
                    pairs.entry((toward, who)).or_insert(trigger);
                }
            }
        }
    }
    Some(pairs)
}

fn parties(whom: &Whom, it: AgentId, other: Option<Party>, society: &Society) -> Vec<Party> {
    Vec::from_iter(match whom {
        Whom::It => Some(it.into()),
        Whom::ItsTeam => Some(society.team_of(it).into()),
        Whom::Other => other,
        Whom::OtherTeam => other.map(|other| society.team_of_party(other).into()),
        Whom::Team(name) | Whom::Agent(name) => society.party_named(name),
        Whom::Role(role) => {
            let is_held =
                |&team: &_| society.role_named(role).is_some_and(|role| society.holds(it, role, team));
            return society.teams().filter(is_held).map(Party::Team).collect();
        }
        Whom::Unknown => None,
    })
}

impl Trigger<'_> {
    fn cause(self, rule: Rule, society: &Society) -> Cause {
        let conditions = rule.parsed.selection.told(society.name(self.it));
        let because = match self.news {
            Some(news) if rule.when.is_empty() => news.clause.clone(),
            Some(news) => format!("{}, and {conditions}", news.clause),
            None => conditions,
        };
        Cause::Rule { rule: rule.name.to_owned(), because }
    }
}
