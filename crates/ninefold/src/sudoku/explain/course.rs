//! Choices of techniques.

use super::lessons::LESSONS;
use crate::Technique::{self, *};
use crate::sudoku::rules::bits;

/// Some of the techniques: a bit for each place in the teaching order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Course(u64);

/// Each technique's bit, which is 0 for those of Kakuro.
const BITS: [u64; Technique::ALL.len()] = {
    let mut bits = [0; Technique::ALL.len()];
    let mut place = 0;
    while place < LESSONS.len() {
        bits[LESSONS[place].technique as usize] = 1 << place;
        place += 1;
    }
    bits
};

impl Course {
    pub(super) const NONE: Self = Self(0);
    pub(super) const ALL: Self = Self((1 << LESSONS.len()) - 1);
    const SINGLES: Self = Self::of(&[LastCell, HiddenSingle, NakedSingle]);
    const UNIQUENESS: Self = Self::of(&[
        UniqueRectangle1,
        UniqueRectangle2,
        UniqueRectangle3,
        UniqueRectangle4,
        UniqueRectangle5,
        UniqueRectangle6,
        HiddenRectangle,
        BugPlus1,
    ]);

    pub(super) const fn of(techniques: &[Technique]) -> Self {
        match techniques {
            [] => Self::NONE,
            [first, rest @ ..] => Self::of(rest).with(*first),
        }
    }

    /// `last` and all that come before it.
    pub(super) fn up_to(last: Technique) -> Self {
        Self((BITS[last as usize] << 1).saturating_sub(1))
    }

    /// Whether it has `technique` and all that come before it.
    pub(super) fn leads_up_to(self, technique: Technique) -> bool {
        Self::up_to(technique).0 & !self.0 == 0
    }

    pub(super) const fn with(self, technique: Technique) -> Self {
        Self(self.0 | BITS[technique as usize])
    }

    pub(super) fn without(self, technique: Technique) -> Self {
        Self(self.0 & !BITS[technique as usize])
    }

    /// Without the techniques that assume one solution.
    pub(super) fn without_uniqueness(self) -> Self {
        Self(self.0 & !Self::UNIQUENESS.0)
    }

    pub(super) fn without_singles(self) -> Self {
        Self(self.0 & !Self::SINGLES.0)
    }

    /// The singles that are worth a search once `used` have been needed: a last cell is also a
    /// single of both other kinds.
    pub(super) fn singles_after(self, used: Self) -> Self {
        let singles = self.0 & Self::SINGLES.0;
        let last_cell = BITS[LastCell as usize];
        let is_covered = singles > last_cell && used.0 > last_cell;
        Self(if is_covered { singles & !last_cell } else { singles })
    }

    /// Its techniques in the teaching order.
    pub(super) fn iter(self) -> impl Iterator<Item = Technique> {
        bits(self.0).map(|place| LESSONS[place].technique)
    }

    /// The latest of its techniques.
    pub(super) fn last(self) -> Option<Technique> {
        self.0.checked_ilog2().map(|place| LESSONS[place as usize].technique)
    }
}
