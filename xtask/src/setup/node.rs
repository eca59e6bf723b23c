//! The npm packages of the page and its tests.

use anyhow::{Context, Result};
use which::which;
use xshell::{Cmd, Shell, cmd};

/// A copy of the lock file that the packages were installed from.
const INSTALLED_LOCK: &str = "node_modules/.installed-lock.json";

pub fn npm_packages(sh: &Shell) -> Result<()> {
    let lock = sh.read_file("package-lock.json")?;
    if sh.read_file(INSTALLED_LOCK).is_ok_and(|installed| installed == lock) {
        return Ok(());
    }
    npm(sh)?.args(["ci", "--no-audit", "--no-fund"]).run()?;
    Ok(sh.write_file(INSTALLED_LOCK, lock)?)
}

pub fn npm(sh: &Shell) -> Result<Cmd<'_>> {
    let npm = which("npm").ok().context("npm is not on PATH. Install Node.js 20.19 or later")?;
    Ok(cmd!(sh, "{npm}"))
}
