//! An experiment's link. It has the envelope of a run's, and other contents.

use regroup_catalog::CATALOG;
use regroup_catalog::link::{self, Input, Kind, RULES, too_new};
use regroup_engine::encoding::encode;
use regroup_engine::problem::Problems;
use regroup_engine::run::Run;
use serde::Serialize;

use crate::experiment::{Experiment, Schedule, studies};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct OpenedExperiment {
    pub experiment: Experiment,
    /// Whether the link was made under earlier rules, and so may give other results now.
    pub earlier_rules: bool,
}

/// Opens a study's id, an experiment's file, or its link in any wrapping. None for anything else.
pub fn open_experiment(text: &str) -> Result<Option<OpenedExperiment>, Problems> {
    let (rules, experiment) = match link::classify(text)? {
        Input::Toml if link::is_experiment(text) => {
            let experiment = Experiment::read(text)?;
            // Faulty scenarios can be mended in the Lab, which would pass over a misspelt measure.
            Schedule::new(experiment.clone()).map_or(Ok(()), |schedule| schedule.check_measures())?;
            (RULES, Some(experiment))
        }
        Input::Toml => (RULES, None),
        Input::Id(id) => (RULES, studies::meant(&id)?),
        Input::Token(token) => match link::unseal(&token)? {
            (Kind::Experiment, bytes) => match postcard::take_from_bytes(&bytes) {
                Ok(((rules, experiment), [])) if rules <= RULES => (rules, Some(experiment)),
                _ => return Err(too_new()),
            },
            _ => (RULES, None),
        },
    };
    Ok(experiment.map(|experiment| OpenedExperiment { experiment, earlier_rules: rules < RULES }))
}

pub fn experiment_token(experiment: &Experiment) -> Result<String, Problems> {
    let mut experiment = experiment.clone();
    let own = experiment.variants.iter_mut().filter_map(|variant| variant.scenario.as_mut());
    for scenario in own.chain([&mut experiment.scenario]) {
        *scenario = lasting(scenario)?;
    }
    link::seal(Kind::Experiment, &encode(&(RULES, experiment)))
}

/// A short way to name a scenario, which will mean the same when a preset has a newer revision.
fn lasting(scenario: &str) -> Result<String, Problems> {
    match link::classify(scenario)? {
        Input::Id(id) => Ok(CATALOG.find_preset(&id)?.to_string()),
        _ => link::token_of_all(Run::replay(link::open(scenario)?.recording)?),
    }
}
