//! What may stand at each key, taken from the types of [`Scenario`] so that the two cannot drift apart.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use schemars::generate::SchemaSettings;
use serde_json::Value as Json;

use crate::scenario::Scenario;

pub static SCENARIO: LazyLock<Shape> = LazyLock::new(|| {
    let settings = SchemaSettings::default().with(|settings| settings.inline_subschemas = true);
    Shape::of(settings.into_generator().into_root_schema_for::<Scenario>().as_value())
});

pub enum Shape {
    Text,
    Switch,
    Choice(Vec<String>),
    Number {
        whole: bool,
        range: RangeInclusive<f64>,
    },
    List {
        of: Box<Shape>,
        length: Option<usize>,
    },
    /// A table with fixed keys.
    Settings(BTreeMap<String, Setting>),
    /// A table whose keys are the user's own names.
    Named(Box<Shape>),
    /// One value, or else a list.
    OneOrList(Box<Shape>, Box<Shape>),
}

pub struct Setting {
    pub shape: Shape,
    pub required: bool,
}

/// The bound of a number that states none.
pub const HUGE: f64 = 1e9;

/// Whether the path ends in one of the format's own keys, and not in a user's name.
pub fn is_setting(path: &[String]) -> bool {
    find(path).is_some_and(|(_, is_setting)| is_setting)
}

/// Whether only text may stand at the path.
pub fn is_text(path: &[String]) -> bool {
    matches!(find(path), Some((Shape::Text, _)))
}

/// The shape at a path, and whether its last name is one of the format's own.
fn find(path: &[String]) -> Option<(&'static Shape, bool)> {
    let step = |(shape, _): (&'static Shape, bool), name: &String| match shape {
        Shape::Settings(settings) => Some((&settings.get(name)?.shape, true)),
        Shape::Named(entry) => Some((&**entry, false)),
        _ => None,
    };
    path.iter().try_fold((&*SCENARIO, false), step)
}

impl Shape {
    fn of(schema: &Json) -> Self {
        let choices = choices(schema);
        if !choices.is_empty() {
            return Self::Choice(choices);
        }
        // TOML has no null: an optional value is left out.
        let mut forms = items(&schema["anyOf"]).filter(|form| form["type"] != "null").map(Self::of);
        match (forms.next(), forms.next()) {
            (Some(one), Some(list)) => return Self::OneOrList(one.into(), list.into()),
            (Some(only), None) => return only,
            _ => {}
        }
        match schema["type"].as_str().or(schema["type"][0].as_str()) {
            Some("string") => Self::Text,
            Some("boolean") => Self::Switch,
            Some(kind @ ("integer" | "number")) => {
                let most = if schema["format"] == "uint32" { u32::MAX.into() } else { HUGE };
                let bound = |name: &str, otherwise| schema[name].as_f64().unwrap_or(otherwise);
                Self::Number {
                    whole: kind == "integer",
                    range: bound("minimum", -most)..=bound("maximum", most),
                }
            }
            Some("array") => Self::List {
                of: Self::of(&schema["items"]).into(),
                length: schema["maxItems"].as_u64().map(|length| length as usize),
            },
            _ if schema["additionalProperties"].is_object() => {
                Self::Named(Self::of(&schema["additionalProperties"]).into())
            }
            _ => {
                let setting = |(name, inner): (&String, &Json)| {
                    let required = items(&schema["required"]).any(|required| required == name);
                    (name.clone(), Setting { shape: Self::of(inner), required })
                };
                Self::Settings(schema["properties"].as_object().into_iter().flatten().map(setting).collect())
            }
        }
    }
}

/// The words of an enum, in whichever way the schema lists them.
fn choices(schema: &Json) -> Vec<String> {
    let own = items(&schema["enum"]).chain([&schema["const"]]).filter_map(Json::as_str).map(str::to_owned);
    own.chain(items(&schema["oneOf"]).flat_map(choices)).collect()
}

fn items(list: &Json) -> impl Iterator<Item = &Json> {
    list.as_array().into_iter().flatten()
}
