//! Teamwork for game characters.

#![warn(missing_docs)]
