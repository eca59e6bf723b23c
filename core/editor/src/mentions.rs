//! Every place that names a task. The schema says which keys can, so a new key needs only its line in `Names::at`.

use regroup_ai::rules::{Condition, TaskCondition, Test};
use regroup_engine::document::Document;
use regroup_engine::scenario::{Change, split_owner};
use regroup_engine::schema::{Names, Shape};
use serde_json::Value as Json;
use toml_edit::Value;

use crate::values::{text, words};

/// Points all that names the task at the path to its new name. Without one, drops the ties to it.
pub fn redirect(document: &Document, path: &[String], new: Option<&str>) -> Vec<Change> {
    let (owner, within) = split_owner(path);
    let ["plans", _, "tasks", old] = words(within)[..] else { return Vec::new() };
    // "doing TASK" is about the tasks of that name in all plans.
    let is_shared =
        document.scenario().skeletons().filter(|(_, plan)| plan.tasks.contains_key(old)).count() > 1;
    let mut changes = Vec::new();
    visit_names(&document.catalog().schema().shape, &document.values(), &[], &mut |at, names, value| {
        let is_inside = at.starts_with(&path[..owner.len() + 2]);
        let redirected = |word: &str| match (names, new, Condition::parse(word)) {
            (Names::Task, ..) if is_inside && word == old => new.map(str::to_owned),
            (Names::Target, Some(new), _) if is_inside && word.strip_prefix("agent of ") == Some(old) => {
                Some(format!("agent of {new}"))
            }
            (Names::TaskCondition, ..) if is_inside && TaskCondition::parse(word).task() == Some(old) => {
                new.map(|new| TaskCondition::parse(word).about(new))
            }
            (
                Names::Condition | Names::TaskCondition,
                Some(new),
                Condition { test: Test::Doing(task), wanted },
            ) if task == old && (is_inside || !is_shared) => {
                Some(format!("{}doing {new}", if wanted { "" } else { "not " }))
            }
            _ => Some(word.to_owned()),
        };
        let list = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
        let before: Vec<&str> = list.iter().filter_map(Json::as_str).collect();
        let after: Vec<String> = before.iter().filter_map(|word| redirected(word)).collect();
        if after != before {
            let written = |first: &String| match value.is_array() {
                true => Value::from_iter(after.iter().map(String::as_str)).to_string(),
                false => text(first),
            };
            changes.push(Change { path: at.to_vec(), value: after.first().map(written) });
        }
    });
    changes
}

/// Visits each text, or list of texts, that names something.
fn visit_names(shape: &Shape, value: &Json, path: &[String], visit: &mut dyn FnMut(&[String], Names, &Json)) {
    let below = |name: &String| [path, std::slice::from_ref(name)].concat();
    match shape {
        Shape::Text { names: Some(names) } => visit(path, *names, value),
        Shape::List { of, .. } => visit_names(&of.shape, value, path, visit),
        Shape::Settings { settings } => {
            for setting in settings {
                visit_names(&setting.shape, &value[&setting.key], &below(&setting.key), visit);
            }
        }
        Shape::Named { of, .. } => {
            for (name, entry) in value.as_object().into_iter().flatten() {
                visit_names(&of.shape, entry, &below(name), visit);
            }
        }
        _ => {}
    }
}
