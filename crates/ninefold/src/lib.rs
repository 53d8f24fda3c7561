//! Solve, explain, grade and generate Sudoku and Kakuro.
//!
//! ```
//! use ninefold::{Level, Options, Position, Solver, Sudoku};
//!
//! let generator = Options::<Sudoku>::default().level(Level::Hard).build("2026-12-25")?;
//! let puzzle = generator.get(0)?.puzzle().clone();
//!
//! let solver = Solver::default();
//! assert_eq!(solver.rate(&puzzle)?.level(), Level::Hard);
//! for step in solver.explain(&Position::new(puzzle))? {
//!     println!("{step}");
//! }
//! # Ok::<(), ninefold::Error>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | hold a puzzle | [`Sudoku`], [`Kakuro`] or [`AnyPuzzle`]; with a player's work, [`Position`] |
//! | build a killer, a jigsaw or another variant | [`Variant`] and [`Constraint`] |
//! | solve, count, rate, explain, hint or verify | [`Solver`] |
//! | say a step in Russian, German or your own language | [`Language`] |
//! | tell equivalent puzzles, or make them | [`Canonical`] and [`Morph`] |
//! | generate | [`Options`], then [`Generator`] |
//! | read and write files and links | [`format`](mod@format) |
//! | limit or cancel work | [`Budget`] |
//!
//! The library uses no files, clock or threads, and runs unchanged in WebAssembly. Every answer
//! is the same on every platform.

// Each module uses only those of earlier paragraphs. `tests/layers.rs` holds them to that.
mod support;

mod grade;
mod grid;

mod language;
mod search;

mod step;
mod sum;

mod model;

mod constraint;

mod puzzle;

mod generator;
mod solver;

mod equivalence;
mod kakuro;

mod sudoku;

mod any;

pub mod format;

pub use any::AnyPuzzle;
pub use constraint::Constraint;
pub use equivalence::{Canonical, Morph};
pub use generator::{Generated, Generator, Options, Symmetry};
pub use grade::{Effort, Grade, Level, Rating};
pub use grid::{
    Candidate, Cell, ConstraintName, ConstraintType, Digit, DigitSet, Grid, Region, RegionId,
};
pub use kakuro::{Design, Kakuro, Square};
pub use language::{Arg, Language, Message, RegionName};
pub use puzzle::{Kind, Lesson, Position, Puzzle};
pub use solver::{
    Conflict, Hint, Marking, Mistake, MistakeKind, Outcome, Solutions, Solver, Verdict,
};
pub use step::{Link, Repertoire, Step, Technique};
pub use sudoku::{Family, Fill, Sudoku, Variant};
pub use support::budget::Budget;
pub use support::error::{Error, ErrorKind, Location};

// Not public API: how the commands solve lines without parsing them.
#[doc(hidden)]
pub use sudoku::{PlainLine, solve_lines};
// Not public API: how the commands grade a puzzle whose solution they have.
#[doc(hidden)]
pub use solver::Grader;
// Not public API: how `ninefold-print` learns what a variant looks like.
#[doc(hidden)]
pub use constraint::decoration;
