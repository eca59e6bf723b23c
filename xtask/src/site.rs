//! Bundles and serves the page. The module must be built first.

use anyhow::Result;
use xshell::Shell;

use crate::setup::npm;

pub fn build(sh: &Shell) -> Result<()> {
    Ok(npm(sh)?.args(["run", "build"]).run()?)
}

/// Serves until interrupted. Vite prints the address.
pub fn serve(sh: &Shell, port: Option<u16>) -> Result<()> {
    let mut preview = npm(sh)?.args(["run", "preview", "--"]);
    if let Some(port) = port {
        preview = preview.args(["--strictPort", "--port", &port.to_string()]);
    }
    Ok(preview.run()?)
}
