//! Changes of role, whatever makes them: an edit, a transition or a provider's allegiance.

use std::collections::BTreeSet;

use regroup_ai::Tick;
use regroup_ai::roles::{Grant, Party, Relations, RoleId, Roles};

use super::Society;
use crate::event::{Cause, EventKind};
use crate::view::Exception;

/// What has made a grant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    /// The scenario's `relations`, for a single agent.
    Written,
    Allegiance,
    /// The transition at this place in the order of their names.
    Transition(usize),
}

impl Source {
    pub fn number(self) -> u32 {
        match self {
            Self::Written => 0,
            Self::Allegiance => 1,
            Self::Transition(place) => 2 + place as u32,
        }
    }

    pub fn of(grant: &Grant) -> Self {
        match grant.source {
            0 => Self::Written,
            1 => Self::Allegiance,
            number => Self::Transition(number as usize - 2),
        }
    }
}

impl Society {
    /// Makes a grant, and returns the role changes that come of it.
    pub fn grant(&mut self, grant: Grant, cause: &Cause) -> Vec<EventKind> {
        self.alter((grant.who, grant.toward), cause, |relations| relations.grant(grant))
    }

    /// Takes a source's grant for a pair away, and returns the role changes that come of it.
    pub fn revoke(&mut self, pair: (Party, Party), source: Source, cause: &Cause) -> Vec<EventKind> {
        self.alter(pair, cause, |relations| _ = relations.revoke(pair.0, pair.1, source.number()))
    }

    fn alter(
        &mut self,
        (who, toward): (Party, Party),
        cause: &Cause,
        change: impl FnOnce(&mut Relations),
    ) -> Vec<EventKind> {
        let before = self.relations.roles(who, toward);
        change(&mut self.relations);
        let after = self.relations.roles(who, toward);
        if before == after {
            return Vec::new();
        }
        self.roles_have_changed = true;
        self.role_changes((who, toward), &self.role_names(before), &self.role_names(after), cause)
    }

    /// Sets the relations that the scenario has written down. An agent's own cell replaces its team's.
    pub(super) fn write_relations(&mut self) {
        let scenario = self.scenario.clone();
        for (who, toward) in self.team_pairs() {
            let names = scenario.roles_between(self.team_name(who), self.team_name(toward));
            self.relations.set(who, toward, self.roles_named(names));
        }
        let cells = scenario.relations.iter().flat_map(|(who, row)| row.iter().map(move |cell| (who, cell)));
        let exception = |(who, (toward, names)): (&String, (&String, &crate::scenario::RoleNames))| {
            let (who, toward) = (self.party_named(who)?, self.party_named(toward)?);
            let (gains, source) = (self.roles_named(names.iter()), Source::Written.number());
            let is_exception = matches!((who, toward), (Party::Agent(_), _) | (_, Party::Agent(_)));
            is_exception.then_some(Grant::new(who, toward, source).gaining(gains).losing(Roles::ALL))
        };
        let mut exceptions: Vec<_> = cells.filter_map(exception).collect();
        // Teams sort before agents, so the cell that names more single agents comes later and has its way.
        tiny_sort::stable::sort_by_key(&mut exceptions, |grant| (grant.who, grant.toward));
        exceptions.into_iter().for_each(|grant| self.relations.grant(grant));
    }

    /// Makes again the grants of before an edit, but for those of a transition that it has changed.
    pub(super) fn keep_grants(&mut self, before: &Self) {
        let new_place = |old| self.scenario.transitions.iter().position(|new| new == old);
        let places: Vec<Option<usize>> = before.scenario.transitions.iter().map(new_place).collect();
        let numbers: Vec<_> = before.scenario.role_names().map(|name| self.role_named(name)).collect();
        for mut grant in before.relations.grants() {
            let source = match Source::of(&grant) {
                Source::Written => None,
                Source::Allegiance => Some(Source::Allegiance),
                Source::Transition(place) => places[place].map(Source::Transition),
            };
            if let Some(source) = source.map(Source::number) {
                let [gains, loses] = [grant.gains, grant.loses].map(|roles| {
                    roles.iter().filter_map(|role| *numbers.get(usize::from(role.0))?).collect()
                });
                grant.source = source;
                self.relations.grant(grant.gaining(gains).losing(loses));
            }
        }
    }

