//! Prints the tables of docs/performance.md: all of them, or those whose names are given.

mod measure;
mod seeking;
mod table;

use table::Table;

type Benchmark = fn() -> Table;

const TABLES: &[(&str, Benchmark)] = &[("seeking", seeking::table)];

fn main() -> Result<(), String> {
    // Cargo passes `--bench`.
    let wanted: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let names: Vec<&str> = TABLES.iter().map(|&(name, _)| name).collect();
    if let Some(unknown) = wanted.iter().find(|name| !names.contains(&name.as_str())) {
        return Err(format!("there is no table called {unknown}; there are: {}", names.join(", ")));
    }
    for (name, table) in TABLES {
        if wanted.is_empty() || wanted.iter().any(|own| own == name) {
            println!("{}", table());
        }
    }
    Ok(())
}
