//! What students have sent, whatever is then done with it.
//!
//! `regroup-platforms` reads a [`Submission`] for each student's folder, file, row or mail. [`receive`] finds
//! the hand-in of each and decides which count. An [`Award`] goes back into the platform's worksheet.

mod receiving;

pub use receiving::{Received, receive};
use regroup_catalog::link::{self, Kind};
use regroup_engine::problem::Problems;
use serde::{Deserialize, Serialize};

use crate::HandIn;

/// The page stores these, so a new field needs a default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Submission {
    /// With its path inside any archive. Empty for a paste.
    pub file: String,
    /// From 1. None if it is the whole file.
    pub line: Option<u32>,
    /// The platform's number for the student, or else their mail address, or else empty.
    pub id: String,
    /// The platform's name for the student, or empty.
    pub name: String,
    /// The words next to its link, which may tell whose it is if nothing else does.
    pub beside: String,
    /// The group for which it was sent, or empty.
    pub group: String,
    /// In seconds since 1970.
    pub sent: Option<u32>,
    /// The one most likely to be meant comes first.
    pub links: Vec<Link>,
    /// Why some of it could not be read, a sentence for each file.
    pub unread: Vec<String>,
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "SubmittedLink"))]
pub struct Link {
    /// A whole token, the start of a damaged one, or a built-in lesson's id.
    pub text: String,
    /// Whether it stands in a quotation of an earlier mail.
    pub is_quoted: bool,
}

/// What a link leads to.
pub enum Linked {
    HandIn(HandIn),
    Damaged(Problems),
    /// Or an experiment.
    Game,
    Lesson,
}

/// A mark on its way into a worksheet.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Award {
    pub id: String,
    /// The platform's, or else the one that was typed.
    pub name: String,
    pub mark: f64,
    pub out_of: f64,
    /// For the student, in one line.
    pub feedback: String,
}

impl Submission {
    /// Where the teacher finds it.
    pub fn place(&self) -> String {
        match (self.file.as_str(), self.line) {
            ("", None) => "The pasted text".to_owned(),
            ("", Some(line)) => format!("Line {line}"),
            (file, None) => file.to_owned(),
            (file, Some(line)) => format!("{file}:{line}"),
        }
    }

    /// The best that is known of who sent it, without its link. It may be empty.
    pub fn sender(&self) -> &str {
        [&self.name, &self.id, &self.beside].into_iter().find(|own| !own.is_empty()).map_or("", |own| own)
    }
}

impl Link {
    pub fn open(&self) -> Linked {
        match link::unseal(&self.text) {
            Ok((Kind::HandIn, bytes)) => HandIn::decode(&bytes).map_or_else(Linked::Damaged, Linked::HandIn),
            Ok((Kind::Lesson, _)) => Linked::Lesson,
            Ok(_) => Linked::Game,
            Err(_) if link::is_lesson_id(&self.text) => Linked::Lesson,
            Err(problems) => Linked::Damaged(problems),
        }
    }
}

/// Whether a name has a word in common with a sender's name or address. Canvas, and many an address, join the words.
pub fn names_agree(name: &str, sender: &str) -> bool {
    let sender = sender.split('@').next().unwrap_or(sender);
    let may_be_joined = !sender.contains(|letter: char| letter.is_uppercase() || letter.is_whitespace());
    let fits = |word: &str, own: &str| {
        let own = own.trim_end_matches(|letter: char| letter.is_ascii_digit());
        own == word || (may_be_joined && (own.starts_with(word) || own.ends_with(word)))
    };
    let senders = words_of(sender);
    words_of(name)
        .iter()
        .any(|word| word.len() > 1 && senders.iter().any(|own| own == word || fits(word, own)))
}

/// The words of a name, in lower case.
pub fn words_of(name: &str) -> Vec<String> {
    let words = name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect()
}
