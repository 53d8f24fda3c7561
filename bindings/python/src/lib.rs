//! The compiled half of the Python package. The functions that users call, with their defaults
//! and their typed results, are in `python/ninefold`.

mod arrays;
mod commands;
mod errors;
mod file;
mod interrupt;
mod packed;
mod puzzle;
mod reading;
mod solving;
mod streaming;

#[pyo3::pymodule]
mod _engine {
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::arrays::{answer_grids, code_names, read_grids, stack_grids};
    #[pymodule_export]
    use crate::commands::{Printed, book, run};
    #[pymodule_export]
    use crate::errors::record_error;
    #[pymodule_export]
    use crate::puzzle::Puzzle;
    #[pymodule_export]
    use crate::reading::read;
    #[pymodule_export]
    use crate::solving::solve_all;
    #[pymodule_export]
    use crate::streaming::{OutputStream, PuzzleStream};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// The version of the generator, as records name it.
    #[pymodule_export]
    const GENERATOR: u32 = ninefold::Generator::<ninefold::Sudoku>::VERSION;

    /// Adds `SYMBOLS`: how the line form writes an empty cell, and each digit.
    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        let digits = (1..).map_while(ninefold::Digit::new).map(|digit| digit.to_string());
        module.add("SYMBOLS", format!(".{}", digits.collect::<String>()))
    }
}
