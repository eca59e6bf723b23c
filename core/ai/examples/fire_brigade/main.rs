//! A fire brigade loses a member to the smoke, and regroups. The game is in `town.rs`.
//!
//! `cargo run --example fire_brigade [PLAYBOOK.toml]`

mod town;

use std::error::Error;
use std::{env, fs};

use regroup_ai::teamwork::Settings;
use town::Town;

fn main() -> Result<(), Box<dyn Error>> {
    let playbook = match env::args().nth(1) {
        Some(path) => fs::read_to_string(path)?,
        None => include_str!("playbook.toml").to_owned(),
    };
    let mut town = Town::new(toml::from_str(&playbook)?, &Settings::default())?;
    while town.now < 1000 && !town.is_safe() {
        let mut lines = town.step();
        if town.now == 40 {
            lines.extend(town.at_work_on("spray").map(|agent| town.overcome(agent)));
        }
        if town.now == 60 {
            let saved = serde_json::to_string(&town)?;
            town = serde_json::from_str(&saved)?;
            lines.push(format!("The game is saved in {} bytes, and goes on from the copy.", saved.len()));
        }
        for line in lines {
            println!("{:4}  {}", town.now, line.replace('\n', "\n      "));
        }
    }
    println!("{:4}  The town {}.", town.now, if town.is_safe() { "is safe" } else { "still burns" });
    Ok(())
}
