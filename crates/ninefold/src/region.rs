//! Groups of cells in which no digit repeats.

use std::fmt;

use crate::Cell;

/// The name of a region. Numbers count from 0, and display counted from 1, as in `row 3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RegionId {
    /// A Sudoku's row.
    Row(usize),
    /// A Sudoku's column.
    Column(usize),
    /// A Sudoku's box, numbered in reading order.
    Box(usize),
    /// A Kakuro's run to the right, named by its first white cell.
    Across(Cell),
    /// A Kakuro's run downward, named by its first white cell.
    Down(Cell),
    /// A diagonal, which holds the rules to their promise of working on any shape.
    #[cfg(test)]
    Diagonal(usize),
}

impl fmt::Display for RegionId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Row(index) => write!(f, "row {}", index + 1),
            Self::Column(index) => write!(f, "column {}", index + 1),
            Self::Box(index) => write!(f, "box {}", index + 1),
            Self::Across(first) => write!(f, "the across run from {first}"),
            Self::Down(first) => write!(f, "the down run from {first}"),
            #[cfg(test)]
            Self::Diagonal(index) => write!(f, "diagonal {}", index + 1),
        }
    }
}

/// Cells in which no digit repeats: a Sudoku's house or a Kakuro's run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region<'a> {
    pub(crate) id: RegionId,
    pub(crate) cells: &'a [Cell],
    pub(crate) sum: Option<u32>,
}

impl<'a> Region<'a> {
    /// Its name.
    pub fn id(&self) -> RegionId {
        self.id
    }

    /// Its cells, in reading order.
    pub fn cells(&self) -> &'a [Cell] {
        self.cells
    }

    /// What its digits must add up to, where a clue says so.
    pub fn sum(&self) -> Option<u32> {
        self.sum
    }
}
