use regroup_engine::catalog::Catalog;
use serde_json::{Map, Value as Json, json};

/// The schema of a scenario file, for other editors and validators.
pub fn json_schema(catalog: &Catalog) -> String {
    let mut schema = catalog.derive_schema();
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
