//! The search for a single puzzle, with a digit in each vector lane.
//!
//! It guesses differently from the batch search, so it answers only where the order of guesses
//! cannot show: when there is one solution or none.

use fearless_simd::prelude::*;

use super::bitboard::{ALL_CELLS, Bitboard, FIRST_ROW, census};
use super::deduce::{alone, houses_of, narrow, singles};
use super::guess::{best_cell, lowest_digit};
use crate::Grid;
use crate::puzzle::engine::Found;
use crate::sudoku::search::record;

/// More than nearly all puzzles take, and still only a millisecond or two.
const MAX_GUESSES: u32 = 1 << 12;

/// `None` if there are several solutions, or if it takes too long to tell.
#[inline(always)]
pub(super) fn search<S: Simd>(simd: S, clues: &Grid) -> Option<Found> {
    let mut board = DigitLanes::from(Bitboard::from_grid(simd, clues));
    let mut alternatives = Vec::new();
    let mut found = Found::default();
    let mut guesses = 0;
    loop {
        match board.deduce(simd) {
            State::Stuck if guesses == MAX_GUESSES => return None,
            State::Stuck => {
                guesses += 1;
                let alternative = alternatives.push_mut(board);
                board.guess(alternative);
                continue;
            }
            State::Solved if found.count == 1 => return None,
            State::Solved => Bitboard::from(board).write_grid(simd, record(&mut found, 9)?),
            State::Dead => {}
        }
        match alternatives.pop() {
            Some(alternative) => board = alternative,
            None => return Some(found),
        }
    }
}

/// Fills the cells that follow without a guess, in a grid that has a solution.
#[inline(always)]
pub(super) fn fill_forced<S: Simd>(simd: S, grid: &mut Grid) {
    let mut spread = DigitLanes::from(Bitboard::from_grid(simd, grid));
    spread.deduce(simd);
    let mut board = Bitboard::from(spread);
    for places in &mut board.0 {
        let [_, open, ..] = census(places);
        places.iter_mut().for_each(|places| *places &= !open);
    }
    board.write_grid(simd, grid);
}

/// Fills the cells that follow by naked and hidden singles, in a grid that has a solution.
#[inline(always)]
pub(super) fn fill_singles<S: Simd>(simd: S, grid: &mut Grid) {
    let mut board = DigitLanes::from(Bitboard::from_grid(simd, grid));
    let mut settled = DigitLanes::default();
    loop {
        let before = board.0;
        let shared = splat(simd, board.0.each_ref().map(|places| census(places)[1]));
        for vector in 0..9usize.div_ceil(S::u32s::LEN) {
            let mut places = board.load(simd, vector);
            let own = singles::<S>(places, shared);
            for (word, houses) in houses_of::<S>(own).into_iter().enumerate() {
                places[word] = places[word] & !houses | own[word];
            }
            board.store::<S>(vector, places);
            settled.store::<S>(vector, own);
        }
        board.clear_taken(simd, &settled, settled.0.each_ref().map(|places| census(places)[0]));
        if board.0 == before {
            return Bitboard::from(settled).write_grid(simd, grid);
        }
    }
}

#[inline(always)]
fn splat<S: Simd>(simd: S, [top, middle, bottom]: [u32; 3]) -> [S::u32s; 3] {
    [S::u32s::splat(simd, top), S::u32s::splat(simd, middle), S::u32s::splat(simd, bottom)]
}

enum State {
    Dead,
    Solved,
    Stuck,
}

/// A [`Bitboard`] whose digits are padded with zeros to whole vectors.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct DigitLanes([[u32; 16]; 3]);

