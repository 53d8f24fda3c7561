//! Choices of techniques, and the rule behind each technique.

use super::lessons::LESSONS;
use crate::Technique::{self, *};
use crate::budget::{Halt, Meter};
use crate::sudoku::rules::{AnySink, Board, Fish, Intersection, Single, Subset, Wing, bits};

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

/// Hands the instances of `technique` to `found`, the easiest first, until that breaks.
pub(super) fn find<const W: usize>(
    technique: Technique,
    board: &Board<W>,
    _meter: &mut Meter<'_>,
    found: AnySink<'_, W>,
) -> Result<(), Halt> {
    let houses = &board.geometry().boxes_rows_columns;
    let _ = match technique {
        LastCell => Single::last_cell(board, &mut |one| found(one)),
        HiddenSingle => Single::hidden(board, houses, &mut |one| found(one)),
        NakedSingle => Single::naked(board, &mut |one| found(one)),
        Pointing => Intersection::pointing(board, &mut |one| found(one)),
        Claiming => Intersection::claiming(board, &mut |one| found(one)),
        NakedPair => Subset::naked(board, 2, 0, &mut |one| found(one)),
        NakedTriple => Subset::naked(board, 3, 0, &mut |one| found(one)),
        NakedQuad => Subset::naked(board, 4, 0, &mut |one| found(one)),
        HiddenPair => Subset::hidden(board, 2, 0, &mut |one| found(one)),
        HiddenTriple => Subset::hidden(board, 3, 0, &mut |one| found(one)),
        HiddenQuad => Subset::hidden(board, 4, 0, &mut |one| found(one)),
        XWing => Fish::find(board, 2, 0, &mut |one| found(one)),
        Swordfish => Fish::find(board, 3, 0, &mut |one| found(one)),
        Jellyfish => Fish::find(board, 4, 0, &mut |one| found(one)),
        XyWing => Wing::xy(board, &mut |one| found(one)),
        XyzWing => Wing::xyz(board, &mut |one| found(one)),
        _ => return Ok(()),
    };
    Ok(())
}
