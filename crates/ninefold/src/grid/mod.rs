//! Digits, cells and regions, and the plain array of digits under every puzzle.

pub(crate) mod cell;
pub(crate) mod combinations;
mod constraint_type;
pub(crate) mod digit;
pub(crate) mod layout;
mod region;

use std::fmt;
use std::ops::{Index, IndexMut};

use smallvec::SmallVec;

pub(crate) use cell::CellIndex;
pub use cell::{Candidate, Cell};
pub use constraint_type::ConstraintType;
pub use digit::{Digit, DigitSet};
pub use region::{ConstraintName, Region, RegionId};

/// Rows of cells that each hold a digit or nothing.
///
/// Index it by `(row, col)`, counted from 0, or by a [`Cell`]. As with any array, an index
/// outside the grid panics. A grid knows no rules: those belong to a [`Puzzle`](crate::Puzzle).
///
/// ```
/// use ninefold::{Digit, Grid, Sudoku};
///
/// let mut grid = Grid::new(4, 4);
/// grid[(0, 2)] = Digit::new(3);
/// assert_eq!(Sudoku::new(grid)?.to_string(), "..3.............");
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(PartialEq, Eq, Hash)]
pub struct Grid {
    rows: u32,
    cols: u32,
    /// Inline up to 9×9, so that batches of those allocate nothing per puzzle.
    values: SmallVec<[Option<Digit>; 81]>,
}

impl Grid {
    /// An empty grid.
    ///
    /// # Panics
    /// A side is longer than 65,535, so that a [`Cell`] could not name its end.
    #[inline]
    pub fn new(rows: usize, cols: usize) -> Self {
        assert!(rows.max(cols) <= usize::from(u16::MAX), "a {rows}x{cols} grid is too large");
        let values = match rows * cols {
            81 => SmallVec::from_buf([None; 81]),
            len => SmallVec::from_elem(None, len),
        };
        Self { rows: rows as u32, cols: cols as u32, values }
    }

    /// The number of rows.
    #[inline]
    pub fn rows(&self) -> usize {
        self.rows as usize
    }

    /// The number of columns.
    #[inline]
    pub fn cols(&self) -> usize {
        self.cols as usize
    }

    /// Whether `cell` lies inside the grid.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        cell.row() < self.rows() && cell.col() < self.cols()
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let cols = self.cols();
        (0..self.rows()).flat_map(move |row| (0..cols).map(move |col| Cell::new(row, col)))
    }

    /// Each filled cell with its digit, in reading order.
    pub fn filled(&self) -> impl Iterator<Item = Candidate> {
        let values = self.cells().zip(self.as_slice());
        values.filter_map(|(cell, &value)| Some(Candidate::new(cell, value?)))
    }

    /// All values in reading order.
    #[inline]
    pub fn as_slice(&self) -> &[Option<Digit>] {
        &self.values
    }

    /// All values in reading order, to change.
    #[inline]
    pub fn as_mut_slice(&mut self) -> &mut [Option<Digit>] {
        &mut self.values
    }

    /// An empty grid of the same size.
    pub(crate) fn blank(&self) -> Self {
        Self::new(self.rows(), self.cols())
    }

    /// The grid with its rows as columns.
    pub(crate) fn transposed(&self) -> Self {
        let mut turned = Self::new(self.cols(), self.rows());
        self.cells().for_each(|cell| turned[(cell.col(), cell.row())] = self[cell]);
        turned
    }

    /// Where `cell` stands in reading order.
    #[inline]
    pub(crate) fn offset(&self, cell: Cell) -> usize {
        assert!(self.contains(cell), "{cell} is outside a {}x{} grid", self.rows, self.cols);
        cell.row() * self.cols() + cell.col()
    }
}

impl Clone for Grid {
    /// A block copy, where the derived clone would go cell by cell.
    #[inline]
    fn clone(&self) -> Self {
        let values = match self.as_slice().try_into() {
            Ok(inline) => SmallVec::from_buf(inline),
            Err(_) => SmallVec::from_slice(&self.values),
        };
        Self { values, ..*self }
    }
}

impl Index<Cell> for Grid {
    type Output = Option<Digit>;

    #[inline]
    fn index(&self, cell: Cell) -> &Self::Output {
        &self.values[self.offset(cell)]
    }
}

impl IndexMut<Cell> for Grid {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut Self::Output {
        let offset = self.offset(cell);
        &mut self.values[offset]
    }
}

impl Index<(usize, usize)> for Grid {
    type Output = Option<Digit>;

    #[inline]
    fn index(&self, (row, col): (usize, usize)) -> &Self::Output {
        &self[Cell::new(row, col)]
    }
}

impl IndexMut<(usize, usize)> for Grid {
    #[inline]
    fn index_mut(&mut self, (row, col): (usize, usize)) -> &mut Self::Output {
        &mut self[Cell::new(row, col)]
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = |row: &[Option<Digit>]| -> String {
            row.iter().map(|value| value.map_or('.', Digit::symbol)).collect()
        };
        f.debug_list().entries(self.values.chunks(self.cols().max(1)).map(text)).finish()
    }
}
