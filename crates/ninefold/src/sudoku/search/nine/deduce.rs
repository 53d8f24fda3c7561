//! What follows for one digit, without a branch. Each lane of a vector is on its own: it may
//! hold another puzzle, or another digit of the same one.

use fearless_simd::prelude::*;

use super::bitboard::{ALL_CELLS, FIRST_ROW, GUARDS, ROW_STARTS, ROW_STRIDE, add};

/// The first cell of each *triad*: the three cells that a row shares with a box.
const TRIAD_STARTS: u32 = ROW_STARTS * 0o111;

/// The places of a digit, in the layout of a [`Bitboard`](super::bitboard::Bitboard).
pub(super) type Places<S> = [<S as Simd>::u32s; 3];

/// Applies naked singles, pointing and claiming to several digits. `shared` are the cells with
/// several candidates. Returns, among [`FIRST_ROW`], the columns in which all have
/// a place left. If that is every column, they also have a place in every box.
///
/// Each step waits for the one before it. Taking it for all digits before the next keeps the
/// processor busy meanwhile.
#[inline(always)]
pub(super) fn narrow<S: Simd, const DIGITS: usize>(
    simd: S,
    places: &mut [Places<S>; DIGITS],
    shared: Places<S>,
) -> S::u32s {
    for word in 0..3 {
        for places in places.iter_mut() {
            places[word] = take_naked_singles::<S>(places[word], shared[word]);
        }
    }
    for places in places.iter_mut() {
        *places = match_rows_to_boxes::<S>(*places);
    }
    let mut columns = S::u32s::splat(simd, FIRST_ROW);
    for places in places {
        let allowed = match_columns_to_boxes::<S>(places[0] | places[1] | places[2]);
        *places = [places[0] & allowed, places[1] & allowed, places[2] & allowed];
        columns &= allowed | allowed >> ROW_STRIDE | allowed >> (2 * ROW_STRIDE);
    }
    columns
}

/// The places that are naked or hidden singles, and no more than that. `shared` is as for [`narrow`].
#[inline(always)]
pub(super) fn singles<S: Simd>(mut places: Places<S>, shared: Places<S>) -> Places<S> {
    // For each column of each band, whether it has a place, and whether several.
    let some = places[0] | places[1] | places[2];
    let (_, several) = add(places[0], places[1], places[2]);
    let [next_some, next_several] = [next_column::<S>(some), next_column::<S>(several)];
    let (_, two_columns) = add(some, next_some, next_column::<S>(next_some));
    let in_box = two_columns | several | next_several | next_column::<S>(next_several);
    let (_, two_bands) = add(some, next_band::<S, 1>(some), next_band::<S, 2>(some));
    let in_column = two_bands | several | next_band::<S, 1>(several) | next_band::<S, 2>(several);
    for (word, shared) in places.iter_mut().zip(shared) {
        *word = *word & !(shared & in_box & in_column) | alone::<S>(*word);
    }
    places
}

/// In each row where the digit has a cell to itself, keeps only the first such cell. A second
/// one is left without a candidate, which shows the contradiction.
#[inline(always)]
fn take_naked_singles<S: Simd>(places: S::u32s, shared: S::u32s) -> S::u32s {
    let singles = places & !shared;
    // Adding all ones takes 1 from each row, and sets its guard unless the row was empty.
    let lowered = singles + ALL_CELLS;
    places & !guarded_rows::<S>(lowered) | singles & !lowered
}

/// The places that are alone in their row. An empty row borrows from the next, which can hide
/// such a place but never feign one.
#[inline(always)]
pub(super) fn alone<S: Simd>(places: S::u32s) -> S::u32s {
    let all_but_first = places & (places - ROW_STARTS);
    places & !guarded_rows::<S>(all_but_first + ALL_CELLS)
}

/// All cells of the rows whose guard bit is set.
#[inline(always)]
fn guarded_rows<S: Simd>(word: S::u32s) -> S::u32s {
    let guards = word & GUARDS;
    guards - (guards >> 9)
}

/// In a band, the digit pairs the three rows with the three boxes. So it can stay in a triad only
/// if the other two rows can take the other two boxes, one way round or the other.
#[inline(always)]
fn match_rows_to_boxes<S: Simd>(places: Places<S>) -> Places<S> {
    let mut next_box = places;
    for word in &mut next_box {
        // The third bit of each triad says whether it has a place.
        let carried = (*word & (TRIAD_STARTS * 3)) + TRIAD_STARTS * 3;
        let triads = (carried | *word) & (TRIAD_STARTS * 4);
        // Bits 0, 3, 6 and 9 of each row now stand for its boxes 1, 2, 0 and 1. What spills into
        // the neighbouring rows lands between those bits.
        *word = triads >> 5 | triads << 4;
    }
    let mut kept = places;
    for word in 0..3 {
        let (one, other) = (next_box[(word + 1) % 3], next_box[(word + 2) % 3]);
        let possible = (one & other >> 3 | other & one >> 3) & TRIAD_STARTS;
        kept[word] &= (possible << 3) - possible;
    }
    kept
}

/// The same for the three columns and boxes of a stack. `triads` has a bit for each column of
/// each band in which the digit has a place, and those that can stay are returned.
#[inline(always)]
fn match_columns_to_boxes<S: Simd>(triads: S::u32s) -> S::u32s {
    let (one, other) = (next_band::<S, 1>(triads), next_band::<S, 2>(triads));
    triads & next_column::<S>(one & next_column::<S>(other) | other & next_column::<S>(one))
}

/// Gives each cell the bit of the next column of its box, and the last that of the first.
#[inline(always)]
pub(super) fn next_column<S: Simd>(word: S::u32s) -> S::u32s {
    word >> 1 & (TRIAD_STARTS * 3) | word << 2 & !(TRIAD_STARTS * 3)
}

/// Gives each cell the bit of the cell `BANDS` bands further down, going round.
#[inline(always)]
pub(super) fn next_band<S: Simd, const BANDS: u32>(word: S::u32s) -> S::u32s {
    word >> (BANDS * ROW_STRIDE) | word << ((3 - BANDS) * ROW_STRIDE)
}

/// The rows, columns and boxes of `cells`.
#[inline(always)]
pub(super) fn houses_of<S: Simd>(cells: Places<S>) -> Places<S> {
    let bits = cells[0] | cells[1] | cells[2];
    let beside = next_column::<S>(bits);
    let in_box = bits | beside | next_column::<S>(beside);
    let in_all_words = in_box | next_band::<S, 1>(bits) | next_band::<S, 2>(bits);
    let mut houses = cells;
    for word in &mut houses {
        *word = in_all_words | guarded_rows::<S>(*word + ALL_CELLS);
    }
    houses
}
