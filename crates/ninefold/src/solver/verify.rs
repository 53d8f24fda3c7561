//! Marking an answer.

use super::conflict::{Breach, Fault, breaches};
use super::{Conflict, Mistake, MistakeKind, Solver, Verdict, mistake};
use crate::names::named_enum;
use crate::{Candidate, Error, Position, Puzzle, words};

named_enum! {
    /// The mark that an answer gets.
    pub enum Outcome as "outcome" {
        /// It fills the grid and keeps the clues and the rules.
        Correct = "correct",
        /// It changes a clue, breaks a rule, or cannot be finished.
        Wrong = "wrong",
        /// It can still be finished.
        Incomplete = "incomplete",
    }
}

/// The result of [`Solver::verify`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marking {
    outcome: Outcome,
    mistakes: Vec<Mistake>,
    reason: String,
}

impl Marking {
    /// The mark.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// The cells that are known to be wrong.
    pub fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }

    /// Why it got that mark, in words.
    pub fn reason(&self) -> &str {
        &self.reason
    }

    fn wrong(mistakes: Vec<Mistake>, reason: String) -> Self {
        Self { outcome: Outcome::Wrong, mistakes, reason }
    }

    fn listing(mistakes: Vec<Mistake>) -> Self {
        let reason = words::and(&mistakes).to_string();
        Self::wrong(mistakes, reason)
    }

    fn faultless(outcome: Outcome, reason: String) -> Self {
        Self { outcome, mistakes: Vec::new(), reason }
    }
}

impl Solver {
    /// Marks the entries of `answer`. Any full grid that keeps the clues and the rules is
    /// correct, also where the puzzle has other solutions. Pencil marks are not looked at.
    ///
    /// ```
    /// # use ninefold::{Outcome, Position, Puzzle, Solver, Sudoku};
    /// let mut position = Position::new(".1.....23.....3.".parse::<Sudoku>()?);
    /// position.enter_all("2143431234211234".parse::<Sudoku>()?.grid())?;
    /// assert_eq!(Solver::default().verify(&position)?.outcome(), Outcome::Correct);
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    pub fn verify<P: Puzzle>(&self, answer: &Position<P>) -> Result<Marking, Error> {
        let changed = changed_clues(answer);
        if !changed.is_empty() {
            return Ok(Marking::listing(changed));
        }
        let current = answer.current();
        let breaches = breaches(&current);
        if !breaches.is_empty() {
            let reason = Conflict::from_breaches(&breaches).to_string();
            return Ok(Marking::wrong(blame(answer, &current, &breaches), reason));
        }
        let (outcome, reason) = match answer.empty_count() {
            0 => (Outcome::Correct, "the grid is full and keeps the clues and the rules".into()),
            _ if self.count(&current, 1)? == 0 => return self.mark_dead_end(answer),
            1 => (Outcome::Incomplete, "1 cell is empty".into()),
            empty => (Outcome::Incomplete, format!("{empty} cells are empty")),
        };
        Ok(Marking::faultless(outcome, reason))
    }

    /// Marks an answer that breaks no rule yet and cannot be finished.
    fn mark_dead_end<P: Puzzle>(&self, answer: &Position<P>) -> Result<Marking, Error> {
        let reason = match self.check(answer.puzzle())? {
            Verdict::Unique(solution) => {
                let mut mistakes = mistake::against(answer, solution.grid());
                mistakes.retain(|mistake| mistake.kind == MistakeKind::WrongEntry);
                return Ok(Marking::listing(mistakes));
            }
            Verdict::Multiple(..) => "the entries fit none of the puzzle's solutions".to_owned(),
            Verdict::NoSolution(conflict) => format!("the puzzle has no solution: {conflict}"),
        };
        Ok(Marking::wrong(Vec::new(), reason))
    }
}

fn changed_clues<P: Puzzle>(answer: &Position<P>) -> Vec<Mistake> {
    let change = |clue: Candidate| {
        let at = Candidate::new(clue.cell(), answer.entry(clue.cell())?);
        Some(Mistake { kind: MistakeKind::ChangedClue, at })
    };
    answer.puzzle().grid().filled().filter_map(change).collect()
}

/// One mistake for each entry that is part of a breach; for a breach among clues alone, as
/// when the whole answer was given as the puzzle, one for each of those.
fn blame<P: Puzzle>(answer: &Position<P>, current: &P, breaches: &[Breach]) -> Vec<Mistake> {
    let mut mistakes = Vec::new();
    for Breach { fault, cells, .. } in breaches {
        let kind = match fault {
            Fault::Repeat { .. } => MistakeKind::RepeatedDigit,
            Fault::Sum { .. } => MistakeKind::WrongSum,
        };
        let has_entry = cells.iter().any(|&cell| answer.entry(cell).is_some());
        let blamed = cells.iter().filter(|&&cell| !has_entry || answer.entry(cell).is_some());
        mistakes.extend(blamed.filter_map(|&cell| {
            Some(Mistake { kind, at: Candidate::new(cell, current.grid()[cell]?) })
        }));
    }
    mistakes.sort_by_key(Mistake::cell);
    mistakes.dedup_by_key(|mistake| mistake.cell());
    mistakes
}
