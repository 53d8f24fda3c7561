//! The compiled half of the Python package. The functions that users call, with their defaults
//! and their typed results, are in `python/ninefold`.

mod book;
mod commands;
mod errors;
mod puzzle;
mod reading;
mod work;

#[pyo3::pymodule]
mod _engine {
    #[pymodule_export]
    use crate::book::book;
    #[pymodule_export]
    use crate::commands::{run, solve_all};
    #[pymodule_export]
    use crate::puzzle::Puzzle;
    #[pymodule_export]
    use crate::reading::read;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_export]
    const GENERATOR: u32 = ninefold::Generator::<ninefold::Sudoku>::VERSION;
}
