//! The lowest and highest digit that the other cells of a run leave room for.

use std::fmt;

use super::{Finding, RunRule, Scene, places, scene};
use crate::kakuro::combinations::ALL;
use crate::kakuro::run::{Marks, Rest};
use crate::{DigitSet, Technique, words};

pub(super) const MIN_MAX: RunRule = RunRule { technique: Technique::MinMax, find, describe };

#[derive(Clone, Copy)]
enum Extreme {
    Lowest,
    Highest,
}

impl Extreme {
    fn of(self, marks: DigitSet) -> usize {
        match self {
            Self::Lowest => marks.bits().trailing_zeros() as usize + 1,
            Self::Highest => (u16::BITS - marks.bits().leading_zeros()) as usize,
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
fn find(rest: &Rest, wanted: &Marks) -> Option<Finding> {
    let sum = rest.sum.filter(|_| rest.len() > 1)?;
    (0..rest.len()).find_map(|own| {
        [Extreme::Lowest, Extreme::Highest].into_iter().find_map(|extreme| {
            let room = extreme.room(rest, own, sum);
            let lost = |place| if place == own { ALL - room } else { DigitSet::EMPTY };
            Some(Finding::of(rest, wanted, lost)?.on(1 << own, room))
        })
    })
}

fn describe(scene: &Scene, found: &Finding, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let (rest, own, sum) = (&scene.rest, found.place(), scene.rest.sum.unwrap_or(0));
    let (extreme, theirs, its) = if found.digits == Extreme::Lowest.room(rest, own, sum) {
        (Extreme::Lowest, "least", "most")
    } else {
        (Extreme::Highest, "most", "least")
    };
    write!(
        f,
        "{}. The candidates of {} give at {theirs} {}, which leaves at {its} {} for {}.",
        scene.task(),
        words::and(others(rest, own).map(|place| scene.cell(place))),
        scene::sum(others(rest, own).map(|place| extreme.of(rest.marks[place]))),
        extreme.leaves(rest, own, sum),
        scene.cell(own),
    )
}
