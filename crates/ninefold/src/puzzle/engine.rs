//! What each kind of puzzle provides to the [`Solver`](crate::Solver), which does the rest once.

use std::ops::ControlFlow;

use crate::constraint::Ruleset;
use crate::{Budget, DigitSet, Effort, Error, Grade, Grid, Repertoire, Step, Technique};

/// What an exact search found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Found {
    /// How many solutions there are, up to the limit that was asked for.
    pub(crate) count: u64,
    pub(crate) first: Option<Grid>,
    /// Boxed, because it is rare and batches are long.
    pub(crate) second: Option<Box<Grid>>,
}

/// Takes each solution, until it breaks.
pub(crate) type OnSolution<'a> = &'a mut dyn FnMut(Grid) -> ControlFlow<()>;

/// Where a walk through the techniques begins. It never contradicts a solution.
pub(crate) struct Start<'a> {
    /// The clues and the player's entries.
    pub(crate) digits: &'a Grid,
    /// The player's pencil marks in reading order, if there are any. An empty set, for a cell
    /// without marks, stands for all its candidates.
    pub(crate) marks: Option<&'a [DigitSet]>,
    /// Whether the puzzle is proved to have one solution, which some techniques assume.
    pub(crate) unique: bool,
    pub(crate) repertoire: Repertoire,
    /// The techniques to use; `None` is the whole repertoire.
    pub(crate) rules: Option<&'a [Technique]>,
}

/// What a shorter way must still reach.
#[derive(Clone, Copy)]
pub(crate) enum Aim {
    SameDigits,
    /// The steps end with their first digit, and any other that is easier to reach will do.
    EasiestDigit,
}

/// The search and the techniques of one kind of puzzle.
pub(crate) trait Engine: Sized {
    /// The same shape with `grid`, which is known to fit it.
    fn with_fitting_grid(&self, grid: Grid) -> Self;

    /// The puzzle with its rows as columns. It must be no variant.
    fn transposed(&self) -> Self;

    /// The rules of a variant.
    fn ruleset(&self) -> Option<&Ruleset> {
        None
    }

    /// Looks for up to `limit` solutions, at least 1.
    fn search(&self, limit: u64, budget: &Budget) -> Result<Found, Error>;

    /// The answers of [`Engine::search`] for each puzzle, in order.
    fn search_all(puzzles: &[&Self], limit: u64, budget: &Budget) -> Vec<Result<Found, Error>> {
        puzzles.iter().map(|puzzle| puzzle.search(limit, budget)).collect()
    }

    /// Hands over the solutions of a puzzle that has several, in an order that is the same everywhere.
    fn each_solution(&self, budget: &Budget, on_solution: OnSolution<'_>) -> Result<(), Error>;

    /// Grades a puzzle that has one solution.
    fn grade(&self, budget: &Budget) -> Result<Grade, Error>;

    /// The effort of a puzzle that has this one `solution` and this `grade`.
    fn effort(&self, solution: &Grid, grade: Grade) -> Effort;

    /// The latest technique of the teaching order that the explanation of a puzzle with one
    /// solution uses; `None` if no cell is empty.
    fn hardest(&self, repertoire: Repertoire, budget: &Budget) -> Result<Option<Technique>, Error>;

    /// Hands the easiest next step to `on_step` until the grid is full, no technique applies,
    /// or `on_step` breaks.
    fn walk(
        &self,
        start: &Start<'_>,
        budget: &Budget,
        on_step: &mut dyn FnMut(Step) -> ControlFlow<()>,
    ) -> Result<(), Error>;

    /// Up to `limit` steps that can each be taken at `start`, the easiest first.
    fn every_step(
        &self,
        start: &Start<'_>,
        limit: usize,
        budget: &Budget,
    ) -> Result<Vec<Step>, Error>;

    /// The `steps` of a walk from `start`, without the removals that no digit rests on.
    fn shorten(
        &self,
        start: &Start<'_>,
        steps: Vec<Step>,
        aim: Aim,
        budget: &Budget,
    ) -> Result<Vec<Step>, Error>;
}

/// One answer for each puzzle: those that `was_batched` have theirs in `batched`, in order, and
/// the others are answered `alone`.
pub(crate) fn with_the_rest<P, Answer>(
    batched: Vec<Answer>,
    puzzles: &[P],
    was_batched: impl Fn(&P) -> bool,
    alone: impl Fn(&P) -> Answer,
) -> Vec<Answer> {
    if batched.len() == puzzles.len() {
        return batched;
    }
    let mut batched = batched.into_iter();
    let answer = |puzzle| {
        let ready = if was_batched(puzzle) { batched.next() } else { None };
        ready.unwrap_or_else(|| alone(puzzle))
    };
    puzzles.iter().map(answer).collect()
}
