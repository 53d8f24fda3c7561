//! A sandwich: the digits between the lowest and the highest of a row or column make a sum.

use crate::constraint::decoration::{Decoration, outside};
use crate::constraint::{Constraint, Order, Rule, ValueSpec};
use crate::grid::layout::Layout;
use crate::model::sum::narrow_cage;
use crate::model::{LocalMarks, Narrow, Sight};
use crate::{Cell, Digit, DigitSet, Message, Technique};

/// The most places for the crusts that a sentence lists.
const LISTED: usize = 6;

pub(super) const SANDWICH: Rule = Rule {
    order: Order::Line,
    value: ValueSpec::SUM,
    check: is_whole_line,
    holds: |clue, grid| {
        let is_crust = |&digit: &u32| digit == 1 || digit as usize == grid.layout.size;
        let digits = grid.digits(&clue.cells);
        digits
            .split(is_crust)
            .nth(1)
            .is_some_and(|inner| inner.iter().sum::<u32>() == clue.number())
    },
    lower: |clue, model| model.custom(&clue.cells, Sandwich { filling: clue.number() as i32 }),
    technique: Technique::Sandwich,
    draw: |clue, _| vec![Decoration::label(outside(&clue.cells, 0.95), clue.number(), 0.45)],
    ..Rule::PLAIN
};

/// Checks that the cells are a row or a column of a grid, from one end to the other.
pub(super) fn is_whole_line(clue: &Constraint, layout: &Layout) -> Result<(), &'static str> {
    let (first, last) = (clue.cells[0], clue.cells[clue.cells.len() - 1]);
    let way = |line: fn(Cell) -> usize| (line(last) as isize - line(first) as isize).signum();
    let way = (way(Cell::row), way(Cell::col));
    let has_both = |&corner| layout.is_in_grid(corner, first) && layout.is_in_grid(corner, last);
    let is_line = clue.cells.len() == layout.size
        && (way.0 == 0) != (way.1 == 0)
        && layout.ray(first, way).starts_with(&clue.cells)
        && layout.grids.iter().any(has_both);
    if is_line { Ok(()) } else { Err("its cells are not a whole row or column, in order") }
}

struct Sandwich {
    filling: i32,
}

impl Sandwich {
    /// Hands over each two places that the crusts can have, with the candidates that this leaves.
    fn cases(&self, marks: &[DigitSet], mut take: impl FnMut([usize; 2], &[DigitSet])) {
        let size = marks.len();
        let crusts = DigitSet::from_iter([0, size - 1].map(Digit::from_index));
        let rest = (size * (size - 1) / 2) as i32 - 1 - self.filling;
        let places = || (0..size).filter(|&place| !(marks[place] & crusts).is_empty());
        for (left, right) in places().flat_map(|left| places().map(move |right| (left, right))) {
            if left >= right || (marks[left] | marks[right]) & crusts != crusts {
                continue;
            }
            // The inner cells first, and then the outer ones.
            let others = [&marks[left + 1..right], &marks[..left], &marks[right + 1..]];
            let mut case: LocalMarks =
                others.into_iter().flatten().map(|&own| own - crusts).collect();
            let (inner, outer) = case.split_at_mut(right - left - 1);
            if !inner.contains(&DigitSet::EMPTY)
                && !outer.contains(&DigitSet::EMPTY)
                && narrow_cage(inner, self.filling)
                && narrow_cage(outer, rest)
            {
                let crust = |own: usize, other: usize| match marks[other] & crusts {
                    both if both == crusts => marks[own] & crusts,
                    taken => crusts - taken,
                };
                case[..right - 1].rotate_right(left);
                case.insert(left, crust(left, right));
                case.insert(right, crust(right, left));
                take([left, right], &case);
            }
        }
    }
}

impl Narrow for Sandwich {
    fn narrow(&self, marks: &mut [DigitSet], _: Sight<'_>) -> bool {
        let mut kept = LocalMarks::from_elem(DigitSet::EMPTY, marks.len());
        self.cases(marks, |_, case| kept.iter_mut().zip(case).for_each(|(all, &own)| *all |= own));
        marks.copy_from_slice(&kept);
        true
    }

    fn ways(&self, marks: &[DigitSet], cells: &[Cell]) -> Option<Message> {
        let mut places = Vec::new();
        self.cases(marks, |ends, _| {
            places.push(Message::new("crust-places").cells("ends", ends.map(|place| cells[place])));
        });
        let message = Message::new("crusts").number("highest", marks.len());
        (places.len() <= LISTED).then(|| message.parts("places", places))
    }
}
