//! What every kind of puzzle offers.

pub(crate) mod engine;
mod lesson;
mod position;

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

pub use lesson::Lesson;
pub use position::Position;

use crate::constraint::Ruleset;
use crate::decoration::Decoration;
use crate::language::Namer;
use crate::puzzle::engine::Engine;
use crate::support::names::named_enum;
use crate::{Cell, Constraint, DigitSet, Error, Grid, Message, Region, RegionId, RegionName};

named_enum! {
    /// A kind of puzzle.
    pub enum Kind as "kind of puzzle" {
        /// [`Sudoku`](crate::Sudoku).
        Sudoku = "sudoku",
        /// [`Kakuro`](crate::Kakuro).
        Kakuro = "kakuro",
    }
}

/// A grid with clues and the regions in which no digit repeats.
///
/// A solution is a puzzle too: one in which every cell is given. `Display` and `FromStr` use
/// the line form. Only ninefold's own types implement this trait.
#[expect(private_bounds, reason = "the engine seals the trait and stays out of the public API")]
pub trait Puzzle:
    Engine + Clone + Eq + Hash + Debug + Send + Sync + Display + FromStr<Err = Error> + 'static
{
    /// Its kind.
    fn kind(&self) -> Kind;

    /// The given digits.
    fn grid(&self) -> &Grid;

    /// The digits that a cell can take.
    fn digits(&self) -> DigitSet;

    /// Whether `cell` takes a digit: any cell of a Sudoku, a white cell of a Kakuro.
    fn takes_digit(&self, cell: Cell) -> bool;

    /// Its houses, cages or runs.
    fn regions(&self) -> impl Iterator<Item = Region<'_>>;

    /// The regions that hold `cell`.
    fn regions_of(&self, cell: Cell) -> impl Iterator<Item = Region<'_>>;

    /// The further rules of a [`Variant`](crate::Variant), in an order and a spelling that depend
    /// only on what they mean.
    fn constraints(&self) -> &[Constraint] {
        self.ruleset().map_or(&[], |rules| &rules.constraints)
    }

    /// The rules of a variant for a player, a sentence each: those of its houses, and then each
    /// further kind once. Other puzzles have none.
    fn rules_in_words(&self) -> Vec<Message> {
        self.ruleset().map(Ruleset::in_words).unwrap_or_default()
    }

    /// What its constraints look like.
    #[doc(hidden)]
    fn decorations(&self) -> Vec<Decoration> {
        self.ruleset().map(Ruleset::decorations).unwrap_or_default()
    }

    /// The same shape with other given digits.
    ///
    /// # Errors
    /// The grid has another size, too high a digit, or a digit in a cell that takes none.
    fn with_grid(&self, clues: Grid) -> Result<Self, Error> {
        check_fit(self, &clues)?;
        Ok(self.with_fitting_grid(clues))
    }
}

impl RegionName {
    /// The name of the region `id` in `puzzle`.
    pub fn of(puzzle: &impl Puzzle, id: RegionId) -> Self {
        let sum = puzzle.regions().find(|region| region.id == id).and_then(Region::run_sum);
        Namer::of(puzzle.regions()).name(id, sum)
    }
}

/// Checks that `grid` could stand on `puzzle`, whatever rules it breaks there.
pub(crate) fn check_fit(puzzle: &impl Puzzle, grid: &Grid) -> Result<(), Error> {
    let size = |grid: &Grid| (grid.rows(), grid.cols());
    let ((rows, cols), (wanted_rows, wanted_cols)) = (size(grid), size(puzzle.grid()));
    if (rows, cols) != (wanted_rows, wanted_cols) {
        return Err(Error::invalid(format!(
            "a {rows}x{cols} grid does not fit a {wanted_rows}x{wanted_cols} puzzle"
        )));
    }
    grid.filled().try_for_each(|given| check_digits(puzzle, given.cell(), given.digit().into()))
}

/// Checks that `cell` could hold each of `digits`.
pub(crate) fn check_digits(
    puzzle: &impl Puzzle,
    cell: Cell,
    digits: DigitSet,
) -> Result<(), Error> {
    if !puzzle.takes_digit(cell) {
        return Err(Error::invalid(format!("{cell} takes no digit")));
    }
    match (digits - puzzle.digits()).lowest() {
        Some(digit) => Err(Error::invalid(format!(
            "{digit} in {cell} is too high: this puzzle has the digits 1 to {}",
            puzzle.digits().len()
        ))),
        None => Ok(()),
    }
}
