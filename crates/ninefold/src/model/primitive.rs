//! One condition on a few cells, and how it narrows their candidates.

use std::panic::{RefUnwindSafe, UnwindSafe};

use smallvec::SmallVec;

use super::Model;
use super::sum::Sum;
use super::zone::Houses;
use crate::grid::CellIndex;
use crate::grid::combinations::placed_digit;
use crate::{Cell, Digit, DigitSet, Message, RegionId};

/// The candidates of a primitive's cells, in their order.
pub(crate) type LocalMarks = SmallVec<[DigitSet; 16]>;

pub(crate) struct Primitive {
    pub(crate) origin: PrimitiveOrigin,
    pub(crate) cells: SmallVec<[CellIndex; 12]>,
    pub(crate) condition: Condition,
}

/// Why a primitive holds.
#[derive(Clone)]
pub(crate) enum PrimitiveOrigin {
    /// It is a house, or a part of a clue.
    Stated(RegionId),
    /// It follows from the totals of these houses, by the rule of 45, or from these sums.
    Implied(Houses),
}

pub(crate) enum Condition {
    Distinct,
    Allowed(DigitSet),
    Pair(Relation),
    Sum(Sum),
    Custom(Box<dyn Narrow>),
}

/// A condition that a constraint narrows by itself.
pub(crate) trait Narrow: Send + Sync + UnwindSafe + RefUnwindSafe {
    /// See [`Model::narrow`]. Every cell comes with a candidate, and may be left with none.
    fn narrow(&self, marks: &mut [DigitSet], sight: Sight<'_>) -> bool;

    /// Digits that some cell must take. The set need not be complete.
    fn required(&self, _marks: &[DigitSet]) -> DigitSet {
        DigitSet::EMPTY
    }

    /// The reasoning in words, where that says more than a list of the ways to fill `cells`.
    fn ways(&self, _marks: &[DigitSet], _cells: &[Cell]) -> Option<Message> {
        None
    }
}

/// Tells which cells of a primitive must differ.
#[derive(Clone, Copy)]
pub(crate) struct Sight<'a> {
    pub(super) model: &'a Model,
    pub(super) cells: &'a [CellIndex],
}

impl Sight<'_> {
    /// Whether the cells at two places see each other.
    #[inline]
    pub(crate) fn between(self, one: usize, other: usize) -> bool {
        self.model.sees(self.cells[one], self.cells[other])
    }
}

impl Primitive {
    /// The candidates of its cells, out of those of the whole canvas.
    #[inline]
    pub(crate) fn marks(&self, all: &[DigitSet]) -> LocalMarks {
        let own = |&cell: &CellIndex| all[usize::from(cell)];
        let mut inline = [DigitSet::EMPTY; 16];
        if self.cells.len() > inline.len() {
            return self.cells.iter().map(own).collect();
        }
        // `collect` would check the capacity for each cell.
        inline.iter_mut().zip(&self.cells).for_each(|(marks, cell)| *marks = own(cell));
        LocalMarks::from_buf_and_len(inline, self.cells.len())
    }

    /// The house or clue that it is a part of.
    pub(crate) fn id(&self) -> Option<RegionId> {
        if let PrimitiveOrigin::Stated(id) = self.origin { Some(id) } else { None }
    }

    pub(crate) fn as_sum(&self) -> Option<&Sum> {
        if let Condition::Sum(sum) = &self.condition { Some(sum) } else { None }
    }

    pub(crate) fn is_distinct(&self) -> bool {
        matches!(self.condition, Condition::Distinct)
    }
}

impl Condition {
    #[inline]
    pub(super) fn narrow(&self, marks: &mut [DigitSet], sight: Sight<'_>) -> bool {
        let may_hold = match self {
            Self::Distinct => keep_different(marks) && union(marks).len() >= marks.len(),
            Self::Allowed(digits) => {
                marks[0] &= *digits;
                true
            }
            Self::Pair(relation) => {
                (marks[0], marks[1]) = relation.narrow(marks[0], marks[1]);
                true
            }
            Self::Sum(sum) => sum.narrow(marks),
            Self::Custom(custom) => custom.narrow(marks, sight),
        };
        may_hold && !marks.contains(&DigitSet::EMPTY)
    }

    /// Whether narrowing is arc consistent: it leaves only candidates that are part of some
    /// filling.
    #[inline]
    pub(crate) fn is_complete(&self, size: usize) -> bool {
        match self {
            Self::Allowed(_) | Self::Pair(_) => true,
            Self::Sum(sum) => sum.is_cage() && size <= 9,
            Self::Distinct | Self::Custom(_) => false,
        }
    }

    /// See [`Narrow::required`].
    #[inline]
    pub(crate) fn required(&self, marks: &[DigitSet]) -> DigitSet {
        match self {
            Self::Sum(sum) => sum.required(marks),
            Self::Custom(custom) => custom.required(marks),
            _ => DigitSet::EMPTY,
        }
    }
}

/// All candidates of some cells together.
#[inline]
pub(crate) fn union(marks: &[DigitSet]) -> DigitSet {
    marks.iter().fold(DigitSet::EMPTY, |all, &own| all | own)
}

/// Takes the digits of the filled cells from the others, and says whether they differ.
#[inline]
pub(crate) fn keep_different(marks: &mut [DigitSet]) -> bool {
    let (mut placed, mut repeated) = (DigitSet::EMPTY, DigitSet::EMPTY);
    for own in marks.iter().map(|&own| placed_digit(own)) {
        repeated |= placed & own;
        placed |= own;
    }
    marks.iter_mut().for_each(|own| *own = (*own - placed) | placed_digit(*own));
    repeated.is_empty() && !marks.contains(&DigitSet::EMPTY)
}

/// For each digit of one cell, the digits that another can then take.
#[derive(Clone, Copy)]
pub(crate) struct Relation([DigitSet; 16]);

impl Relation {
    /// The pairs of digits up to `size` that pass `test`.
    #[inline]
    pub(crate) fn new(size: usize, test: impl Fn(u32, u32) -> bool) -> Self {
        let mut partners = [DigitSet::EMPTY; 16];
        for (first, partners) in (1..).zip(&mut partners[..size]) {
            *partners = DigitSet::passing(size, |second| test(first, second));
        }
        Self(partners)
    }

    pub(super) fn without_equals(self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] - Digit::from_index(index).into()))
    }

    /// The digits that go with themselves.
    pub(super) fn own_partners(self) -> DigitSet {
        (0..16).map(Digit::from_index).filter(|&own| self.0[own.index()].contains(own)).collect()
    }

    /// The candidates of each cell that have a partner in the other.
    #[inline]
    pub(crate) fn narrow(&self, first: DigitSet, second: DigitSet) -> (DigitSet, DigitSet) {
        // With masks, since an `if` keeps the compiler from doing all sixteen digits in one vector.
        let mask = |is_kept: bool| u16::from(is_kept).wrapping_neg();
        let (mut firsts, mut seconds) = (0, 0);
        for (index, partners) in self.0.iter().enumerate() {
            let own = first.bits() & 1 << index;
            let partners = partners.bits() & second.bits() & mask(own != 0);
            firsts |= own & mask(partners != 0);
            seconds |= partners;
        }
        (DigitSet::from_bits(firsts), DigitSet::from_bits(seconds))
    }
}
