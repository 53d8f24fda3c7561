//! The commands, as the package shares them with JavaScript.

use ninefold_commands::Input;
use ninefold_commands::binding::{BookCall, Call, Output};
use pyo3::prelude::*;

use crate::errors::Raised;
use crate::work::Work;

/// Runs a command on named bytes, or on nothing. `pieces`, if it is known, is how many threads
/// could have work.
///
/// Returns the fields of an [`Output`].
#[pyfunction]
pub fn run(
    py: Python<'_>,
    command: &str,
    options: &str,
    input: Option<(String, Vec<u8>)>,
    pieces: Option<usize>,
) -> Result<(String, Vec<String>, Option<String>), Raised> {
    let work = Work::new();
    let call = Call::new(command, options, work.context(pieces.unwrap_or(usize::MAX)))?;
    let input = input.map(|(name, bytes)| Input::text(&name, bytes));
    let Output { text, notes, failure } = work.run(py, call.threads(), || call.run(input))??;
    Ok((text, notes, failure))
}

/// Makes a book. `puzzles` are JSON lines, and `font` is a font file.
///
/// Returns the PDF, the records of its puzzles as JSON lines, and the notes.
#[pyfunction]
pub fn book(
    py: Python<'_>,
    options: &str,
    puzzles: Option<String>,
    font: Option<Vec<u8>>,
) -> Result<(Vec<u8>, String, Vec<String>), Raised> {
    let work = Work::new();
    let call = BookCall::new(options, puzzles, font, work.context(usize::MAX))?;
    let (pdf, list) = work.run(py, call.threads(), || call.run())??;
    Ok((pdf, list.text, list.notes))
}
