//! Different digits up to 9 that make a sum: a Kakuro's run, or a killer's cage. Both are a run here.

mod arrange;
pub(crate) mod failure;

use crate::DigitSet;
use crate::grid::CellIndex;
use crate::grid::combinations::{self, ALL, MAX_LEN};

/// Candidates for each open cell of a run.
pub(crate) type RunMarks = [DigitSet; MAX_LEN];

/// What is left of a run: its open cells, and the sum that they must make.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rest {
    len: usize,
    cells: [CellIndex; MAX_LEN],
    /// Only the first `len` count.
    pub(crate) marks: RunMarks,
    /// The digits of the other cells.
    pub(crate) placed: DigitSet,
    /// `None` for a run without a clue.
    pub(crate) sum: Option<u8>,
}

impl Rest {
    /// The rest of the run of up to nine `cells`, where `state` gives a cell's digits and whether it is open.
    /// `None` if the placed digits repeat or pass the sum.
    #[inline]
    pub(crate) fn of(
        cells: &[CellIndex],
        sum: Option<u8>,
        state: impl Fn(CellIndex) -> (DigitSet, bool),
    ) -> Option<Self> {
        let mut rest = Self {
            len: 0,
            cells: [0; MAX_LEN],
            marks: [DigitSet::EMPTY; MAX_LEN],
            placed: DigitSet::EMPTY,
            sum: None,
        };
        // Without a branch, which would be unpredictable: the next cell overwrites a placed one.
        for &cell in cells {
            let (digits, open) = state(cell);
            rest.cells[rest.len] = cell;
            rest.marks[rest.len] = digits;
            rest.placed |= DigitSet::from_bits(digits.bits() & u16::from(open).wrapping_sub(1));
            rest.len += usize::from(open);
        }
        if let Some(sum) = sum {
            rest.sum = Some(sum.checked_sub(combinations::total(rest.placed))?);
        }
        (combinations::size(rest.placed) + rest.len == cells.len()).then_some(rest)
    }

    /// How many cells are open.
    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub(crate) fn cells(&self) -> &[CellIndex] {
        &self.cells[..self.len]
    }

    #[inline]
    pub(crate) fn marks(&self) -> &[DigitSet] {
        &self.marks[..self.len]
    }

    /// Where `cell` stands among the open cells.
    pub(crate) fn place_of(&self, cell: CellIndex) -> Option<usize> {
        self.cells().iter().position(|&own| own == cell)
    }

    /// Replaces the candidates of each open cell.
    pub(crate) fn set_marks(&mut self, new: impl Fn(CellIndex, DigitSet) -> DigitSet) {
        for (&cell, marks) in self.cells[..self.len].iter().zip(&mut self.marks) {
            *marks = new(cell, *marks);
        }
    }

    /// The sets of unplaced digits that make the sum. A run without a clue has none.
    #[inline]
    pub(crate) fn combinations(&self) -> impl Iterator<Item = DigitSet> + use<> {
        let placed = self.placed;
        let all = self.sum.map_or(&[][..], |sum| combinations::making(sum, self.len));
        all.iter().copied().filter(move |&set| (set & placed).is_empty())
    }

    /// The digits that are in some combination, and those that are in all.
    #[inline]
    pub(crate) fn allowed_and_required(&self) -> (DigitSet, DigitSet) {
        if self.sum.is_none() {
            return (ALL - self.placed, DigitSet::EMPTY);
        }
        let start = (DigitSet::EMPTY, ALL);
        self.combinations().fold(start, |(some, all), set| (some | set, all & set))
    }

    /// The digits that are a candidate in exactly one open cell.
    #[inline]
    pub(crate) fn with_one_place(&self) -> DigitSet {
        let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for &marks in self.marks() {
            twice |= once & marks;
            once |= marks;
        }
        once - twice
    }

    /// Leaves each open cell only `digits`.
    #[inline]
    pub(crate) fn keep(&mut self, digits: DigitSet) {
        self.marks.iter_mut().for_each(|marks| *marks &= digits);
    }

    /// Leaves each of `required` that has one place alone in it.
    #[inline]
    pub(crate) fn keep_required(&mut self, required: DigitSet) {
        let forced = required & self.with_one_place();
        if !forced.is_empty() {
            let holders = self.marks.iter_mut().filter(|marks| !(**marks & forced).is_empty());
            holders.for_each(|marks| *marks &= forced);
        }
    }
}

/// The positions of the set bits.
pub(crate) fn places(bits: u16) -> impl Iterator<Item = usize> + Clone {
    DigitSet::from_bits(bits).iter().map(|bit| bit.index())
}

/// The subsets with `count` members of `bits`, which is below 512.
pub(crate) fn subsets(bits: u16, count: usize) -> impl Iterator<Item = u16> {
    let members = |bits| combinations::size(DigitSet::from_bits(bits));
    let sets = (members(bits) >= count).then(|| all_subsets(bits));
    sets.into_iter().flatten().filter(move |&subset| members(subset) == count)
}

/// Every subset of the set bits, in falling order.
pub(crate) fn all_subsets(bits: u16) -> impl Iterator<Item = u16> {
    std::iter::successors(Some(bits), move |subset| Some(subset.checked_sub(1)? & bits))
}
