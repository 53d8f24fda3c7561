//! The bytes behind `ninefold.arrays`.

use ninefold::{AnyPuzzle, Digit, Puzzle as _};
use ninefold_commands::binding::{self, GridAnswers};
use ninefold_commands::{Failure, Input};
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyIterator};

use crate::errors::Raised;
use crate::file::PythonFile;
use crate::interrupt::Interruptible;
use crate::reading;

type Bytes<'py> = Bound<'py, PyByteArray>;

/// The names of the statuses, the levels and the techniques.
#[pyfunction]
pub fn code_names() -> [Vec<&'static str>; 3] {
    binding::code_names()
}

/// Runs a command on `grids` of `size` rows, and returns the fields of [`GridAnswers`].
#[pyfunction]
pub fn answer_grids<'py>(
    py: Python<'py>,
    command: &str,
    grids: &[u8],
    size: usize,
    options: &str,
) -> Result<[Bytes<'py>; 3], Raised> {
    let (work, mut parts) = (Interruptible::new(), Vec::new());
    let call = work.call(command, options, usize::MAX)?;
    let answer = || call.answer_grids(grids, size, |part| parts.push(part));
    work.run(py, call.context().threads, answer)??;
    let joined = |field: fn(&GridAnswers) -> &[u8]| {
        PyByteArray::new_with(py, parts.iter().map(|part| field(part).len()).sum(), |bytes| {
            let all = parts.iter().flat_map(field);
            bytes.iter_mut().zip(all).for_each(|(to, from)| *to = *from);
            Ok(())
        })
    };
    Ok([joined(|it| &it.statuses)?, joined(|it| &it.rows)?, joined(|it| &it.effects)?])
}

/// The size and the grids of a file's puzzles. Each call of `read` gives the file's next bytes.
#[pyfunction]
pub fn read_grids<'py>(
    py: Python<'py>,
    name: &str,
    read: Py<PyAny>,
    options: &str,
) -> Result<(usize, Bytes<'py>), Raised> {
    let (mut stack, (source, raised)) = (GridStack::default(), PythonFile::new(read));
    for batch in reading::call(options)?.read(Input::new(name, source))? {
        raised.check(py)?;
        for record in batch? {
            stack.push(record?.position().puzzle())?;
        }
    }
    Ok(stack.into_bytes(py))
}

/// The same for `items`, each of which is one puzzle.
#[pyfunction]
pub fn stack_grids<'py>(items: Bound<'py, PyIterator>) -> Result<(usize, Bytes<'py>), Raised> {
    let (py, mut stack) = (items.py(), GridStack::default());
    for item in items {
        stack.push(&reading::clues(&item?)?)?;
    }
    Ok(stack.into_bytes(py))
}

#[derive(Default)]
struct GridStack {
    size: Option<usize>,
    cells: Vec<u8>,
}

impl GridStack {
    fn push(&mut self, puzzle: &AnyPuzzle) -> Result<(), Failure> {
        let size = *self.size.get_or_insert(puzzle.grid().rows());
        let misfit = match puzzle.as_sudoku() {
            None => "a Kakuro, whose sums no array of digits holds",
            Some(sudoku) if sudoku.is_variant() => {
                "a variant, whose rules no array of digits holds"
            }
            Some(sudoku) if sudoku.size() != size => "of another size than those before it",
            Some(sudoku) => {
                self.cells
                    .extend(sudoku.grid().as_slice().iter().map(|it| it.map_or(0, Digit::get)));
                return Ok(());
            }
        };
        let index = self.cells.len() / size.pow(2);
        Err(Failure::refused(format!("the puzzle at index {index} is {misfit}")))
    }

    fn into_bytes(self, py: Python<'_>) -> (usize, Bytes<'_>) {
        (self.size.unwrap_or(9), PyByteArray::new(py, &self.cells))
    }
}
