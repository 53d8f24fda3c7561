//! Groups of cells in which no digit repeats.

use crate::{Cell, ConstraintType};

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
    /// A jigsaw's region, named by its first cell.
    Region(Cell),
    /// A row of one of several overlapping grids, named by its first cell.
    RowFrom(Cell),
    /// A column of such a grid.
    ColumnFrom(Cell),
    /// A box of such a grid.
    BoxAt(Cell),
    /// A variant's clue. A [`Step`](crate::Step) also names clues in which digits may repeat.
    Constraint(ConstraintName),
}

/// Cells in which no digit repeats: a Sudoku's house, a killer's cage or a Kakuro's run.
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

    /// The same for a Kakuro's run alone.
    pub(crate) fn run_sum(self) -> Option<u8> {
        let is_run = matches!(self.id, RegionId::Across(_) | RegionId::Down(_));
        self.sum.filter(|_| is_run).map(|sum| sum as u8)
    }
}

/// A variant's clue as a sentence names it: "the 12 cage at r1c1".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ConstraintName {
    pub(crate) index: u16,
    pub(crate) kind: ConstraintType,
    pub(crate) value: u32,
    pub(crate) cell: Cell,
}

impl ConstraintName {
    /// Its place among the puzzle's [constraints](crate::Puzzle::constraints).
    pub fn index(&self) -> usize {
        self.index.into()
    }

    /// Its type.
    pub fn kind(&self) -> ConstraintType {
        self.kind
    }

    /// The cell in which it starts. For a rule of the whole grid, that is the place in question.
    pub fn cell(&self) -> Cell {
        self.cell
    }
}
