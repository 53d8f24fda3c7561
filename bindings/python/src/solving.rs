//! `solve_all`, which writes and reads no records, since that would take longer than solving.

use ninefold::PlainLine;
use ninefold_commands::Context;
use ninefold_commands::binding::{self, JOB_SIZE, Options};
use pyo3::prelude::*;
use pyo3::types::PyList;

use crate::errors::Raised;
use crate::packed::Packed;
use crate::puzzle::Puzzle;
use crate::reading;
use crate::work::Work;

/// How many puzzles a thread gets between two turns of the interpreter. With more, they would
/// leave the cache before they are solved; with fewer, threads would wait for each other.
const ROUND_PER_THREAD: usize = 4 * JOB_SIZE;

type Object<'py> = Bound<'py, PyAny>;

/// The solution of each item, or an exception.
#[pyfunction]
pub fn solve_all<'py>(
    items: &Bound<'py, PyList>,
    options: Option<&str>,
) -> Result<Bound<'py, PyList>, Raised> {
    let (py, work) = (items.py(), Work::new());
    let mut context = work.context(items.len().div_ceil(JOB_SIZE));
    if let Some(options) = options {
        context = Options::parse(options)?.take_context(context)?;
    }
    let (results, mut items) = (PyList::empty(py), items.iter());
    let (mut round, mut lines) = (Vec::new(), Vec::new());
    loop {
        round.clear();
        lines.clear();
        for item in items.by_ref().take(ROUND_PER_THREAD.saturating_mul(context.threads)) {
            lines.push(line_of(&item));
            round.push(item);
        }
        if round.is_empty() {
            return Ok(results);
        }
        let solve = || binding::solve_lines(&lines, &context, Packed::from_line);
        let solved = work.run(py, context.threads, solve)??;
        let jobs = || round.chunks(JOB_SIZE).zip(&solved);
        let left = jobs().flat_map(|(job, solved)| &job[solved.len()..]);
        let mut others = parse_and_solve(py, left, &work, &context)?.into_iter();
        for (job, solved) in jobs() {
            solved.iter().try_for_each(|&solution| results.append(Puzzle::from(solution)))?;
            let mut rest = others.by_ref().take(job.len() - solved.len());
            rest.try_for_each(|result| results.append(result))?;
        }
    }
}

/// Text of the right length as it is, and for anything else a line that is not plain.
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
    work: &Work,
    context: &Context,
) -> Result<Vec<Object<'py>>, Raised> {
    // An item has its exception here, or else its turn in `puzzles`.
    let (mut refusals, mut puzzles) = (Vec::new(), Vec::new());
    for item in items {
        let read = reading::clues(item).map(|puzzle| puzzles.push(puzzle));
        refusals.push(read.err().map(|raised| raised.into_item(py)).transpose()?);
    }
    let threads = if puzzles.len() > JOB_SIZE { context.threads } else { 1 };
    let solve = || binding::solve_all(&puzzles, context, Puzzle::solved);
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
