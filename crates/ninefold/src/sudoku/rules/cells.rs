//! Sets of cells, one bit for each.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// A set of cell indices below `64 * W`. `|`, `&` and `-` are union, intersection and difference.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Cells<const W: usize>([u64; W]);

impl<const W: usize> Cells<W> {
    pub(crate) const EMPTY: Self = Self([0; W]);

    /// The set of this cell alone.
    #[inline]
    pub(crate) fn of(cell: usize) -> Self {
        Self(std::array::from_fn(|word| u64::from(cell / 64 == word) << (cell % 64)))
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub(crate) fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether it holds two cells or more, which is cheaper to tell than its length.
    #[inline]
    pub(crate) fn has_several(self) -> bool {
        !self.without_first().is_empty()
    }

    #[inline]
    pub(crate) fn contains(self, cell: usize) -> bool {
        self.0[cell / 64 % W] >> (cell % 64) & 1 != 0
    }

    /// Whether the sets have a cell in common.
    #[inline]
    pub(crate) fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// Whether all its cells are in `other`.
    #[inline]
    pub(crate) fn within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    #[inline]
    pub(crate) fn insert(&mut self, cell: usize) {
        self.0[cell / 64 % W] |= 1 << (cell % 64);
    }

    #[inline]
    pub(crate) fn remove(&mut self, cell: usize) {
        self.0[cell / 64 % W] &= !(1 << (cell % 64));
    }

    /// The first cell in reading order.
    #[inline]
    pub(crate) fn first(self) -> Option<usize> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(word * 64 + self.0[word].trailing_zeros() as usize)
    }

    /// The only cell, if there is exactly one.
    #[inline]
    pub(crate) fn single(self) -> Option<usize> {
        if self.has_several() { None } else { self.first() }
    }

    /// Its cells in reading order.
    #[inline]
    pub(crate) fn iter(self) -> impl Iterator<Item = usize> + Clone + use<W> {
        let mut rest = self;
        std::iter::from_fn(move || {
            let cell = rest.first()?;
            rest = rest.without_first();
            Some(cell)
        })
    }

    /// A bit for each of the `count` cells from `first` on, which are 16 at most.
    #[inline]
    pub(crate) fn run(self, first: usize, count: usize) -> u16 {
        let (low, high) = (self.0[first / 64 % W], self.0[(first / 64 + 1) % W]);
        ((u128::from(high) << 64 | u128::from(low)) >> (first % 64)) as u16
            & u16::MAX >> (16 - count)
    }

    /// `set & (set - 1)`, as for one long number.
    #[inline]
    fn without_first(self) -> Self {
        let mut borrow = true;
        Self(self.0.map(|word| {
            let less;
            (less, borrow) = word.overflowing_sub(u64::from(borrow));
            word & less
        }))
    }
}

impl<const W: usize> FromIterator<usize> for Cells<W> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Self {
        cells.into_iter().fold(Self::EMPTY, |set, cell| set | Self::of(cell))
    }
}

macro_rules! wordwise {
    ($Op:ident::$op:ident, $Assign:ident::$assign:ident, $word:expr) => {
        impl<const W: usize> $Op for Cells<W> {
            type Output = Self;

            #[inline]
            fn $op(mut self, other: Self) -> Self {
                $Assign::$assign(&mut self, other);
                self
            }
        }

        impl<const W: usize> $Assign for Cells<W> {
            #[inline]
            fn $assign(&mut self, other: Self) {
                for index in 0..W {
                    self.0[index] = $word(self.0[index], other.0[index]);
                }
            }
        }
    };
}

wordwise!(BitOr::bitor, BitOrAssign::bitor_assign, u64::bitor);
wordwise!(BitAnd::bitand, BitAndAssign::bitand_assign, u64::bitand);
wordwise!(Sub::sub, SubAssign::sub_assign, |own: u64, other: u64| own & !other);

/// The positions of the bits that are set, lowest first.
#[inline]
pub(crate) fn bits(mask: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut rest: u64 = mask.into();
    std::iter::from_fn(move || {
        let lowest = (rest != 0).then(|| rest.trailing_zeros() as usize)?;
        rest &= rest - 1;
        Some(lowest)
    })
}
