//! The links and files of puzz.link. Their sizes leave out a Kakuro's clue row and column.

pub mod file;
pub mod link;

use super::{contents, variant};
use crate::format::text::unexpected;
use crate::kakuro::check_size;
use crate::{Cell, Error, Kakuro, Kind, Puzzle, Square};

/// The kind and size that a link or a file states, within the limits.
#[derive(Clone, Copy)]
struct Board {
    kind: Kind,
    rows: usize,
    cols: usize,
}

impl Board {
    fn new(kind: Kind, rows: &str, cols: &str) -> Result<Self, Error> {
        let (rows, cols) = (side(rows)?, side(cols)?);
        match kind {
            Kind::Sudoku => contents::check_size(rows, cols).map(drop)?,
            Kind::Kakuro => check_size(rows.saturating_add(1), cols.saturating_add(1))?,
        }
        Ok(Self { kind, rows, cols })
    }

    /// The board of a Kakuro, which must have only blocks in its first row and column.
    fn of(kakuro: &Kakuro) -> Result<Self, Error> {
        let grid = kakuro.grid();
        let is_on_border = |cell: &Cell| cell.row() == 0 || cell.col() == 0;
        match grid.cells().filter(is_on_border).find(|&cell| kakuro.takes_digit(cell)) {
            Some(cell) => {
                Err(Error::impossible(format!("puzz.link cannot hold a white cell in {cell}")))
            }
            None => Ok(Self { kind: Kind::Kakuro, rows: grid.rows() - 1, cols: grid.cols() - 1 }),
        }
    }
}

/// Refuses a size at which the editor would draw other boxes, and so show another puzzle.
fn check_boxes(size: usize) -> Result<(), Error> {
    let message =
        "puzz.link cannot hold a 12x12 Sudoku: it draws boxes of 3x3 at that size, not 3x4";
    if size == 12 { Err(Error::impossible(message)) } else { Ok(()) }
}

fn kind(name: &str) -> Result<Kind, Error> {
    let name = name.trim_end_matches("_edit").trim_end_matches("_play");
    name.parse().map_err(|_| variant::unknown(name))
}

fn side(text: &str) -> Result<usize, Error> {
    match text.parse::<u32>() {
        Ok(side @ 1..) => Ok(side as usize),
        Err(error) if *error.kind() == std::num::IntErrorKind::PosOverflow => Ok(u32::MAX as usize),
        _ => Err(unexpected(text, "the grid's size")),
    }
}

/// A block whose sums are 0 where it has none.
fn block(down: u32, across: u32) -> Square {
    Square::Block { down: (down > 0).then_some(down), across: (across > 0).then_some(across) }
}

/// The sums down and across of a block, with 0 for none.
fn sums(square: Square) -> Option<(u32, u32)> {
    match square {
        Square::White => None,
        Square::Block { down, across } => Some((down.unwrap_or(0), across.unwrap_or(0))),
    }
}

fn hidden_clue() -> Error {
    variant::unknown("hidden clue")
}
