//! Places on a grid.

use std::fmt;

use crate::Digit;

/// A cell's number. No puzzle has 2¹⁶ cells.
pub(crate) type CellIndex = u16;

/// A cell's place. Rows and columns count from 0; it displays counted from 1, as in `r1c5`.
///
/// Cells are ordered as they are read: row by row, left to right.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u16,
    col: u16,
}

impl Cell {
    /// The cell in `row` and `col`, both counted from 0.
    #[inline]
    pub const fn new(row: usize, col: usize) -> Self {
        // Saturating keeps a huge index outside every grid, where wrapping would name a real cell.
        const fn narrow(index: usize) -> u16 {
            if index > u16::MAX as usize { u16::MAX } else { index as u16 }
        }
        Self { row: narrow(row), col: narrow(col) }
    }

    /// The row, counted from 0.
    #[inline]
    pub const fn row(self) -> usize {
        self.row as usize
    }

    /// The column, counted from 0.
    #[inline]
    pub const fn col(self) -> usize {
        self.col as usize
    }
}

impl Cell {
    /// The cell that `r1c5` or `R1C5` names.
    pub(crate) fn parse(name: &str) -> Option<Self> {
        let (row, col) = name.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
        let index = |number: &str| usize::from(number.parse::<u16>().ok()?).checked_sub(1);
        Some(Self::new(index(row)?, index(col)?))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.col() + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A digit in a cell: what a step places or eliminates. It displays as in `7 in r1c5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    cell: Cell,
    digit: Digit,
}

impl Candidate {
    /// `digit` in `cell`.
    #[inline]
    pub const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }

    /// The cell.
    #[inline]
    pub const fn cell(self) -> Cell {
        self.cell
    }

    /// The digit.
    #[inline]
    pub const fn digit(self) -> Digit {
        self.digit
    }
}

impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} in {}", self.digit, self.cell)
    }
}
