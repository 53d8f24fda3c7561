//! Many searches at once, one in each vector lane.
//!
//! All lanes are swept together. Then each that is stuck guesses, each that is dead or solved
//! takes back its last guess, and each that has none to take back starts on the next board. What
//! a lane does depends on its board alone, so the results are the same at every vector width.

use std::ops::ControlFlow;

use fearless_simd::prelude::*;

use super::bitboard::Bitboard;
use super::guess::lowest_digit;
use super::sweep::LaneBoards;
use crate::Budget;
use crate::support::budget::Halt;

/// The most lanes that any instruction set has.
pub(super) const MAX_LANES: usize = 16;

/// A search gives up after this many guesses in a row without a solution. The hardest known
/// puzzles take a few thousand, but a sparse grid with a hidden flaw can take millions here,
/// and only a few in the reference search.
const PATIENCE: u32 = 1 << 13;

/// About a millisecond.
pub(super) const SWEEPS_BETWEEN_STOP_CHECKS: u32 = 1 << 11;

/// Why a lane's search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SearchEnd {
    /// There is no further solution.
    Exhausted,
    /// [`Job::solved`] wanted no more.
    Satisfied,
    /// See [`PATIENCE`].
    GaveUp,
}

/// A supply of boards, and what to do with their solutions.
pub(super) trait Job<S: Simd> {
    /// Whether a lane guesses as soon as it has no naked single, without a sweep to make sure that
    /// it is stuck and without counting peers. That pays where boards mostly have many solutions.
    const GUESSES_EARLY: bool;

    /// Whether a stuck lane guesses at all. If not, it gives up.
    const GUESSES: bool = true;

    /// Sets the next board in `lane`, and tells whether there was one.
    fn start(&mut self, simd: S, lane: usize, boards: &mut LaneBoards<S>) -> bool;

    /// The board in `lane` is a solution, found with this many guesses since the start or the last.
    fn solved(
        &mut self,
        simd: S,
        lane: usize,
        boards: &LaneBoards<S>,
        guesses: u32,
    ) -> ControlFlow<()>;

    /// Hears, before the [end](Job::end), which boards the lane's search has not come to.
    #[inline(always)]
    fn leave(&mut self, _lane: usize, _unsearched: &[Bitboard]) {}

    fn end(&mut self, lane: usize, end: SearchEnd, guesses: u32);
}

/// Works until no lane gets another board, or until the budget's callback says stop.
#[inline(always)]
pub(super) fn run<S: Simd, J: Job<S>>(simd: S, job: &mut J, budget: &Budget) -> Result<(), Halt> {
    let mut lanes = Lanes::new(simd);
    for lane in 0..S::u32s::LEN {
        lanes.start(job, lane);
    }
    let mut sweeps = 0u32;
    while lanes.busy != 0 {
        let swept = lanes.boards.sweep(simd, if J::GUESSES_EARLY { u32::MAX } else { 0 });
        if J::GUESSES && swept.stuck != 0 {
            lanes.boards.prepare_guesses(J::GUESSES_EARLY);
        }
        for lane in LanesIn(lanes.busy & swept.stuck) {
            if J::GUESSES {
                lanes.guess(lane, J::GUESSES_EARLY);
            } else {
                job.end(lane, SearchEnd::GaveUp, 0);
                lanes.start(job, lane);
            }
        }
        for lane in LanesIn(lanes.busy & (swept.dead | swept.solved)) {
            lanes.backtrack(job, lane, swept.solved >> lane & 1 != 0);
        }
        sweeps = sweeps.wrapping_add(1);
        if sweeps.is_multiple_of(SWEEPS_BETWEEN_STOP_CHECKS) {
            budget.check_stop()?;
        }
    }
    Ok(())
}

struct Lanes<S: Simd> {
    simd: S,
    boards: LaneBoards<S>,
    /// A bit for each lane that has a board.
    busy: u32,
    /// For each guess in force, the board on which it is ruled out.
    alternatives: [Vec<Bitboard>; MAX_LANES],
    /// Since the start or the last solution.
    guesses: [u32; MAX_LANES],
}

impl<S: Simd> Lanes<S> {
    #[inline(always)]
    fn new(simd: S) -> Self {
        let (alternatives, guesses) = Default::default();
        Self { simd, boards: LaneBoards::new(simd), busy: 0, alternatives, guesses }
    }

    #[inline(always)]
    fn start(&mut self, job: &mut impl Job<S>, lane: usize) {
        self.alternatives[lane].clear();
        self.guesses[lane] = 0;
        let is_busy = job.start(self.simd, lane, &mut self.boards);
        self.busy = self.busy & !(1 << lane) | u32::from(is_busy) << lane;
    }

    #[inline(always)]
    fn guess(&mut self, lane: usize, guesses_early: bool) {
        self.guesses[lane] += 1;
        let cell = self.boards.best_cell(lane, guesses_early);
        let alternative = self.alternatives[lane].push_mut(Bitboard::default());
        self.boards.copy(lane, alternative);
        let places = &mut alternative.0[cell.word()];
        let digit = lowest_digit(places, cell);
        self.boards.rule_out(lane, cell.word(), digit, cell.rest_of_row());
        places[digit] &= !cell.bit();
    }

    #[inline(always)]
    fn backtrack(&mut self, job: &mut impl Job<S>, lane: usize, solved: bool) {
        let satisfied = solved && {
            let guesses = std::mem::take(&mut self.guesses[lane]);
            job.solved(self.simd, lane, &self.boards, guesses).is_break()
        };
        let end = match self.alternatives[lane].last() {
            _ if satisfied => SearchEnd::Satisfied,
            None => SearchEnd::Exhausted,
            Some(_) if self.guesses[lane] > PATIENCE => SearchEnd::GaveUp,
            Some(board) => {
                self.boards.set(lane, board);
                self.alternatives[lane].pop();
                return;
            }
        };
        job.leave(lane, &self.alternatives[lane]);
        job.end(lane, end, self.guesses[lane]);
        self.start(job, lane);
    }
}

/// The lanes whose bits are set.
pub(super) struct LanesIn(pub(super) u32);

impl Iterator for LanesIn {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let lowest = (self.0 != 0).then_some(self.0.trailing_zeros() as usize % MAX_LANES);
        self.0 &= self.0.wrapping_sub(1);
        lowest
    }
}
