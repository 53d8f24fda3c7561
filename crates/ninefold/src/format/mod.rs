//! Reading and writing puzzles as people store them.
//!
//! A [`Reader`] detects the encoding, the format, the kind of puzzle and its size. It yields a
//! [`Record`] for each puzzle and a [`BadRecord`] for each that it cannot read, in input order.
//! A [`Writer`] writes one [`Format`].
//!
//! ```
//! use ninefold::format::{Format, ReadOptions, Reader, Writer};
//!
//! let input = "id;puzzle\n7;0100000230000030\n";
//! let mut out = Vec::new();
//! for record in Reader::new(input.as_bytes(), ReadOptions::default()) {
//!     let record = record?;
//!     assert_eq!(record.fields()[0].text(), "7");
//!     Writer::new(Format::Solo).write(record.position().puzzle(), &mut out)?;
//! }
//! assert_eq!(out, b"2x2:a1e2_3e3a\n");
//! # Ok::<(), ninefold::Error>(())
//! ```

// Input passes through `decode` to `cut`, which finds where each record ends. A `Batch` hands each
// record to its parser: `headless`, `csv` and `json` find the puzzle among notes and `fields`,
// `line` and `grid` tell its format, and that format's file reads it.

mod alphabet;
mod array;
mod batch;
mod catalogue;
mod cells;
mod contents;
mod csv;
mod cut;
mod decode;
mod draw;
mod fields;
mod grid;
mod headless;
mod hodoku;
mod ipuz;
mod json;
mod json_syntax;
mod kakuro;
mod labels;
mod limits;
mod line;
mod link;
mod marks;
mod opensudoku;
mod options;
mod plain;
mod pzpr;
mod reader;
mod record;
mod row;
mod single;
mod solo;
mod spreadsheet;
mod sukaku;
#[cfg(test)]
mod tests;
mod text;
mod variant;
mod writer;

pub use alphabet::Alphabet;
pub use catalogue::Format;
pub use options::ReadOptions;
pub use reader::Reader;
pub use record::{BadRecord, Field, Record};
pub use writer::{Loss, Writer};

// Not public API: what `ninefold-commands` shares with the reader.
#[doc(hidden)]
pub use {batch::Batch, csv::STEP_COLUMNS, plain::solve_plain_lines, spreadsheet::is_formula};

#[doc(hidden)]
pub use crate::sudoku::PlainLine;
