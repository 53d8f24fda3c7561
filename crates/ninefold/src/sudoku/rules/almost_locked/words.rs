//! Almost locked sets in words.

use std::fmt;

use smallvec::SmallVec;

use crate::step::Evidence;
use crate::sudoku::rules::{conclusion, eureka};
use crate::{Cell, Digit, DigitSet, RegionId, Step, words};

pub(super) struct NamedSet {
    pub(super) house: RegionId,
    pub(super) cells: Vec<Cell>,
    pub(super) digits: DigitSet,
}

/// The sets of a step, with the restricted digits and the digits that an outer set must hold.
pub(super) struct Row {
    pub(super) sets: Vec<NamedSet>,
    pub(super) restricted: SmallVec<[Digit; 2]>,
    pub(super) ends: DigitSet,
}

impl Row {
    fn is_ring(&self) -> bool {
        self.restricted.len() == self.sets.len()
    }

    /// The digits by which a chain enters each set, and the one by which it leaves the last.
    pub(super) fn turns(&self) -> Vec<Digit> {
        let inner = &self.restricted[..self.sets.len() - 1];
        let end = (self.ends - inner.iter().copied().collect()).lowest();
        end.into_iter().chain(inner.iter().copied()).chain(end).collect()
    }
}

impl Evidence for Row {
    fn describe(&self, step: &Step, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, set) in ('A'..).zip(&self.sets) {
            write!(f, "Set {name} is {}", words::and(&set.cells))?;
            if set.cells.len() > 1 {
                write!(f, " in {}", set.house)?;
            }
            write!(f, ", and takes all but one of {}. ", words::and(set.digits.iter()))?;
        }
        let (ends, conclusion) = (words::and(self.ends.iter()), conclusion(step));
        match self.restricted[..] {
            [x, y] if self.is_ring() => write!(
                f,
                "Every {x} of A sees every {x} of B, and likewise for {y}. So each set takes one \
                 of the two and all its other digits, and {conclusion}."
            ),
            [x, y] => write!(
                f,
                "B takes {x} or {y}, but every {x} of B sees every {x} of A, and every {y} of B \
                 every {y} of C. So A or C goes without its link to B and takes {ends}, and \
                 {conclusion}."
            ),
            _ => write!(
                f,
                "Every {x} of A sees every {x} of B. So one set goes without {x} and takes \
                 {ends}, and {conclusion}.",
                x = self.restricted[0],
            ),
        }
    }

    /// `(1=234)r1c123 - (4=51)r4c12 => …`: without its first digit, a set takes all the others.
    fn notation(&self, step: &Step) -> Option<String> {
        let turns = self.turns();
        let set = |(set, turn): (&NamedSet, &[Digit])| {
            let between = set.digits - turn.iter().copied().collect();
            format!("({}={between}{}){}", turn[0], turn[1], eureka::cells(&set.cells))
        };
        let mut parts: Vec<String> = self.sets.iter().zip(turns.windows(2)).map(set).collect();
        if self.is_ring() {
            parts.push("loop".to_owned());
        }
        Some(format!("{} => {}", parts.join(" - "), eureka::effects(step)))
    }
}
