use regroup_engine::document::Document;
use regroup_engine::measures::LENGTH;
use regroup_engine::run::Run;
use regroup_engine::scenario::split_owner;

use super::Locks;

/// The names that a step's conditions can use. The lists are empty if its scenario has problems.
#[derive(Default)]
pub struct Vocabulary<'a> {
    pub start: Option<&'a Document>,
    pub teams: Vec<&'a str>,
    pub agents: Vec<String>,
    pub measures: Vec<String>,
    /// These two are also empty if the student may add to them.
    pub plans: Vec<&'a str>,
    pub tasks: Vec<&'a str>,
}

impl<'a> Vocabulary<'a> {
    pub fn of(start: Option<&'a Document>, locks: &Locks) -> Self {
        let Some(document) = start else { return Self::default() };
        let run = Run::new(document.clone(), None);
        let measures = run.measure().into_iter().map(|(measure, _)| measure.key);
        let is_open = locks
            .may_change
            .iter()
            .filter_map(|key| split_owner(key).1.first())
            .any(|own| own == "plans" || own == "*");
        let plans = document.scenario().skeletons().filter(|_| !is_open);
        Self {
            plans: plans.clone().map(|(name, _)| name.as_str()).collect(),
            tasks: plans.flat_map(|(_, plan)| plan.tasks.keys()).map(String::as_str).collect(),
            start,
            teams: document.scenario().teams.keys().map(String::as_str).collect(),
            agents: run.cast().agents.into_iter().map(|agent| agent.name).collect(),
            measures: measures.chain([LENGTH.to_owned()]).collect(),
        }
    }
}

pub fn borrowed(names: &[String]) -> Vec<&str> {
    names.iter().map(String::as_str).collect()
}
