//! A Chromium for the browser tests.

use std::{env, path::PathBuf};

use anyhow::{Context, Result};
use which::which;
use xshell::Shell;

use super::{debian, npm};

/// Chromium without its windows, which takes a fraction of the time where there is no GPU.
const SHELL: &str = "chromium-headless-shell";
const NAMES: [&str; 5] = [SHELL, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/// The browser's path, or `None` if it is Playwright's own.
pub fn chromium(sh: &Shell) -> Result<Option<PathBuf>> {
    if let Some(setting) = env::var_os("REGROUP_CHROMIUM") {
        let path = which(&setting).with_context(|| format!("REGROUP_CHROMIUM is {}", setting.display()))?;
        return Ok(Some(path));
    }
    if on_path().is_none() {
        install(sh)
            .context("the tests need Chromium. Put it on PATH, or set REGROUP_CHROMIUM to its path")?;
    }
    Ok(on_path())
}

fn on_path() -> Option<PathBuf> {
    NAMES.iter().find_map(|name| which(name).ok())
}

fn install(sh: &Shell) -> Result<()> {
    if debian::can_install(sh) {
        return debian::install(sh, &[SHELL]);
    }
    Ok(npm(sh)?.args(["exec", "playwright", "install", "chromium"]).run()?)
}
