//! Draw Sudoku and Kakuro.

// Each output uses a part of the drawing code, and only all of them together use all of it.
#![allow(dead_code)]

mod board;
mod drawing;
#[cfg(feature = "svg")]
mod html;
#[cfg(feature = "svg")]
mod svg;

pub use board::{Board, Style};
#[cfg(feature = "svg")]
pub use html::Walkthrough;
