//! Programs from conda-forge, kept in the user's cache so that every checkout shares them.

use std::{env, path::PathBuf};

use anyhow::{Context, Result};
use which::{which, which_in};
use xshell::{Shell, cmd};

/// A program on PATH, or else from that version of the package of its name.
pub fn tool(sh: &Shell, name: &str, version: &str) -> Result<PathBuf> {
    which(name)
        .or_else(|_| program(sh, name, &format!("{name}-{version}"), &[&format!("{name}={version}")]))
        .with_context(|| format!("{name} is not on PATH, and could not be installed"))
}

/// The path of a program in a cached environment, which is created from `packages` if it lacks the program.
pub fn program(sh: &Shell, name: &str, environment: &str, packages: &[&str]) -> Result<PathBuf> {
    let prefix = cache_dir()?.join(environment);
    let find = || which_in(name, Some(prefix.join("bin")), &prefix);
    if find().is_err() {
        let micromamba = which("micromamba").ok().context("micromamba is not on PATH")?;
        cmd!(sh, "{micromamba} create --yes --quiet --prefix {prefix} --channel conda-forge {packages...}")
            .run()?;
    }
    find().with_context(|| format!("{} has no `{name}`", prefix.display()))
}

fn cache_dir() -> Result<PathBuf> {
    let caches =
        env::var_os("XDG_CACHE_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cache")));
    Ok(caches.context("there is no home folder to keep tools in: set XDG_CACHE_HOME")?.join("regroup"))
}
