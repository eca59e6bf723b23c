//! The rules that change roles.

use regroup_ai::rules::Who;

use super::{Checker, keys, names, role_names};
use crate::rule::Whom;
use crate::scenario::Transition;
use crate::transitions::On;

impl Checker<'_> {
    pub(super) fn transitions(&mut self) {
        for (name, rule) in &self.scenario.transitions {
            let path = |key| ["transitions", name, key];
            self.agents_only(&path("each"), &rule.each);
            self.conditions(&path("when"), &rule.when);
            if let Some(on) = &rule.on {
                self.occasion(&path("on"), on);
            }
            if let Some(other) = &rule.other {
                self.agents_only(&path("other"), other);
                self.needs_event(&path("other"), rule);
            }
            self.whom(&path("who"), &rule.who, rule);
            self.whom(&path("toward"), &rule.toward, rule);
            self.role_names(&path("gains"), &rule.gains);
            self.role_names(&path("loses"), &rule.loses);
            if rule.gains.iter().chain(rule.loses.iter()).next().is_none() {
                self.fault(&["transitions", name], "A transition needs a role in \"gains\" or in \"loses\".");
            }
        }
    }

    pub(super) fn agents_only(&mut self, path: &[&str], text: &str) {
        match &Who::parse(text) {
            Who::Thing(word) => {
                self.word(path, "choice", word, &["anyone", "role NAME", "team NAME", "agent NAME"]);
            }
            _ => self.who(path, text),
        }
    }

    fn occasion(&mut self, path: &[&str], text: &str) {
        match On::parse(text) {
            On { role: Some(role), .. } => self.word(path, "role", role, &role_names(self.scenario)),
            _ => self.word(path, "event", text.trim(), &names(&self.lexicon.occasions)),
        }
    }

    fn whom(&mut self, path: &[&str], text: &str, rule: &Transition) {
        match &Whom::parse(text) {
            Whom::It | Whom::ItsTeam => {}
            Whom::Other | Whom::OtherTeam => self.needs_event(path, rule),
            Whom::Role(role) => self.word(path, "role", role, &role_names(self.scenario)),
            Whom::Team(team) => self.word(path, "team", team, &keys(&self.scenario.teams)),
            Whom::Agent(agent) => self.agent(path, agent),
            Whom::Unknown => self.word(path, "choice", text, &Whom::FORMS),
        }
    }

    fn needs_event(&mut self, path: &[&str], rule: &Transition) {
        if rule.on.is_none() {
            self.fault(path, "Only an event has another party, so the rule needs an \"on\".");
        }
    }
}
