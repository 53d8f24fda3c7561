//! A quadruple: the four cells around a circle hold the digits in it.

use crate::constraint::decoration::{BLACK, Decoration, middle};
use crate::constraint::{ListSpec, Rule};
use crate::model::{Narrow, Sight};
use crate::{Digit, DigitSet};

pub(super) const QUADRUPLE: Rule = Rule {
    cells: 4..=4,
    values: ListSpec::CountedDigits,
    check: |clue, _| {
        if clue.values.len() > 4 { Err("it lists more than 4 digits") } else { Ok(()) }
    },
    holds: |clue, grid| {
        let (digits, listed) = (grid.digits(&clue.cells), &clue.values);
        let count = |all: &[u32], digit| all.iter().filter(|&own| own == digit).count();
        listed.iter().all(|digit| count(&digits, digit) >= count(listed, digit))
    },
    lower: |clue, model| {
        let digit = |&value: &u32| Digit::from_index(value as usize - 1);
        model.custom(&clue.cells, QuadrupleDigits(clue.values.iter().map(digit).collect()));
    },
    draw: |clue, _| {
        let ([x, y], lines) = (middle(&clue.cells), clue.values.chunks(2));
        let top = y - 0.1 * (lines.len() - 1) as f32;
        let text = lines.zip([top, top + 0.2]).map(|(digits, y)| {
            let symbol = |&value: &u32| Digit::from_index(value as usize - 1).symbol();
            Decoration::label([x, y], digits.iter().map(symbol).collect::<String>(), 0.23)
        });
        [Decoration::ring([x, y], 0.27, BLACK)]
            .into_iter()
            .chain(text)
            .map(Decoration::on_top)
            .collect()
    },
    ..Rule::PLAIN
};

/// The digits, lowest first.
struct QuadrupleDigits(Vec<Digit>);

impl Narrow for QuadrupleDigits {
    fn narrow(&self, marks: &mut [DigitSet], _: Sight<'_>) -> bool {
        let alike = self.0.chunk_by(Digit::eq).map(|same| (DigitSet::from(same[0]), same.len()));
        alike.chain([(self.required(marks), self.0.len())]).all(|(digits, needed)| {
            let takes = |own: &DigitSet| !(*own & digits).is_empty();
            let places = marks.iter().filter(|own| takes(own)).count();
            if places == needed {
                marks.iter_mut().filter(|own| takes(own)).for_each(|own| *own &= digits);
            }
            places >= needed
        })
    }

    fn required(&self, _: &[DigitSet]) -> DigitSet {
        self.0.iter().copied().collect()
    }
}
