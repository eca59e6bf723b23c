//! Reads what course platforms, forms and mail programs export, and fills in a platform's worksheet.
//!
//! This crate is internal. It knows no lesson's steps and plays no game, and the page fetches it on first use.
//! Start at [`read`] and [`Worksheet`].

mod archive;
mod class;
mod encoding;
mod html;
mod kind;
pub mod limits;
mod links;
mod loose;
mod mail;
mod naming;
mod row;
mod student;
mod table;
mod workbook;
mod worksheet;

pub use class::{File, read};
pub use encoding::decode;
pub use worksheet::{Filled, Worksheet};
