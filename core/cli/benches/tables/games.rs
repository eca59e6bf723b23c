//! The cost of a tick of each game, beside Capture the Flag merely scripted in Mesa.

use std::process::Command;

use regroup_catalog::CATALOG;
use regroup_engine::run::Run;
use regroup_engine::time::TICKS_PER_SECOND;

use crate::measure::{Batch, milliseconds};
use crate::table::Table;

const GAMES: u32 = 200;
/// The contestants take turns, and each one's best round counts.
const ROUNDS: usize = 3;

pub fn table() -> Table {
    let tick = |preset| Batch::play(preset, &[], GAMES, 1).microseconds();
    let rounds = [(); ROUNDS].map(|()| [mesa_microseconds(), tick("flags"), tick("hunt-guarded")]);
    let [mesa, flags, hunt] = [0, 1, 2].map(|own| rounds.iter().map(|all| all[own]).fold(f64::MAX, f64::min));
    let row = |name: &str, tick: f64, ratio: String, target: &str| {
        vec![
            name.to_owned(),
            format!("{tick:.1} µs"),
            format!("{:.0}", convert(tick)),
            ratio,
            target.to_owned(),
        ]
    };
    Table {
        title: "A tick of each game",
        columns: &["Game", "A tick", "Times real time", "Against the row above", "Target"],
        rows: vec![
            row("Scripted in Mesa", mesa, String::new(), ""),
            row("`flags`", flags, format!("{:.1} times as fast", mesa / flags), "7 or more"),
            row("`hunt-guarded`", hunt, format!("{:.1} times the cost", hunt / flags), "3 or less"),
        ],
    }
}

/// The stepping alone, of the games with seeds from 1 up.
pub fn milliseconds_to_play(preset: &str, games: u32) -> f64 {
    let document = CATALOG.preset(preset).unwrap();
    let runs = (1..=games).map(|seed| Run::new(document.clone(), Some(seed)));
    runs.map(|mut run| milliseconds(|| run.finish())).sum()
}

fn mesa_microseconds() -> f64 {
    let python = std::env::var_os("REGROUP_PYTHON").expect("`cargo xtask bench` sets REGROUP_PYTHON");
    let output = Command::new(python).args(["-c", include_str!("flags_mesa.py")]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    convert(String::from_utf8_lossy(&output.stdout).trim().parse().unwrap())
}

/// From microseconds a tick to times real time, or back.
fn convert(figure: f64) -> f64 {
    1e6 / f64::from(TICKS_PER_SECOND) / figure
}
