//! The JSON Schema: what schemars derives, fitted to TOML and with what the editors need beside it.

use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde_json::{Map, Value as Json, json};

use super::{HUGE, Names};
use crate::scenario::Scenario;

/// A number's comment opens with its unit.
const UNITS: [(&str, &str); 4] =
    [("Seconds", "s"), ("Metres a second", "m/s"), ("Metres", "m"), ("Degrees", "°")];

/// What one game adds to the schema.
pub struct GameSchema {
    pub name: &'static str,
    pub title: &'static str,
    pub table: Json,
    /// The keys of types and agents that it uses, and another game may not.
    pub body_keys: &'static [&'static str],
}

/// The schema of a scenario that is based on no preset.
pub fn whole(games: Vec<GameSchema>) -> Json {
    let mut schema = derive::<Scenario>();
    let keys = &mut schema["properties"];
    let word = |game: &GameSchema| json!({ "const": game.name, "description": format!("{}.", game.title) });
    keys["game"]["oneOf"] = games.iter().map(word).collect();
    for table in ["types", "agents"] {
        let entry = keys[table]["additionalProperties"]["properties"].as_object_mut();
        for (key, setting) in entry.into_iter().flatten() {
            if let [only] = Vec::from_iter(games.iter().filter(|game| game.body_keys.contains(&&**key)))[..] {
                setting["x-game"] = only.name.into();
            }
        }
    }
    for GameSchema { name, mut table, .. } in games {
        table.as_object_mut().map(|table| ["$schema", "title"].map(|keyword| table.shift_remove(keyword)));
        table["x-game"] = name.into();
        keys[name] = table;
    }
    fit(&mut schema, &[]);
    schema
}

/// A type's schema, as schemars writes it.
pub fn derive<T: JsonSchema>() -> Json {
    let settings = SchemaSettings::draft07().with(|settings| settings.inline_subschemas = true);
    settings.into_generator().into_root_schema_for::<T>().to_value()
}

/// In the path, `*` stands for any name. A list's entries have the path of the list.
fn fit(schema: &mut Json, path: &[&str]) {
    let Some(keywords) = schema.as_object_mut() else { return };
    drop_null(keywords);
    list_words(keywords);
    tidy(keywords);
    annotate(keywords, path);
    // What a list is said to name, each of its entries names.
    if keywords.contains_key("items")
        && let Some(names) = keywords.shift_remove("x-names")
    {
        keywords["items"]["x-names"] = names;
    }
    for (keyword, inner) in keywords {
        match (keyword.as_str(), inner) {
            ("properties", Json::Object(properties)) => {
                for (key, property) in properties {
                    let path = [path, &[key]].concat();
                    fit(property, &path);
                    give_title(property, key);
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
