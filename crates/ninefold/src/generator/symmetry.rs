//! Symmetries of a clue pattern or a layout.

use crate::Cell;
use crate::support::names::named_enum;

named_enum! {
    /// How the clues of a Sudoku, or the blocks of a Kakuro, mirror each other.
    pub enum Symmetry as "symmetry" {
        /// No symmetry.
        None = "none",
        /// The same after a half turn.
        Rotate180 = "rotate180",
        /// The same after a quarter turn.
        Rotate90 = "rotate90",
        /// The left mirrors the right.
        Mirror = "mirror",
        /// The top mirrors the bottom.
        Flip = "flip",
        /// Mirrored in the diagonal from the top left.
        Diagonal = "diagonal",
        /// All turns and mirrors of the square.
        Full = "full",
    }
}

impl Symmetry {
    /// Whether it swaps rows with columns, which only a square allows.
    pub(crate) fn needs_square(self) -> bool {
        matches!(self, Self::Rotate90 | Self::Diagonal | Self::Full)
    }

    /// `cell` and its images in a grid of `rows` by `cols`, each once, in reading order.
    pub(crate) fn group(self, cell: Cell, rows: usize, cols: usize) -> Vec<Cell> {
        let mut group: Vec<Cell> = self.images(cell, rows, cols).collect();
        group.sort_unstable();
        group.dedup();
        group
    }

    /// What each turn and mirror of the symmetry makes of `cell`, always in the same order.
    pub(crate) fn images(self, cell: Cell, rows: usize, cols: usize) -> impl Iterator<Item = Cell> {
        let (row, col) = (cell.row(), cell.col());
        let (far_row, far_col) = (rows - 1 - row, cols - 1 - col);
        let turns = [(row, col), (far_row, far_col), (col, far_row), (far_col, row)];
        let mirrors = [(row, far_col), (far_row, col), (col, row), (far_col, far_row)];
        let (turn_count, used) = match self {
            Self::None => (1, 0..0),
            Self::Rotate180 => (2, 0..0),
            Self::Rotate90 => (4, 0..0),
            Self::Mirror => (1, 0..1),
            Self::Flip => (1, 1..2),
            Self::Diagonal => (1, 2..3),
            Self::Full => (4, 0..4),
        };
        let all = turns.into_iter().take(turn_count).chain(used.map(move |mirror| mirrors[mirror]));
        all.map(|(row, col)| Cell::new(row, col))
    }
}
