//! The files that `regroup plan` reads, with their facts numbered so that a state fits in 128 bits.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use serde::Deserialize;

pub struct Problem {
    pub name: String,
    pub facts: u8,
    pub start: u128,
    pub goal: Facts,
    pub actions: Vec<Action>,
}

pub struct Action {
    pub cost: u32,
    pub needs: Facts,
    pub effects: Facts,
}

/// Those that are true and those that are false, a bit each.
#[derive(Clone, Copy)]
pub struct Facts {
    pub yes: u128,
    pub no: u128,
}

impl Facts {
    pub fn hold_in(self, state: u128) -> bool {
        state & self.yes == self.yes && state & self.no == 0
    }

    pub fn applied_to(self, state: u128) -> u128 {
        state & !self.no | self.yes
    }

    /// The false ones come first, since removals apply before additions.
    pub fn each(self) -> impl Iterator<Item = (u8, bool)> {
        let members = |set: u128| (0..128).filter(move |fact| set >> fact & 1 == 1);
        members(self.no).map(|fact| (fact, false)).chain(members(self.yes).map(|fact| (fact, true)))
    }
}

/// Every JSON file, folder by folder and by name.
pub fn read_all(folders: &[PathBuf]) -> Result<Vec<Problem>, String> {
    let mut problems = Vec::new();
    for folder in folders {
        let entries = fs::read_dir(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
        let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "json"));
        paths.sort();
        if paths.is_empty() {
            return Err(format!("{} has no JSON files", folder.display()));
        }
        for path in paths {
            problems.push(read(&path).map_err(|error| format!("{}: {error}", path.display()))?);
        }
    }
    Ok(problems)
}

fn read(path: &Path) -> Result<Problem, Box<dyn Error>> {
    let file: File = serde_json::from_slice(&fs::read(path)?)?;
    let mut known: Vec<String> = Vec::new();
    let mut bits = |names: Vec<String>| {
        names.into_iter().try_fold(0, |set, name| {
            let fact = known.iter().position(|own| *own == name).unwrap_or_else(|| {
                known.push(name);
                known.len() - 1
            });
            let bit = 1u128.checked_shl(fact as u32).ok_or("the baseline holds only 128 facts")?;
            Ok::<_, &str>(set | bit)
        })
    };
    let start = bits(file.init)?;
    let goal = Facts { yes: bits(file.goal)?, no: bits(file.goal_not)? };
    let mut actions = Vec::new();
    for FileAction { cost, pre, pre_not, add, del } in file.actions {
        let needs = Facts { yes: bits(pre)?, no: bits(pre_not)? };
        actions.push(Action { cost, needs, effects: Facts { yes: bits(add)?, no: bits(del)? } });
    }
    let name = path.file_stem().unwrap_or_default().display().to_string();
    Ok(Problem { name, facts: known.len() as u8, start, goal, actions })
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct File {
    init: Vec<String>,
    goal: Vec<String>,
    goal_not: Vec<String>,
    actions: Vec<FileAction>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct FileAction {
    cost: u32,
    pre: Vec<String>,
    pre_not: Vec<String>,
    add: Vec<String>,
    del: Vec<String>,
}
