//! What a player got wrong.

use std::fmt;

use crate::support::names::named_enum;
use crate::{Candidate, Cell, Digit, Grid, Message, Position, Puzzle};

named_enum! {
    /// The way in which a cell is wrong.
    pub enum MistakeKind as "kind of mistake" {
        /// The entry is not the solution's digit.
        WrongEntry = "wrong-entry",
        /// The pencil marks lack the solution's digit.
        RemovedMark = "removed-mark",
        /// Another digit was written over a clue.
        ChangedClue = "changed-clue",
        /// The digit stands twice in a house or run.
        RepeatedDigit = "repeated-digit",
        /// The digit is part of a sum that does not come out.
        WrongSum = "wrong-sum",
        /// The digit is part of a variant's clue that is broken.
        BrokenRule = "broken-rule",
    }
}

/// A cell in which the player went wrong. It displays as a sentence that names the digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mistake {
    pub(super) kind: MistakeKind,
    pub(super) at: Candidate,
}

impl Mistake {
    /// What is wrong.
    pub fn kind(&self) -> MistakeKind {
        self.kind
    }

    /// Where it is wrong.
    pub fn cell(&self) -> Cell {
        self.at.cell()
    }

    /// The digit that was written, or for a [removed mark](MistakeKind::RemovedMark) the one
    /// that is missing, which gives the cell's solution away.
    pub fn digit(&self) -> Digit {
        self.at.digit()
    }

    /// Its words, for any language.
    pub fn message(&self) -> Message {
        Message::new(self.kind.name()).cells("cell", [self.cell()]).digits("digit", [self.digit()])
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

/// The entries and marks that go against the only solution, in reading order.
pub(super) fn against<P: Puzzle>(position: &Position<P>, solution: &Grid) -> Vec<Mistake> {
    if !position.has_entries() && !position.has_marks() {
        return Vec::new();
    }
    let mistake = |right: Candidate| {
        let cell = right.cell();
        let is_clue = position.puzzle().grid()[cell].is_some();
        let marks = position.marks(cell);
        let (kind, digit) = match position.entry(cell) {
            Some(entry) if is_clue => (MistakeKind::ChangedClue, entry),
            Some(entry) if entry != right.digit() => (MistakeKind::WrongEntry, entry),
            None if !is_clue && !marks.is_empty() && !marks.contains(right.digit()) => {
                (MistakeKind::RemovedMark, right.digit())
            }
            _ => return None,
        };
        Some(Mistake { kind, at: Candidate::new(cell, digit) })
    };
    solution.filled().filter_map(mistake).collect()
}
