//! Builds what the page needs from Rust: the module, its bindings, the core's types and schema, and `gl.js`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::Value;
use wasm_bindgen_cli_support::Bindgen;
use xshell::{Shell, cmd};

use crate::{NATIVE, native_program, setup::WasmCompiler};

const GENERATED: &str = "www/src/core/generated";

/// The page instantiates the module itself, so it imports the inner file of the bindings, which has no types.
const INNER_TYPES: &str = "\
export * from './regroup_web';
export function __wbg_set_wasm(exports: WebAssembly.Exports): void;
";

#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    Dev,
    Release,
}

pub fn build(sh: &Shell, compiler: &WasmCompiler, profile: Profile) -> Result<()> {
    let wasm = compile(sh, compiler, profile)?;

    sh.remove_path(GENERATED)?;
    cmd!(sh, "cargo build {NATIVE...} --example export_types").run()?;
    let export_types = native_program(sh, "examples/export_types");
    cmd!(sh, "{export_types} {GENERATED}").run()?;
    write_bindings(sh, &wasm, profile)?;
    sh.create_dir("www/public")?;
    sh.copy_file(format!("{GENERATED}/scenario.schema.json"), "www/public/scenario.schema.json")?;
    Ok(sh.copy_file(gl_js(sh)?, "www/public/gl.js")?)
}

/// Returns where the module is.
pub fn compile(sh: &Shell, compiler: &WasmCompiler, profile: Profile) -> Result<PathBuf> {
    let name = match profile {
        Profile::Dev => "wasm-dev",
        Profile::Release => "wasm-release",
    };
    compiler.build(sh).args(["--profile", name]).run()?;
    Ok(compiler.output_dir(name).join("regroup_web.wasm"))
}

fn write_bindings(sh: &Shell, wasm: &Path, profile: Profile) -> Result<()> {
    let folder = sh.current_dir().join(GENERATED).join("module");
    Bindgen::new()
        .input_path(wasm)
        .bundler(true)?
        .typescript(true)
        .remove_name_section(profile == Profile::Release)
        .remove_producers_section(true)
        .generate(&folder)?;
    Ok(sh.write_file(folder.join("regroup_web_bg.d.ts"), INNER_TYPES)?)
}

/// The script comes from the locked miniquad crate, so that it always matches the module.
fn gl_js(sh: &Shell) -> Result<PathBuf> {
    let metadata =
        cmd!(sh, "cargo metadata --format-version 1 --filter-platform wasm32-unknown-unknown").read()?;
    let metadata: Value = serde_json::from_str(&metadata)?;
    let manifest = metadata["packages"]
        .as_array()
        .and_then(|packages| packages.iter().find(|package| package["name"] == "miniquad"))
        .and_then(|miniquad| miniquad["manifest_path"].as_str())
        .context("miniquad is not among the dependencies")?;
    Ok(Path::new(manifest).with_file_name("js").join("gl.js"))
}
