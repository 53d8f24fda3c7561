//! The Kakuro type.

use std::sync::Arc;

use crate::{Cell, DigitSet, Error, ErrorKind, Grid, Kind, Puzzle, Region, RegionId};

/// The most rows or columns that a Kakuro may have.
pub(crate) const MAX_SIDE: usize = 200;

/// What a cell of a Kakuro is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Square {
    /// It takes a digit.
    White,
    /// It takes none, and may hold the sums of the runs that start beside it.
    Block {
        /// The sum of the run below.
        down: Option<u32>,
        /// The sum of the run to the right.
        across: Option<u32>,
    },
}

/// A Kakuro: blocks with sums, white cells, and any given digits.
///
/// The line form joins the rows with ` / `. `#` is a block, `DOWN\ACROSS` a block with sums,
/// `.` an empty white cell and a digit a given.
///
/// ```
/// use ninefold::{Cell, Kakuro, Square};
///
/// let puzzle: Kakuro = r"# 3\ 4\ / \3 . . / \4 . .".parse()?;
/// assert_eq!(puzzle.square(Cell::new(0, 1)), Square::Block { down: Some(3), across: None });
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Kakuro {
    pub(super) layout: Arc<Layout>,
    pub(super) grid: Grid,
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub(super) struct Layout {
    squares: Vec<Square>,
    runs: Vec<Run>,
    /// For each white cell in reading order, its across and its down run.
    runs_of: Vec<[u32; 2]>,
}

#[derive(Debug, PartialEq, Eq, Hash)]
struct Run {
    id: RegionId,
    cells: Vec<Cell>,
    sum: Option<u32>,
}

impl Run {
    fn region(&self) -> Region<'_> {
        Region { id: self.id, cells: &self.cells, sum: self.sum }
    }
}

impl Kakuro {
    /// The Kakuro with these rows, the clue row and clue column included. To give digits, use
    /// [`with_grid`](Puzzle::with_grid).
    ///
    /// # Errors
    /// The rows are ragged or too many, or a run and its sum do not go together.
    pub fn new(rows: &[impl AsRef<[Square]>]) -> Result<Self, Error> {
        let cols = rows.first().map_or(0, |row| row.as_ref().len());
        if rows.len() > MAX_SIDE || cols > MAX_SIDE {
            let message = format!("the limit for a Kakuro is {MAX_SIDE}x{MAX_SIDE}");
            return Err(Error::new(ErrorKind::Limit, message));
        }
        if let Some(row) = rows.iter().position(|row| row.as_ref().len() != cols) {
            return Err(Error::invalid(format!("row {} is not {cols} cells long", row + 1)));
        }
        let grid = Grid::new(rows.len(), cols);
        let squares: Vec<Square> = rows.iter().flat_map(AsRef::as_ref).copied().collect();
        let mut runs: Vec<Run> = Vec::new();
        let mut runs_of = vec![[0; 2]; squares.len()];
        for (index, cell) in grid.cells().enumerate() {
            if squares[index] != Square::White {
                continue;
            }
            let left = (cell.col() > 0).then(|| index - 1);
            let above = (cell.row() > 0).then(|| index - cols);
            for (way, before) in [left, above].into_iter().enumerate() {
                runs_of[index][way] = match before.map(|before| (before, squares[before])) {
                    Some((before, Square::White)) => runs_of[before][way],
                    block => {
                        let sum = match block {
                            Some((_, Square::Block { down, across })) => [across, down][way],
                            _ => None,
                        };
                        let id = [RegionId::Across, RegionId::Down][way](cell);
                        runs.push(Run { id, cells: Vec::new(), sum });
                        runs.len() as u32 - 1
                    }
                };
                runs[runs_of[index][way] as usize].cells.push(cell);
            }
        }
        Ok(Self { layout: Arc::new(Layout { squares, runs, runs_of }), grid })
    }

    /// What `cell` is. Everything outside the grid is a block without sums.
    pub fn square(&self, cell: Cell) -> Square {
        if self.grid.contains(cell) {
            self.layout.squares[self.grid.offset(cell)]
        } else {
            Square::Block { down: None, across: None }
        }
    }
}

impl Puzzle for Kakuro {
    fn kind(&self) -> Kind {
        Kind::Kakuro
    }

    fn grid(&self) -> &Grid {
        &self.grid
    }

    fn digits(&self) -> DigitSet {
        DigitSet::up_to(9)
    }

    fn takes_digit(&self, cell: Cell) -> bool {
        self.square(cell) == Square::White
    }

    fn regions(&self) -> impl Iterator<Item = Region<'_>> {
        self.layout.runs.iter().map(Run::region)
    }

    fn regions_of(&self, cell: Cell) -> impl Iterator<Item = Region<'_>> {
        let own = self.takes_digit(cell).then(|| self.layout.runs_of[self.grid.offset(cell)]);
        own.into_iter().flatten().map(|run| self.layout.runs[run as usize].region())
    }
}
