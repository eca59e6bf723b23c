use regroup_catalog::link::{self, Kind};
use regroup_engine::limits::NAME;
use regroup_engine::problem::Problems;
use regroup_engine::scenario::Change;
use serde::{Deserialize, Serialize};

use crate::{Lesson, limits};

/// A student's work. It holds no result and no command, so neither can be claimed.
///
/// The order of fields, here and in [`Answer`], is the stored format of its link.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct HandIn {
    /// The lesson's title.
    pub lesson: String,
    /// Its id, if it is built in.
    pub id: Option<String>,
    /// Of the copy that the student had.
    pub version: String,
    pub name: String,
    pub answers: Vec<Answer>,
    /// The version of the games' rules under which it was made.
    pub rules: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "StepAnswer"))]
pub struct Answer {
    /// The step's name.
    pub step: String,
    /// The text of the choice, or the explanation.
    pub text: String,
    /// To the step's start.
    pub changes: Vec<Change>,
}

impl HandIn {
    pub fn new(lesson: &Lesson, id: Option<String>, name: &str, mut answers: Vec<Answer>) -> Self {
        answers.retain(|answer| !answer.text.trim().is_empty() || !answer.changes.is_empty());
        let (version, name) = (lesson.version.clone(), name.trim().to_owned());
        Self { lesson: lesson.title.clone(), id, version, name, answers, rules: link::RULES }
    }

    pub fn token(&self) -> Result<String, Problems> {
        let bytes = postcard::to_allocvec(self).expect("a hand-in is plain data");
        check_size(&bytes)?;
        self.check_name()?;
        link::seal(Kind::HandIn, &bytes)
    }

    pub(crate) fn decode(bytes: &[u8]) -> Result<Self, Problems> {
        check_size(bytes)?;
        let read = |bytes: &[u8]| match postcard::take_from_bytes::<Self>(bytes) {
            Ok((hand_in, [])) => Some(hand_in),
            _ => None,
        };
        // Under the first rules, a hand-in ended before that field.
        let hand_in = read(bytes).or_else(|| read(&[bytes, &[1]].concat())).ok_or_else(link::too_new)?;
        hand_in.check_name().map(|()| hand_in)
    }

    fn check_name(&self) -> Result<(), Problems> {
        if self.name.trim().is_empty() || self.name.chars().count() > NAME {
            return Err(Problems::one(format!("A hand-in needs a name, of at most {NAME} characters.")));
        }
        Ok(())
    }
}

fn check_size(bytes: &[u8]) -> Result<(), Problems> {
    if bytes.len() > limits::HAND_IN {
        return Err(Problems::one("This hand-in is larger than the limit of 64 KB."));
    }
    Ok(())
}
