//! A black dot: one digit is twice the other, or as many times as the dot says.

use crate::Technique;
use crate::constraint::decoration::{BLACK, Decoration, WHITE, between, middle};
use crate::constraint::{Rule, ValueSpec};

pub(super) const RATIO: Rule = Rule {
    cells: 2..=2,
    value: ValueSpec::DIGIT,
    holds: |clue, grid| grid.each_step(&clue.cells, |one, other| is(clue.number(), one, other)),
    lower: |clue, model| model.each_step(&clue.cells, |one, other| is(clue.number(), one, other)),
    technique: Technique::MissingPartner,
    draw: |clue, _| {
        let (centre, is_usual) = (middle(&clue.cells), clue.number() == 2);
        let dot = Decoration::disc(centre, if is_usual { 0.115 } else { 0.155 }, BLACK);
        let text = clue.number().to_string();
        let number =
            (!is_usual).then_some(Decoration::Label { centre, text, size: 0.22, ink: WHITE });
        between(&clue.cells, [dot].into_iter().chain(number))
    },
    ..Rule::PLAIN
};

pub(super) fn is(ratio: u32, one: u32, other: u32) -> bool {
    one.max(other) == one.min(other).saturating_mul(ratio)
}
