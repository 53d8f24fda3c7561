//! The lowest and highest digit that the other cells of a run leave room for.

use super::{RunFinding, RunRule, RunView, places};
use crate::grid::combinations::ALL;
use crate::sum::failure::{arrangements, equation, options};
use crate::sum::{Rest, RunMarks};
use crate::{DigitSet, Message, Technique};

pub(super) const MIN_MAX: RunRule = RunRule {
    technique: Technique::MinMax,
    find,
    reads: |found, place| ALL - found.in_pattern(place),
    message,
};

#[derive(Clone, Copy)]
enum Extreme {
    Lowest,
    Highest,
}

impl Extreme {
    fn of(self, marks: DigitSet) -> usize {
        let (lowest, highest) = marks.bounds();
        match self {
            Self::Lowest => lowest as usize,
            Self::Highest => highest as usize,
        }
    }

    /// What is left of `sum` for the cell at `own` when all others take this extreme.
    fn leaves(self, rest: &Rest, own: usize, sum: u8) -> usize {
        let others = others(rest, own).map(|place| self.of(rest.marks[place]));
        usize::from(sum).saturating_sub(others.sum())
    }

    /// The digits that the cell at `own` has room for.
    fn room(self, rest: &Rest, own: usize, sum: u8) -> DigitSet {
        let left = self.leaves(rest, own, sum);
        match self {
            Self::Lowest => ALL & DigitSet::up_to(left),
            Self::Highest => ALL - DigitSet::up_to(left.saturating_sub(1)),
        }
    }
}

fn others(rest: &Rest, own: usize) -> impl Iterator<Item = usize> + Clone + use<> {
    places(((1 << rest.len()) - 1) ^ (1 << own))
}

/// The pattern is the cell, and the digits that it has room for.
fn find(rest: &Rest, wanted: &RunMarks) -> Option<RunFinding> {
    let sum = rest.sum.filter(|_| rest.len() > 1)?;
    (0..rest.len()).find_map(|own| {
        [Extreme::Lowest, Extreme::Highest].into_iter().find_map(|extreme| {
            let room = extreme.room(rest, own, sum);
            let lost = |place| if place == own { ALL - room } else { DigitSet::EMPTY };
            Some(RunFinding::of(rest, wanted, lost)?.on(1 << own, room))
        })
    })
}

/// The rule adds up each cell's own extreme, and may count a digit twice. The sentence gives the
/// extreme of different digits, which is at least as tight.
fn message(view: &RunView, found: &RunFinding) -> Message {
    let (own, mut others) = (found.place(), view.choices());
    let ((cell, _), lost) = (others.remove(own), found.removed[own]);
    let arrangements = arrangements(&others);
    let is_too_high = found.digits.lowest() == ALL.lowest();
    let (id, limit, extreme) = match is_too_high {
        true => ("too-high", lost.lowest(), arrangements.first()),
        false => ("too-low", lost.iter().last(), arrangements.last()),
    };
    let left = view.rest.sum.zip(limit).map_or(0, |(sum, limit)| sum.saturating_sub(limit.get()));
    Message::new(id)
        .parts("task", [view.allowance()])
        .cells("cell", [cell])
        .digits("lost", lost.iter())
        .number("left", left)
        .parts("options", options(&others))
        .parts("equation", extreme.map(|arrangement| equation(arrangement)))
}
