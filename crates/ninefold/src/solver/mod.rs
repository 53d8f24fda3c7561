//! The questions that can be asked of any kind of puzzle.

mod conflict;
mod exact;
mod grader;
mod mistake;
mod teach;
mod verify;

pub use conflict::Conflict;
pub use exact::{Solutions, Verdict};
pub use grader::Grader;
pub use mistake::{Mistake, MistakeKind};
pub use teach::Hint;
pub use verify::{Marking, Outcome};

use crate::{Budget, Repertoire, Technique};

/// Solves, counts, grades and explains puzzles of any kind.
///
/// It holds only settings, so one solver can serve many threads. Every method that does work
/// fails with [`OutOfBudget`](crate::ErrorKind::OutOfBudget) or
/// [`Stopped`](crate::ErrorKind::Stopped) when its [`Budget`] says so.
///
/// ```
/// use ninefold::{Solver, Sudoku};
///
/// let puzzle: Sudoku = "..31.5....4...2..66..5...2....5.16..".parse()?;
/// let solution = Solver::default().solve(&puzzle)?;
/// assert_eq!(solution.to_string(), "243165165243352416614532426351531624");
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Solver {
    pub(crate) budget: Budget,
    repertoire: Repertoire,
    rules: Option<Vec<Technique>>,
    is_short: bool,
}

impl Solver {
    /// Sets how much work each puzzle may take.
    #[must_use]
    pub fn budget(mut self, budget: Budget) -> Self {
        self.budget = budget;
        self
    }

    /// Sets the teaching order. Among the [rules](Solver::rules), a technique that only the full
    /// one has implies that.
    #[must_use]
    pub fn repertoire(mut self, repertoire: Repertoire) -> Self {
        self.repertoire = repertoire;
        self
    }

    /// Limits [`deduce`](Solver::deduce), [`explain`](Solver::explain) and
    /// [`hint`](Solver::hint) to these techniques. They are tried in the teaching order.
    #[must_use]
    pub fn rules(mut self, rules: &[Technique]) -> Self {
        self.rules = Some(rules.to_vec());
        self
    }

    /// Has [`explain`](Solver::explain) leave out the removals that no later digit rests on.
    #[must_use]
    pub fn short(mut self, is_short: bool) -> Self {
        self.is_short = is_short;
        self
    }
}
