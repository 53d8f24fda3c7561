//! `solve_all`, which writes and reads no records, since that would take longer than solving.

use ninefold::PlainLine;
use ninefold_commands::binding::{Call, JOB_SIZE};
use pyo3::prelude::*;
use pyo3::types::PyList;

use crate::errors::Raised;
use crate::interrupt::Interruptible;
use crate::packed::PackedSolution;
use crate::puzzle::Puzzle;
use crate::reading;

/// Each round copies this many lines for each thread, solves them without the interpreter lock, and
/// makes their objects. More would drop out of the CPU's cache; fewer would leave threads waiting.
const ROUND_PER_THREAD: usize = 4 * JOB_SIZE;

type Object<'py> = Bound<'py, PyAny>;

/// The solution of each item, or an exception.
#[pyfunction]
pub fn solve_all<'py>(
    items: &Bound<'py, PyList>,
    options: &str,
) -> Result<Bound<'py, PyList>, Raised> {
    let (py, work) = (items.py(), Interruptible::new());
    let call = work.call("solve", options, items.len().div_ceil(JOB_SIZE))?;
    let threads = call.context().threads;
    let (results, mut items) = (PyList::empty(py), items.iter());
    let (mut round, mut lines) = (Vec::new(), Vec::new());
    loop {
        round.clear();
        lines.clear();
        for item in items.by_ref().take(ROUND_PER_THREAD.saturating_mul(threads)) {
            lines.push(line_of(&item));
            round.push(item);
        }
        if round.is_empty() {
            return Ok(results);
        }
        let solved =
            work.run(py, threads, || call.solve_lines(&lines, PackedSolution::from_line))??;
        let jobs = || round.chunks(JOB_SIZE).zip(&solved);
        let left = jobs().flat_map(|(job, solved)| &job[solved.len()..]);
        let mut others = parse_and_solve(py, left, &work, &call)?.into_iter();
        for (job, solved) in jobs() {
            solved.iter().try_for_each(|&solution| results.append(Puzzle::from(solution)))?;
            let mut rest = others.by_ref().take(job.len() - solved.len());
            rest.try_for_each(|result| results.append(result))?;
        }
    }
}

/// The item as a line, if it is text of the right length. Else a line that `solve_lines` passes over.
fn line_of(item: &Object<'_>) -> PlainLine {
    let mut line = [b'\n'; size_of::<PlainLine>()];
    if let Some(text) = reading::text_of_81_bytes(item) {
        line[..text.len()].copy_from_slice(text.as_bytes());
    }
    line
}

fn parse_and_solve<'a, 'py: 'a>(
    py: Python<'py>,
    items: impl Iterator<Item = &'a Object<'py>>,
    work: &Interruptible,
    call: &Call,
) -> Result<Vec<Object<'py>>, Raised> {
    // `refusals` has an entry for each item: its exception, or `None` if it went into `puzzles`.
    let (mut refusals, mut puzzles) = (Vec::new(), Vec::new());
    for item in items {
        let read = reading::clues(item).map(|puzzle| puzzles.push(puzzle));
        refusals.push(read.err().map(|raised| raised.into_item(py)).transpose()?);
    }
    let threads = if puzzles.len() > JOB_SIZE { call.context().threads } else { 1 };
    let solve = || call.solve_all(&puzzles, Puzzle::solved);
    let mut solved = work.run(py, threads, solve)??.into_iter().flatten();
    let mut next = || match solved.next().expect("each puzzle has a result") {
        Ok(solution) => Ok(Bound::new(py, solution)?.into_any()),
        Err(error) => Raised::from(error).into_item(py),
    };
    Ok(refusals
        .into_iter()
        .map(|refusal| refusal.map_or_else(&mut next, Ok))
        .collect::<PyResult<_>>()?)
}
