//! Random streams that are the same on every platform and in every release.
//!
//! Each (seed, options, number, attempt, stage) has a stream of its own, so no tuning of one
//! stage can shift the numbers that another draws.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

/// A 256-bit hash of everything that a stream depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Key([u64; 4]);

impl Key {
    pub(crate) fn new(seed: &str) -> Self {
        Self([1, 2, 3, 4]).with_text(seed)
    }

    /// A key unrelated to this one and to that for any other text.
    pub(crate) fn with_text(self, text: &str) -> Self {
        let words = text.as_bytes().chunks(8).map(|chunk| {
            chunk.iter().rev().fold(0, |word: u64, &byte| word << 8 | u64::from(byte))
        });
        words.fold(self.with(text.len() as u64), Self::with)
    }

    /// A key unrelated to this one and to that for any other number.
    pub(crate) fn with(self, number: u64) -> Self {
        let Self(mut words) = self;
        let mut carry = number;
        // The second round lets every word depend on all the others.
        for index in [0, 1, 2, 3, 0, 1, 2, 3] {
            words[index] = mix(words[index].wrapping_add(carry));
            carry = words[index];
        }
        Self(words)
    }

    /// The stream of one stage, such as `"fill"`.
    pub(crate) fn stream(self, stage: &str) -> Stream {
        let Self(words) = self.with_text(stage);
        let bytes = std::array::from_fn(|index| words[index / 8].to_le_bytes()[index % 8]);
        Stream(Xoshiro256PlusPlus::from_seed(bytes))
    }
}

/// A bijection in which each input bit affects every output bit, with SplitMix64's constants.
fn mix(word: u64) -> u64 {
    let word = word.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let word = (word ^ word >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let word = (word ^ word >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    word ^ word >> 31
}

/// Random numbers. Only the raw output comes from a library, because the ranges and shuffles
/// of libraries change between versions.
#[derive(Clone, Debug)]
pub(crate) struct Stream(Xoshiro256PlusPlus);

impl Stream {
    #[inline]
    pub(crate) fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 to `bound - 1`. The bias, below `bound / 2^64`, is beyond measuring.
    #[inline]
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.next_u64()) * bound as u128) >> 64) as usize
    }

    #[inline]
    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every seeded puzzle depends on these numbers, so they must never change.
    #[test]
    fn streams_are_as_released() {
        let mut random =
            Key::new("2026-12-25").with_text("sudoku level=hard").with(7).stream("fill");
        assert_eq!(
            [random.next_u64(), random.next_u64()],
            [0x89CE_A128_8002_12F4, 0xED9B_CF47_C674_0887]
        );
        assert_eq!([2, 9, 81, 1 << 31].map(|bound| random.below(bound)), [1, 6, 30, 748602706]);
        let mut digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
        random.shuffle(&mut digits);
        assert_eq!(digits, [9, 6, 1, 7, 3, 8, 5, 4, 2]);
    }

    #[test]
    fn texts_that_differ_only_in_length_or_split_give_different_keys() {
        assert_ne!(Key::new("7"), Key::new("7\0"));
        assert_ne!(Key::new("ab").with_text("c"), Key::new("a").with_text("bc"));
    }
}
