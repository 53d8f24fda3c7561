//! A killer's cage: its digits differ, and add up to its sum if it has one.

use crate::Technique;
use crate::constraint::decoration::Decoration;
use crate::constraint::{Rule, ValueSpec};

pub(super) const CAGE: Rule = Rule {
    value: ValueSpec::Optional(ValueSpec::ANY_SUM),
    holds: |clue, grid| {
        grid.differ(&clue.cells) && clue.value.is_none_or(|sum| sum == grid.sum(&clue.cells))
    },
    lower: |clue, model| {
        model.distinct(&clue.cells);
        clue.value.into_iter().for_each(|sum| model.sum(&clue.cells, sum));
    },
    technique: Technique::CageCombination,
    draw: |clue, _| {
        let label = clue.value.map(|sum| sum.to_string()).unwrap_or_default();
        vec![Decoration::Cage { cells: clue.cells.to_vec(), label }]
    },
    ..Rule::PLAIN
};
