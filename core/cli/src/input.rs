//! Reads files, and turns the SCENARIO argument into a run's start.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use regroup_sim::Run;
use regroup_sim::experiment::{Experiment, studies};
use regroup_sim::link::{self, Opened};
use regroup_sim::scenario::{Change, Document, Problem, Problems, limits, presets};

use crate::terminal::tell;

/// A file may be larger than its scenario: UTF-16 doubles it, and a link adds a third.
const LARGEST_FILE: usize = 3 * limits::BYTES;

const FILE_LIMIT: (usize, &str) = (LARGEST_FILE, "scenario is larger than the limit of 1 MB");
const EARLIER_RULES: &str = "This link was made under earlier rules, so it may play differently now.";

/// `seed` and `changes` alter how the run starts. A link's commands still follow.
pub fn open(scenario: &str, seed: Option<u32>, changes: &[Change]) -> Result<Opened> {
    let opened =
        if is_file(scenario) { read(scenario, FILE_LIMIT, open_text)? } else { link::open(scenario)? };
    Ok(begin(opened, seed, changes)?)
}

fn begin(mut opened: Opened, seed: Option<u32>, changes: &[Change]) -> Result<Opened, Problems> {
    if opened.earlier_rules {
        tell(EARLIER_RULES);
    }
    let recording = &mut opened.recording;
    recording.start = recording.start.edited(changes)?;
    if changes.iter().any(|change| change.path == ["seed"]) {
        recording.seed = recording.start.scenario().seed;
    }
    recording.seed = seed.unwrap_or(recording.seed);
    Ok(opened)
}

/// An experiment, or a scenario as an experiment with one arm. `seeds` replace its own.
pub fn experiment(name: &str, seeds: Option<(u32, u32)>) -> Result<Experiment> {
    // A file is read only once, since it may be a pipe.
    let experiment = match is_file(name) {
        true => read(name, FILE_LIMIT, |text| match text.contains("?#") || Experiment::is_file(text) {
            true => experiment_in(text),
            false => experiment_on(open_text(text)?),
        })?,
        false => experiment_in(name)?,
    };
    Ok(Experiment { seeds: seeds.unwrap_or(experiment.seeds), ..experiment })
}

fn experiment_in(text: &str) -> Result<Experiment, Problems> {
    let Some(opened) = link::open_experiment(text)? else { return experiment_on(link::open(text)?) };
    if opened.earlier_rules {
        tell(EARLIER_RULES);
    }
    Ok(opened.experiment)
}

fn experiment_on(opened: Opened) -> Result<Experiment, Problems> {
    let recording = begin(opened, None, &[])?.recording;
    let (title, seed) = (recording.start.scenario().title.clone(), recording.seed);
    let scenario = link::token_of_all(Run::replay(recording)?)?;
    Ok(Experiment { title, scenario, seeds: (seed, seed), ..Experiment::default() })
}

/// An id always means the preset or the study. What only looks like a path is reported as a missing file.
fn is_file(scenario: &str) -> bool {
    let looks_like_path = scenario.trim_end_matches('.').contains(['/', '\\', '.'])
        && !["://", "#", "%23"].iter().any(|mark| scenario.contains(mark));
    let is_id = presets::find(scenario).is_ok() || studies::ids().any(|id| id == scenario);
    !is_id && (looks_like_path || Path::new(scenario).exists())
}

fn open_text(text: &str) -> Result<Opened, Problems> {
    if text.contains("?#") || Experiment::is_file(text) {
        link::open(text)
    } else {
        Document::read(text).map(Opened::from)
    }
}

pub fn problem<T>(path: &str, parse: fn(&str) -> Result<T, Problems>) -> Result<T> {
    read(path, (16 << 20, "problem is larger than the limit of 16 MB"), parse)
}

/// Every problem is told with the file's name before it.
fn read<T>(
    path: &str,
    (largest, too_large): (usize, &str),
    parse: fn(&str) -> Result<T, Problems>,
) -> Result<T> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(largest as u64 + 1).read_to_end(&mut bytes))
        .with_context(|| format!("Cannot read {path}"))?;
    ensure!(bytes.len() <= largest, "{path}: This {too_large}.");
    let text = decode(bytes).map_err(|problem| anyhow!("{path}:{problem}"))?;

    let line = |problem: &Problem| format!("{path}:{}{problem}", if problem.at.is_some() { "" } else { " " });
    parse(&text).map_err(|problems| anyhow!(problems.0.iter().map(line).collect::<Vec<_>>().join("\n")))
}

/// UTF-8, or the UTF-16 that `>` writes in Windows PowerShell.
fn decode(bytes: Vec<u8>) -> Result<String, String> {
    let unit = match bytes[..] {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ => {
            return String::from_utf8(bytes).map_err(|error| {
                not_text(&String::from_utf8_lossy(&error.as_bytes()[..error.utf8_error().valid_up_to()]))
            });
        }
    };
    let mut text = String::new();
    for letter in char::decode_utf16(bytes[2..].as_chunks().0.iter().copied().map(unit)) {
        text.push(letter.map_err(|_| not_text(&text))?);
    }
    Ok(text)
}

fn not_text(before: &str) -> String {
    let line = before.matches('\n').count() + 1;
    let column = before.chars().rev().take_while(|&letter| letter != '\n').count() + 1;
    format!("{line}:{column}: This character is in an unknown encoding. Save the file as UTF-8.")
}
