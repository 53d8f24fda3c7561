//! Naked and hidden subsets. A run need not hold every digit, so only the digits that all its
//! combinations share can form a hidden one.

use super::{Finding, RunRule, Scene};
use crate::grid::combinations::{ALL, size};
use crate::sum::{Marks, Rest, places, subsets};
use crate::{DigitSet, Message, Technique};

pub(super) const fn naked<const SIZE: usize>(technique: Technique) -> RunRule {
    RunRule {
        technique,
        find: |rest, wanted| find_naked(rest, wanted, SIZE),
        reads: Finding::in_pattern,
        message: |scene, found| {
            pattern("naked-subset", scene, found).regions("house", [scene.name])
        },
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
pub(super) fn required(scene: &Scene, found: &Finding) -> Message {
    pattern("required-digits", scene, found).parts("task", [scene.ways()])
}

fn pattern(id: &'static str, scene: &Scene, found: &Finding) -> Message {
    Message::new(id).cells("cells", scene.cells(found.places)).digits("digits", found.digits.iter())
}

fn find_naked(rest: &Rest, wanted: &Marks, count: usize) -> Option<Finding> {
    subsets(places_where(rest, |marks| size(marks) <= count), count).find_map(|cells| {
        let digits =
            places(cells).fold(DigitSet::EMPTY, |digits, place| digits | rest.marks[place]);
        let lost = |place: usize| if cells >> place & 1 == 0 { digits } else { DigitSet::EMPTY };
        Some((size(digits) == count).then(|| Finding::of(rest, wanted, lost))??.on(cells, digits))
    })
}

fn find_hidden(rest: &Rest, wanted: &Marks, count: usize) -> Option<Finding> {
    let required = rest.allowed_and_required().1;
    subsets(required.bits(), count).map(DigitSet::from_bits).find_map(|digits| {
        let cells = places_where(rest, |marks| !(marks & digits).is_empty());
        let lost =
            |place: usize| if cells >> place & 1 == 1 { ALL - digits } else { DigitSet::EMPTY };
        Some(
            (size(DigitSet::from_bits(cells)) == count)
                .then(|| Finding::of(rest, wanted, lost))??
                .on(cells, digits),
        )
    })
}

fn places_where(rest: &Rest, holds: impl Fn(DigitSet) -> bool) -> u16 {
    rest.marks().iter().rev().fold(0, |bits, &marks| bits << 1 | u16::from(holds(marks)))
}
