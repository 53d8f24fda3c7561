//! Cells whose digits add up to a sum, and may repeat.

use crate::Technique;
use crate::constraint::decoration::Decoration;
use crate::constraint::{Rule, ValueSpec};

pub(super) const SUM: Rule = Rule {
    value: ValueSpec::SUM,
    holds: |clue, grid| grid.sum(&clue.cells) == clue.number(),
    lower: |clue, model| model.sum(&clue.cells, clue.number()),
    technique: Technique::CageCombination,
    draw: |clue, _| {
        vec![Decoration::Cage { cells: clue.cells.to_vec(), label: format!("={}", clue.number()) }]
    },
    ..Rule::PLAIN
};
