//! Given pencil marks: a cell takes one of the digits that are printed in it.

use crate::Digit;
use crate::constraint::decoration::{Decoration, centre};
use crate::constraint::{ListSpec, Order, Rule};

pub(super) const CANDIDATES: Rule = Rule {
    order: Order::Apart,
    values: ListSpec::Digits,
    holds: |clue, grid| clue.values.contains(&grid.digit(clue.cells[0])),
    lower: |clue, model| model.allow(clue.cells[0], |digit| clue.values.contains(&digit)),
    draw: |clue, _| {
        // Along the bottom edge, clear of the player's digit.
        let ([x, y], lines) = (centre(clue.cells[0]), clue.values.rchunks(8));
        let line = |(digits, y): (&[u32], f32)| {
            let symbol = |&value: &u32| Digit::from_index(value as usize - 1).symbol();
            Decoration::label([x, y], digits.iter().map(symbol).collect::<String>(), 0.19)
        };
        lines.zip([y + 0.39, y - 0.39]).map(line).collect()
    },
    ..Rule::PLAIN
};
