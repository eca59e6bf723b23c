//! Writes the page's TypeScript types and the scenario's JSON Schema into the folder given as the argument.

use regroup_sim::Command;
use regroup_sim::catalog::Catalog;
use regroup_sim::experiment::{Design, HeatMap, Played, Report, Spread};
use regroup_sim::link::OpenedExperiment;
use regroup_sim::scenario::{Problems, Rewrite, Scenario, schema};
use regroup_sim::story::Line;
use regroup_sim::view::{
    AgentView, Answer, Believed, Cast, Comparison, Debrief, Desk, Ghost, Prop, RelationsView, Status,
    TeamView,
};
use ts_rs::{Config, TS};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = std::env::args().nth(1).ok_or("usage: export_types FOLDER")?;
    let config = Config::new().with_out_dir(&folder);
    let exports = [
        AgentView::export_all,
        Answer::export_all,
        Believed::export_all,
        regroup_sim::view::Aim::export_all,
        regroup_sim::view::Blueprint::export_all,
        regroup_sim::sketch::Drawn::export_all,
        regroup_sim::sketch::Stroke::export_all,
        regroup_course::Coursework::export_all,
        regroup_course::Lesson::export_all,
        regroup_course::lesson::Unlocked::export_all,
        regroup_course::marking::Sheet::export_all,
        regroup_course::submission::Award::export_all,
        regroup_course::submission::Submission::export_all,
        Cast::export_all,
        Catalog::export_all,
        Command::export_all,
        Comparison::export_all,
        Debrief::export_all,
        regroup_sim::view::Description::export_all,
        Design::export_all,
        Desk::export_all,
        HeatMap::export_all,
        OpenedExperiment::export_all,
        Played::export_all,
        Report::export_all,
        Spread::export_all,
        regroup_sim::breaking::Finding::export_all,
        Ghost::export_all,
        Prop::export_all,
        Line::export_all,
        regroup_sim::view::Outcome::export_all,
        Problems::export_all,
        RelationsView::export_all,
        Rewrite::export_all,
        Scenario::export_all,
        schema::Setting::export_all,
        Status::export_all,
        TeamView::export_all,
    ];
    exports.iter().try_for_each(|export| export(&config))?;
    Ok(std::fs::write(format!("{folder}/scenario.schema.json"), schema::json_schema())?)
}
