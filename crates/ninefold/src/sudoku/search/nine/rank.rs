//! The choice of [`best_cell`](super::guess::best_cell), made for all lanes at once.
//!
//! Counts are kept in *planes*: plane `n` is the set of cells whose count has bit `n`. So a few
//! logical operations add the counts of all cells.

use fearless_simd::prelude::*;

use super::bitboard::{ROW_STARTS, add};
use super::deduce::{Places, next_band, next_column};

/// The open cells with the fewest candidates.
#[inline(always)]
pub(super) fn tightest_cells<S: Simd>([top, middle, bottom]: &[[S::u32s; 4]; 3]) -> Places<S> {
    let mut cells = [top[1], middle[1], bottom[1]];
    prefer::<S>(&mut cells, [!top[3], !middle[3], !bottom[3]]);
    prefer::<S>(&mut cells, [!top[2], !middle[2], !bottom[2]]);
    cells
}

/// Among the [`tightest_cells`], those with the most open peers.
#[inline(always)]
pub(super) fn best_cells<S: Simd>(census: &[[S::u32s; 4]; 3]) -> Places<S> {
    let mut best = tightest_cells::<S>(census);
    let open = [census[0][1], census[1][1], census[2][1]];
    let shared = in_box_and_column::<S>(open);
    let top = with_rest_of_row::<S>(shared, open[0]);
    let middle = with_rest_of_row::<S>(shared, open[1]);
    let bottom = with_rest_of_row::<S>(shared, open[2]);
    for plane in (0..5).rev() {
        prefer::<S>(&mut best, [top[plane], middle[plane], bottom[plane]]);
    }
    best
}

/// Narrows `cells` to the `preferred` ones, in the lanes that have any.
#[inline(always)]
fn prefer<S: Simd>(cells: &mut Places<S>, preferred: Places<S>) {
    let both = [cells[0] & preferred[0], cells[1] & preferred[1], cells[2] & preferred[2]];
    let has_none = (both[0] | both[1] | both[2]).simd_eq(0);
    for word in 0..3 {
        cells[word] = has_none.select(cells[word], both[word]);
    }
}

/// How many of `cells` each cell has in its box and its column. That is the same in all words.
#[inline(always)]
fn in_box_and_column<S: Simd>(cells: Places<S>) -> [S::u32s; 4] {
    let (ones, twos) = add(cells[0], cells[1], cells[2]);
    let (ones, twos_in_box, twos_in_column) = over_box_and_column::<S>(ones);
    let (twos, fours_in_box, fours_in_column) = over_box_and_column::<S>(twos);
    let (twos, fours) = add(twos, twos_in_box, twos_in_column);
    let (fours, eights) = add(fours, fours_in_box, fours_in_column);
    [ones, twos, fours, eights]
}

/// Adds one plane over the three columns of a box and the two other bands: the sum, and two carries.
#[inline(always)]
fn over_box_and_column<S: Simd>(plane: S::u32s) -> (S::u32s, S::u32s, S::u32s) {
    let (sum, first_carry) = over_triad::<S>(plane);
    let (sum, second_carry) = add(sum, next_band::<S, 1>(plane), next_band::<S, 2>(plane));
    (sum, first_carry, second_carry)
}

/// `count` plus how many of the `cells` of one word are in each cell's row but not in its box.
#[inline(always)]
fn with_rest_of_row<S: Simd>(count: [S::u32s; 4], cells: S::u32s) -> [S::u32s; 5] {
    let (ones, twos) = over_triad::<S>(cells);
    let (ones, carry) = add(count[0], box_after::<S, 3>(ones), box_after::<S, 6>(ones));
    let (twos, fours) = add(count[1], box_after::<S, 3>(twos), box_after::<S, 6>(twos));
    let (fours, eights) = add(count[2], fours, twos & carry);
    [ones, twos ^ carry, fours, count[3] ^ eights, count[3] & eights]
}

#[inline(always)]
fn over_triad<S: Simd>(plane: S::u32s) -> (S::u32s, S::u32s) {
    let next = next_column::<S>(plane);
    add(plane, next, next_column::<S>(next))
}

/// Gives each cell the bit of the cell `COLUMNS` further on in its row, going round.
#[inline(always)]
fn box_after<S: Simd, const COLUMNS: u32>(word: S::u32s) -> S::u32s {
    let unwrapped = ROW_STARTS * ((1 << (9 - COLUMNS)) - 1);
    word >> COLUMNS & unwrapped | word << (9 - COLUMNS) & !unwrapped
}
