//! A Calcudoku's cage: its digits make a number by one operation, and may repeat.

use super::{difference, ratio};
use crate::constraint::decoration::Decoration;
use crate::constraint::{Constraint, Rule, ValueSpec};
use crate::model::{LocalMarks, Narrow, Sight};
use crate::{DigitSet, Technique};

/// The search for factors recurses once for each.
const MOST_FACTORS: usize = 32;
/// With more ways than this to pick a candidate for each cell, they are not tried one by one.
const MOST_TRIED: usize = 20_000;

pub(super) const CALC: Rule = Rule {
    value: ValueSpec::Required(|_| 0..=i32::MAX as u32),
    words: Some(("op", &[("plus", "+"), ("minus", "-"), ("times", "*"), ("over", "/")])),
    check: |clue, _| match clue.word {
        Some("minus" | "over") if clue.cells.len() != 2 => Err("- and / take two cells"),
        Some("times") if clue.cells.len() > MOST_FACTORS => Err("a product may have 32 cells"),
        _ => Ok(()),
    },
    holds: |clue, grid| {
        let (digits, value) = (grid.digits(&clue.cells), clue.number());
        match clue.word {
            Some("plus") => grid.sum(&clue.cells) == value,
            Some("minus") => difference::is(value, digits[0], digits[1]),
            Some("over") => ratio::is(value, digits[0], digits[1]),
            _ => digits.into_iter().try_fold(1, u32::checked_mul) == Some(value),
        }
    },
    lower: |clue, model| {
        let (cells, value) = (&clue.cells, clue.number());
        match (clue.word, cells.len()) {
            // No sum is anywhere near so high, and the arithmetic on bounds needs the room.
            (Some("plus"), _) => model.sum(cells, value.min(1 << 20)),
            (Some("minus"), _) => {
                model.each_step(cells, |one, two| difference::is(value, one, two))
            }
            (Some("over"), _) => model.each_step(cells, |one, two| ratio::is(value, one, two)),
            (_, 2) => model.each_step(cells, |one, two| one * two == value),
            _ => model.custom(cells, Product(value)),
        }
    },
    technique: Technique::CageCombination,
    draw: |clue, _| vec![Decoration::Room { cells: clue.cells.to_vec(), label: clue.calc_label() }],
    ..Rule::PLAIN
};

impl Constraint {
    /// What stands in the corner of a Calcudoku's cage.
    pub(crate) fn calc_label(&self) -> String {
        let sign = match self.word {
            Some("plus") if self.cells.len() == 1 => "",
            Some("plus") => "+",
            Some("minus") => "−",
            Some("times") => "×",
            _ => "÷",
        };
        format!("{}{sign}", self.number())
    }
}

struct Product(u32);

impl Narrow for Product {
    fn narrow(&self, marks: &mut [DigitSet], sight: Sight<'_>) -> bool {
        let divisors = DigitSet::passing(16, |digit| self.0.is_multiple_of(digit));
        marks.iter_mut().for_each(|own| *own &= divisors);
        let ways = marks.iter().fold(1, |ways: usize, own| ways.saturating_mul(own.len()));
        if ways > MOST_TRIED {
            return true;
        }
        let mut kept = LocalMarks::from_elem(DigitSet::EMPTY, marks.len());
        Factors { marks, sight, chosen: LocalMarks::new(), kept: &mut kept }.extend(self.0);
        marks.copy_from_slice(&kept);
        true
    }
}

/// Tries the ways to make a product, and keeps the digits of each.
struct Factors<'a> {
    marks: &'a [DigitSet],
    sight: Sight<'a>,
    chosen: LocalMarks,
    kept: &'a mut [DigitSet],
}

impl Factors<'_> {
    /// Gives the next cells digits whose product is `left`, and says whether any way does.
    fn extend(&mut self, left: u32) -> bool {
        let place = self.chosen.len();
        let Some(&own) = self.marks.get(place) else { return left == 1 };
        let seen = (0..place).filter(|&other| self.sight.between(place, other));
        let mut free = seen.fold(own, |free, other| free - self.chosen[other]);
        if place + 1 == self.marks.len() {
            free &= DigitSet::between(left as i32, left as i32);
        }
        let mut is_possible = false;
        for digit in free.iter().filter(|digit| left.is_multiple_of(digit.get().into())) {
            self.chosen.push(digit.into());
            if self.extend(left / u32::from(digit.get())) {
                self.kept[place].insert(digit);
                is_possible = true;
            }
            self.chosen.pop();
        }
        is_possible
    }
}
