//! One stack of boards for all lanes, which push and pop together.
//!
//! It is stored by word, not by board, so that one *compress* instruction pushes the same word of
//! any choice of lanes, and one *expand* pops it.

use fearless_simd::prelude::*;

use super::lanes::MAX_LANES;
use super::sweep::Words;

/// A search that needs more is left to the batch search.
const CAPACITY: usize = 384;

/// One word of each board. A vector that is stored on top of a full stack still fits.
type Column = [u32; CAPACITY + MAX_LANES];

pub(super) struct Stack {
    words: [[Column; 9]; 3],
    /// The number of each board's puzzle.
    puzzles: Column,
    len: usize,
}

impl Stack {
    #[inline(always)]
    pub(super) fn new() -> Self {
        const EMPTY: Column = [0; _];
        Self { words: [[EMPTY; 9]; 3], puzzles: EMPTY, len: 0 }
    }

    /// The numbers of the puzzles that have a board here.
    pub(super) fn puzzles(&self) -> &[u32] {
        &self.puzzles[..self.len]
    }

    #[inline(always)]
    pub(super) fn has_room(&self) -> bool {
        self.len + MAX_LANES <= CAPACITY
    }

    /// Begins to push a board for each of the `lanes`. It must [have room](Self::has_room).
    #[inline(always)]
    pub(super) fn push<S: Simd>(&mut self, lanes: S::mask32s, puzzles: S::u32s) -> Pushing<'_, S> {
        let top = self.len.min(CAPACITY);
        puzzles.compress(lanes).store_slice(&mut self.puzzles[top..][..S::u32s::LEN]);
        self.len += lanes.to_bitmask().count_ones() as usize;
        Pushing { words: &mut self.words, top, lanes }
    }

    /// Pops a board into as many of the `idle` lanes as it can, and returns those lanes.
    #[inline(always)]
    pub(super) fn pop<S: Simd>(
        &mut self,
        simd: S,
        idle: u32,
        words: &mut Words<S>,
        puzzles: &mut S::u32s,
    ) -> u32 {
        if self.len == 0 || idle == 0 {
            return 0;
        }
        let mut lanes = idle;
        for _ in self.len..idle.count_ones() as usize {
            lanes &= lanes - 1;
        }
        self.len -= lanes.count_ones() as usize;
        let (top, mask) = (self.len.min(CAPACITY), S::mask32s::from_bitmask(simd, lanes.into()));
        for (column, word) in self.words.as_flattened().iter().zip(words.as_flattened_mut()) {
            let popped = S::u32s::from_slice(simd, &column[top..][..S::u32s::LEN]);
            *word = popped.expand_merge(mask, *word);
        }
        let popped = S::u32s::from_slice(simd, &self.puzzles[top..][..S::u32s::LEN]);
        *puzzles = popped.expand_merge(mask, *puzzles);
        lanes
    }
}

/// New boards on top of the stack, whose words are still to be written.
pub(super) struct Pushing<'a, S: Simd> {
    words: &'a mut [[Column; 9]; 3],
    top: usize,
    lanes: S::mask32s,
}

impl<S: Simd> Pushing<'_, S> {
    #[inline(always)]
    pub(super) fn write(&mut self, word: usize, digit: usize, places: S::u32s) {
        let slots = &mut self.words[word][digit][self.top..][..S::u32s::LEN];
        places.compress(self.lanes).store_slice(slots);
    }
}
