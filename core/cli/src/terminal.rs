//! Scenarios and links come from strangers, and a terminal obeys control characters.

use std::io::{self, Write};

use anyhow::Result;
pub use regroup_engine::sentence::printable;

/// Writes a line to standard error.
pub fn tell(text: &str) {
    // If that fails there is nowhere left to say so.
    let _ = writeln!(io::stderr(), "{}", printable(text));
}

/// A line for each id, with its title.
pub fn list<'a>(
    ids: impl IntoIterator<Item = &'a str>,
    title: fn(&str) -> Result<String>,
    out: &mut impl Write,
) -> Result<()> {
    let ids = Vec::from_iter(ids);
    let width = ids.iter().map(|id| id.len()).max().unwrap_or_default();
    ids.into_iter().try_for_each(|id| Ok(writeln!(out, "{id:width$}  {}", title(id)?)?))
}
