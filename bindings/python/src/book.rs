//! Puzzle books.

use ninefold_commands::binding::{self, Options, without_flags};
use ninefold_commands::paper::{Book, Setting};
use ninefold_commands::{Collected, Input, Inputs, Player, Reading};
use pyo3::prelude::*;

use crate::errors::Raised;
use crate::work::Work;

/// Makes a book. `puzzles` and `exclude` are JSON lines, and `font` is a font file.
///
/// Returns the PDF, the records of its puzzles as JSON lines, and the messages.
#[pyfunction]
pub fn book(
    py: Python<'_>,
    options: &str,
    puzzles: Option<String>,
    exclude: Option<String>,
    font: Option<Vec<u8>>,
) -> Result<(Vec<u8>, String, Vec<String>), Raised> {
    let (work, mut options) = (Work::new(), Options::parse(options)?);
    let context = options.take_context(work.context(u64::MAX))?;
    let setting = Setting { font, ..options.take()? };
    let exclude = binding::puzzles("exclude", Vec::from_iter(exclude))?;
    let book = Book { setting, exclude, ..options.take()? };
    options.finish("book")?;
    let open = |text| {
        Inputs::new([Ok(Input::text("puzzles", text))], &Reading::default(), Player::default())
    };
    let own = puzzles.map(open).transpose()?;

    let mut output = Collected::default();
    let made = work.run(py, context.threads, || {
        let seed = book.seed.as_deref().unwrap_or_default();
        let finished = book.run(seed, own, &context, &mut output)?;
        finished.list(&context, &mut output).map(|()| finished.pdf)
    })?;
    let pdf = made.map_err(|mut failure| {
        // The notes say which of the user's puzzles are to blame.
        failure.message.extend(output.notes.iter().take(10).map(|note| format!("\n{note}")));
        without_flags(failure)
    })?;
    Ok((pdf, String::from_utf8(output.bytes).map_err(PyErr::from)?, output.notes))
}
