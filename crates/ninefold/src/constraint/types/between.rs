//! A between line: its digits lie strictly between those in its two circles.

use super::double_arrow::{ends, inner};
use crate::constraint::Rule;
use crate::constraint::decoration::{DARK, Decoration, GREY, centre};
use crate::model::{Narrow, Sight};
use crate::{DigitSet, Technique};

pub(super) const BETWEEN: Rule = Rule {
    holds: |clue, grid| {
        let [one, other] = ends(&clue.cells).map(|cell| grid.digit(cell));
        let is_between = |&digit: &u32| one.min(other) < digit && digit < one.max(other);
        grid.digits(inner(&clue.cells)).iter().all(is_between)
    },
    lower: |clue, model| {
        let inner = |low, high| DigitSet::between(low + 1, high - 1);
        model.custom(&clue.cells, ByEnds { least_gap: 0, inner });
    },
    technique: Technique::Bounds,
    draw: |clue, _| {
        let circles = ends(&clue.cells).map(|end| Decoration::ring(centre(end), 0.4, DARK));
        [Decoration::through(&clue.cells, 0.12, GREY)].into_iter().chain(circles).collect()
    },
    ..Rule::LINE
};

/// A line whose ends differ by at least `least_gap`, and tell which digits the others may take.
pub(super) struct ByEnds {
    pub(super) least_gap: u32,
    /// The digits of the inner cells, given the lower and the higher end.
    pub(super) inner: fn(i32, i32) -> DigitSet,
}

impl Narrow for ByEnds {
    fn narrow(&self, marks: &mut [DigitSet], _: Sight<'_>) -> bool {
        let [first, inner @ .., last] = marks else { return true };
        let [mut firsts, mut lasts, mut inners] = [DigitSet::EMPTY; 3];
        for (one, other) in first.iter().flat_map(|one| last.iter().map(move |other| (one, other)))
        {
            let allowed = (self.inner)(one.min(other).get().into(), one.max(other).get().into());
            if u32::from(one.get().abs_diff(other.get())) >= self.least_gap
                && inner.iter().all(|&own| !(own & allowed).is_empty())
            {
                firsts.insert(one);
                lasts.insert(other);
                inners |= allowed;
            }
        }
        (*first, *last) = (firsts, lasts);
        inner.iter_mut().for_each(|own| *own &= inners);
        true
    }
}
