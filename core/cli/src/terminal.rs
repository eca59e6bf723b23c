//! Scenarios and links come from strangers, and a terminal obeys control characters.

use std::io::{self, Write};

/// The text with its control characters as `\u001b`, which JSON and TOML read as the same character.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for letter in text.chars() {
        if letter.is_control() && !matches!(letter, '\n' | '\t') {
            shown += &format!("\\u{:04x}", u32::from(letter));
        } else {
            shown.push(letter);
        }
    }
    shown
}

/// Writes a line to standard error.
pub fn tell(text: &str) {
    // If that fails there is nowhere left to say so.
    let _ = writeln!(io::stderr(), "{}", printable(text));
}
