//! The JSON Schema: what schemars derives, fitted to TOML and with what the editors need beside it.

use schemars::generate::SchemaSettings;
use serde_json::{Map, Value as Json, json};

use super::{HUGE, Names};
use crate::scenario::Scenario;
use crate::scenario::document::FIXED;

/// A number's comment opens with its unit.
const UNITS: [(&str, &str); 4] =
    [("Seconds", "s"), ("Metres a second", "m/s"), ("Metres", "m"), ("Degrees", "°")];

/// The schema of a scenario file, for other editors and validators.
pub fn json_schema() -> String {
    let mut schema = whole();
    let required = take_required(&mut schema);
    schema["properties"]["based_on"] = json!({
        "title": "Based on",
        "description": "A preset, as ID@REVISION. The file then gives only what differs from it.",
        "type": "string",
    });
    schema["properties"]["remove"] = json!({
        "title": "Remove",
        "description": "Dotted keys to take out of that preset first.",
        "type": "array",
        "items": { "type": "string" },
    });
    schema["dependencies"] = json!({ "remove": ["based_on"] });
    schema["if"] = json!({ "required": ["based_on"] });
    schema["else"] = required;
    format!("{schema:#}\n")
}

/// The schema of a scenario that is based on no preset.
pub(super) fn whole() -> Json {
    // The code that derives it would add 20 KB to the page's download.
    if cfg!(target_arch = "wasm32") { stored() } else { derived() }
}

fn stored() -> Json {
    serde_json::from_str(include_str!("whole.json")).expect("a test has written it")
}

fn derived() -> Json {
    let settings = SchemaSettings::draft07().with(|settings| settings.inline_subschemas = true);
    let mut schema = settings.into_generator().into_root_schema_for::<Scenario>().to_value();
    fit(&mut schema, &[]);
    schema
}

/// In the path, `*` stands for any name. A list's entries have the path of the list.
fn fit(schema: &mut Json, path: &[&str]) {
    let Some(keywords) = schema.as_object_mut() else { return };
    drop_null(keywords);
    list_words(keywords);
    tidy(keywords);
    annotate(keywords, path);

    for (keyword, inner) in keywords {
        match (keyword.as_str(), inner) {
            ("properties", Json::Object(properties)) => {
                for (key, property) in properties {
                    let path = [path, &[key]].concat();
                    fit(property, &path);
                    give_title(property, key);
                    if FIXED.contains(&&path[..]) {
                        property["x-restart"] = true.into();
                    }
                }
            }
            ("additionalProperties", entry) => fit(entry, &[path, &["*"]].concat()),
            ("items", entry) => fit(entry, path),
            ("anyOf", Json::Array(forms)) => forms.iter_mut().for_each(|form| fit(form, path)),
            _ => {}
        }
    }
}

/// TOML has no null: an optional value is left out.
fn drop_null(schema: &mut Map<String, Json>) {
    if let Some(Json::Array(forms)) = schema.get("anyOf")
        && let [Json::Object(form), null] = &forms[..]
        && null["type"] == "null"
    {
        for (keyword, value) in form.clone() {
            schema.entry(keyword).or_insert(value);
        }
        schema.shift_remove("anyOf");
    }
    if let Some(Json::Array(types)) = schema.get("type") {
        schema["type"] = types[0].clone();
    }
    schema.retain(|_, value| !value.is_null());
}

/// Gives each word of an enum an entry and a title. schemars groups those that have no comment.
fn list_words(schema: &mut Map<String, Json>) {
    fn entries(form: &Json) -> Vec<Json> {
        match (&form["oneOf"], &form["enum"]) {
            (Json::Array(forms), _) => forms.iter().flat_map(entries).collect(),
            (_, Json::Array(words)) => words.iter().map(|word| json!({ "const": word })).collect(),
            _ => vec![form.clone()],
        }
    }
    if schema.contains_key("oneOf") || schema.contains_key("enum") {
        let mut words = entries(&schema.clone().into());
        words.retain(|word| word["const"].is_string());
        for word in &mut words {
            word.as_object_mut().map(tidy);
            give_title(word, word["const"].clone().as_str().unwrap_or_default());
        }
        schema.shift_remove("enum");
        schema.insert("oneOf".into(), words.into());
    }
}

