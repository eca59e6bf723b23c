//! Break my plan, on many threads.

use std::io::Write;

use anyhow::Result;
use regroup_ai::Tick;
use regroup_catalog::{CATALOG, link};
use regroup_engine::command::{Command, Fault};
use regroup_engine::run::Run;
use regroup_lab::breaking::{Search, Target};
use serde_json::{Value, json};

use crate::address::LOCAL_PAGE;
use crate::args::Break;
use crate::input;
use crate::terminal::printable;
use crate::threads::Threads;

/// The games that each thread plays before the search hears of them.
const SHARE: usize = 8;

pub fn run(Break { start, team, budget, json, base }: &Break, out: &mut impl Write) -> Result<()> {
    let recording = input::open(start)?.recording;
    let mut search = Search::new(Target::new(recording.edited()?, recording.seed, team.as_deref())?, *budget);
    finish(&mut search, Threads::new(None, *budget as usize))?;

    let finding = search.finding();
    let sentence = finding.sentence.to_string();
    let mut address = None;
    if let Some(replay) = search.replay() {
        let mut run = Run::replay(replay)?;
        run.seek(finding.faults.last().map_or(0, |(tick, _)| tick + 1));
        let page = crate::address::page(base.as_deref()).unwrap_or(LOCAL_PAGE);
        address = Some(link::address(page, &link::token(&run, &sentence)?));
    }
    let text = if *json {
        let object = json!({
            "outcome": finding.verdict,
            "faults": Vec::from_iter(finding.faults.iter().map(fault)),
            "games": finding.games,
            "sentence": sentence,
            "effort": finding.effort,
            "link": address,
        });
        object.to_string()
    } else {
        Vec::from_iter([sentence, finding.effort].into_iter().chain(address)).join("\n")
    };
    Ok(writeln!(out, "{}", printable(&text))?)
}

fn finish(search: &mut Search, threads: Threads) -> Result<()> {
    while !search.pending().is_empty() {
        let (sets, (text, seed, team)) = (search.pending(), search.target().description());
        let player = || {
            let target = CATALOG.read(text).and_then(|start| Target::new(start, seed, Some(team)));
            let target = target.expect("it has been checked");
            move |nth: usize| target.play(&sets[nth])
        };
        let mut trials = Vec::new();
        threads.play(sets.len().min(SHARE * threads.count), player, |_, trial| {
            trials.push(trial);
            Ok(())
        })?;
        search.hear(trials);
    }
    Ok(())
}

fn fault((tick, command): &(Tick, Command)) -> Value {
    let (fault, message) = match command {
        Command::Inject(Fault::LoseMessage(_, message)) => ("lose_message", Some(message)),
        _ => ("stun", None),
    };
    json!({ "tick": tick, "fault": fault, "agent": command.agent(), "message": message })
}
