//! Where to guess when nothing more follows.

use std::hint::select_unpredictable;

use super::bitboard::{CellBit, join};

/// For each word, the cells with more than 0, 1, 2 and 3 candidates.
pub(super) type Census = [[u32; 4]; 3];

/// Among the open cells with the fewest candidates, the one with the most open peers.
#[inline(always)]
pub(super) fn best_cell(census: &Census) -> CellBit {
    let more_than = |count: usize| join([census[0][count], census[1][count], census[2][count]]);
    let open = more_than(1);
    let mut cells = open & !more_than(2);
    if cells == 0 {
        cells = if open == more_than(3) { open } else { open & !more_than(3) };
    }
    let mut best = 0;
    while cells != 0 {
        let position = cells.trailing_zeros();
        best = best.max((CellBit::at(position).peers() & open).count_ones() << 8 | position);
        cells &= cells - 1;
    }
    CellBit::at(best & 0xFF)
}

/// The lowest candidate of `cell`, counted from 0, given the digits' places in its word.
#[inline(always)]
pub(super) fn lowest_digit(places: &[u32], cell: CellBit) -> usize {
    let later_first = places[..8].iter().enumerate().rev();
    later_first.fold(8, |lowest, (digit, places)| {
        select_unpredictable(places & cell.bit() != 0, digit, lowest)
    })
}
