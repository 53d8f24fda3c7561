//! Generalised arc consistency on one run: keeps the candidates that are part of some filling.
//!
//! Up to four open cells are tried digit by digit. More take dynamic programming over sets of digits.

use super::{Rest, RunMarks};
use crate::grid::CellIndex;
use crate::grid::combinations::{self, MAX_LEN, partners};
use crate::search::find_reason;
use crate::{Digit, DigitSet};

impl Rest {
    /// Whether [`Rest::keep_arrangeable`] costs next to nothing.
    #[inline]
    pub(crate) fn is_short(&self) -> bool {
        self.len <= 3 && self.sum.is_some()
    }

    /// Leaves each cell the candidates that some valid filling of the run puts there: none at
    /// all, if there is no such filling.
    #[inline]
    pub(crate) fn keep_arrangeable(&mut self) {
        self.keep(combinations::ALL - self.placed);
        match (self.len, self.sum) {
            (0, _) => {}
            (1, Some(sum)) => self.marks[0] &= combinations::digits_making(sum, 1),
            (2, Some(sum)) => {
                self.marks[0] &= partners(self.marks[1], sum);
                self.marks[1] = partners(self.marks[0], sum);
            }
            (3, Some(sum)) => {
                let [first, second, third, ..] = self.marks;
                self.marks[..3].copy_from_slice(&arrange_three([first, second, third], sum));
            }
            (4, Some(sum)) => self.arrange_four(sum),
            _ => self.arrange_many(),
        }
    }

    /// Given that the run has no filling with the fewer candidates `left`: a minimal set of
    /// removals that explains why.
    pub(crate) fn reason(&self, left: impl Fn(CellIndex) -> DigitSet) -> RunMarks {
        let mut trial = *self;
        trial.set_marks(|cell, _| left(cell));
        let (mut lost, len) = (trial.marks, self.len);
        find_reason(self.marks(), &mut lost[..len], |marks, place| {
            trial.marks[..len].copy_from_slice(marks);
            trial.keep_arrangeable();
            trial.marks[place]
        });
        lost
    }

    fn arrange_four(&mut self, sum: u8) {
        let [first, second, third, fourth, ..] = self.marks;
        let mut kept = [DigitSet::EMPTY; 4];
        for digit in first.iter() {
            let (own, left) = (DigitSet::from(digit), sum.saturating_sub(digit.get()));
            let fitting = combinations::digits_making(left, 3) - own;
            let others = arrange_three([second, third, fourth].map(|it| it & fitting), left);
            kept[0] |= if others[0].is_empty() { DigitSet::EMPTY } else { own };
            kept[1..].iter_mut().zip(others).for_each(|(all, own)| *all |= own);
        }
        self.marks[..4].copy_from_slice(&kept);
    }

    /// A candidate stays if the cells before it can hold some set of digits that, with the
    /// candidate added, the cells after it can extend to a combination.
    fn arrange_many(&mut self) {
        let mut before = [SetFamily::NONE; MAX_LEN];
        before[0].insert(DigitSet::EMPTY);
        for cell in 1..self.len {
            let [.., earlier, next] = &mut before[..=cell] else { continue };
            self.marks[cell - 1].iter().for_each(|digit| next.add_with(earlier, digit));
        }
        let mut extendable = if self.sum.is_some() { SetFamily::NONE } else { SetFamily::EVERY };
        self.combinations().for_each(|set| extendable.insert(set));
        for cell in (0..self.len).rev() {
            let mut shorter = SetFamily::NONE;
            for digit in self.marks[cell].iter() {
                let without = extendable.without(digit);
                if !without.meets(&before[cell]) {
                    self.marks[cell].remove(digit);
                }
                shorter.add(&without);
            }
            extendable = shorter;
        }
    }
}

#[inline]
fn arrange_three([first, second, third]: [DigitSet; 3], sum: u8) -> [DigitSet; 3] {
    let mut kept = [DigitSet::EMPTY; 3];
    for digit in first.iter() {
        let (own, left) = (DigitSet::from(digit), sum.saturating_sub(digit.get()));
        let seconds = (second - own) & partners(third - own, left);
        kept[0] |= if seconds.is_empty() { DigitSet::EMPTY } else { own };
        kept[1] |= seconds;
        kept[2] |= partners(seconds, left);
    }
    kept
}

/// A set of digit sets, a bit for each of the 512.
///
/// ```text
/// the set's digits    9 8 7   6 5 4 3 2 1
///                     word    bit in word
/// ```
///
/// So adding one of the digits 1 to 6 to every set is a shift, and adding 7 to 9 moves words.
#[derive(Clone, Copy)]
struct SetFamily([u64; 8]);

/// For the digits 1 to 6, the bits of a word whose sets lack the digit.
const BITS_LACKING: [u64; 6] = [
    0x5555_5555_5555_5555,
    0x3333_3333_3333_3333,
    0x0F0F_0F0F_0F0F_0F0F,
    0x00FF_00FF_00FF_00FF,
    0x0000_FFFF_0000_FFFF,
    0x0000_0000_FFFF_FFFF,
];

impl SetFamily {
    const NONE: Self = Self([0; 8]);
    const EVERY: Self = Self([u64::MAX; 8]);

    #[inline]
    fn insert(&mut self, set: DigitSet) {
        self.0[usize::from(set.bits() / 64 % 8)] |= 1 << (set.bits() % 64);
    }

    #[inline]
    fn add(&mut self, other: &Self) {
        self.0 = std::array::from_fn(|word| self.0[word] | other.0[word]);
    }

    #[inline]
    fn meets(&self, other: &Self) -> bool {
        self.0.iter().zip(other.0).fold(0, |common, (own, other)| common | own & other) != 0
    }

    /// Adds each set of `other` that lacks `digit`, with `digit` put in.
    #[inline]
    fn add_with(&mut self, other: &Self, digit: Digit) {
        let [w0, w1, w2, w3, w4, w5, w6, _] = other.0;
        self.add(&Self(match digit.index() {
            low @ 0..6 => other.0.map(|word| (word & BITS_LACKING[low]) << (1 << low)),
            6 => [0, w0, 0, w2, 0, w4, 0, w6],
            7 => [0, 0, w0, w1, 0, 0, w4, w5],
            _ => [0, 0, 0, 0, w0, w1, w2, w3],
        }));
    }

    /// The sets that hold `digit`, with `digit` taken out.
    #[inline]
    fn without(&self, digit: Digit) -> Self {
        let [_, w1, w2, w3, w4, w5, w6, w7] = self.0;
        Self(match digit.index() {
            low @ 0..6 => self.0.map(|word| word >> (1 << low) & BITS_LACKING[low]),
            6 => [w1, 0, w3, 0, w5, 0, w7, 0],
            7 => [w2, w3, 0, 0, w6, w7, 0, 0],
            _ => [w4, w5, w6, w7, 0, 0, 0, 0],
        })
    }
}
