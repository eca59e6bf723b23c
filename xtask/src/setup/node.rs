//! Node.js, and the npm packages of the page and its tests.

use anyhow::{Context, Result, bail};
use semver::{Version, VersionReq};
use serde_json::Value;
use which::which;
use xshell::{Cmd, Shell, cmd};

/// A copy of the lock file that the packages were installed from.
const INSTALLED_LOCK: &str = "node_modules/.installed-lock.json";

pub fn npm_packages(sh: &Shell) -> Result<()> {
    check_node(sh)?;
    let lock = sh.read_file("package-lock.json")?;
    if sh.read_file(INSTALLED_LOCK).is_ok_and(|installed| installed == lock) {
        return Ok(());
    }
    npm(sh)?.args(["ci", "--no-audit", "--no-fund"]).run()?;
    Ok(sh.write_file(INSTALLED_LOCK, lock)?)
}

pub fn npm(sh: &Shell) -> Result<Cmd<'_>> {
    let npm = which("npm").ok().context("npm is not on PATH. It comes with Node.js")?;
    Ok(cmd!(sh, "{npm}"))
}

/// With another Node.js npm only warns, and the bundler then fails with a message that names no cause.
fn check_node(sh: &Shell) -> Result<()> {
    let manifest: Value = serde_json::from_str(&sh.read_file("package.json")?)?;
    let range = manifest["engines"]["node"].as_str().context("package.json has no engines.node")?;
    let advice = format!("Regroup needs Node.js {range}, which you can get from https://nodejs.org");
    let Ok(node) = which("node") else { bail!("Node.js is not on PATH. {advice}") };
    let found = Version::parse(&cmd!(sh, "{node} --print process.versions.node").read()?)?;
    // Cargo's ranges are npm's, without the alternatives.
    for alternative in range.split("||") {
        if VersionReq::parse(alternative.trim())?.matches(&found) {
            return Ok(());
        }
    }
    bail!("this is Node.js {found}. {advice}")
}
