//! A guess in many lanes at once.

use fearless_simd::prelude::*;

use super::deduce::{Places, houses_of};
use super::stack::Pushing;
use super::sweep::LaneBoards;

/// Places the lowest candidate of the best cell in each of the `stuck` lanes. Writes the
/// `alternatives`: the boards on which that candidate is ruled out instead.
///
/// Taking a placed digit from its peers here, not in the next sweep, saves a tenth of all sweeps. So
/// where the cell has two candidates, the alternative has the other one placed.
#[inline(always)]
pub(super) fn branch<S: Simd>(
    simd: S,
    boards: &mut LaneBoards<S>,
    stuck: S::mask32s,
    mut alternatives: Pushing<'_, S>,
) {
    let (none, all) = (S::u32s::splat(simd, 0), S::u32s::splat(simd, u32::MAX));
    let cell = first_cell::<S>(boards.best_cells, stuck, none);
    let houses = houses_of::<S>(cell);
    let [top, middle, bottom] = &boards.census;
    let has_third = cell[0] & top[2] | cell[1] & middle[2] | cell[2] & bottom[2];
    let is_bivalue = has_third.simd_eq(0).select(all, none);

    // All ones in the lanes whose cell has had no candidate so far.
    let mut is_lowest = all;
    for digit in 0..9 {
        let [top, middle, bottom] = &boards.places;
        let in_cell = cell[0] & top[digit] | cell[1] & middle[digit] | cell[2] & bottom[digit];
        let is_candidate = in_cell.simd_eq(0).select(none, all);
        let takes_part = is_candidate & (is_lowest | is_bivalue);
        for word in 0..3 {
            // Of the places in the cell's houses, one board keeps the cell and the other its peers.
            let contested = boards.places[word][digit] & houses[word] & takes_part;
            boards.places[word][digit] ^= contested & (cell[word] ^ is_lowest);
            alternatives.write(word, digit, boards.places[word][digit] ^ contested);
        }
        is_lowest &= !is_candidate;
    }
}

/// One of `cells` in each of the `lanes`, and none in the others.
#[inline(always)]
fn first_cell<S: Simd>(mut cells: Places<S>, mut lanes: S::mask32s, none: S::u32s) -> Places<S> {
    for word in &mut cells {
        let is_empty = word.simd_eq(0);
        *word = lanes.select(*word & (none - *word), none);
        lanes &= is_empty;
    }
    cells
}
