//! Debian's packages, for a container that starts with nothing.

use anyhow::Result;
use xshell::{Shell, cmd};

/// Debian itself: on Ubuntu the browsers' packages only point to snaps.
pub fn can_install(sh: &Shell) -> bool {
    sh.read_file("/etc/os-release").is_ok_and(|release| release.lines().any(|line| line == "ID=debian"))
        && cmd!(sh, "id -u").read().is_ok_and(|user| user == "0")
}

pub fn install(sh: &Shell, packages: &[&str]) -> Result<()> {
    cmd!(sh, "apt-get update -qq").run()?;
    let install = cmd!(sh, "apt-get install -qq --no-install-recommends {packages...}");
    Ok(install.env("DEBIAN_FRONTEND", "noninteractive").run()?)
}
