//! Running a command for its text, or for a book.

use ninefold_commands::Input;
use ninefold_commands::binding::{BookFiles, Pdfs, TextOutput};
use pyo3::prelude::*;

use crate::errors::{Raised, SPELLING};
use crate::interrupt::Interruptible;

/// The fields of a [`TextOutput`], and the repertoire that the options of `generate` imply.
#[pyclass(frozen, get_all)]
pub struct Printed {
    text: String,
    notes: Vec<String>,
    failure: Option<String>,
    repertoire: Option<&'static str>,
}

/// Runs a command on named bytes, or on nothing. `jobs`, if it is known, is how many threads
/// could have work.
#[pyfunction]
pub fn run(
    py: Python<'_>,
    command: &str,
    options: &str,
    input: Option<(String, Vec<u8>)>,
    jobs: Option<usize>,
) -> Result<Printed, Raised> {
    let work = Interruptible::new();
    let call = work.call(command, options, jobs.unwrap_or(usize::MAX))?;
    let input = input.map(|(name, bytes)| Input::text(&name, bytes));
    let TextOutput { text, notes, failure } =
        work.run(py, call.context().threads, || call.run(input, SPELLING))??;
    Ok(Printed { text, notes, failure, repertoire: call.repertoire() })
}

/// Makes a book. `puzzles` are JSON lines, and `files` the two fonts, the logo and the cover's
/// picture.
///
/// Returns the PDFs of pages and cover, the records of its puzzles as JSON lines, and the notes.
#[pyfunction]
pub fn book(
    py: Python<'_>,
    options: &str,
    puzzles: Option<String>,
    files: [Option<Vec<u8>>; 4],
) -> Result<(Pdfs, String, Vec<String>), Raised> {
    let [font, bold_font, logo, cover_picture] = files;
    let files = BookFiles { font, bold_font, logo, cover_picture };
    let work = Interruptible::new();
    let call = work.call("book", options, usize::MAX)?;
    let own = puzzles.map(|text| Input::text("puzzles", text));
    let (pdfs, list) =
        work.run(py, call.context().threads, || call.book(own, files, SPELLING))??;
    Ok((pdfs, list.text, list.notes))
}
