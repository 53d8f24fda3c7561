//! The clues that a variant could do without.

use crate::puzzle::engine::Engine;
use crate::{Constraint, Error, Puzzle, Solver, Sudoku, Variant};

impl Solver {
    /// The further clues of a variant that could each go, alone, and leave the solution the only one.
    ///
    /// ```
    /// # use ninefold::{Puzzle, Solver, Sudoku};
    /// let puzzle: Sudoku = ".1.....23.....3.+cage~3~r1c1~r1c2".parse()?;
    /// assert_eq!(Solver::default().spare_constraints(&puzzle)?, puzzle.constraints());
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Solver::solve`].
    pub fn spare_constraints(&self, puzzle: &Sudoku) -> Result<Vec<Constraint>, Error> {
        let solution = self.solve(puzzle)?;
        let clues: Vec<Constraint> =
            puzzle.constraints().iter().flat_map(Constraint::single_clues).collect();
        let mut spare = Vec::new();
        for (index, clue) in clues.iter().enumerate() {
            self.budget.check_stop()?;
            let constraints = [&clues[..index], &clues[index + 1..]].concat();
            let rules = Variant { constraints, ..puzzle.to_variant() }.build()?;
            // Where the lack of a mark is a clue too, another solution may take the place of this one.
            let found = rules.with_grid(puzzle.grid().clone())?.search(2, &self.budget)?;
            if found.count == 1 && found.first.as_ref() == Some(solution.grid()) {
                spare.push(clue.clone());
            }
        }
        Ok(spare)
    }
}
