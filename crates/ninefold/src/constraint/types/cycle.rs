//! Entropic and modular lines. The digits fall into a few classes, and any that many cells in a row
//! hold one of each. So the classes repeat along the line in a cycle.

use crate::constraint::decoration::{Decoration, centre, middle, tag, toward};
use crate::constraint::{Constraint, Filled, Lowering, Rule, ValueSpec};
use crate::model::{LocalMarks, Narrow, Sight, keep_different};
use crate::{Cell, Digit, DigitSet};

pub(super) const ENTROPIC: Rule = Rule {
    holds: |clue, grid| holds(clue, grid, 3, |digit| third(digit, grid.layout.size)),
    lower: |clue, model| {
        let size = model.size();
        lower(clue, model, 3, |digit| third(digit, size));
    },
    draw: |clue, _| {
        let ink = [0xf5, 0xb4, 0x8c];
        let beads = |step: &[Cell]| {
            let [from, to] = [step[0], step[1]].map(centre);
            [toward(from, to, 0.3), toward(to, from, 0.3)].map(|at| Decoration::disc(at, 0.11, ink))
        };
        let line = Decoration::through(&clue.cells, 0.08, ink);
        [line].into_iter().chain(clue.cells.windows(2).flat_map(beads)).collect()
    },
    ..Rule::LINE
};

pub(super) const MODULAR: Rule = Rule {
    value: ValueSpec::DIGIT,
    holds: |clue, grid| holds(clue, grid, clue.number(), |digit| digit % clue.number()),
    lower: |clue, model| lower(clue, model, clue.number(), |digit| digit % clue.number()),
    draw: |clue, _| {
        let ink = [0x6e, 0xc8, 0xbe];
        let block = |step: &[Cell]| Decoration::square(middle(step), [0.13, 0.13], ink, None);
        let mut all = vec![Decoration::through(&clue.cells, 0.08, ink)];
        all.extend(clue.cells.windows(2).map(block));
        all.extend(
            (clue.number() != 3).then(|| tag(&clue.cells, clue.number())).into_iter().flatten(),
        );
        all
    },
    ..Rule::LINE
};

/// 0 for a low digit, 1 for a middle one and 2 for a high one.
fn third(digit: u32, size: usize) -> u32 {
    (digit - 1) * 3 / size as u32
}

fn holds(clue: &Constraint, grid: &Filled<'_>, count: u32, class: impl Fn(u32) -> u32) -> bool {
    let classes: Vec<u32> = grid.digits(&clue.cells).into_iter().map(class).collect();
    let is_fresh =
        |(place, own)| classes[..place].iter().rev().take(count as usize - 1).all(|it| it != own);
    classes.iter().enumerate().all(is_fresh)
}

fn lower(clue: &Constraint, model: &mut Lowering<'_>, count: u32, class: impl Fn(u32) -> u32) {
    let members = |own| DigitSet::passing(model.size(), |digit| class(digit) == own);
    let classes = (0..count).map(members).collect();
    model.custom(&clue.cells, Cycle { classes });
}

struct Cycle {
    /// The digits of each.
    classes: Vec<DigitSet>,
}

impl Narrow for Cycle {
    fn narrow(&self, marks: &mut [DigitSet], _: Sight<'_>) -> bool {
        let count = self.classes.len();
        // For each place in the cycle, the classes that all its cells can take, as if they were digits.
        let mut places = LocalMarks::from_elem(DigitSet::up_to(count), count.min(marks.len()));
        for (place, &own) in (0..count).cycle().zip(&*marks) {
            let takes = |class: u32| !(own & self.classes[class as usize - 1]).is_empty();
            places[place] &= DigitSet::passing(count, takes);
        }
        if !keep_different(&mut places) {
            return false;
        }
        for (place, own) in (0..count).cycle().zip(marks) {
            let digits = |class: Digit| self.classes[class.index()];
            *own &= places[place].iter().map(digits).fold(DigitSet::EMPTY, |all, more| all | more);
        }
        true
    }
}
