//! Numbered, seeded puzzles. Each kind brings its own [`Recipe`].

mod effort;
mod options;
mod symmetry;

use std::collections::HashSet;
use std::fmt;
use std::ops::Range;
use std::sync::Arc;

pub use options::Options;
pub(crate) use options::{Generate, LevelChoice, Request};
pub use symmetry::Symmetry;

use crate::support::budget::Halt;
use crate::support::random::Key;
use crate::{Budget, Error, Puzzle};

/// How one kind makes puzzles for one request.
pub(crate) trait Recipe<P>: Send + Sync {
    /// The kind and every option that decides the puzzle, as `name=value` text with defaults
    /// left out, so that a new option changes no earlier stream.
    fn fingerprint(&self) -> String;

    /// How many puzzles [`Recipe::make`] should get at once: enough to keep vector lanes
    /// busy, and few enough to take well under a second.
    fn batch_size(&self) -> usize {
        1
    }

    /// One puzzle for each key, which depends on that key alone and has the whole budget.
    fn make(&self, keys: &[Key], budget: &Budget) -> Vec<Result<Made<P>, Error>>;
}

pub(crate) struct Made<P> {
    pub(crate) puzzle: P,
    pub(crate) solution: P,
}

/// How often one number is drawn again, by default, before the exclusions win.
const REDRAWS: u64 = 1000;

/// An endless, numbered series of puzzles that each have one solution.
///
/// Puzzle number `i` depends only on the seed, the [`Options`] and `i`. A generator has no
/// state, so threads or machines can each take a range of numbers.
///
/// ```
/// use ninefold::{Level, Options, Solver, Sudoku};
///
/// let generator = Options::<Sudoku>::default().level(Level::Hard).build("2026-12-25")?;
/// for made in generator.range(0..3) {
///     assert_eq!(Solver::default().rate(made?.puzzle())?.level(), Level::Hard);
/// }
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone)]
pub struct Generator<P> {
    recipe: Arc<dyn Recipe<P>>,
    key: Key,
    excluded: HashSet<P>,
    budget: Budget,
}

impl<P: Puzzle> Generator<P> {
    /// The version of the algorithms. Within one, a seed gives the same puzzles in every release.
    pub const VERSION: u32 = 1;

    fn new(recipe: Arc<dyn Recipe<P>>, seed: &str, excluded: HashSet<P>, budget: Budget) -> Self {
        let key = Key::new(seed).with_text(&recipe.fingerprint());
        Self { recipe, key, excluded, budget }
    }

    /// The puzzle with this number, counted from 0.
    ///
    /// # Errors
    /// The budget ran out or the work was stopped.
    pub fn get(&self, index: u64) -> Result<Generated<P>, Error> {
        self.finish(index, self.make_one(self.key.with(index)))
    }

    /// The puzzles with these numbers, in order. They are made in batches, which is faster
    /// than one [`get`](Generator::get) for each. An error concerns one puzzle, and does not end
    /// the series.
    pub fn range(&self, indices: Range<u64>) -> impl Iterator<Item = Result<Generated<P>, Error>> {
        let (size, end) = (self.batch_size(), indices.end);
        indices.step_by(size).flat_map(move |first| {
            let batch = first..end.min(first.saturating_add(size as u64));
            let keys: Vec<Key> = batch.clone().map(|index| self.key.with(index)).collect();
            let made = self.recipe.make(&keys, &self.budget);
            batch.zip(made).map(|(index, made)| self.finish(index, made))
        })
    }

    /// Another puzzle for the number `index`, in place of one that the caller cannot use: the first
    /// that `is_wanted` takes. It is the one that [excluding](Options::exclude) the others would give.
    ///
    /// ```
    /// use std::collections::HashSet;
    /// use ninefold::{Canonical, Options, Sudoku};
    ///
    /// let generator = Options::<Sudoku>::default().size(4).any_level().build("7")?;
    /// let mut forms = HashSet::new();
    /// let mut is_new = |puzzle: &Sudoku| Canonical::of(puzzle).is_ok_and(|it| forms.insert(it));
    /// for index in 0..10 {
    ///     let made = generator.get(index)?;
    ///     let made = if is_new(made.puzzle()) { made } else { generator.redraw(index, &mut is_new)? };
    ///     println!("{}", made.puzzle());
    /// }
    /// assert_eq!(forms.len(), 10);
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Generator::get`]. The default budget is a thousand draws.
    pub fn redraw(
        &self,
        index: u64,
        mut is_wanted: impl FnMut(&P) -> bool,
    ) -> Result<Generated<P>, Error> {
        for draw in 1..=self.budget.steps(REDRAWS) {
            self.budget.check_stop()?;
            let key = self.key.with(index).with_text("redraw").with(draw);
            let Made { puzzle, solution } = self.make_one(key)?;
            if !self.excluded.contains(&puzzle) && is_wanted(&puzzle) {
                return Ok(Generated { puzzle, solution, index });
            }
        }
        Err(Error::from(Halt::OutOfBudget).noting("every puzzle drawn is excluded"))
    }

    /// The shortest range that is made at full speed: a good share of work for one thread.
    /// It changes no puzzle, and may differ between releases.
    pub fn batch_size(&self) -> usize {
        self.recipe.batch_size()
    }

    fn make_one(&self, key: Key) -> Result<Made<P>, Error> {
        self.recipe.make(&[key], &self.budget).swap_remove(0)
    }

    /// Draws again for as long as the puzzle is excluded.
    fn finish(&self, index: u64, made: Result<Made<P>, Error>) -> Result<Generated<P>, Error> {
        let Made { puzzle, solution } = made?;
        if self.excluded.contains(&puzzle) {
            return self.redraw(index, |_| true);
        }
        Ok(Generated { puzzle, solution, index })
    }
}

impl<P> fmt::Debug for Generator<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let options = self.recipe.fingerprint();
        f.debug_struct("Generator").field("options", &options).finish_non_exhaustive()
    }
}

/// A puzzle from a [`Generator`], with its solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated<P> {
    puzzle: P,
    solution: P,
    index: u64,
}

impl<P> Generated<P> {
    /// The puzzle.
    pub fn puzzle(&self) -> &P {
        &self.puzzle
    }

    /// Its only solution.
    pub fn solution(&self) -> &P {
        &self.solution
    }

    /// Its number in the series, counted from 0.
    pub fn index(&self) -> u64 {
        self.index
    }
}
