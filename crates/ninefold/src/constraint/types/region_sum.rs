//! A region sum line: the borders of the regions cut it into pieces with the same sum.

use crate::constraint::decoration::Decoration;
use crate::constraint::{Constraint, Rule};
use crate::grid::layout::Layout;
use crate::{Cell, Technique};

pub(super) const REGION_SUM: Rule = Rule {
    holds: |clue, grid| {
        pieces(clue, grid.layout).windows(2).all(|pair| grid.sum(pair[0]) == grid.sum(pair[1]))
    },
    lower: |clue, model| model.all_equal_sums(&pieces(clue, model.layout)),
    technique: Technique::Bounds,
    draw: |clue, _| {
        let ink = [0x8c, 0xd0, 0xf5];
        let dashes = Decoration::through(&clue.cells, 0.2, ink).dashed(0.38, 0.12);
        vec![Decoration::through(&clue.cells, 0.04, ink), dashes]
    },
    ..Rule::LINE
};

fn pieces<'a>(clue: &'a Constraint, layout: &Layout) -> Vec<&'a [Cell]> {
    clue.cells.chunk_by(|&one, &next| layout.region_of(one) == layout.region_of(next)).collect()
}
