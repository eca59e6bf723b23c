use regroup_engine::document::fields::Fields;
use regroup_engine::schema::HUGE;
use serde::Serialize;
use serde_json::Value as Json;
use toml_edit::Value;

use crate::limits;

/// What a value must be like.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Bound {
    pub at_least: Option<f64>,
    pub at_most: Option<f64>,
    #[cfg_attr(feature = "ts", ts(type = "unknown[] | null"))]
    pub one_of: Option<Vec<Json>>,
    /// It is this, or a list with this in it.
    #[cfg_attr(feature = "ts", ts(type = "unknown"))]
    pub has: Option<Json>,
    #[cfg_attr(feature = "ts", ts(type = "unknown"))]
    pub lacks: Option<Json>,
    pub exists: Option<bool>,
}

impl Bound {
    /// A table of tests, or else the one value that will do.
    pub fn read(table: &Fields, key: &str) -> Self {
        if let Some(value) = table.value(key).filter(|value| !value.is_inline_table()) {
            return Self { one_of: Some(vec![json(value)]), ..Self::default() };
        }
        let Some(own) = table.table(key) else { return Self::default() };
        if own.keys().next().is_none() {
            own.fault(&[], "This needs a test, such as at_most = 3.");
        }
        let one_of = own.list("one_of", limits::ENTRIES).into_iter().map(json).collect();
        Self {
            one_of: own.has("one_of").then_some(one_of),
            has: own.value("has").map(json),
            lacks: own.value("lacks").map(json),
            exists: own.switch("exists"),
            ..Self::range(&own)
        }
    }

    /// A table's `at_least` and `at_most`.
    pub fn range(own: &Fields) -> Self {
        let at_least = own.number("at_least", -HUGE..=HUGE);
        Self { at_least, at_most: own.number("at_most", at_least.unwrap_or(-HUGE)..=HUGE), ..Self::default() }
    }

    /// Null stands for a value that is not there.
    pub fn holds(&self, value: &Json) -> bool {
        let Self { at_least, at_most, one_of, has, lacks, exists } = self;
        // A scenario's numbers are f32, in which 0.3 is a little more than it is in an f64.
        let number = value.as_f64().map(|number| number as f32);
        at_least.is_none_or(|least| number.is_some_and(|number| number >= least as f32))
            && at_most.is_none_or(|most| number.is_some_and(|number| number <= most as f32))
            && one_of.as_ref().is_none_or(|choices| choices.iter().any(|choice| is_same(choice, value)))
            && has.as_ref().is_none_or(|part| contains(value, part))
            && lacks.as_ref().is_none_or(|part| !contains(value, part))
            && exists.is_none_or(|exists| exists != value.is_null())
    }

    /// As it follows "must be".
    pub fn told(&self) -> String {
        let choices = |all: &Vec<Json>| all.iter().map(Json::to_string).collect::<Vec<_>>().join(" or ");
        let parts = [
            self.at_least.map(|least| format!("at least {least}")),
            self.at_most.map(|most| format!("at most {most}")),
            self.one_of.as_ref().map(choices),
            self.has.as_ref().map(|part| format!("a list with {part}")),
            self.lacks.as_ref().map(|part| format!("without {part}")),
            self.exists.map(|exists| if exists { "there" } else { "left out" }.to_owned()),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" and ")
    }
}

/// A list of one is the same as its entry, since a scenario may write roles either way. Keywords have any case.
pub fn is_same(one: &Json, other: &Json) -> bool {
    match (one, other) {
        (Json::Number(_), Json::Number(_)) => {
            one.as_f64().map(|n| n as f32) == other.as_f64().map(|n| n as f32)
        }
        (Json::Array(one), Json::Array(other)) => {
            one.len() == other.len() && one.iter().zip(other).all(|(one, other)| is_same(one, other))
        }
        (Json::Array(list), single) | (single, Json::Array(list)) => {
            list.len() == 1 && is_same(&list[0], single)
        }
        (Json::String(one), Json::String(other)) => one.eq_ignore_ascii_case(other),
        _ => one == other,
    }
}

/// Whether it is the part, a list with the part in it, or a table with such a key.
pub fn contains(value: &Json, part: &Json) -> bool {
    match (value, part) {
        (Json::Array(list), _) => list.iter().any(|own| is_same(own, part)),
        (Json::Object(table), Json::String(key)) => table.contains_key(key),
        _ => is_same(value, part),
    }
}

pub fn json(value: &Value) -> Json {
    match value {
        Value::String(text) => text.value().as_str().into(),
        Value::Integer(number) => (*number.value()).into(),
        Value::Float(number) => (*number.value()).into(),
        Value::Boolean(switch) => (*switch.value()).into(),
        Value::Datetime(moment) => moment.value().to_string().into(),
        Value::Array(list) => list.iter().map(json).collect(),
        Value::InlineTable(table) => table.iter().map(|(key, own)| (key, json(own))).collect(),
    }
}
