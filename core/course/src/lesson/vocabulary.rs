use regroup_sim::Run;
use regroup_sim::measures::LENGTH;
use regroup_sim::scenario::Document;

/// The names that a step's conditions can use. The lists are empty if its scenario has problems.
#[derive(Default)]
pub struct Vocabulary<'a> {
    pub start: Option<&'a Document>,
    pub teams: Vec<&'a str>,
    pub agents: Vec<String>,
    pub measures: Vec<String>,
}

impl<'a> Vocabulary<'a> {
    pub fn of(start: Option<&'a Document>) -> Self {
        let Some(document) = start else { return Self::default() };
        let run = Run::new(document.clone(), None);
        let measures = run.measure().into_iter().map(|(measure, _)| measure.key);
        Self {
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
