//! One round of deductions on a board in each lane.

use fearless_simd::prelude::*;

use super::bitboard::{ALL_CELLS, Bitboard, CellBit, FIRST_ROW, add, census, join};
use super::deduce::{Places, alone, narrow};
use super::guess::{Census, best_cell};
use super::rank::{best_cells, tightest_cells};

/// The words of a [`Bitboard`] in each lane.
pub(super) type Words<S> = [[<S as Simd>::u32s; 9]; 3];

/// A board in each lane, and what the sweeps know of it.
pub(super) struct LaneBoards<S: Simd> {
    pub(super) places: Words<S>,
    /// Within a sweep: the places that are alone in their row, which other digits must leave.
    settled: Words<S>,
    /// As of the last sweep.
    pub(super) census: [[S::u32s; 4]; 3],
    pub(super) best_cells: Places<S>,
    /// The sum of the words of settled cells, which grows with every further one.
    progress: S::u32s,
}

/// What a sweep found, with a bit for each lane. A lane is in one set at most.
pub(super) struct Swept {
    pub(super) dead: u32,
    pub(super) solved: u32,
    /// There is no naked single and, unless the lane guesses early, no cell was settled.
    pub(super) stuck: u32,
}

impl<S: Simd> LaneBoards<S> {
    /// With few lanes, too few are stuck at a time for it to pay.
    const RANKS_ALL_LANES: bool = S::u32s::LEN >= 8;

    #[inline(always)]
    pub(super) fn new(simd: S) -> Self {
        let none = S::u32s::splat(simd, 0);
        let places = [[none; 9]; 3];
        Self {
            places,
            settled: places,
            census: [[none; 4]; 3],
            best_cells: [none; 3],
            progress: none,
        }
    }

    #[inline(always)]
    pub(super) fn get(&self, lane: usize) -> Bitboard {
        let mut board = Bitboard::default();
        for (to, from) in board.0.as_flattened_mut().iter_mut().zip(self.places.as_flattened()) {
            *to = from[lane];
        }
        board
    }

    /// [`LaneBoards::get`] in place. Moving a board that was just written word by word would stall.
    #[inline(always)]
    pub(super) fn copy(&self, lane: usize, board: &mut Bitboard) {
        for (to, from) in board.0.as_flattened_mut().iter_mut().zip(self.places.as_flattened()) {
            *to = from[lane];
            // Left to itself, the compiler would use gather instructions, which are slower.
            std::hint::black_box(());
        }
    }

    #[inline(always)]
    pub(super) fn set(&mut self, lane: usize, board: &Bitboard) {
        self.set_emptied(lane, board, [0; 3]);
    }

    /// Sets `board` with every digit possible in the `emptied` cells.
    #[inline(always)]
    pub(super) fn set_emptied(&mut self, lane: usize, board: &Bitboard, emptied: [u32; 3]) {
        for ((to, from), emptied) in self.places.iter_mut().zip(&board.0).zip(emptied) {
            for (to, from) in to.iter_mut().zip(from) {
                to[lane] = from | emptied;
            }
        }
        self.progress[lane] = 0;
    }

    #[inline(always)]
    pub(super) fn rule_out(&mut self, lane: usize, word: usize, digit: usize, cells: u32) {
        self.places[word][digit][lane] &= !cells;
    }

    /// Finds, for all lanes, the cells of [`best_cell`].
    #[inline(always)]
    pub(super) fn find_best_cells(&mut self) {
        self.best_cells = best_cells::<S>(&self.census);
    }

    /// Gets ready for [`LaneBoards::best_cell`]. A search that guesses early does without counting peers.
    #[inline(always)]
    pub(super) fn prepare_guesses(&mut self, guesses_early: bool) {
        if guesses_early {
            self.best_cells = tightest_cells::<S>(&self.census);
        } else if Self::RANKS_ALL_LANES {
            self.find_best_cells();
        }
    }

