//! Break my plan, on many threads.

use std::io::Write;
use std::thread;

use anyhow::Result;
use indicatif::ProgressBar;

use regroup_sim::breaking::{Blow, Search, Target, Trial};
use regroup_sim::scenario::{Document, Problems};
use regroup_sim::{Run, link};

use crate::args::Break;
use crate::terminal::printable;
use crate::{LOCAL_PAGE, input};

/// The games that a thread plays before it reports.
const SHARE: usize = 8;

pub fn run(Break { start, team, budget, json }: &Break, out: &mut impl Write) -> Result<()> {
    let recording = input::open(start)?.recording;
    let mut search = Search::new(Target::new(recording.edited()?, recording.seed, team.as_deref())?, *budget);
    let progress = ProgressBar::new((*budget).into());
    while !search.pending().is_empty() {
        search.hear(play_round(&search)?);
        progress.set_position(search.played() as u64);
    }
    progress.finish_and_clear();

    let finding = search.finding();
    let sentence = finding.sentence.to_string();
    let mut address = None;
    if let Some(replay) = search.replay() {
        let mut run = Run::replay(replay)?;
        run.seek(finding.faults.last().map_or(0, |(tick, _)| tick + 1));
        address =
            Some(link::address(crate::page(None).unwrap_or(LOCAL_PAGE), &link::token(&run, &sentence)?));
    }
    let text = if *json {
        let mut object = serde_json::to_value(&finding)?;
        (object["sentence"], object["link"]) = (sentence.into(), address.into());
        object.to_string()
    } else {
        Vec::from_iter([sentence, finding.effort].into_iter().chain(address)).join("\n")
    };
    Ok(writeln!(out, "{}", printable(&text))?)
}

/// The first pending sets, a share for each core.
fn play_round(search: &Search) -> Result<Vec<Trial>, Problems> {
    // A run cannot cross threads, so each makes its own target.
    let (text, seed, team) = search.target().description();
    let play = |sets: &[Vec<Blow>]| -> Result<Vec<Trial>, Problems> {
        let target = Target::new(Document::read(text)?, seed, Some(team))?;
        Ok(sets.iter().map(|set| target.play(set)).collect())
    };
    let shares = search.pending().chunks(SHARE).take(thread::available_parallelism().map_or(1, usize::from));
    thread::scope(|scope| {
        let threads: Vec<_> = shares.map(|sets| scope.spawn(move || play(sets))).collect();
        let mut trials = Vec::new();
        for thread in threads {
            trials.extend(thread.join().expect("no game panics")?);
        }
        Ok(trials)
    })
}
