//! The phrases that the sentences of the techniques share.

use std::fmt::{self, Display};

use super::places;
use crate::kakuro::board::{Board, RunIndex};
use crate::kakuro::combinations::{ALL, MAX_LEN, in_table_order};
use crate::kakuro::run::Rest;
use crate::{Cell, DigitSet, RegionId, Step, words};

/// The most combinations that a sentence lists.
const LISTED: usize = 4;

/// A run as it stood when a step was taken.
pub(super) struct Scene {
    pub(super) name: RegionId,
    pub(super) rest: Rest,
    /// Its open cells.
    cells: [Cell; MAX_LEN],
}

impl Scene {
    pub(super) fn new(board: &Board, run: RunIndex, rest: &Rest) -> Self {
        let mut cells = [Cell::new(0, 0); MAX_LEN];
        cells.iter_mut().zip(rest.cells()).for_each(|(cell, &white)| *cell = board.cell(white));
        Self { name: board.name(run), rest: *rest, cells }
    }

    pub(super) fn cell(&self, place: usize) -> Cell {
        self.cells[place]
    }

    /// The open cells whose bits are set.
    pub(super) fn cells(&self, bits: u16) -> impl Iterator<Item = Cell> {
        places(bits).map(|place| self.cells[place])
    }

    /// `In the down run from r2c3, 3 cells must make 9`, without a full stop.
    pub(super) fn task(&self) -> impl Display {
        let (name, count, placed) = (self.name, self.rest.len(), self.rest.placed);
        let cells = if count == 1 { "cell" } else { "cells" };
        let other = words::or(placed.iter());
        match self.rest.sum {
            None => format!("In {name}, no digit may repeat"),
            Some(sum) if placed.is_empty() => format!("In {name}, {count} {cells} must make {sum}"),
            Some(sum) => format!(
                "In {name}, {count} empty {cells} must make the remaining {sum} without another {other}"
            ),
        }
    }

    /// The [task](Scene::task) with its combinations, or with the digits that none of them has.
    pub(super) fn task_and_ways(&self) -> impl Display {
        let (task, count) = (self.task(), self.rest.combinations().count());
        let useless = ALL - self.rest.placed - self.rest.allowed_and_required().0;
        match count {
            1 => format!("{task}, which only {} does", sums(self.rest.combinations())),
            2..=LISTED => format!("{task}, as {}", sums(self.rest.combinations())),
            _ if useless.is_empty() => task.to_string(),
            _ => format!("{task}, which no combination with {} does", words::or(useless.iter())),
        }
    }

    /// The [task](Scene::task) with all its combinations, which hold the `required` digits.
    pub(super) fn task_requiring(&self, required: DigitSet) -> impl Display {
        let (task, ways) = (self.task(), sums(self.rest.combinations()));
        format!("{task}, as {ways}, so it needs {}", words::and(required.iter()))
    }
}

/// `1+2+6`.
pub(super) fn sum(digits: impl Iterator<Item = impl Display>) -> String {
    digits.map(|digit| digit.to_string()).collect::<Vec<_>>().join("+")
}

/// `1+2+6, 1+3+5 or 2+3+4`.
pub(super) fn sums(sets: impl IntoIterator<Item = DigitSet>) -> impl Display {
    words::or(in_table_order(sets).into_iter().map(|set| sum(set.iter())))
}

/// The last sentence of a step: what it places, or else what it eliminates.
pub(super) fn conclude(step: &Step, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    if let Some(placed) = step.placements().first() {
        return write!(f, " So {} is {}.", placed.cell(), placed.digit());
    }
    let mut groups: Vec<(DigitSet, Vec<Cell>)> = Vec::new();
    for own in step.eliminations().chunk_by(|first, second| first.cell() == second.cell()) {
        let digits = own.iter().map(|removed| removed.digit()).collect();
        match groups.iter_mut().find(|(shared, _)| *shared == digits) {
            Some((_, cells)) => cells.push(own[0].cell()),
            None => groups.push((digits, vec![own[0].cell()])),
        }
    }
    let losses = groups.into_iter().map(|(digits, cells)| {
        format!("{} cannot be {}", words::and(cells), words::or(digits.iter()))
    });
    write!(f, " So {}.", losses.collect::<Vec<_>>().join("; "))
}
