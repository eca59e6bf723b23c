//! Scenarios and links come from strangers, and a terminal obeys control characters.

use std::io::{self, Write};

pub use regroup_sim::story::printable;

/// Writes a line to standard error.
pub fn tell(text: &str) {
    // If that fails there is nowhere left to say so.
    let _ = writeln!(io::stderr(), "{}", printable(text));
}
