//! A lockout line: its two diamonds are far apart, and its digits lie outside their range.

use super::between::ByEnds;
use super::double_arrow::{ends, inner};
use crate::constraint::decoration::{Decoration, WHITE, centre, tag};
use crate::constraint::{Rule, ValueSpec};
use crate::{DigitSet, Technique};

pub(super) const LOCKOUT: Rule = Rule {
    value: ValueSpec::DIFFERENCE,
    holds: |clue, grid| {
        let [one, other] = ends(&clue.cells).map(|cell| grid.digit(cell));
        let is_outside = |&digit: &u32| digit < one.min(other) || one.max(other) < digit;
        one.abs_diff(other) >= clue.number()
            && grid.digits(inner(&clue.cells)).iter().all(is_outside)
    },
    lower: |clue, model| {
        let inner = |low, high| DigitSet::up_to(16) - DigitSet::between(low, high);
        model.custom(&clue.cells, ByEnds { least_gap: clue.number(), inner });
    },
    technique: Technique::Bounds,
    draw: |clue, layout| {
        let outline = Some([0x3c, 0x64, 0xb4]);
        let diamond = |end| Decoration::square(centre(end), [0.46, 0.0], WHITE, outline);
        let is_usual = clue.number() as usize == layout.size / 2;
        let mut all = vec![Decoration::through(&clue.cells, 0.12, [0xaa, 0xbe, 0xef])];
        all.extend(ends(&clue.cells).map(diamond));
        all.extend((!is_usual).then(|| tag(&clue.cells, clue.number())).into_iter().flatten());
        all
    },
    ..Rule::LINE
};
