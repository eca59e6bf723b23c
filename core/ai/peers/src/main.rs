//! Prints the planning and allocation tables of docs/performance.md.

mod allocation;
mod planning;
mod problem;
#[path = "../../../cli/benches/tables/table.rs"]
mod table;
mod timing;

use std::error::Error;
use std::path::{Path, PathBuf};

const USAGE: &str = "usage: regroup-peers planning [FOLDER]... | allocation";

fn main() -> Result<(), Box<dyn Error>> {
    let mut words = std::env::args_os().skip(1);
    let table = match words.next().as_ref().and_then(|name| name.to_str()) {
        Some("planning") => {
            let mut folders: Vec<PathBuf> = words.map(PathBuf::from).collect();
            if folders.is_empty() {
                folders.push(Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/problems/plan"));
            }
            planning::table(&problem::read_all(&folders)?)
        }
        Some("allocation") => allocation::table(),
        _ => return Err(USAGE.into()),
    };
    println!("{table}");
    Ok(())
}
