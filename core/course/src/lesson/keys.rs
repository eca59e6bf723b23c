//! A scenario's keys, in which `*` stands for any name.

use regroup_catalog::CATALOG;
use regroup_engine::document::Document;
use regroup_engine::document::fields::Fields;
use regroup_engine::schema::Shape;
use serde_json::Value as Json;

use super::Bound;

pub const ANY: &str = "*";

/// A lesson has no use for one of these that its scenario lacks, so such a name is a slip.
const CAST: [(&str, &str); 3] = [("teams", "team"), ("types", "type"), ("agents", "agent")];

/// The dotted key that stands at a place in a table.
pub fn read(own: &Fields, at: &[&str], key: &str, start: Option<&Document>) -> Vec<String> {
    let path = CATALOG.change(key, None).map_err(|problems| own.fault(at, &problems.to_string()));
    let path = path.map(|change| change.path).unwrap_or_default();
    if let ([table, name, _, ..], Some(start)) = (&path[..], start)
        && let Some((_, kind)) = CAST.iter().find(|(own, _)| own == table && name != ANY)
    {
        let values = start.values();
        let names = values[table].as_object().into_iter().flatten().map(|(name, _)| name.as_str());
        own.knows(at, kind, name, &names.collect::<Vec<_>>());
    }
    path.iter().try_fold(&CATALOG.schema().shape, |shape, name| match shape {
        Shape::Named { of, .. } => Some(&of.shape),
        Shape::Settings { .. } if name == ANY => None,
        Shape::Settings { settings } => {
            own.knows(at, "key", name, &settings.iter().map(|own| own.key.as_str()).collect::<Vec<_>>());
            settings.iter().find(|setting| setting.key == *name).map(|setting| &setting.shape)
        }
        _ => {
            own.fault(at, "This goes into a single value, which has no keys inside it.");
            None
        }
    });
    path
}

/// A table of dotted keys, each with a bound.
pub fn bounds(own: &Fields, key: &str, start: Option<&Document>) -> Vec<(Vec<String>, Bound)> {
    let Some(table) = own.table(key) else { return Vec::new() };
    table.keys().map(|key| (read(&table, &[key], key, start), Bound::read(&table, key))).collect()
}

/// Whether the path is the key, or lies below it.
pub fn covers(key: &[String], path: &[String]) -> bool {
    key.len() <= path.len() && key.iter().zip(path).all(|(name, step)| name == ANY || name == step)
}

/// Each value that the key names. One that is missing is null.
pub fn values_at<'a>(key: &[String], values: &'a Json) -> Vec<&'a Json> {
    match (key, values) {
        ([], _) => vec![values],
        ([name, rest @ ..], Json::Object(table)) if name == ANY && !table.is_empty() => {
            table.values().flat_map(|inner| values_at(rest, inner)).collect()
        }
        ([name, rest @ ..], _) => values_at(rest, &values[name]),
    }
}
