//! An experiment on many threads.

use std::collections::BTreeMap;
use std::io::Write;
use std::num::NonZero;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc::sync_channel;
use std::thread;

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use regroup_sim::experiment::{Dialect, Experiment, Played, Results, Schedule};
use regroup_sim::link;

use crate::args::Batch;
use crate::{input, report};

/// Without it Excel takes a file to be in the system's old encoding.
pub const BYTE_ORDER_MARK: &str = "\u{feff}";

pub fn run(batch: &Batch, out: &mut impl Write) -> Result<()> {
    let schedule = Schedule::new(experiment(batch)?)?;
    if batch.output.link {
        return crate::print_link(
            &link::experiment_token(schedule.experiment())?,
            batch.base.as_deref(),
            out,
        );
    }
    let jobs =
        batch.jobs.map_or_else(|| thread::available_parallelism().map_or(1, NonZero::get), usize::from);
    if batch.output.report {
        print_report(schedule, jobs, out)
    } else {
        print_rows(&schedule, batch, jobs, out)
    }
}

/// What the argument names, with what the options change.
fn experiment(batch: &Batch) -> Result<Experiment> {
    let sets_seed = batch.changes.iter().any(|change| change.path == ["seed"]);
    ensure!(!sets_seed, "seed: A batch takes its seeds from --seeds.");
    let mut experiment = input::experiment(&batch.scenario, batch.seeds)?;
    experiment.changes.extend_from_slice(&batch.changes);
    let is_replaced = |path: &[String]| {
        batch.vary.iter().any(|sweep| sweep.path == path) || batch.changes.iter().any(|own| own.path == path)
    };
    experiment.sweeps.retain(|sweep| !is_replaced(&sweep.path));
    experiment.sweeps.extend_from_slice(&batch.vary);
    if !batch.measures.is_empty() {
        experiment.measures.clone_from(&batch.measures);
    }
    Ok(experiment)
}

fn print_rows(schedule: &Schedule, batch: &Batch, jobs: usize, out: &mut impl Write) -> Result<()> {
    let dialect = if batch.semicolons { Dialect::Semicolons } else { Dialect::Commas };
    if !batch.no_header {
        write!(
            out,
            "{}{}",
            if batch.semicolons { BYTE_ORDER_MARK } else { "" },
            schedule.csv_header(dialect)
        )?;
    }
    play_all(schedule.experiment(), schedule.design().runs, jobs, &mut |played| {
        write!(out, "{}", schedule.csv_row(&played.row, dialect))?;
        Ok(out.flush()?)
    })
}

fn print_report(schedule: Schedule, jobs: usize, out: &mut impl Write) -> Result<()> {
    let (experiment, runs) = (schedule.experiment().clone(), schedule.design().runs);
    experiment.measures.iter().try_for_each(|key| schedule.design().measure(key).map(drop))?;
    let mut results = Results::new(schedule);
    play_all(&experiment, runs, jobs, &mut |played| {
        results.add(played);
        Ok(())
    })?;
    report::print(&results, out)
}

/// Hands over each run in order, as soon as all before it are in. Only those that finish early are kept.
fn play_all(
    experiment: &Experiment,
    runs: u32,
    jobs: usize,
    take: &mut dyn FnMut(Played) -> Result<()>,
) -> Result<()> {
    let style = ProgressStyle::with_template("{bar:30} {pos} of {len} games, {eta} left")?;
    let progress = ProgressBar::new(runs.into()).with_style(style);
    let next = &AtomicU32::new(0);
    let outcome = thread::scope(|scope| {
        let (sender, receiver) = sync_channel(jobs);
        for sender in vec![sender; jobs.min(runs as usize)] {
            let work = move || {
                // Scenarios cannot cross threads, so each thread reads its own.
                let schedule = Schedule::new(experiment.clone()).expect("it has been checked");
                let claims = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
                // Sending fails once nobody wants more.
                _ = claims
                    .take_while(|&index| index < runs)
                    .try_for_each(|own| sender.send(schedule.play(own)).ok());
            };
            thread::Builder::new()
                .spawn_scoped(scope, work)
                .context("Cannot start a thread. Lower --jobs")?;
        }
        let (mut early, mut due) = (BTreeMap::new(), 0);
        for played in receiver {
            progress.inc(1);
            early.insert(played.row.index, played);
            while let Some(played) = early.remove(&due) {
                progress.suspend(|| take(played))?;
                due += 1;
            }
        }
        Ok(())
    });
    progress.finish_and_clear();
    outcome
}
