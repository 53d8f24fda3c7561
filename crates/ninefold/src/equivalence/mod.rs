//! Puzzles that are the same but for the order of their lines and the names of their digits.

mod full_grid;
mod minlex;
mod morph;
#[cfg(test)]
mod tests;

pub use morph::Morph;

use self::morph::SymmetryGroup;
use crate::support::random::Key;
use crate::{Error, Puzzle, Solver};

/// The one puzzle that stands for all [morphs](Morph) of a puzzle.
///
/// A classic Sudoku of size 4, 6 or 9 has one, and so has a Kakuro.
///
/// ```
/// use ninefold::{Canonical, Morph, Sudoku};
///
/// let puzzle: Sudoku = ".1.....23.....3.".parse()?;
/// let twin = Morph::random(&puzzle, "seed", 0)?.apply(&puzzle)?;
/// assert_eq!(Canonical::of(&twin)?, Canonical::of(&puzzle)?);
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Canonical<P> {
    puzzle: P,
    automorphisms: u32,
    solution_automorphisms: Option<u32>,
}

impl<P: Puzzle> Canonical<P> {
    /// The *minlex* form: the morph whose line form comes first, with an empty cell before 1. The
    /// puzzle needs no solution.
    ///
    /// # Errors
    /// It is a variant, or a Sudoku larger than 9×9.
    pub fn of(puzzle: &P) -> Result<Self, Error> {
        let (puzzle, automorphisms) = match SymmetryGroup::with_canonical_form(puzzle)? {
            SymmetryGroup::Transposition => {
                first_of([puzzle.clone(), puzzle.transposed()], P::to_string)
            }
            SymmetryGroup::Sudoku(box_size) => {
                let least = minlex::search(puzzle.grid(), box_size);
                let grid = least.arrangements[0].apply(puzzle.grid());
                (puzzle.with_fitting_grid(grid), least.count)
            }
        };
        Ok(Self { puzzle, automorphisms, solution_automorphisms: None })
    }

    /// The form itself.
    pub fn puzzle(&self) -> &P {
        &self.puzzle
    }

    /// How many morphs move the cells so that, with its digits renamed, the puzzle is the same.
    /// That is at least 1, for the morph that moves none.
    pub fn automorphisms(&self) -> u32 {
        self.automorphisms
    }

    /// The same count for the solution, if the form was found [by way of it](Solver::canonical).
    pub fn solution_automorphisms(&self) -> Option<u32> {
        self.solution_automorphisms
    }

    /// A number from 0 up to 1 that depends on the form and `seed` alone, and is spread evenly. A data
    /// set that is split by it keeps all morphs of a puzzle together.
    // Not public API: how the command `canonical --split` assigns a share.
    #[doc(hidden)]
    pub fn fraction(&self, seed: &str) -> f64 {
        let bits = Key::new(seed).with_text(&self.puzzle.to_string()).stream("split").next_u64();
        (bits >> 11) as f64 / (1_u64 << 53) as f64
    }
}

impl Solver {
    /// The *solution-first* form: among the morphs that make the solution its minlex form, the one
    /// whose puzzle comes first.
    ///
    /// ```
    /// # use ninefold::{Solver, Sudoku};
    /// let puzzle: Sudoku = ".1.....23.....3.".parse()?;
    /// let form = Solver::default().canonical(&puzzle)?;
    /// assert!(Solver::default().solve(form.puzzle())?.to_string().starts_with("1234"));
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Canonical::of`] and [`Solver::solve`].
    pub fn canonical<P: Puzzle>(&self, puzzle: &P) -> Result<Canonical<P>, Error> {
        let group = SymmetryGroup::with_canonical_form(puzzle)?;
        let solution = self.solve(puzzle)?;
        let morphs: Vec<P> = match group {
            SymmetryGroup::Transposition => {
                let turned = solution.transposed().to_string();
                let order = solution.to_string().cmp(&turned);
                let both = [(order.is_le(), puzzle.clone()), (order.is_ge(), puzzle.transposed())];
                both.into_iter().filter_map(|(is_first, morph)| is_first.then_some(morph)).collect()
            }
            SymmetryGroup::Sudoku(box_size) => {
                let ways = minlex::search(solution.grid(), box_size).arrangements;
                ways.iter().map(|way| puzzle.with_fitting_grid(way.apply(puzzle.grid()))).collect()
            }
        };
        let solution_automorphisms = Some(morphs.len() as u32);
        let (puzzle, automorphisms) = first_of(morphs, |morph| morph.grid().as_slice().to_vec());
        Ok(Canonical { puzzle, automorphisms, solution_automorphisms })
    }
}

/// The first of `morphs` by `key`, and how many tie for that place.
fn first_of<P, K: Ord>(morphs: impl IntoIterator<Item = P>, key: impl Fn(&P) -> K) -> (P, u32) {
    let keyed = morphs.into_iter().map(|morph| (key(&morph), morph, 1));
    let first = keyed.reduce(|best, next| match next.0.cmp(&best.0) {
        std::cmp::Ordering::Less => next,
        order => (best.0, best.1, best.2 + u32::from(order.is_eq())),
    });
    first.map(|(_, morph, ties)| (morph, ties)).expect("a puzzle is a morph of itself")
}