    /// What an edit has changed: between teams, in the exceptions, and for agents who have changed team.
    pub(super) fn changes_since(&self, before: &Self) -> Vec<EventKind> {
        let mut pairs = BTreeSet::<(Party, Party)>::new();
        pairs.extend(self.team_pairs().map(|(who, toward)| (who.into(), toward.into())));
        let grants = [before.relations.grants(), self.relations.grants()].concat();
        pairs.extend(grants.iter().map(|grant| (grant.who, grant.toward)));
        for agent in self.agents().filter(|&agent| self.team_of(agent) != before.team_of(agent)) {
            pairs.extend(self.teams().map(|team| (agent.into(), team.into())));
            pairs.extend(self.teams().map(|team| (team.into(), agent.into())));
        }
        let changes = |(who, toward)| {
            let [old, new] = [before, self].map(|own| own.role_names(own.relations.roles(who, toward)));
            self.role_changes((who, toward), &old, &new, &Cause::Edit)
        };
        pairs.into_iter().flat_map(changes).collect()
    }

    fn role_changes(
        &self,
        pair: (Party, Party),
        old: &[&str],
        new: &[&str],
        cause: &Cause,
    ) -> Vec<EventKind> {
        let names = |role| [self.party_name(pair.0), role, self.party_name(pair.1)].map(str::to_owned);
        let lost = old.iter().filter(|role| !new.contains(role)).map(|role| {
            let [who, role, toward] = names(role);
            EventKind::RoleLost { who, role, toward, cause: cause.clone() }
        });
        let gained = new.iter().filter(|role| !old.contains(role)).map(|role| {
            let [who, role, toward] = names(role);
            EventKind::RoleGained { who, role, toward, cause: cause.clone() }
        });
        lost.chain(gained).collect()
    }

    /// Providers' allegiances are left out: they have a view of their own.
    pub fn exceptions(&self, now: Tick) -> Vec<Exception> {
        let grants = self.relations.grants();
        let exception = |grant: &Grant| {
            let ruling = match Source::of(grant) {
                Source::Allegiance => return None,
                // A change between whole teams lies on top of a written exception too.
                Source::Written => grants.iter().rfind(|later| self.overrules(later, grant)).unwrap_or(grant),
                Source::Transition(_) => grant,
            };
            let rule = match Source::of(ruling) {
                Source::Transition(place) => self.scenario.transitions.iter().nth(place),
                Source::Written | Source::Allegiance => None,
            };
            let roles = self.role_names(self.relations.roles(grant.who, grant.toward));
            let is_timed = rule.is_some_and(|(_, rule)| rule.lasts.is_some());
            Some(Exception {
                who: self.party_name(grant.who).to_owned(),
                toward: self.party_name(grant.toward).to_owned(),
                roles: roles.into_iter().map(str::to_owned).collect(),
                rule: rule.map(|(name, _)| name.clone()),
                ticks_left: ruling.expires.filter(|_| is_timed).map(|at| at.saturating_sub(now)),
            })
        };
        let mut seen = BTreeSet::new();
        let mut latest: Vec<_> = grants.iter().rev().filter_map(exception).collect();
        latest.retain(|own| seen.insert((own.who.clone(), own.toward.clone())));
        latest.reverse();
        latest
    }

    fn overrules(&self, later: &Grant, written: &Grant) -> bool {
        let covers = |end: Party, party: Party| end == party || end == self.team_of_party(party).into();
        matches!(Source::of(later), Source::Transition(_))
            && covers(later.who, written.who)
            && covers(later.toward, written.toward)
    }

    pub fn role_names(&self, roles: Roles) -> Vec<&str> {
        let numbered = self.scenario.role_names().zip((0..).map(RoleId));
        numbered.filter(|&(_, role)| roles.contains(role)).map(|(name, _)| name).collect()
    }

    pub fn roles_named<'a>(&self, names: impl IntoIterator<Item = &'a str>) -> Roles {
        names.into_iter().filter_map(|name| self.role_named(name)).collect()
    }
}
