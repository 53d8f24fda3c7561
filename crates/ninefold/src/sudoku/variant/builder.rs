//! Building a variant in code.

use super::Ruleset;
use crate::grid::layout::{Layout, Regions};
use crate::{Cell, Constraint, Error, Grid, Sudoku};

/// The rules of a Sudoku that is not the classic one.
///
/// ```
/// use ninefold::{Cell, Constraint, ConstraintType, Solver, Variant};
///
/// let column = |col| [Cell::new(0, col), Cell::new(1, col)];
/// let puzzle = Variant::new(3)
///     .regions("none")
///     .with(Constraint::new(ConstraintType::Cage, column(0)).with_value(3))
///     .with(Constraint::new(ConstraintType::Greater, column(1)))
///     .with("thermo~r1c1~r1c3~r1c2".parse()?)
///     .build()?;
/// assert_eq!(Solver::default().solve(&puzzle)?.cells(), "132213321");
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Variant {
    pub(crate) size: usize,
    pub(crate) regions: Option<Regions>,
    pub(crate) grids: Vec<Cell>,
    pub(crate) constraints: Vec<Constraint>,
}

impl Variant {
    /// One grid with the digits 1 to `size`, which is 3 to 16. The sizes 4, 6, 8, 9, 10, 12 and 16
    /// have their usual boxes. The others need [`Variant::regions`].
    pub fn new(size: usize) -> Self {
        Self { size, regions: None, grids: Vec::new(), constraints: Vec::new() }
    }

    /// Sets the regions: `2x3` for boxes of so many rows and columns, `none` for a Latin square, or
    /// for a jigsaw a letter for each cell in reading order, with `.` for a cell in no region.
    #[must_use]
    pub fn regions(self, regions: &str) -> Self {
        Self { regions: Some(Regions::parse(regions)), ..self }
    }

    /// Lays out several grids, which may overlap, by their top left cells.
    #[must_use]
    pub fn grids(self, corners: impl IntoIterator<Item = Cell>) -> Self {
        Self { grids: corners.into_iter().collect(), ..self }
    }

    /// Adds a clue or a rule.
    #[must_use]
    pub fn with(mut self, constraint: Constraint) -> Self {
        self.constraints.push(constraint);
        self
    }

    /// The puzzle without givens. [`with_grid`](crate::Puzzle::with_grid) adds those.
    ///
    /// # Errors
    /// A region has the wrong size, a constraint has a cell off the grid or a value out of range, or
    /// the puzzle is past a limit. A clue that merely cannot be kept leaves no solution instead.
    pub fn build(self) -> Result<Sudoku, Error> {
        let layout = Layout::new(self.size, self.grids, self.regions)?;
        let grid = Grid::new(layout.rows, layout.cols);
        Ok(Sudoku::with_rules(grid, Ruleset::new(layout, self.constraints)?))
    }
}

impl Ruleset {
    pub(crate) fn to_variant(&self) -> Variant {
        let Layout { size, grids, regions, .. } = self.layout.clone();
        Variant { size, regions: Some(regions), grids, constraints: self.constraints.clone() }
    }
}
