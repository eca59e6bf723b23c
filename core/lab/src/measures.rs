use regroup_catalog::CATALOG;
use regroup_engine::measures::{COMMON, Definition, Measure, Reading};

/// The docs' table of measures, in Markdown.
pub fn measures_reference() -> String {
    let row = |Measure { key, label, unit, definition, .. }, game: &str| {
        format!("| `{key}` | {label} | {} | {game} | {definition} |\n", unit.symbol())
    };
    let named = |definition: &Definition| {
        definition.measure(matches!(definition.reading, Reading::ByTeam(_)).then_some("TEAM"))
    };
    let common = [Measure::length(), Measure::wins("TEAM")].into_iter().chain(COMMON.iter().map(named));
    let of_games =
        CATALOG.games.iter().flat_map(|game| game.measures.iter().map(|it| row(named(it), game.title)));
    let head = "| Key | Name | Unit | Game | Definition |\n|---|---|---|---|---|\n".to_owned();
    [head].into_iter().chain(common.map(|measure| row(measure, "all"))).chain(of_games).collect()
}
