//! The shared commands, and a shorter way for solving.

use ninefold::AnyPuzzle;
use ninefold_commands::binding::{self, Call, Options};
use ninefold_commands::{Collected, Exit, Input};
use pyo3::prelude::*;
use pyo3::types::PyList;

use crate::errors::Raised;
use crate::puzzle::Puzzle;
use crate::reading;
use crate::work::Work;

/// How many puzzles a thread gets between two turns of the interpreter. With more, they would
/// leave the cache before they are solved; with fewer, threads would wait for each other.
const ROUND_PER_THREAD: usize = 8192;

/// Runs a command on named bytes, or on nothing. `pieces` is how many threads could have work.
///
/// Returns the output, the messages, and whether all went well.
#[pyfunction]
pub fn run(
    py: Python<'_>,
    command: &str,
    options: &str,
    input: Option<(String, Vec<u8>)>,
    pieces: u64,
) -> Result<(String, Vec<String>, bool), Raised> {
    let work = Work::new();
    let call = Call::new(command, options, work.context(pieces))?;
    let inputs = input.into_iter().map(|(name, bytes)| Input::text(&name, bytes)).collect();
    let mut output = Collected::default();
    let ending = work.run(py, call.threads(), || call.run(inputs, &mut output))??;
    let exit = ending.unwrap_or_else(|interruption| {
        output.notes.push(interruption.cause.message);
        interruption.cause.exit
    });
    let text = String::from_utf8(output.bytes).map_err(PyErr::from)?;
    Ok((text, output.notes, exit == Exit::Done))
}

/// The solution of each item, or an exception. Unlike [`run`], it writes and reads no records,
/// which would take longer than solving.
#[pyfunction]
pub fn solve_all<'py>(
    items: &Bound<'py, PyList>,
    options: Option<&str>,
) -> Result<Bound<'py, PyList>, Raised> {
    let (py, work) = (items.py(), Work::new());
    let mut context = work.context(items.len().div_ceil(binding::JOB_SIZE) as u64);
    if let Some(options) = options {
        context = Options::parse(options)?.take_context(context)?;
    }
    let (results, round) = (PyList::empty(py), ROUND_PER_THREAD * context.threads);
    let mut items = items.iter().peekable();
    let mut puzzles: Vec<AnyPuzzle> = Vec::new();
    while items.peek().is_some() {
        puzzles.clear();
        let mut refused = Vec::new();
        for (at, item) in (results.len()..).zip(items.by_ref().take(round)) {
            match reading::clues(&item) {
                Ok(puzzle) => puzzles.push(puzzle),
                Err(raised) => refused.push((at, raised.into_item(py)?)),
            }
        }
        let solved = work.run(py, context.threads, || binding::solve_all(&puzzles, &context))??;
        for solution in solved {
            results.append(match solution {
                Ok(solution) => Bound::new(py, Puzzle::bare(solution))?.into_any(),
                Err(error) => Raised::from(error).into_item(py)?,
            })?;
        }
        refused.into_iter().try_for_each(|(at, error)| results.insert(at, error))?;
    }
    Ok(results)
}
