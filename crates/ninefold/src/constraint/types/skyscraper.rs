//! A skyscraper clue: so many digits of a row or column are higher than all before them.

use super::sandwich::is_whole_line;
use crate::DigitSet;
use crate::constraint::decoration::{BLACK, Decoration, WHITE, outside};
use crate::constraint::{Order, Rule, ValueSpec};
use crate::model::{Narrow, Sight};

pub(super) const SKYSCRAPER: Rule = Rule {
    order: Order::Path,
    value: ValueSpec::DIGIT,
    check: is_whole_line,
    holds: |clue, grid| {
        let digits = grid.digits(&clue.cells);
        let is_seen = |&place: &usize| digits[..place].iter().all(|&lower| lower < digits[place]);
        (0..digits.len()).filter(is_seen).count() == clue.number() as usize
    },
    lower: |clue, model| model.custom(&clue.cells, Skyline { seen: clue.number() as usize }),
    draw: |clue, _| {
        let spot = outside(&clue.cells, 1.0);
        let frame = Decoration::square(spot, [0.28, 0.28], WHITE, Some(BLACK));
        vec![frame, Decoration::label(spot, clue.number(), 0.4)]
    },
    ..Rule::PLAIN
};

/// Dynamic programming along the line, forward and then back.
struct Skyline {
    seen: usize,
}

/// For each count of digits seen so far, less one, the heights that the highest of them can have.
type Heights = [DigitSet; 16];

/// The digits above the lowest of `digits`.
fn above(digits: DigitSet) -> DigitSet {
    DigitSet::between(digits.bounds().0 + 1, 16)
}

/// The digits below the highest of `digits`.
fn below(digits: DigitSet) -> DigitSet {
    DigitSet::between(1, digits.bounds().1 - 1)
}

impl Narrow for Skyline {
    fn narrow(&self, marks: &mut [DigitSet], _: Sight<'_>) -> bool {
        let (size, mut reached) = (marks.len(), [Heights::default(); 16]);
        reached[0][0] = marks[0];
        for (place, &own) in marks.iter().enumerate().skip(1) {
            // So many different digits need a highest one that is at least their count.
            let high_enough = DigitSet::between(place as i32 + 1, 16);
            for count in 0..self.seen {
                let hiding = reached[place - 1][count] & above(own);
                let before = count.checked_sub(1).map(|fewer| reached[place - 1][fewer]);
                let rising = own & above(before.unwrap_or_default());
                reached[place][count] = (hiding | rising) & high_enough;
            }
        }
        let mut wanted = Heights::default();
        wanted[self.seen - 1] = reached[size - 1][self.seen - 1];
        for place in (1..size).rev() {
            let (own, mut kept, mut earlier) = (marks[place], DigitSet::EMPTY, Heights::default());
            for count in 0..self.seen {
                let hiding = wanted[count] & reached[place - 1][count] & above(own);
                kept |= own & below(hiding);
                earlier[count] |= hiding;
                if let Some(fewer) = count.checked_sub(1) {
                    let rising = wanted[count] & own & above(reached[place - 1][fewer]);
                    kept |= rising;
                    earlier[fewer] |= reached[place - 1][fewer] & below(rising);
                }
            }
            (marks[place], wanted) = (kept, earlier);
        }
        marks[0] = wanted[0];
        true
    }
}
