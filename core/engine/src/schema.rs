//! What may stand at each key, taken from the types of a scenario and their comments.
//!
//! The reader's checks, the page's editors, the JSON Schema and the reference all come from here.

mod json;
mod names;
pub mod spelling;

pub use json::{GameSchema, derive, whole};
pub use names::{Names, Offer};
use serde::Serialize;
use serde_json::Value as Json;

/// The bound of a number that states none.
pub const HUGE: f64 = 1e9;

/// A key of the format, or any entry of a list or of a table of names.
#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Setting {
    /// Empty for an entry.
    pub key: String,
    pub title: String,
    pub meaning: String,
    pub shape: Shape,
    pub required: bool,
    /// What holds if it is not written.
    #[cfg_attr(feature = "ts", ts(type = "unknown"))]
    pub default: Option<Json>,
    /// It starts a group of settings, under this heading.
    pub heading: Option<String>,
    /// The one game in which it matters.
    pub game: Option<String>,
    pub needs_restart: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Shape {
    Text {
        names: Option<Names>,
    },
    Switch,
    Choice {
        offers: Vec<Offer>,
    },
    Number {
        whole: bool,
        least: f64,
        most: f64,
        unit: Option<String>,
    },
    List {
        of: Box<Setting>,
        length: Option<usize>,
    },
    /// A table with fixed keys, in the order of the type's fields.
    Settings {
        settings: Vec<Setting>,
    },
    /// A table whose keys are names: those of something else, or the user's own.
    Named {
        names: Option<Names>,
        of: Box<Setting>,
    },
    /// One value, or else a list.
    OneOrList {
        one: Box<Shape>,
        list: Box<Shape>,
    },
}

impl Setting {
    /// The whole scenario's, from its JSON Schema.
    pub fn root(schema: &Json) -> Self {
        Self::of("", schema, true)
    }

    /// What may stand at a path below it. An entry of a table of names is described by that table's `of`.
    pub fn find(&self, path: &[String]) -> Option<&Self> {
        path.iter().try_fold(self, |setting, name| match &setting.shape {
            Shape::Named { of, .. } => Some(&**of),
            _ => setting.keys().iter().find(|setting| setting.key == *name),
        })
    }

    /// Its fixed keys, if it is a table that has some.
    pub fn keys(&self) -> &[Self] {
        if let Shape::Settings { settings } = &self.shape { settings } else { &[] }
    }

    /// Whether the path ends in one of the format's own keys, and not in a user's name.
    pub(crate) fn is_setting(&self, path: &[String]) -> bool {
        self.find(path).is_some_and(|setting| !setting.key.is_empty())
    }

    /// Whether only text may stand at the path.
    pub(crate) fn is_text(&self, path: &[String]) -> bool {
        self.find(path).is_some_and(|setting| matches!(setting.shape, Shape::Text { .. }))
    }

    fn of(key: &str, schema: &Json, required: bool) -> Self {
        Self {
            key: key.to_owned(),
            title: field(schema, "title").unwrap_or_default(),
            meaning: field(schema, "description").unwrap_or_default(),
            shape: Shape::of(schema),
            required,
            default: schema.get("default").cloned(),
            heading: field(schema, "x-heading"),
            game: field(schema, "x-game"),
            needs_restart: schema["x-restart"] == true,
        }
    }
}

impl Shape {
    fn of(schema: &Json) -> Self {
        if let Some(words) = schema["oneOf"].as_array() {
            let offer = |word| {
                let Setting { title, meaning, .. } = Setting::of("", word, true);
                Offer { name: field(word, "const").unwrap_or_default(), title, meaning }
            };
            return Self::Choice { offers: words.iter().map(offer).collect() };
        }
        if let Some([one, list]) = schema["anyOf"].as_array().map(Vec::as_slice) {
            return Self::OneOrList { one: Self::of(one).into(), list: Self::of(list).into() };
        }
        let entry = |keyword| Setting::of("", &schema[keyword], false).into();
        let names = field(schema, "x-names");
        match schema["type"].as_str() {
            Some("string") => Self::Text { names },
            Some("boolean") => Self::Switch,
            Some(kind @ ("integer" | "number")) => Self::Number {
                whole: kind == "integer",
                least: field(schema, "minimum").unwrap_or(-HUGE),
                most: field(schema, "maximum").unwrap_or(HUGE),
                unit: field(schema, "x-unit"),
            },
            Some("array") => Self::List { of: entry("items"), length: field(schema, "maxItems") },
            _ if schema["additionalProperties"].is_object() => {
                Self::Named { names, of: entry("additionalProperties") }
            }
            _ => {
                let required: Vec<String> = field(schema, "required").unwrap_or_default();
                let properties = schema["properties"].as_object().into_iter().flatten();
                let setting = |(key, inner): (&String, _)| Setting::of(key, inner, required.contains(key));
                Self::Settings { settings: properties.map(setting).collect() }
            }
        }
    }
}

fn field<T: serde::de::DeserializeOwned>(schema: &Json, keyword: &str) -> Option<T> {
    T::deserialize(schema.get(keyword)?).ok()
}
