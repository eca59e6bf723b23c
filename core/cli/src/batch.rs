//! Many runs on many threads, as CSV.

use std::collections::BTreeSet;
use std::io::Write;

use anyhow::{Context, Result, ensure};
use indicatif::ProgressBar;
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;
use regroup_sim::scenario::{Change, Document, Problems};
use regroup_sim::{Command, Recording, Run, Summary, Tick};

use crate::args::{Batch, Variation};
use crate::input;
use crate::terminal::printable;

const MOST_RUNS: u64 = 100_000;
/// Rows are written after each round, in which a thread plays about this many games.
const ROUND: usize = 16;
const OUTCOME: [&str; 6] = ["seed", "ticks", "seconds", "over", "winner", "hash"];

pub fn run(batch: &Batch, out: &mut impl Write) -> Result<()> {
    check_request(batch)?;
    let Recording { start, commands, .. } = input::open(&batch.scenario, None, &[])?.recording;
    // A run cannot cross threads, so each is made where it is played, from text.
    let plan = Plan { text: start.text(), changes: &batch.changes, commands: &commands };
    let variants = combinations(&batch.vary);

    // Starting each variant finds its problems before the first row, and its columns.
    let mut measures = BTreeSet::new();
    for variant in &variants {
        measures.extend(
            plan.start(variant, 0)
                .map_err(|problems| blame(variant, problems))?
                .summary()
                .measures
                .into_keys(),
        );
    }
    let keys = batch.vary.iter().map(|variation| &*variation.key);
    write_row(out, keys.chain(OUTCOME).chain(measures.iter().map(String::as_str)).map(text_cell).collect())?;

    let runs: Vec<_> =
        batch.seeds.clone().flat_map(|seed| variants.iter().map(move |variant| (variant, seed))).collect();
    let pool = ThreadPoolBuilder::new().num_threads(batch.jobs.map_or(0, usize::from)).build()?;
    let progress = ProgressBar::new(runs.len() as u64);
    let play = |&(variant, seed): &(&Vec<Change>, u32)| {
        let mut run = plan.start(variant, seed)?;
        run.finish();
        progress.inc(1);
        Ok(row(variant, run.summary(), &measures))
    };
    for round in runs.chunks(ROUND * pool.current_num_threads()) {
        let rows: Vec<_> = pool.install(|| round.par_iter().map(play).collect::<Result<_, Problems>>())?;
        progress.suspend(|| rows.into_iter().try_for_each(|row| write_row(out, row)))?;
    }
    progress.finish_and_clear();
    Ok(())
}

/// What all the runs of a batch share.
struct Plan<'a> {
    text: &'a str,
    changes: &'a [Change],
    commands: &'a [(Tick, Command)],
}

impl Plan<'_> {
    fn start(&self, variant: &[Change], seed: u32) -> Result<Run, Problems> {
        let start = Document::read(self.text)?.edited(&[self.changes, variant].concat())?;
        Run::replay(Recording { start, seed, commands: self.commands.to_vec() })
    }
}

fn check_request(batch: &Batch) -> Result<()> {
    let seeds = u64::from(batch.seeds.end() - batch.seeds.start()) + 1;
    let runs =
        batch.vary.iter().fold(seeds, |runs, variation| runs.saturating_mul(variation.values.len() as u64));
    ensure!(
        runs <= MOST_RUNS,
        "This batch has {runs} runs, and the limit is {MOST_RUNS}. Split it by seeds."
    );

    let mut varied = BTreeSet::new();
    for change in batch.vary.iter().filter_map(|variation| variation.values.first()) {
        ensure!(change.path != ["seed"], "The seed is varied with --seeds, not with --vary.");
        ensure!(
            varied.insert(&change.path),
            "{} is varied twice. List its values in one --vary.",
            change.key()
        );
    }
    Ok(())
}

fn combinations(variations: &[Variation]) -> Vec<Vec<Change>> {
    variations.iter().fold(vec![Vec::new()], |variants, variation| {
        let extend = |variant: &Vec<Change>| -> Vec<_> {
            variation.values.iter().map(|value| variant.iter().chain([value]).cloned().collect()).collect()
        };
        variants.iter().flat_map(extend).collect()
    })
}

fn blame(variant: &[Change], problems: Problems) -> anyhow::Error {
    let settings: Vec<_> =
        variant.iter().map(|change| format!("{}={}", change.key(), change.shown())).collect();
    let error = anyhow::Error::from(problems);
    if settings.is_empty() { error } else { error.context(format!("With {}", settings.join(" and "))) }
}

fn row(variant: &[Change], summary: Summary, columns: &BTreeSet<String>) -> Vec<String> {
    let Summary { seed, ticks, seconds, over, winner, hash, measures } = summary;
    let winner = text_cell(&winner.unwrap_or_default());
    let outcome =
        [seed.to_string(), ticks.to_string(), format!("{seconds:?}"), over.to_string(), winner, hash];
    let measured = columns.iter().map(|name| measures.get(name).map(u32::to_string).unwrap_or_default());
    variant.iter().map(|change| text_cell(&change.shown())).chain(outcome).chain(measured).collect()
}

/// A spreadsheet runs a cell that begins like a formula, unless an apostrophe comes first.
fn text_cell(text: &str) -> String {
    let is_formula =
        text.trim_start().starts_with(['=', '+', '-', '@']) && !text.parse().is_ok_and(f64::is_finite);
    printable(&format!("{}{text}", if is_formula { "'" } else { "" }))
}

fn write_row(out: &mut impl Write, cells: Vec<String>) -> Result<()> {
    let mut csv = csv::Writer::from_writer(Vec::new());
    csv.write_record(cells)?;
    out.write_all(&csv.into_inner().context("Cannot write a row")?)?;
    Ok(out.flush()?)
}
