//! What a command wrote, as the packages take it.

use serde::Serialize;

use super::fault::without_flags;
use crate::Collected;

/// A message names at most this many faulty records.
const MOST_NOTES: usize = 10;

/// All that a command had to say.
#[derive(Debug, Serialize)]
pub struct Output {
    /// Its standard output.
    pub text: String,
    /// Its warnings, and its messages on single records.
    pub notes: Vec<String>,
    /// Why some input was refused, or why `generate` stopped short.
    pub failure: Option<String>,
}

impl Output {
    pub(super) fn new(Collected { bytes, notes, .. }: Collected, failure: Option<&str>) -> Self {
        Self {
            text: String::from_utf8(bytes).expect("commands write text"),
            notes: notes.iter().map(|note| without_flags(note)).collect(),
            failure: failure.map(without_flags),
        }
    }
}

/// The first of `notes`, a line each.
pub(super) fn first_notes(notes: &[String]) -> String {
    notes[..notes.len().min(MOST_NOTES)].join("\n")
}
