use regroup_engine::catalog::Catalog;

/// Every game, in the order in which pickers list their presets.
pub static CATALOG: Catalog =
    Catalog::new(&[&regroup_hunt::HUNT, &regroup_flags::FLAGS], include_str!("schema.json"));
