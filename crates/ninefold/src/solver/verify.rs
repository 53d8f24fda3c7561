//! Marking an answer.

use super::conflict::{Breach, Fault, breaches};
use super::{Conflict, Mistake, MistakeKind, Solver, Verdict, mistake};
use crate::support::names::named_enum;
use crate::{Candidate, Error, Message, Position, Puzzle};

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
    message: Message,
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

    /// Why it got that mark, in English.
    pub fn reason(&self) -> &str {
        &self.reason
    }

    /// The [reason](Marking::reason), for any language.
    pub fn message(&self) -> &Message {
        &self.message
    }

    fn new(outcome: Outcome, mistakes: Vec<Mistake>, message: Message) -> Self {
        Self { outcome, mistakes, reason: message.to_string(), message }
    }

    fn listing(mistakes: Vec<Mistake>) -> Self {
        let message =
            Message::new("mistakes").parts("mistakes", mistakes.iter().map(Mistake::message));
        Self::new(Outcome::Wrong, mistakes, message)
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
            let reason = Conflict::from_breaches(&breaches).reason;
            return Ok(Marking::new(Outcome::Wrong, blame(answer, &current, &breaches), reason));
        }
        let (outcome, reason) = match answer.empty_count() {
            0 => (Outcome::Correct, Message::new("answer-correct")),
            _ if self.count(&current, 1)? == 0 => return self.mark_dead_end(answer),
            empty => {
                (Outcome::Incomplete, Message::new("answer-incomplete").number("count", empty))
            }
        };
        Ok(Marking::new(outcome, Vec::new(), reason))
    }

    /// Marks an answer that breaks no rule yet and cannot be finished.
    fn mark_dead_end<P: Puzzle>(&self, answer: &Position<P>) -> Result<Marking, Error> {
        let reason = match self.check(answer.puzzle())? {
            Verdict::Unique(solution) => {
                let mut mistakes = mistake::against(answer, solution.grid());
                mistakes.retain(|mistake| mistake.kind == MistakeKind::WrongEntry);
                return Ok(Marking::listing(mistakes));
            }
            Verdict::Multiple(..) => Message::new("answer-fits-none"),
            Verdict::NoSolution(conflict) => {
                Message::new("answer-without-solution").parts("conflict", [conflict.reason])
            }
        };
        Ok(Marking::new(Outcome::Wrong, Vec::new(), reason))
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
            Fault::Clue | Fault::Impossible => MistakeKind::BrokenRule,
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
