//! A 9×9 grid as bits.
//!
//! The places of one digit take three words. Word `n` holds row `n` of each band, so the cells
//! of a box that stand above each other have the same bit in all three:
//!
//! ```text
//!   bit     29  28 … 20   19  18 … 10    9   8 … 0
//!   word 0   g   row 6     g   row 3     g   row 0
//!   word 1   g   row 7     g   row 4     g   row 1
//!   word 2   g   row 8     g   row 5     g   row 2
//! ```
//!
//! Column 0 is the lowest bit of a row. The guard bits `g` are zero, and catch the carry when one
//! addition works on three rows.

use std::ops::{BitAnd, BitOr, BitXor};

/// The bits from one row of a word to the next.
pub(super) const ROW_STRIDE: u32 = 10;
/// The first cell of each row.
pub(super) const ROW_STARTS: u32 = 1 | 1 << ROW_STRIDE | 1 << (2 * ROW_STRIDE);
pub(super) const GUARDS: u32 = ROW_STARTS << 9;
pub(super) const ALL_CELLS: u32 = GUARDS - ROW_STARTS;
/// The cells of a word's first row.
pub(super) const FIRST_ROW: u32 = 0o777;

/// The places that are left for each digit, by word and then by digit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Bitboard(pub(super) [[u32; 9]; 3]);

/// A cell, as 32 times its word plus its bit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct CellBit(u8);

impl CellBit {
    /// The cell with this place in reading order.
    #[inline(always)]
    pub(super) const fn of(cell: usize) -> Self {
        let (row, column) = (cell / 9, cell % 9);
        Self((row % 3 * 32 + row / 3 * ROW_STRIDE as usize + column) as u8)
    }

    /// The cell with this position in a set from [`join`].
    #[inline(always)]
    pub(super) const fn at(position: u32) -> Self {
        Self(position as u8)
    }

    #[inline(always)]
    pub(super) const fn word(self) -> usize {
        if self.0 < 64 { self.0 as usize / 32 } else { 2 }
    }

    #[inline(always)]
    pub(super) const fn bit(self) -> u32 {
        1 << (self.0 % 32)
    }

    /// The other cells of its row, within its word. Ruling a digit out of them places it here,
    /// since the next sweep draws all other consequences.
    #[inline(always)]
    pub(super) const fn rest_of_row(self) -> u32 {
        FIRST_ROW << (self.0 as u32 % 32 / ROW_STRIDE * ROW_STRIDE) & !self.bit()
    }

    /// The other cells of its row, its column and its box.
    #[inline(always)]
    pub(super) fn peers(self) -> u128 {
        static PEERS: [u128; 128] = {
            let mut peers = [0; 128];
            let mut pair = 0;
            while pair < 81 * 81 {
                let (a, b) = (pair / 81, pair % 81);
                let same_box = a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3;
                if a != b && (a / 9 == b / 9 || a % 9 == b % 9 || same_box) {
                    peers[CellBit::of(a).0 as usize] |= 1 << CellBit::of(b).0;
                }
                pair += 1;
            }
            peers
        };
        PEERS[usize::from(self.0 % 128)]
    }
}

/// Three words as one set of cells.
#[inline(always)]
pub(super) fn join([first, second, third]: [u32; 3]) -> u128 {
    u128::from(first) | u128::from(second) << 32 | u128::from(third) << 64
}

/// A word of cells, or one in each lane.
pub(super) trait Word:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
}

impl<W: Copy + BitAnd<Output = W> + BitOr<Output = W> + BitXor<Output = W>> Word for W {}

/// Given the places of the nine digits: the cells with more than 0, 1, 2 and 3 candidates.
#[inline(always)]
pub(super) fn census<W: Word>(places: &[W]) -> [W; 4] {
    let (low, low_carry) = add(places[0], places[1], places[2]);
    let (middle, middle_carry) = add(places[3], places[4], places[5]);
    let (high, high_carry) = add(places[6], places[7], places[8]);
    let (ones, twos) = add(low, middle, high);
    let (more_twos, fours) = add(low_carry, middle_carry, high_carry);
    let (several, many) = (twos | more_twos | fours, twos & more_twos | fours);
    [ones | several, several, ones & several | many, many]
}

/// A full adder for each cell: the sum of its three bits, and the carry.
#[inline(always)]
pub(super) fn add<W: Word>(a: W, b: W, c: W) -> (W, W) {
    (a ^ b ^ c, a & b | (a ^ b) & c)
}
