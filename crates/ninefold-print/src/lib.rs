//! Draw Sudoku and Kakuro as SVG, PNG and PDF, and typeset puzzle books.
//!
//! ```
//! use ninefold::Sudoku;
//! use ninefold_print::Board;
//!
//! let puzzle: Sudoku = "..31.5....4...2..66..5...2....5.16..".parse()?;
//! assert!(Board::new(&puzzle).to_svg().starts_with("<svg"));
//! # Ok::<(), ninefold::Error>(())
//! ```
//!
//! | To | Use | Feature |
//! |---|---|---|
//! | draw one puzzle, solution, position or step | [`Board`] | `svg` (default) |
//! | explain a puzzle in a web page | `Walkthrough` | `svg` |
//! | put puzzles on pages or into one picture | `Sheet`, then `Document` | `png` or `pdf` |
//! | set puzzles for a newspaper | `Newspaper`, then `Document` | `png` or `pdf` |
//! | typeset a book and its cover | `Book` and `Cover`, then `Document` | `pdf` |
//!
//! `png` and `pdf` imply the feature `pages`, which beside `svg` sets sheets and books as SVG.
//! With `svg` alone the crate holds no font and needs nothing but `ninefold`, which suits
//! WebAssembly. It uses no files or clock, and the same input always gives the same bytes.

// Each output uses a part of the drawing code, and only all of them together use all of it.
#![cfg_attr(not(all(feature = "svg", feature = "png", feature = "pdf")), allow(dead_code))]

// A `board` turns a puzzle into a `drawing`, which `output` writes as a file. A `sheet` or a `book`
// first sets boards and `text` on a `page`, in a `theme`.

mod board;
mod drawing;
mod error;
mod names;
mod output;
pub use board::{Board, Style, Symbols};
pub use drawing::Background;
pub use error::Error;

#[cfg(feature = "svg")]
mod walkthrough;
#[cfg(feature = "svg")]
pub use walkthrough::Walkthrough;

#[cfg(feature = "pages")]
mod book;
#[cfg(feature = "pages")]
mod page;
#[cfg(feature = "pages")]
mod sheet;
#[cfg(feature = "pages")]
mod text;
#[cfg(feature = "pages")]
mod theme;
#[cfg(feature = "pages")]
pub use {
    book::{Book, Cover, Paper, Printer, Section},
    output::Document,
    page::{Layout, Length, PageSize, Picture},
    sheet::{Newspaper, Sheet},
    text::{Font, Strings},
    theme::Theme,
};