    /// Where a stuck lane should guess.
    #[inline(always)]
    pub(super) fn best_cell(&self, lane: usize, guesses_early: bool) -> CellBit {
        if guesses_early || Self::RANKS_ALL_LANES {
            let [top, middle, bottom] = &self.best_cells;
            return CellBit::at(
                127 - join([top[lane], middle[lane], bottom[lane]]).leading_zeros(),
            );
        }
        let mut census = Census::default();
        for (to, from) in census.as_flattened_mut().iter_mut().zip(self.census.as_flattened()) {
            *to = from[lane];
        }
        best_cell(&census)
    }

    /// `guesses_early` has a bit for each lane that counts as stuck as soon as it has no naked single.
    ///
    /// Not inlined, so that all kinds of job share one copy for each instruction set.
    #[inline(never)]
    pub(super) fn sweep(&mut self, simd: S, guesses_early: u32) -> Swept {
        simd.vectorize(
            #[inline(always)]
            || {
                let (columns, taken) = self.narrow_digits(simd);
                self.take_stock(simd, columns, taken, guesses_early)
            },
        )
    }

    /// Narrows the digits three at a time. Each trio profits from those before it, while its own
    /// members do not wait for each other, which keeps the processor's pipelines full.
    ///
    /// Returns the columns in which all digits have a place, and the settled cells.
    #[inline(always)]
    fn narrow_digits(&mut self, simd: S) -> (S::u32s, Places<S>) {
        let none = S::u32s::splat(simd, 0);
        let mut columns = S::u32s::splat(simd, FIRST_ROW);
        let mut taken = [none; 3];
        for trio in 0..3 {
            let (mut places, mut shared) = ([[none; 3]; 3], [none; 3]);
            for word in 0..3 {
                let trios = self.places[word].as_chunks::<3>().0;
                let ([a, b, c], [d, e, f]) = (trios[(trio + 1) % 3], trios[(trio + 2) % 3]);
                let own = trios[trio];
                let (_, twice_within) = add(own[0], own[1], own[2]);
                shared[word] = twice_within | (a | b | c) | (d | e | f);
                for member in 0..3 {
                    places[member][word] = own[member] & !taken[word];
                }
            }
            columns &= narrow(simd, &mut places, shared);
            for word in 0..3 {
                for (member, places) in places.iter().enumerate() {
                    let settled = alone::<S>(places[word]);
                    self.places[word][trio * 3 + member] = places[word];
                    self.settled[word][trio * 3 + member] = settled;
                    taken[word] |= settled;
                }
            }
        }
        (columns, taken)
    }

    /// Clears each settled cell of the other digits, and sorts the lanes.
    ///
    /// A digit settles at most one cell of a row. So if all 81 are settled, each digit stands
    /// once in every row, and if it also has a place in every column and box, that is a solution.
    #[inline(always)]
    fn take_stock(
        &mut self,
        simd: S,
        columns: S::u32s,
        taken: Places<S>,
        guesses_early: u32,
    ) -> Swept {
        let (none, all) = (S::u32s::splat(simd, 0), S::u32s::splat(simd, ALL_CELLS));
        let (mut filled, mut done, mut without_single, mut progress) = (all, all, all, none);
        for (word, taken) in taken.into_iter().enumerate() {
            for digit in 0..9 {
                self.places[word][digit] &= self.settled[word][digit] | !taken;
            }
            self.census[word] = census(&self.places[word]);
            let [some, several, ..] = self.census[word];
            // A settled cell keeps several candidates only if each of them has settled it.
            filled &= some & !(several & taken);
            without_single &= several | taken;
            done &= taken;
            progress += taken;
        }
        let alive = lanes::<S>(filled.simd_eq(all) & columns.simd_eq(FIRST_ROW));
        let solved = lanes::<S>(done.simd_eq(all));
        let idle = guesses_early | lanes::<S>(progress.simd_eq(self.progress));
        let stuck = idle & lanes::<S>(without_single.simd_eq(all));
        self.progress = progress;
        Swept { dead: !alive, solved: alive & solved, stuck: alive & stuck & !solved }
    }
}

#[inline(always)]
fn lanes<S: Simd>(mask: S::mask32s) -> u32 {
    mask.to_bitmask() as u32
}
