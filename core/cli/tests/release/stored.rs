//! The work of every release, in `tests/stored/`, opens whole. docs/links.md has the rules.

use regroup_catalog::link;
use serde_json::Value;

use crate::contents::Contents;
use crate::{checkout, entries, read};

#[test]
fn the_work_of_every_release_opens_whole() {
    let (mut faults, mut has_these_rules) = (Vec::new(), false);
    for (release, set) in entries(&checkout("tests/stored")) {
        if !release.starts_with(|first: char| first.is_ascii_digit()) {
            continue;
        }
        let then: Contents = serde_json::from_str(&read(&set.join("contents.json"))).unwrap();
        // Through text, so that both have rounded their numbers alike.
        let now: Contents =
            serde_json::from_str(&serde_json::to_string(&Contents::of(&set)).unwrap()).unwrap();

        faults.extend(then.names.difference(&now.names).map(|name| format!("{release}: \"{name}\" is gone")));
        for (name, held) in &then.lasting {
            faults.extend(losses(&format!("{release}: {name}"), held, now.lasting.get(name)));
        }
        if then.rules == link::RULES {
            has_these_rules = true;
            let changed = then.played.iter().filter(|&(name, played)| now.played.get(name) != Some(played));
            faults.extend(
                changed.map(|(name, _)| format!("{release}: {name} plays differently under the same rules")),
            );
        }
    }
    assert!(faults.is_empty(), "{}\nSee \"Changing a format\" in docs/links.md.", faults.join("\n"));
    assert!(has_these_rules, "No set has these rules. Raise the version, and run `cargo xtask store`.");
}

/// Where a value has changed. An object may have gained keys.
fn losses(place: &str, then: &Value, now: Option<&Value>) -> Vec<String> {
    match (then, now) {
        (Value::Object(then), Some(Value::Object(now))) => then
            .iter()
            .flat_map(|(key, then)| losses(&format!("{place} {key}"), then, now.get(key)))
            .collect(),
        (Value::Array(then), Some(Value::Array(now))) if then.len() == now.len() => {
            then.iter().zip(now).flat_map(|(then, now)| losses(place, then, Some(now))).collect()
        }
        (_, Some(now)) if now == then => Vec::new(),
        (_, Some(now)) => vec![format!("{place} was {then}, and is {now}")],
        (_, None) => vec![format!("{place} is gone")],
    }
}
