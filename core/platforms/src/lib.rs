//! Reads what course platforms, forms and mail programs export, and fills in a platform's worksheet.
//!
//! This crate is internal. It knows no lesson's steps and plays no game, and the page fetches it on first use.
//! Start at [`read`] and [`Worksheet`].

mod archive;
mod class;
mod html;
mod kind;
pub mod limits;
mod links;
mod loose;
mod mail;
mod naming;
mod student;
mod table;
mod workbook;
mod worksheet;

use std::borrow::Cow;

pub use class::{File, read};
pub use worksheet::{Filled, Worksheet};

/// UTF-8, or UTF-16 with its byte order mark. What is neither leaves replacement characters, which the readers
/// report.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}
