//! Between a [`Bitboard`] and a byte for each cell, in reading order.
//!
//! The byte `zero + d` stands for the digit `d`, and any up to `zero` for an empty cell. So with
//! `b'0'` the same code reads and writes text.

use fearless_simd::prelude::*;
use fearless_simd::{mask8x32, u8x32};

use super::bitboard::{ALL_CELLS, Bitboard, CellBit, FIRST_ROW, ROW_STRIDE};
use crate::{Digit, Grid};

pub(super) type Symbols = [u8; 81];

/// The symbols of a 9×9 grid, with a `zero` of 0.
#[inline(always)]
pub(super) fn digits_of(grid: &Grid) -> Symbols {
    let mut digits = [0; 81];
    for (digit, &value) in digits.iter_mut().zip(&grid.as_slice()[..81]) {
        *digit = Digit::to_byte(value);
    }
    digits
}

/// The inverse of [`digits_of`].
#[inline(always)]
pub(super) fn grid_of(digits: &Symbols) -> Grid {
    let mut grid = Grid::new(9, 9);
    for (cell, &digit) in grid.as_mut_slice()[..81].iter_mut().zip(digits) {
        *cell = Digit::from_byte(digit);
    }
    grid
}

impl Bitboard {
    /// The board without the candidates that see one of `clues` with their digit.
    pub(super) fn without_peers_of(mut self, clues: &Symbols) -> Self {
        for (cell, &clue) in clues.iter().enumerate().filter(|&(_, &clue)| clue != 0) {
            let peers = CellBit::of(cell).peers();
            for (word, places) in self.0.iter_mut().enumerate() {
                places[usize::from(clue - 1)] &= !((peers >> (32 * word)) as u32);
            }
        }
        self
    }

    /// Each given digit in its cell, and all digits in the empty ones.
    #[inline(always)]
    pub(super) fn from_grid<S: Simd>(simd: S, grid: &Grid) -> Self {
        Self::from_symbols(simd, &digits_of(grid), 0)
    }

    #[inline(always)]
    pub(super) fn from_symbols<S: Simd>(simd: S, symbols: &Symbols, zero: u8) -> Self {
        let mut board = Self::default();
        for (word, places) in board.0.iter_mut().enumerate() {
            let bytes = bytes_of_word(simd, symbols, word);
            let empty = bytes.simd_le(zero).to_bitmask() as u32 & ALL_CELLS;
            for (digit, places) in (zero + 1..).zip(places) {
                *places = empty | bytes.simd_eq(digit).to_bitmask() as u32;
            }
        }
        board
    }

    /// Fills a 9×9 grid from a board with one candidate in each cell, or none in an empty one.
    #[inline(always)]
    pub(super) fn write_grid<S: Simd>(self, simd: S, grid: &mut Grid) {
        let mut digits = [0; 81];
        self.write_symbols(simd, &mut digits, 0);
        for (cell, digit) in grid.as_mut_slice()[..81].iter_mut().zip(digits) {
            *cell = Digit::from_byte(digit);
        }
    }

    /// The low four bits of `zero` must be clear.
    #[inline(always)]
    pub(super) fn write_symbols<S: Simd>(self, simd: S, symbols: &mut Symbols, zero: u8) {
        let mut words = [[0; 32]; 3];
        for (word, [d1, d2, d3, d4, d5, d6, d7, d8, d9]) in words.iter_mut().zip(self.0) {
            let binary = [d1 | d3 | d5 | d7 | d9, d2 | d3 | d6 | d7, d4 | d5 | d6 | d7, d8 | d9];
            let mut bytes = u8x32::splat(simd, zero);
            for (power, cells) in binary.into_iter().enumerate() {
                let cells = mask8x32::from_bitmask(simd, u64::from(cells));
                bytes = cells.select(bytes | 1 << power, bytes);
            }
            bytes.store_slice(word);
        }
        for row in 0..9 {
            let bytes = &words[row % 3][row / 3 * ROW_STRIDE as usize..];
            symbols[row * 9..][..9].copy_from_slice(&bytes[..9]);
        }
    }
}

/// A byte for each bit of `word`, with 0 for the guards.
#[inline(always)]
fn bytes_of_word<S: Simd>(simd: S, symbols: &Symbols, word: usize) -> u8x32<S> {
    let mut bytes = u8x32::splat(simd, 0);
    for band in 0..3 {
        let first_bit = band * ROW_STRIDE as usize;
        // A load from here puts the row in its place. For the last row it would end 3 bytes late.
        let row = match symbols[(band * 3 + word) * 9 - first_bit..].get(..32) {
            Some(window) => u8x32::from_slice(simd, window),
            None => u8x32::from_slice(simd, &symbols[81 - 32..]).shift_elements_left::<3>(0),
        };
        bytes = mask8x32::from_bitmask(simd, u64::from(FIRST_ROW) << first_bit).select(row, bytes);
    }
    bytes
}
