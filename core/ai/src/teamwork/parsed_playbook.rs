use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::Playbook;
use crate::plan_library::PlanLibrary;
use crate::rules::{Conditions, FilterRule, OptionRule, Selector, Who};

/// What a coordinator works from: a [`Playbook`], with every `each` and `when` parsed once.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ParsedPlaybook {
    pub plans: PlanLibrary,
    /// The `when` of each skeleton, by its name.
    pub conditions: BTreeMap<String, Conditions>,
    pub options: Vec<ParsedOption>,
    pub filters: Option<Vec<(FilterRule, Conditions)>>,
    pub selector: Option<Selector>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ParsedOption {
    pub name: String,
    pub rule: OptionRule,
    pub each: Who,
    pub when: Conditions,
}

impl ParsedPlaybook {
    pub fn new(playbook: &Playbook) -> Self {
        let option = |(name, rule): (&String, &OptionRule)| ParsedOption {
            name: name.clone(),
            rule: rule.clone(),
            each: Who::parse(&rule.each),
            when: Conditions::parse(&rule.when),
        };
        let filter = |rule: &FilterRule| (rule.clone(), Conditions::parse(&rule.when));
        let rules = Self {
            options: playbook.options().iter().map(option).collect(),
            filters: playbook.filters().map(|rules| rules.values().map(filter).collect()),
            selector: playbook.selector().cloned(),
            ..Self::default()
        };
        rules.with_plans(playbook.plans().clone())
    }

    pub fn with_plans(self, plans: PlanLibrary) -> Self {
        // Collecting into a map would bring in a sort.
        let mut conditions = BTreeMap::new();
        conditions.extend(plans.iter().map(|(name, own)| (name.clone(), Conditions::parse(&own.when))));
        Self { plans, conditions, ..self }
    }
}
