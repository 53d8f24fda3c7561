//! Sets of cells on a canvas of any size, one bit for each.

use std::ops::Deref;

use smallvec::{SmallVec, smallvec};

use crate::grid::CellIndex;

/// It derefs to its words. Sets that are used together have equally many.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct CellSet(SmallVec<[u64; 2]>);

impl CellSet {
    #[inline]
    pub(super) fn new(words: usize, cells: impl IntoIterator<Item = CellIndex>) -> Self {
        let mut set =
            if words == 2 { Self::from_words(&[0; 2]) } else { Self(smallvec![0; words]) };
        cells.into_iter().for_each(|cell| set.put(cell));
        set
    }

    #[inline]
    pub(crate) fn from_words(words: &[u64]) -> Self {
        Self(match *words {
            [low, high] => SmallVec::from_buf([low, high]),
            _ => SmallVec::from_slice(words),
        })
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.shared(self) as usize
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        !self.meets(self)
    }

    #[inline]
    pub(crate) fn contains(&self, cell: CellIndex) -> bool {
        self.0[usize::from(cell / 64)] >> (cell % 64) & 1 != 0
    }

    /// Whether the sets have a cell in common.
    #[inline]
    pub(crate) fn meets(&self, other: &[u64]) -> bool {
        self.fold(other, |common, own, other| common | own & other) != 0
    }

    /// How many cells the sets have in common.
    #[inline]
    pub(crate) fn shared(&self, other: &[u64]) -> u32 {
        self.fold(other, |count, own, other| count + u64::from((own & other).count_ones())) as u32
    }

    /// Whether all its cells are in `other`.
    #[inline]
    pub(crate) fn within(&self, other: &[u64]) -> bool {
        self.fold(other, |outside, own, other| outside | own & !other) == 0
    }

    #[inline]
    pub(crate) fn put(&mut self, cell: CellIndex) {
        self.0[usize::from(cell / 64)] |= 1 << (cell % 64);
    }

    #[inline]
    pub(crate) fn take(&mut self, cell: CellIndex) {
        self.0[usize::from(cell / 64)] &= !(1 << (cell % 64));
    }

    #[inline]
    pub(crate) fn add(&mut self, other: &[u64]) {
        self.update(other, |own, other| own | other);
    }

    #[inline]
    pub(crate) fn keep(&mut self, other: &[u64]) {
        self.update(other, |own, other| own & other);
    }

    #[inline]
    pub(crate) fn remove(&mut self, other: &[u64]) {
        self.update(other, |own, other| own & !other);
    }

    /// Folds the words of two sets. A 9×9 grid has two, for which a loop costs more than its work.
    #[inline]
    fn fold(&self, other: &[u64], step: impl Fn(u64, u64, u64) -> u64) -> u64 {
        match (&*self.0, other) {
            (&[a, b], &[c, d]) => step(step(0, a, c), b, d),
            (own, _) => own.iter().zip(other).fold(0, |all, (&own, &other)| step(all, own, other)),
        }
    }

    #[inline]
    fn update(&mut self, other: &[u64], new: impl Fn(u64, u64) -> u64) {
        match (&mut *self.0, other) {
            ([a, b], &[c, d]) => (*a, *b) = (new(*a, c), new(*b, d)),
            (own, _) => own.iter_mut().zip(other).for_each(|(own, &other)| *own = new(*own, other)),
        }
    }

    /// Its cells in reading order.
    #[inline]
    pub(crate) fn iter(&self) -> impl Iterator<Item = CellIndex> + Clone {
        Self::cells_in(&self.0)
    }

    /// The cells whose bits are set in `words`.
    #[inline]
    pub(crate) fn cells_in(words: &[u64]) -> impl Iterator<Item = CellIndex> + Clone {
        let (mut index, mut rest) = (0, words.first().copied().unwrap_or(0));
        std::iter::from_fn(move || {
            while rest == 0 {
                index += 1;
                rest = *words.get(index)?;
            }
            let cell = 64 * index + rest.trailing_zeros() as usize;
            rest &= rest - 1;
            Some(cell as CellIndex)
        })
    }
}

impl Clone for CellSet {
    /// A block copy, where the derived clone would go word by word.
    #[inline]
    fn clone(&self) -> Self {
        Self::from_words(self)
    }
}

impl Deref for CellSet {
    type Target = [u64];

    #[inline]
    fn deref(&self) -> &[u64] {
        &self.0
    }
}