impl DigitLanes {
    /// Narrows all digits at once, again and again, until no more cells are settled.
    #[inline(always)]
    fn deduce<S: Simd>(&mut self, simd: S) -> State {
        let mut settled = Self::default();
        let mut taken = [0; 3];
        let mut progress = false;
        for round in 0.. {
            let mut shared = [0; 3];
            let (mut filled, mut without_single, mut contested) = (ALL_CELLS, ALL_CELLS, 0);
            for word in 0..3 {
                let [some, several, ..] = census(&self.0[word]);
                let [claimed, twice, ..] = census(&settled.0[word]);
                progress |= claimed != taken[word];
                (taken[word], shared[word]) = (claimed, several);
                filled &= some;
                without_single &= several | claimed;
                contested |= twice;
            }
            if filled != ALL_CELLS || contested != 0 {
                break;
            }
            let solved = taken == [ALL_CELLS; 3];
            if solved || (round > 0 && !progress && without_single == ALL_CELLS) {
                self.clear_taken(simd, &settled, taken);
                return if solved { State::Solved } else { State::Stuck };
            }
            progress = false;
            self.clear_taken(simd, &settled, taken);
            if !self.narrow(simd, shared, &mut settled) {
                break;
            }
        }
        State::Dead
    }

    /// Leaves each of the `taken` cells to the digit that has settled it.
    #[inline(always)]
    fn clear_taken<S: Simd>(&mut self, simd: S, settled: &Self, taken: [u32; 3]) {
        for vector in 0..9usize.div_ceil(S::u32s::LEN) {
            let (mut places, own) = (self.load(simd, vector), settled.load(simd, vector));
            for word in 0..3 {
                places[word] &= own[word] | !taken[word];
            }
            self.store::<S>(vector, places);
        }
    }

    /// Returns whether every digit still has a place in every column and box.
    #[inline(always)]
    fn narrow<S: Simd>(&mut self, simd: S, shared: [u32; 3], settled: &mut Self) -> bool {
        let shared = splat(simd, shared);
        let mut alive = 0;
        for vector in 0..9usize.div_ceil(S::u32s::LEN) {
            let mut places = [self.load(simd, vector)];
            let columns = narrow(simd, &mut places, shared);
            let [places @ [top, middle, bottom]] = places;
            self.store::<S>(vector, places);
            settled.store::<S>(vector, [alone::<S>(top), alone::<S>(middle), alone::<S>(bottom)]);
            alive |= columns.simd_eq(FIRST_ROW).to_bitmask() << (vector * S::u32s::LEN);
        }
        alive.count_ones() == 9
    }

    /// Places a candidate, and rules it out on `alternative`, which is a copy of this board.
    #[inline(always)]
    fn guess(&mut self, alternative: &mut Self) {
        let [top, middle, bottom] = &self.0;
        let cell = best_cell(&[census(top), census(middle), census(bottom)]);
        let places = &mut self.0[cell.word()];
        let digit = lowest_digit(places, cell);
        places[digit] &= !cell.rest_of_row();
        alternative.0[cell.word()][digit] &= !cell.bit();
    }

    #[inline(always)]
    fn load<S: Simd>(&self, simd: S, vector: usize) -> [S::u32s; 3] {
        let mut words = [S::u32s::splat(simd, 0); 3];
        for (to, from) in words.iter_mut().zip(&self.0) {
            *to = S::u32s::from_slice(simd, &from[vector * S::u32s::LEN..][..S::u32s::LEN]);
        }
        words
    }

    #[inline(always)]
    fn store<S: Simd>(&mut self, vector: usize, words: [S::u32s; 3]) {
        for (to, from) in self.0.iter_mut().zip(words) {
            from.store_slice(&mut to[vector * S::u32s::LEN..][..S::u32s::LEN]);
        }
    }
}

impl From<Bitboard> for DigitLanes {
    #[inline(always)]
    fn from(board: Bitboard) -> Self {
        let mut spread = Self::default();
        for (to, from) in spread.0.iter_mut().zip(&board.0) {
            to[..9].copy_from_slice(from);
        }
        spread
    }
}

impl From<DigitLanes> for Bitboard {
    #[inline(always)]
    fn from(spread: DigitLanes) -> Self {
        let mut board = Self::default();
        for (to, from) in board.0.iter_mut().zip(&spread.0) {
            to.copy_from_slice(&from[..9]);
        }
        board
    }
}
