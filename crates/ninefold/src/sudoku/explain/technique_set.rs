//! Choices of techniques.

use super::lessons::LESSONS;
use crate::Repertoire;
use crate::Technique::{self, *};
use crate::sudoku::rules::bits;
use crate::sudoku::shape::Shape;

/// Some of the techniques: a bit for each place in the full teaching order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct TechniqueSet(u64);

/// Each technique's bit, which is 0 for those of Kakuro and of the variants.
const BITS: [u64; Technique::ALL.len()] = {
    let mut bits = [0; Technique::ALL.len()];
    let mut place = 0;
    while place < LESSONS.len() {
        bits[LESSONS[place].technique as usize] = 1 << place;
        place += 1;
    }
    bits
};

impl TechniqueSet {
    pub(super) const NONE: Self = Self(0);
    pub(super) const ALL: Self = Self((1 << LESSONS.len()) - 1);
    const STANDARD: Self = {
        let (mut techniques, mut place) = (Self::NONE, 0);
        while place < LESSONS.len() {
            if matches!(LESSONS[place].technique.repertoire(), Repertoire::Standard) {
                techniques = techniques.with(LESSONS[place].technique);
            }
            place += 1;
        }
        techniques
    };
    pub(super) const SINGLES: Self = Self::of(&[LastCell, HiddenSingle, NakedSingle]);
    /// Those that take too long to be sought a second time.
    pub(super) const SLOW: Self = Self(Self::ALL.0 & !(BITS[XChain as usize] - 1));
    const UNIQUENESS: Self = Self::of(&[
        UniqueRectangle1,
        UniqueRectangle2,
        UniqueRectangle3,
        UniqueRectangle4,
        UniqueRectangle5,
        UniqueRectangle6,
        HiddenRectangle,
        AvoidableRectangle,
        BugPlus1,
    ]);

    pub(super) const fn of(techniques: &[Technique]) -> Self {
        match techniques {
            [] => Self::NONE,
            [first, rest @ ..] => Self::of(rest).with(*first),
        }
    }

    pub(super) fn whole(repertoire: Repertoire) -> Self {
        if repertoire == Repertoire::Standard { Self::STANDARD } else { Self::ALL }
    }

    /// `last` and all that come before it.
    pub(super) fn up_to(last: Technique) -> Self {
        Self((BITS[last as usize] << 1).saturating_sub(1))
    }

    /// Whether it has `technique` and all standard ones that come before it.
    pub(super) fn leads_up_to(self, technique: Technique) -> bool {
        Self::up_to(technique).and(Self::STANDARD).less(self) == Self::NONE
    }

    pub(super) const fn with(self, technique: Technique) -> Self {
        Self(self.0 | BITS[technique as usize])
    }

    pub(super) fn has(self, technique: Technique) -> bool {
        self.0 & BITS[technique as usize] != 0
    }

    pub(super) fn without(self, technique: Technique) -> Self {
        Self(self.0 & !BITS[technique as usize])
    }

    /// Without the techniques that assume one solution.
    pub(super) fn without_uniqueness(self) -> Self {
        self.less(Self::UNIQUENESS)
    }

    /// The techniques that hold on `shape`.
    pub(super) fn on(self, shape: &Shape) -> Self {
        if shape.allows_uniqueness { self } else { self.without_uniqueness() }
    }

    /// Its singles, and the basic techniques before its first gap in the teaching order.
    ///
    /// The order of their steps does not matter. Further progress can only turn one of their
    /// patterns into an earlier one that removes as much, so they always run out on the same board.
    pub(super) fn order_free(self) -> Self {
        let unbroken = self.0 & !(self.0 + 1);
        Self(unbroken & Self::basics().0 | self.0 & Self::SINGLES.0)
    }

    /// Singles, intersections, subsets and the smaller fish.
    pub(super) fn basics() -> Self {
        Self::up_to(HiddenQuad)
    }

    /// The techniques that both have.
    pub(super) fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// How far into the teaching order it reaches.
    pub(super) fn length(self) -> u32 {
        u64::BITS - self.0.leading_zeros()
    }

    pub(super) fn less(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// The techniques that are worth a search once `used` have been needed: a last cell is also a
    /// single of both other kinds.
    pub(super) fn after(self, used: Self) -> Self {
        let singles = self.0 & Self::SINGLES.0;
        let last_cell = BITS[LastCell as usize];
        let is_covered = singles > last_cell && used.0 > last_cell;
        if is_covered { self.without(LastCell) } else { self }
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