/// Takes out what only Rust needs.
fn tidy(schema: &mut Map<String, Json>) {
    if let Some(Json::String(comment)) = schema.get_mut("description") {
        *comment = plain(comment);
    }
    match schema.get("default") {
        // Each key of a table states its own.
        Some(Json::Object(_)) => drop(schema.shift_remove("default")),
        // 0.3 as an f32 would be written 0.30000001192092896.
        Some(Json::Number(number)) if number.is_f64() => {
            let short = (number.as_f64().unwrap_or_default() as f32).to_string();
            schema["default"] = short.parse().unwrap_or_default();
        }
        _ => {}
    }
    if let Some(format) = schema.shift_remove("format") {
        schema.entry("minimum").or_insert(json!(-HUGE));
        schema.entry("maximum").or_insert(if format == "uint32" { json!(u32::MAX) } else { json!(HUGE) });
    }
}

fn annotate(schema: &mut Map<String, Json>, path: &[&str]) {
    let comment = schema.get("description").and_then(Json::as_str).unwrap_or_default();
    let annotation = match schema.get("type").and_then(Json::as_str) {
        Some("number") => {
            UNITS.iter().find(|(word, _)| comment.starts_with(word)).map(|(_, unit)| ("x-unit", json!(unit)))
        }
        Some("string" | "object") => Names::at(path).map(|names| ("x-names", json!(names))),
        _ => None,
    };
    schema.extend(annotation.map(|(keyword, value)| (keyword.to_owned(), value)));
}

/// A comment's heading is its title. Without one, the key will do.
fn give_title(schema: &mut Json, key: &str) {
    if schema.get("title").is_none() {
        let (first, rest) = key.split_at(1);
        schema["title"] = format!("{}{}", first.to_uppercase(), rest.replace(['_', '-'], " ")).into();
    }
}

/// A comment's first paragraph on one line, with each link as its text alone.
fn plain(comment: &str) -> String {
    let mut text = comment.split("\n\n").next().unwrap_or_default().replace('\n', " ").replace('`', "");
    while let Some((before, rest)) = text.split_once('[')
        && let Some((linked, rest)) = rest.split_once(']')
    {
        let target = rest.strip_prefix('(').and_then(|rest| rest.split_once(')'));
        text = [before, linked, target.map_or(rest, |(_, after)| after)].concat();
    }
    text
}

/// Moves every `required` into a schema of its own, since a preset may supply any key.
fn take_required(schema: &mut Json) -> Json {
    let Some(keywords) = schema.as_object_mut() else { return json!({}) };
    let asks_something = |(_, schema): &(String, Json)| *schema != json!({});
    let mut taken = Map::from_iter(keywords.shift_remove_entry("required"));
    for (keyword, inner) in keywords {
        let inner = match (keyword.as_str(), inner) {
            ("properties", Json::Object(properties)) => {
                let each = properties.iter_mut().map(|(key, inner)| (key.clone(), take_required(inner)));
                each.filter(asks_something).collect()
            }
            ("additionalProperties", entry) => take_required(entry),
            _ => continue,
        };
        taken.extend(Some((keyword.clone(), inner)).filter(asks_something));
    }
    taken.into()
}

#[test]
fn the_stored_schema_is_the_derived_one() {
    if std::env::var_os("RENEW").is_some() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/scenario/schema/whole.json");
        return std::fs::write(path, format!("{:#}\n", derived())).unwrap();
    }
    assert!(stored() == derived(), "renew it with `RENEW=1 cargo tests --lib stored_schema`");
}
