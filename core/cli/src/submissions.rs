//! The files of a class, and the teacher's worksheet.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use regroup_course::submission::Submission;
use regroup_platforms::{File, Worksheet, limits};

use crate::input;

/// A folder stands for all the files in it.
pub fn read(paths: &[String]) -> Result<Vec<Submission>> {
    let (mut files, mut room) = (Vec::new(), limits::SIZE);
    let mut waiting: Vec<_> = paths.iter().rev().cloned().collect();
    while let Some(path) = waiting.pop() {
        ensure!(files.len() + waiting.len() < limits::FILES, "There are more than {} files.", limits::FILES);
        if Path::new(&path).is_dir() {
            waiting.extend(entries(&path).with_context(|| format!("Cannot read {path}"))?.into_iter().rev());
            continue;
        }
        let bytes = input::bytes(&path, room)?.ok_or_else(limits::too_large)?;
        room -= bytes.len() as u64;
        files.push(File { path: path.replace(std::path::MAIN_SEPARATOR, "/"), bytes });
    }
    Ok(regroup_platforms::read(files)?)
}

pub fn worksheet(path: &str) -> Result<Worksheet> {
    let bytes = input::bytes(path, limits::SIZE)?.ok_or_else(limits::too_large)?;
    Worksheet::read(&bytes).map_err(|problems| anyhow!("{path}: {problems}"))
}

/// In the order of their names. Links to folders are left out, since they can lead in a circle.
fn entries(folder: &str) -> Result<Vec<String>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        paths.extend((!(path.is_symlink() && path.is_dir())).then(|| path.display().to_string()));
    }
    paths.sort();
    Ok(paths)
}
