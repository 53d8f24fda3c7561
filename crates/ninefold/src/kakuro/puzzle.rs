//! The Kakuro type.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::Square;
use super::graph::{RunGraph, RunIndex};
use super::validate::{self, SquareFault};
use crate::grid::combinations::ALL;
use crate::{Cell, DigitSet, Error, Grid, Kind, Puzzle, Region};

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
    shared: Arc<SharedSquares>,
    pub(super) grid: Grid,
}

/// What a puzzle shares with its solution. All of it follows from `squares`.
#[derive(Debug)]
struct SharedSquares {
    squares: Vec<Square>,
    graph: RunGraph,
    /// The cells of all runs, one run after the other, and where each run starts and ends.
    run_cells: Vec<Cell>,
    run_bounds: Vec<usize>,
    runs_of_square: Vec<Option<[RunIndex; 2]>>,
}

impl SharedSquares {
    fn new(squares: Vec<Square>, graph: RunGraph, grid: &Grid) -> Self {
        let (mut run_cells, mut run_bounds) = (Vec::with_capacity(2 * squares.len()), vec![0]);
        for run in graph.run_indices() {
            run_cells.extend(graph.run(run).cells().iter().map(|&white| graph.cell(white)));
            run_bounds.push(run_cells.len());
        }
        let mut runs_of_square = vec![None; squares.len()];
        for white in graph.whites() {
            runs_of_square[grid.offset(graph.cell(white))] = Some(graph.runs_of(white));
        }
        Self { squares, graph, run_cells, run_bounds, runs_of_square }
    }

    fn cells_of(&self, run: RunIndex) -> &[Cell] {
        let run = usize::from(run);
        &self.run_cells[self.run_bounds[run]..self.run_bounds[run + 1]]
    }
}

impl PartialEq for SharedSquares {
    fn eq(&self, other: &Self) -> bool {
        self.squares == other.squares
    }
}

impl Eq for SharedSquares {}

impl Hash for SharedSquares {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.squares.hash(state);
    }
}

impl Kakuro {
    /// The Kakuro with these rows, the clue row and clue column included. To give digits, use
    /// [`with_grid`](Puzzle::with_grid). A run may have one cell, or no clue.
    ///
    /// ```
    /// use ninefold::{Kakuro, Square};
    ///
    /// let clue = Square::Block { down: None, across: Some(18) };
    /// let error = Kakuro::new(&[[clue, Square::White, Square::White]]).unwrap_err();
    /// assert!(error.message().starts_with("the clue 18 in r1c1 is impossible"));
    /// ```
    ///
    /// # Errors
    /// The rows are ragged, a side is over 200, no cell is white, a run has more than nine
    /// cells or cannot make its sum, a clue has no run, or the across and down totals of
    /// connected white cells differ. The message names the cell.
    pub fn new(rows: &[impl AsRef<[Square]>]) -> Result<Self, Error> {
        let lengths: Vec<usize> = rows.iter().map(|row| row.as_ref().len()).collect();
        let squares = rows.iter().flat_map(AsRef::as_ref).copied().collect();
        Self::from_rows(squares, &lengths).map_err(|fault| fault.error)
    }

    /// The Kakuro whose `squares`, in reading order, form rows of these `lengths`.
    pub(super) fn from_rows(squares: Vec<Square>, lengths: &[usize]) -> Result<Self, SquareFault> {
        let cols = validate::width(lengths)?;
        let graph = validate::graph(&squares, cols)?;
        let grid = Grid::new(lengths.len(), cols);
        Ok(Self { shared: Arc::new(SharedSquares::new(squares, graph, &grid)), grid })
    }

    /// What `cell` is. Everything outside the grid is a block without sums.
    pub fn square(&self, cell: Cell) -> Square {
        if self.grid.contains(cell) {
            self.shared.squares[self.grid.offset(cell)]
        } else {
            Square::BLANK
        }
    }

    pub(super) fn squares(&self) -> &[Square] {
        &self.shared.squares
    }

    pub(super) fn graph(&self) -> &RunGraph {
        &self.shared.graph
    }

    /// The same squares with `grid`, which is known to fit them.
    pub(super) fn holding(&self, grid: Grid) -> Self {
        Self { shared: Arc::clone(&self.shared), grid }
    }

    /// The same puzzle with its runs across as runs down.
    pub(super) fn turned(&self) -> Self {
        let grid = self.grid.transposed();
        let square = |cell: Cell| match self.square(Cell::new(cell.col(), cell.row())) {
            Square::Block { down, across } => Square::Block { down: across, across: down },
            Square::White => Square::White,
        };
        let lengths = vec![grid.cols(); grid.rows()];
        let turned = Self::from_rows(grid.cells().map(square).collect(), &lengths).ok();
        turned.expect("both ways have the same rules").holding(grid)
    }

    fn region(&self, run: RunIndex) -> Region<'_> {
        let graph = self.graph();
        let sum =
            graph.clue_cell(run).and_then(|clue| self.square(clue).sum(graph.run(run).direction));
        Region { id: graph.name(run), cells: self.shared.cells_of(run), sum }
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
        ALL
    }

    fn takes_digit(&self, cell: Cell) -> bool {
        self.square(cell) == Square::White
    }

    fn regions(&self) -> impl Iterator<Item = Region<'_>> {
        self.graph().run_indices().map(|run| self.region(run))
    }

    fn regions_of(&self, cell: Cell) -> impl Iterator<Item = Region<'_>> {
        let offset = self.grid.contains(cell).then(|| self.grid.offset(cell));
        let runs = offset.and_then(|offset| self.shared.runs_of_square[offset]);
        runs.into_iter().flatten().map(|run| self.region(run))
    }
}
