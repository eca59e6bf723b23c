//! Writes the page's TypeScript types into the folder given as the argument.

use regroup_sim::Command;
use regroup_sim::catalog::Catalog;
use regroup_sim::scenario::{Problems, Scenario};
use regroup_sim::story::Line;
use regroup_sim::view::{AgentView, Cast, RelationsView, Status, TeamView};
use ts_rs::{Config, TS};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = std::env::args().nth(1).ok_or("usage: export_types FOLDER")?;
    let config = Config::new().with_out_dir(folder);
    let exports = [
        AgentView::export_all,
        Cast::export_all,
        Catalog::export_all,
        Command::export_all,
        Line::export_all,
        Problems::export_all,
        RelationsView::export_all,
        Scenario::export_all,
        Status::export_all,
        TeamView::export_all,
    ];
    Ok(exports.iter().try_for_each(|export| export(&config))?)
}
