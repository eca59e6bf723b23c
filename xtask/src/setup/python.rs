//! A Python with Mesa, the baseline of one benchmark.

use std::path::PathBuf;

use anyhow::{Context, Result};
use which::which;
use xshell::{Shell, cmd};

const MESA: &str = "mesa==3.3.1";

/// The interpreter of a virtual environment under `target/`.
pub fn python_with_mesa(sh: &Shell) -> Result<PathBuf> {
    let folder = crate::target_dir(sh).join("mesa");
    let python = folder.join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" });
    if !sh.path_exists(&python) {
        let system = which("python3").or_else(|_| which("python")).ok();
        let system = system.context("Mesa needs Python 3.11 or later on PATH")?;
        cmd!(sh, "{system} -m venv {folder}").run()?;
    }
    cmd!(sh, "{python} -m pip install --quiet --disable-pip-version-check {MESA}").run()?;
    Ok(python)
}
