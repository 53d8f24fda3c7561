//! The Sudoku type.

use super::shape::{self, SIZES, Shape};
use crate::{Cell, DigitSet, Error, Grid, Kind, Puzzle, Region, words};

/// A Sudoku of size 4, 6, 9, 12 or 16. Its clues may clash: a [`Solver`](crate::Solver) says so.
///
/// The line form lists the cells in reading order, with `.` or `0` for an empty one and the
/// digits `1` to `9`, then `A` to `G`.
///
/// ```
/// use ninefold::{Digit, Puzzle, Sudoku};
///
/// let puzzle: Sudoku = "..31.5....4...2..66..5...2....5.16..".parse()?;
/// assert_eq!((puzzle.size(), puzzle.box_size()), (6, Some((2, 3))));
/// assert_eq!(puzzle.grid()[(0, 2)], Digit::new(3));
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sudoku {
    /// Square, of one of the [`SIZES`], with no digit above that size.
    pub(super) grid: Grid,
}

impl Sudoku {
    /// The Sudoku with these clues.
    ///
    /// # Errors
    /// The grid has none of the sizes, or a digit is too high for its size.
    pub fn new(clues: Grid) -> Result<Self, Error> {
        let (rows, cols) = (clues.rows(), clues.cols());
        if rows != cols || Shape::classic(rows).is_none() {
            let sizes = words::or(SIZES.map(|(size, _)| format!("{size}x{size}")));
            return Err(Error::invalid(format!("a {rows}x{cols} grid; a Sudoku is {sizes}")));
        }
        let too_high = clues.filled().find(|clue| usize::from(clue.digit().get()) > rows);
        match too_high {
            Some(clue) => Err(Error::invalid(format!("{clue} is too high for size {rows}"))),
            None => Ok(Self { grid: clues }),
        }
    }

    /// The number of rows, of columns and of digits.
    #[inline]
    pub fn size(&self) -> usize {
        self.grid.rows()
    }

    /// The rows and columns of one box. `None` is kept for variants without such boxes, which
    /// later releases may add.
    pub fn box_size(&self) -> Option<(usize, usize)> {
        shape::box_size(self.size())
    }

    /// The number of given digits.
    pub fn clue_count(&self) -> usize {
        self.grid.as_slice().iter().flatten().count()
    }

    pub(super) fn shape(&self) -> &'static Shape {
        Shape::classic(self.size()).expect("a Sudoku is only built with one of the sizes")
    }
}

impl Puzzle for Sudoku {
    #[inline]
    fn kind(&self) -> Kind {
        Kind::Sudoku
    }

    #[inline]
    fn grid(&self) -> &Grid {
        &self.grid
    }

    #[inline]
    fn digits(&self) -> DigitSet {
        DigitSet::up_to(self.size())
    }

    #[inline]
    fn takes_digit(&self, cell: Cell) -> bool {
        self.grid.contains(cell)
    }

    fn regions(&self) -> impl Iterator<Item = Region<'_>> {
        self.shape().houses.iter().map(|house| house.region())
    }

    fn regions_of(&self, cell: Cell) -> impl Iterator<Item = Region<'_>> {
        let shape = self.shape();
        let own = self.grid.contains(cell).then(|| &shape.houses_of[self.grid.offset(cell)]);
        own.into_iter().flatten().map(|&house| shape.houses[usize::from(house)].region())
    }
}
