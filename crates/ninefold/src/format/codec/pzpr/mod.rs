//! The links and files of puzz.link. Their sizes leave out a Kakuro's clue row and column.

pub mod file;
mod latin;
pub mod link;

use super::{contents, unread};
use crate::format::text::unexpected;
use crate::kakuro::check_size;
use crate::{AnyPuzzle, Cell, Error, Kind, Puzzle, Square};

/// The kind and size that a link or a file states, within the limits.
#[derive(Clone, Copy)]
struct Dimensions {
    kind: Kind,
    rows: usize,
    cols: usize,
}

impl Dimensions {
    fn new(kind: Kind, rows: &str, cols: &str) -> Result<Self, Error> {
        let (rows, cols) = (side(rows)?, side(cols)?);
        match kind {
            Kind::Sudoku => contents::check_size(rows, cols).map(drop)?,
            Kind::Kakuro => check_size(rows.saturating_add(1), cols.saturating_add(1))?,
        }
        Ok(Self { kind, rows, cols })
    }

    /// The board of `puzzle`, unless the editor would show another puzzle on it.
    fn of(puzzle: &AnyPuzzle) -> Result<Self, Error> {
        let (kind, grid) = (puzzle.kind(), puzzle.grid());
        let border = usize::from(kind == Kind::Kakuro);
        let is_on_border = |cell: &Cell| cell.row() < border || cell.col() < border;
        let what = match grid.cells().filter(is_on_border).find(|&cell| puzzle.takes_digit(cell)) {
            Some(cell) => &format!("a white cell in {cell}"),
            None if border == 0 && grid.rows() == 12 => {
                "a 12x12 Sudoku: it draws boxes of 3x3 at that size, not 3x4"
            }
            None => {
                return Ok(Self { kind, rows: grid.rows() - border, cols: grid.cols() - border });
            }
        };
        Err(Error::impossible(format!("puzz.link cannot hold {what}")))
    }
}

fn kind(name: &str) -> Result<Kind, Error> {
    let name = name.trim_end_matches("_edit").trim_end_matches("_play");
    name.parse().map_err(|_| unread::unknown(name))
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
