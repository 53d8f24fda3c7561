//! A zipper line: cells at the same distance from its middle add up to the same.

use crate::constraint::Rule;
use crate::constraint::decoration::{Decoration, middle};
use crate::{Cell, Technique};

pub(super) const ZIPPER: Rule = Rule {
    holds: |clue, grid| {
        groups(&clue.cells).windows(2).all(|two| grid.sum(&two[0]) == grid.sum(&two[1]))
    },
    lower: |clue, model| {
        let groups = groups(&clue.cells);
        model.all_equal_sums(&groups.iter().rev().map(Vec::as_slice).collect::<Vec<_>>());
    },
    technique: Technique::Bounds,
    draw: |clue, _| {
        let (cells, ink) = (&clue.cells, [0xbe, 0xae, 0xf0]);
        let halfway = middle(&cells[(cells.len() - 1) / 2..=cells.len() / 2]);
        let teeth = Decoration::through(cells, 0.24, ink).dashed(0.06, 0.065);
        vec![Decoration::through(cells, 0.07, ink), teeth, Decoration::disc(halfway, 0.22, ink)]
    },
    ..Rule::LINE
};

/// Each pair from the ends inward, and a middle cell by itself.
fn groups(cells: &[Cell]) -> Vec<Vec<Cell>> {
    let pairs = cells.iter().zip(cells.iter().rev()).take(cells.len() / 2);
    let middle = (cells.len() % 2 == 1).then(|| vec![cells[cells.len() / 2]]);
    pairs.map(|(&one, &other)| vec![one, other]).chain(middle).collect()
}
