//! Games spread over the cores.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::sync_channel;
use std::{iter, thread};

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Threads that play games, and the progress that they show in a terminal.
pub struct Threads {
    pub count: usize,
    progress: ProgressBar,
}

impl Threads {
    /// One for each core, unless a count is given.
    pub fn new(count: Option<usize>, games: usize) -> Self {
        let style = ProgressStyle::with_template("{bar:30} {pos} of {len} games, {eta} left");
        let progress = ProgressBar::new(games as u64).with_style(style.expect("the template is sound"));
        let count = count.unwrap_or_else(|| thread::available_parallelism().map_or(1, NonZero::get));
        Self { count, progress: progress.with_finish(ProgressFinish::AndClear) }
    }

    /// Plays the games from 0 up, and hands over each as soon as all before it are in. Scenarios cannot cross
    /// threads, so each thread makes a `player` of its own.
    pub fn play<T: Send, P: FnMut(usize) -> T>(
        &self,
        games: usize,
        player: impl Fn() -> P + Sync,
        mut take: impl FnMut(usize, T) -> Result<()>,
    ) -> Result<()> {
        let (next, player) = (&AtomicUsize::new(0), &player);
        thread::scope(|scope| {
            let (sender, receiver) = sync_channel(self.count);
            for sender in vec![sender; self.count.min(games)] {
                let work = move || {
                    let mut play = player();
                    let claims = iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
                    // Sending fails once nobody wants more.
                    claims
                        .take_while(|&nth| nth < games)
                        .try_for_each(|nth| sender.send((nth, play(nth))).ok())
                };
                thread::Builder::new().spawn_scoped(scope, work).context("Cannot start another thread")?;
            }
            let (mut early, mut due) = (BTreeMap::new(), 0);
            for (nth, played) in receiver {
                self.progress.inc(1);
                early.insert(nth, played);
                while let Some(played) = early.remove(&due) {
                    self.progress.suspend(|| take(due, played))?;
                    due += 1;
                }
            }
            Ok(())
        })
    }
}
