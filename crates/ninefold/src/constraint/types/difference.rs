//! A white dot: two digits differ by 1, or by the number in it.

use crate::Technique;
use crate::constraint::decoration::{BLACK, Decoration, between, middle};
use crate::constraint::{Rule, ValueSpec};

pub(super) const DIFFERENCE: Rule = Rule {
    cells: 2..=2,
    value: ValueSpec::DIFFERENCE,
    holds: |clue, grid| grid.each_step(&clue.cells, |one, other| is(clue.number(), one, other)),
    lower: |clue, model| model.each_step(&clue.cells, |one, other| is(clue.number(), one, other)),
    technique: Technique::MissingPartner,
    draw: |clue, _| {
        let (edge, is_usual) = (middle(&clue.cells), clue.number() == 1);
        let dot = Decoration::ring(edge, if is_usual { 0.1 } else { 0.14 }, BLACK);
        let number = (!is_usual).then(|| Decoration::label(edge, clue.number(), 0.22));
        between(&clue.cells, [dot].into_iter().chain(number))
    },
    ..Rule::PLAIN
};

pub(super) fn is(difference: u32, one: u32, other: u32) -> bool {
    one.abs_diff(other) == difference
}
