//! An X-sum: the first digit of a row or column tells how many digits make the sum outside it.

use super::sandwich::is_whole_line;
use crate::DigitSet;
use crate::constraint::decoration::{BLACK, Decoration, outside};
use crate::constraint::{Order, Rule, ValueSpec};
use crate::model::sum::narrow_cage;
use crate::model::{LocalMarks, Narrow, Sight};

pub(super) const X_SUM: Rule = Rule {
    order: Order::Path,
    value: ValueSpec::SUM,
    check: is_whole_line,
    holds: |clue, grid| {
        grid.sum(&clue.cells[..grid.digit(clue.cells[0]) as usize]) == clue.number()
    },
    lower: |clue, model| model.custom(&clue.cells, XSum(clue.number() as i32)),
    draw: |clue, _| {
        let spot = outside(&clue.cells, 1.0);
        vec![Decoration::ring(spot, 0.34, BLACK), Decoration::label(spot, clue.number(), 0.4)]
    },
    ..Rule::PLAIN
};

struct XSum(i32);

impl Narrow for XSum {
    fn narrow(&self, marks: &mut [DigitSet], _: Sight<'_>) -> bool {
        let rest = (marks.len() * (marks.len() + 1) / 2) as i32 - self.0;
        let mut kept = LocalMarks::from_elem(DigitSet::EMPTY, marks.len());
        for count in marks[0].iter() {
            let mut case: LocalMarks = marks.iter().map(|&own| own - count.into()).collect();
            case[0] = count.into();
            if case.contains(&DigitSet::EMPTY) {
                continue;
            }
            let (counted, others) = case.split_at_mut(count.get().into());
            if narrow_cage(counted, self.0) && narrow_cage(others, rest) {
                kept.iter_mut().zip(&case).for_each(|(all, &own)| *all |= own);
            }
        }
        marks.copy_from_slice(&kept);
        true
    }
}
