//! An X or a V between two cells, whose digits add up to 10 or to 5. Other sums are numbers.

use crate::Technique;
use crate::constraint::decoration::{Decoration, WHITE, between, middle};
use crate::constraint::{Rule, ValueSpec};

pub(super) const PAIR_SUM: Rule = Rule {
    cells: 2..=2,
    value: ValueSpec::SUM,
    holds: |clue, grid| grid.sum(&clue.cells) == clue.number(),
    lower: |clue, model| model.sum(&clue.cells, clue.number()),
    technique: Technique::MissingPartner,
    draw: |clue, _| {
        let edge = middle(&clue.cells);
        let text = match clue.number() {
            5 => "V".to_owned(),
            10 => "X".to_owned(),
            sum => sum.to_string(),
        };
        between(
            &clue.cells,
            [Decoration::disc(edge, 0.15, WHITE), Decoration::label(edge, text, 0.3)],
        )
    },
    ..Rule::PLAIN
};
