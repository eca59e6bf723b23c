//! A Rust compiler that can target WebAssembly.

use std::{env, ffi::OsString, iter, path::PathBuf};

use anyhow::{Context, Result};
use xshell::{Cmd, Shell, cmd};

use super::conda;
use crate::target_dir;

const TARGET: &str = "wasm32-unknown-unknown";
/// The oldest release for which conda-forge has the target and that builds Regroup.
const CONDA_VERSION: &str = "1.96.0";

pub struct WasmCompiler {
    cargo: PathBuf,
    search_path: OsString,
    /// Two compilers that shared a folder would keep rebuilding each other's work.
    target_dir: PathBuf,
}

impl WasmCompiler {
    /// The user's own compiler if it has the target or rustup can add it, and otherwise conda-forge's.
    pub fn find_or_install(sh: &Shell) -> Result<Self> {
        let search_path = env::var_os("PATH").unwrap_or_default();
        if has_target(sh)? || rustup_adds_target(sh) {
            return Ok(Self { cargo: "cargo".into(), search_path, target_dir: target_dir(sh) });
        }

        let name = format!("rust-{CONDA_VERSION}");
        let packages = [&*format!("rust={CONDA_VERSION}"), &*format!("rust-std-{TARGET}={CONDA_VERSION}")];
        let cargo = conda::program(sh, "cargo", &name, &packages).with_context(|| {
            format!(
                "Rust's {TARGET} target is missing. Run `rustup target add {TARGET}`, or install it with the \
                 package manager that installed Rust. Fetching it from conda-forge failed"
            )
        })?;
        let search_path =
            env::join_paths(iter::once(cargo.with_file_name("")).chain(env::split_paths(&search_path)))?;
        Ok(Self { cargo, search_path, target_dir: target_dir(sh).join(name) })
    }

    /// The command that builds for WebAssembly.
    pub fn build<'sh>(&self, sh: &'sh Shell) -> Cmd<'sh> {
        let cargo = &self.cargo;
        cmd!(sh, "{cargo} build --target {TARGET}")
            .env("PATH", &self.search_path)
            .env("CARGO_TARGET_DIR", &self.target_dir)
    }

    pub fn output_dir(&self, profile: &str) -> PathBuf {
        self.target_dir.join(TARGET).join(profile)
    }
}

fn has_target(sh: &Shell) -> Result<bool> {
    Ok(sh.path_exists(cmd!(sh, "rustc --print target-libdir --target {TARGET}").read()?))
}

fn rustup_adds_target(sh: &Shell) -> bool {
    cmd!(sh, "rustup target add {TARGET}").quiet().ignore_stderr().run().is_ok()
}
