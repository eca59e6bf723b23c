use regroup_catalog::CATALOG;
use regroup_catalog::link::{self, Input, Kind};
use regroup_engine::problem::Problems;
use serde::Serialize;

use crate::HandIn;

/// What an id, a link or a file leads to, if that is no game.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Coursework {
    /// Of a built-in lesson. The page and the command line each hold the files, so that the module need not.
    Id {
        id: String,
    },
    /// A lesson's file, which has not been checked.
    Lesson {
        text: String,
    },
    HandIn {
        hand_in: HandIn,
    },
}

impl Coursework {
    /// None for anything else, and for a link too damaged to tell: [`link::open`] explains those.
    pub fn open(text: &str) -> Result<Option<Self>, Problems> {
        Ok(match link::classify(text) {
            Ok(Input::Toml) if is_lesson(text) => Some(Self::Lesson { text: text.to_owned() }),
            Ok(Input::Id(id)) if link::is_lesson_id(&id) => Some(Self::Id { id }),
            Ok(Input::Token(token)) => match link::unseal(&token) {
                Ok((Kind::Lesson, bytes)) => {
                    Some(Self::Lesson { text: String::from_utf8(bytes).map_err(|_| link::incomplete())? })
                }
                Ok((Kind::HandIn, bytes)) => Some(Self::HandIn { hand_in: HandIn::decode(&bytes)? }),
                _ => None,
            },
            _ => None,
        })
    }
}

/// With a slip in its TOML, a lesson is still known by the look of a line.
fn is_lesson(text: &str) -> bool {
    text.to_ascii_lowercase().split(['\n', '\r']).any(begins_lesson)
        && CATALOG.parse(text).ok().is_none_or(|own| own.toml().contains_key("lesson"))
}

fn begins_lesson(line: &str) -> bool {
    let rest = line.trim_start_matches(['\u{feff}', '[', ' ', '\t']).strip_prefix("lesson");
    rest.is_some_and(|rest| match rest.trim_start().strip_prefix('.') {
        Some(key) => key.starts_with("steps") || key.starts_with("show"),
        None => rest.trim_start().starts_with([']', '=']),
    })
}
