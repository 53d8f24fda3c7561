//! Where to guess when nothing more follows.

use super::board::{Spot, join};

/// For each word, the cells with more than 0, 1, 2 and 3 candidates.
pub(super) type Census = [[u32; 4]; 3];

/// Among the open cells with the fewest candidates, the one with the most open peers.
#[inline(always)]
pub(super) fn best_cell(census: &Census) -> Spot {
    let more_than = |count: usize| join([census[0][count], census[1][count], census[2][count]]);
    let open = more_than(1);
    let mut cells = open & !more_than(2);
    if cells == 0 {
        cells = if open == more_than(3) { open } else { open & !more_than(3) };
    }
    let mut best = 0;
    while cells != 0 {
        let position = cells.trailing_zeros();
        best = best.max((Spot::at(position).peers() & open).count_ones() << 8 | position);
        cells &= cells - 1;
    }
    Spot::at(best & 0xFF)
}

/// The lowest candidate of `cell`, counted from 0, given the digits' places in its word.
#[inline(always)]
pub(super) fn lowest_digit(places: &[u32], cell: Spot) -> usize {
    let mut digits = 1u32 << 8;
    for (digit, places) in places[..8].iter().enumerate() {
        digits |= u32::from(places & cell.bit() != 0) << digit;
    }
    digits.trailing_zeros() as usize
}

/// `places` without the rest of the row of `cell`. The next round draws all other consequences.
#[inline(always)]
pub(super) fn commit(places: u32, cell: Spot) -> u32 {
    places & !cell.row() | cell.bit()
}
