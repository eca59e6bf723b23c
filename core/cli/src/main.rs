//! The command line: results go to standard output, progress and problems to standard error.

mod args;
mod batch;
mod breaking;
mod exam;
mod grade;
mod input;
mod lessons;
mod report;
mod submissions;
mod terminal;
mod threads;
mod trying;
mod worked;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::{Result, ensure};
use args::{Action, Format, Start};
use clap::Parser;
use input::Subject;
use lessons::OpenedLesson;
use regroup_sim::experiment::studies;
use regroup_sim::scenario::{Change, Document, presets, schema};
use regroup_sim::{Recording, Run, Tick, link, measures, story};
use terminal::{printable, tell};

/// Where `cargo xtask serve` puts the page.
const LOCAL_PAGE: &str = "http://127.0.0.1:4173/";

fn main() -> ExitCode {
    let action = match Action::try_parse() {
        Ok(action) => action,
        // It may repeat an argument, which may have been pasted.
        Err(misuse) if misuse.use_stderr() => {
            tell(misuse.render().to_string().trim_end());
            return ExitCode::from(2);
        }
        Err(help) => help.exit(),
    };
    match act(action, &mut BufWriter::new(io::stdout().lock())) {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading, such as `head`, has seen enough.
        Err(error) if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) => {
            ExitCode::SUCCESS
        }
        Err(error) => {
            tell(&format!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}

fn act(action: Action, out: &mut impl Write) -> Result<()> {
    match action {
        Action::Presets => list_presets(out),
        Action::Studies => list_studies(out),
        Action::Lessons => lessons::list(out),
        Action::Measures => Ok(write!(out, "{}", measures::reference())?),
        Action::Show { start } => show(&start, out),
        Action::Check { scenario } => check(scenario, out),
        Action::Run { start, ticks, format } => play(&start, ticks, &format, out),
        Action::Link { start, ticks, base, note } => share(&start, ticks, base, note, out),
        Action::Batch(batch) => batch::run(&batch, out),
        Action::Break(request) => breaking::run(&request, out),
        Action::Try(request) => trying::run(&request, out),
        Action::HandIn(request) => trying::hand_in(&request, out),
        Action::Grade(request) => grade::run(&request, out),
        Action::Plan(exercise) => worked::plan(&exercise, out),
        Action::Allocate { exercise, search } => worked::allocate(&exercise, search, out),
        Action::Schema { markdown: false } => Ok(write!(out, "{}", schema::json_schema())?),
        Action::Schema { markdown: true } => Ok(write!(out, "{}", schema::reference())?),
    }?;
    Ok(out.flush()?)
}

fn list_presets(out: &mut impl Write) -> Result<()> {
    list(presets::all().map(|preset| preset.id), |id| Ok(Document::preset(id)?.scenario().title.clone()), out)
}

fn list_studies(out: &mut impl Write) -> Result<()> {
    list(studies::ids(), |id| Ok(studies::find(id).unwrap_or_default().title), out)
}

/// A line for each id, with its title.
fn list<'a>(
    ids: impl IntoIterator<Item = &'a str>,
    title: fn(&str) -> Result<String>,
    out: &mut impl Write,
) -> Result<()> {
    let ids = Vec::from_iter(ids);
    let width = ids.iter().map(|id| id.len()).max().unwrap_or_default();
    ids.into_iter().try_for_each(|id| Ok(writeln!(out, "{id:width$}  {}", title(id)?)?))
}

fn show(start: &Start, out: &mut impl Write) -> Result<()> {
    let text = match input::subject(start)? {
        Subject::Lesson(opened) => opened.lesson.text.to_string(),
        Subject::Game(link::Opened { recording: Recording { start, seed, .. }, .. }) => {
            let reseeding = (seed != start.scenario().seed).then(|| Change::set("seed", &seed.to_string()));
            start.edited(reseeding.transpose()?.as_slice())?.text().to_owned()
        }
    };
    Ok(write!(out, "{}", printable(&text))?)
}

fn check(scenario: String, out: &mut impl Write) -> Result<()> {
    input::check(&scenario)?;
    Ok(writeln!(out, "No problems.")?)
}

fn play(start: &Start, ticks: Option<Tick>, format: &Format, out: &mut impl Write) -> Result<()> {
    let opened = input::open(start)?;
    let mut run = Run::replay(opened.recording)?;
    run.seek(ticks.unwrap_or(Tick::MAX));
    let lines = match format {
        Format { json: true, .. } => vec![serde_json::to_string(&run.summary())?],
        Format { events: true, .. } => {
            run.events().iter().map(serde_json::to_string).collect::<Result<_, _>>()?
        }
        _ => story_of(&run, &opened.note),
    };
    Ok(lines.iter().try_for_each(|line| writeln!(out, "{}", printable(line)))?)
}

fn story_of(run: &Run, note: &str) -> Vec<String> {
    let title = &run.document().scenario().title;
    let mut lines = vec![format!("{title} (seed {})", run.seed()).trim_start().to_owned()];
    lines.extend((!note.is_empty()).then(|| format!("Note: {note}")));
    lines
        .extend(run.story(0).iter().map(|line| format!("{:>5}  {}", story::clock(line.tick), line.sentence)));
    lines.extend(run.outcome().and_then(|outcome| outcome.level).map(|level| level.verdict.to_string()));
    if !run.is_over() {
        lines.push(format!(
            "{:>5}  The game is still going at tick {}.",
            story::clock(run.tick()),
            run.tick()
        ));
    }
    lines
}

fn share(
    start: &Start,
    ticks: Option<Tick>,
    base: Option<String>,
    note: Option<String>,
    out: &mut impl Write,
) -> Result<()> {
    let opened = match input::subject(start)? {
        Subject::Game(opened) => opened,
        Subject::Lesson(OpenedLesson { lesson, id }) => {
            ensure!(
                ticks.is_none() && note.is_none(),
                "A lesson's link has no tick or note. For a game, give --step."
            );
            return print_link(&id.map_or_else(|| lesson.token(), Ok)?, base.as_deref(), out);
        }
    };
    let mut run = Run::replay(opened.recording)?;
    run.seek(ticks.unwrap_or(opened.tick));
    print_link(&link::token(&run, &note.unwrap_or(opened.note))?, base.as_deref(), out)
}

/// The public address of the playground, if one is known.
fn page(base: Option<&str>) -> Option<&str> {
    base.or(option_env!("REGROUP_PUBLIC_URL")).filter(|page| !page.is_empty())
}

fn print_link(token: &str, base: Option<&str>, out: &mut impl Write) -> Result<()> {
    let page = page(base);
    if page.is_none() {
        tell("This address is the playground on your own machine. For a public one, give --base URL.");
    }
    let address = link::address(page.unwrap_or(LOCAL_PAGE), token);
    if address.len() > link::LONGEST_SAFE_ADDRESS {
        tell("Some chats will cut a link this long. It also opens from a file that holds it.");
    }
    Ok(writeln!(out, "{}", printable(&address))?)
}
