//! Naked and hidden subsets. A run need not hold every digit, so only the digits that all its
//! combinations share can form a hidden one.

use super::{Finding, RunRule, places};
use crate::kakuro::combinations::{ALL, size};
use crate::kakuro::run::{Marks, Rest};
use crate::{DigitSet, Technique, words};

pub(super) const fn naked<const SIZE: usize>(technique: Technique) -> RunRule {
    RunRule {
        technique,
        find: |rest, wanted| find_naked(rest, wanted, SIZE),
        describe: |scene, found, f| {
            let (cells, digits) = (words::and(scene.cells(found.places)), found.digits.iter());
            let (run, digits) = (scene.name, words::and(digits));
            write!(f, "In {run}, {cells} have only {digits} between them, and use them up.")
        },
    }
}

pub(super) const fn hidden<const SIZE: usize>(technique: Technique) -> RunRule {
    RunRule {
        technique,
        find: |rest, wanted| find_hidden(rest, wanted, SIZE),
        describe: |scene, found, f| {
            let task = scene.task_requiring(found.digits);
            let cells = words::and(scene.cells(found.places));
            write!(f, "{task}. Only {cells} can take them, and have no room for anything else.")
        },
    }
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
        Some((members(cells) == count).then(|| Finding::of(rest, wanted, lost))??.on(cells, digits))
    })
}

fn places_where(rest: &Rest, holds: impl Fn(DigitSet) -> bool) -> u16 {
    rest.marks().iter().rev().fold(0, |bits, &marks| bits << 1 | u16::from(holds(marks)))
}

/// The sets of `count` of the set bits.
fn subsets(bits: u16, count: usize) -> impl Iterator<Item = u16> {
    let whole = (members(bits) >= count).then_some(bits);
    let smaller = move |&subset: &u16| Some(subset.checked_sub(1)? & bits);
    std::iter::successors(whole, smaller).filter(move |&subset| members(subset) == count)
}

fn members(bits: u16) -> usize {
    size(DigitSet::from_bits(bits))
}
