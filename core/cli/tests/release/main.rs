//! What a release promises: stored work keeps opening, names stay, and the manual is true.

mod contents;
mod layers;
mod manual;
mod names;
mod record;
mod stored;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

/// A path from the top of the checkout.
fn checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

/// What is in a folder, in the order of the names.
fn entries(folder: &Path) -> Vec<(String, PathBuf)> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    let mut entries: Vec<_> =
        entries.map(|own| (own.file_name().into_string().unwrap(), own.path())).collect();
    entries.sort();
    entries
}

/// With the same line ends in any checkout.
fn read(file: &Path) -> String {
    fs::read_to_string(file).unwrap_or_else(|error| panic!("{file:?}: {error}")).replace("\r\n", "\n")
}

/// What the program prints when it is run in a folder.
#[track_caller]
fn regroup(folder: &Path, arguments: &[&str]) -> String {
    let output =
        Command::new(env!("CARGO_BIN_EXE_regroup")).current_dir(folder).args(arguments).output().unwrap();
    assert!(output.status.success(), "{arguments:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// The same for a command without spaces in its arguments, which prints one object.
#[track_caller]
fn answer(folder: &Path, command: &str) -> Value {
    serde_json::from_str(&regroup(folder, &Vec::from_iter(command.split(' ')))).unwrap()
}
