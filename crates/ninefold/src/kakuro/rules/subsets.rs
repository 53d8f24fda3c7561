//! Naked and hidden subsets. A run need not hold every digit, so only the digits that all its
//! combinations share can form a hidden one.

use super::{RunFinding, RunRule, RunView};
use crate::grid::combinations::{ALL, size};
use crate::sum::{Rest, RunMarks, places, subsets};
use crate::{DigitSet, Message, Technique};

pub(super) const fn naked<const SIZE: usize>(technique: Technique) -> RunRule {
    RunRule {
        technique,
        find: |rest, wanted| find_naked(rest, wanted, SIZE),
        reads: RunFinding::in_pattern,
        message: |view, found| pattern("naked-subset", view, found).regions("house", [view.name]),
    }
}

pub(super) const fn hidden<const SIZE: usize>(technique: Technique) -> RunRule {
    RunRule {
        technique,
        find: |rest, wanted| find_hidden(rest, wanted, SIZE),
        reads: |found, _| found.digits,
        message: required,
    }
}

/// Every combination has the digits of the pattern, and only its cells can take them.
pub(super) fn required(view: &RunView, found: &RunFinding) -> Message {
    pattern("required-digits", view, found).parts("task", [view.ways()])
}

fn pattern(id: &'static str, view: &RunView, found: &RunFinding) -> Message {
    Message::new(id).cells("cells", view.cells(found.places)).digits("digits", found.digits.iter())
}

fn find_naked(rest: &Rest, wanted: &RunMarks, count: usize) -> Option<RunFinding> {
    subsets(places_where(rest, |marks| size(marks) <= count), count).find_map(|cells| {
        let digits =
            places(cells).fold(DigitSet::EMPTY, |digits, place| digits | rest.marks[place]);
        let lost = |place: usize| if cells >> place & 1 == 0 { digits } else { DigitSet::EMPTY };
        Some(
            (size(digits) == count).then(|| RunFinding::of(rest, wanted, lost))??.on(cells, digits),
        )
    })
}

fn find_hidden(rest: &Rest, wanted: &RunMarks, count: usize) -> Option<RunFinding> {
    let required = rest.allowed_and_required().1;
    subsets(required.bits(), count).map(DigitSet::from_bits).find_map(|digits| {
        let cells = places_where(rest, |marks| !(marks & digits).is_empty());
        let lost =
            |place: usize| if cells >> place & 1 == 1 { ALL - digits } else { DigitSet::EMPTY };
        Some(
            (size(DigitSet::from_bits(cells)) == count)
                .then(|| RunFinding::of(rest, wanted, lost))??
                .on(cells, digits),
        )
    })
}

fn places_where(rest: &Rest, holds: impl Fn(DigitSet) -> bool) -> u16 {
    rest.marks().iter().rev().fold(0, |bits, &marks| bits << 1 | u16::from(holds(marks)))
}
