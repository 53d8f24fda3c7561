//! Messages for the user.

use std::io::{self, Write};

/// Writes a message to standard error. If that is closed, it cannot be reported either.
pub fn show(message: &str) {
    let _ = io::stderr().write_all(format!("ninefold: {}\n", printable(message)).as_bytes());
}

/// Keeps control characters that came with the input from reaching a terminal.
fn printable(text: &str) -> String {
    text.replace(|symbol: char| symbol.is_control() && symbol != '\n', "\u{fffd}")
}
