//! The options that only Sudoku has.

use std::ops::RangeInclusive;

use crate::support::names::named_enum;
use crate::{Family, Options, Rating, Sudoku, Technique};

named_enum! {
    /// Where a Sudoku's solution comes from.
    pub enum Fill as "fill" {
        /// A fresh random solution.
        Random = "random",
        /// One fixed grid with rows swapped within bands and columns within stacks. At 9×9
        /// that reaches only 46,656 grids.
        Shuffle = "shuffle",
        /// Every solution is equally likely. For the sizes 4, 6 and 9.
        Uniform = "uniform",
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct SudokuOptions {
    pub(in crate::sudoku) size: Option<usize>,
    pub(in crate::sudoku) rating: Option<RangeInclusive<Rating>>,
    pub(in crate::sudoku) clues: Option<RangeInclusive<usize>>,
    pub(in crate::sudoku) rules: Option<Vec<Technique>>,
    pub(in crate::sudoku) fill: Option<Fill>,
    pub(in crate::sudoku) families: Vec<Family>,
    pub(in crate::sudoku) layout: Option<Sudoku>,
    pub(super) pattern: Option<Vec<bool>>,
    pub(super) wants_minimal: bool,
    pub(super) is_deep: bool,
}

impl Options<Sudoku> {
    /// Sets the size: 4, 6, 9, 12 or 16, or one of a variant's [own](Family::sizes). The default is 9.
    ///
    /// ```
    /// use ninefold::{Options, Sudoku};
    ///
    /// let made = Options::<Sudoku>::default().size(6).clues(12..=12).build("7")?.get(0)?;
    /// assert_eq!((made.puzzle().size(), made.puzzle().clue_count()), (6, 12));
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    #[must_use]
    pub fn size(mut self, size: usize) -> Self {
        self.own.size = Some(size);
        self
    }

    /// Asks for a variant. Further calls combine several.
    #[must_use]
    pub fn variant(mut self, family: Family) -> Self {
        self.own.families.push(family);
        self
    }

    /// Fills the regions, cages and lines of `pattern`, whose givens and sums are ignored.
    #[must_use]
    pub fn template(mut self, pattern: Sudoku) -> Self {
        self.own.layout = Some(pattern);
        self
    }

    /// Asks for a rating (ER) in this range.
    #[must_use]
    pub fn rating(mut self, rating: RangeInclusive<Rating>) -> Self {
        self.own.rating = Some(rating);
        self
    }

    /// Asks for a number of clues in this range. Clues go back in to reach its start.
    #[must_use]
    pub fn clues(mut self, clues: RangeInclusive<usize>) -> Self {
        self.own.clues = Some(clues);
        self
    }

    /// Asks that these techniques alone solve the puzzle, and with any clue less do not.
    #[must_use]
    pub fn rules(mut self, rules: &[Technique]) -> Self {
        self.own.rules = Some(rules.to_vec());
        self
    }

    /// Asks for clues in exactly the cells that are `true`, in reading order. That sets the size.
    ///
    /// ```
    /// use ninefold::{Options, Sudoku};
    ///
    /// let cells = "x..x.xx..xx.x..x".chars().map(|sign| sign == 'x');
    /// let made = Options::<Sudoku>::default().pattern(cells).build("7")?.get(0)?;
    /// assert_eq!(made.puzzle().to_string().replace(char::is_numeric, "x"), "x..x.xx..xx.x..x");
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    #[must_use]
    pub fn pattern(mut self, cells: impl IntoIterator<Item = bool>) -> Self {
        self.own.pattern = Some(cells.into_iter().collect());
        self
    }

    /// Asks that no clue of the [pattern](Options::pattern) is spare.
    #[must_use]
    pub fn minimal(mut self, is_minimal: bool) -> Self {
        self.own.wants_minimal = is_minimal;
        self
    }

    /// Uses the search for very few clues and very high ratings, at 9×9. It gives other puzzles.
    #[must_use]
    pub fn deep(mut self, is_deep: bool) -> Self {
        self.own.is_deep = is_deep;
        self
    }

    /// Sets where the solution comes from. The default is [`Fill::Random`].
    #[must_use]
    pub fn fill(mut self, fill: Fill) -> Self {
        self.own.fill = Some(fill);
        self
    }
}
