//! Solving lines of text into lines of text: depth-first search with one stack for all lanes.
//!
//! On easy puzzles, building a grid and an answer for each costs more than the search, so this builds
//! nothing. On hard ones, the work on single lanes would, so all lanes guess and backtrack together:
//! any idle lane takes the latest alternative of any puzzle. The order of the guesses then depends on
//! the vector width, so this answers only where the order cannot show: when there is one solution.

use fearless_simd::dispatch;
use fearless_simd::prelude::*;

use super::bitboard::Bitboard;
use super::branch::branch;
use super::has_full_budget;
use super::lanes::{LanesIn, SWEEPS_BETWEEN_STOP_CHECKS};
use super::stack::Stack;
use super::sweep::LaneBoards;
use crate::Budget;
use crate::sudoku::PlainLine;
use crate::sudoku::search::VectorPath;

/// The search gives up after this many sweeps without starting a puzzle, which the hardest known
/// ones never take. The batch search then deals with whatever held it up.
const PATIENCE: u32 = 1 << 13;

/// The most sweeps for which a stuck lane's guess is put off.
const LONGEST_WAIT: u32 = 3;

/// Appends the solutions of `puzzles` to `out`, up to the first puzzle that is not proved to have
/// exactly one. Returns how many those are.
pub(in crate::sudoku) fn solve(
    path: VectorPath,
    puzzles: &[PlainLine],
    budget: &Budget,
    out: &mut Vec<u8>,
) -> usize {
    if !has_full_budget(budget) {
        return 0;
    }
    let start = out.len();
    out.resize(start + size_of_val(puzzles), 0);
    let solutions = out[start..].as_chunks_mut().0;
    let searched = dispatch!(path.level, simd => search(simd, puzzles, solutions, budget));
    let proved = solutions[..searched].iter().take_while(|solution| is_written(solution)).count();
    out.truncate(start + size_of_val(&puzzles[..proved]));
    proved
}

fn is_written([.., end]: &PlainLine) -> bool {
    *end == b'\n'
}

/// Writes the solutions, and returns how many of the leading puzzles have no second one.
#[inline(always)]
fn search<S: Simd>(
    simd: S,
    puzzles: &[PlainLine],
    solutions: &mut [PlainLine],
    budget: &Budget,
) -> usize {
    let all_lanes = (1 << S::u32s::LEN) - 1;
    let (mut boards, mut stack) = (LaneBoards::new(simd), Stack::new());
    // The number of each lane's puzzle. Those from `end` on are not worth any more work.
    let mut numbers = S::u32s::splat(simd, 0);
    let (mut started, mut end) = (0, u32::try_from(puzzles.len()).unwrap_or(u32::MAX));
    // A bit for each lane that has a board, and for each whose board comes from a guess.
    let (mut busy, mut guessed) = (0, 0);
    let (mut sweeps, mut last_start) = (0_u32, 0);
    let (quorum, mut waited) = (3.min(S::u32s::LEN as u32 / 2), 0);
    loop {
        for lane in LanesIn(all_lanes & !busy).take(end.saturating_sub(started) as usize) {
            let [cells @ .., _] = &puzzles[started as usize];
            boards.set(lane, &Bitboard::from_symbols(simd, cells, b'0'));
            numbers[lane] = started;
            (busy, guessed) = (busy | 1 << lane, guessed & !(1 << lane));
            (started, last_start) = (started + 1, sweeps);
        }
        if busy == 0 && stack.puzzles().is_empty() {
            return end as usize;
        }

        // Once a puzzle needs guesses, making sure that a board is stuck costs more than it saves.
        let swept = boards.sweep(simd, guessed);
        sweeps = sweeps.wrapping_add(1);
        for lane in LanesIn(busy & swept.solved) {
            let solution = &mut solutions[numbers[lane] as usize];
            if is_written(solution) {
                end = end.min(numbers[lane]);
            }
            let [cells @ .., line_end] = solution;
            boards.get(lane).write_symbols(simd, cells, b'0');
            *line_end = b'\n';
        }
        busy &= !(swept.dead | swept.solved) & numbers.simd_lt(end).to_bitmask() as u32;

        let is_stopped =
            sweeps.is_multiple_of(SWEEPS_BETWEEN_STOP_CHECKS) && budget.check_stop().is_err();
        if is_stopped || !stack.has_room() || sweeps.wrapping_sub(last_start) > PATIENCE {
            let unfinished = LanesIn(busy).map(|lane| numbers[lane]);
            let unfinished = unfinished.chain(stack.puzzles().iter().copied());
            return unfinished.fold(end.min(started), u32::min) as usize;
        }

        // A guess costs as much for one lane as for all, so a few stuck lanes wait for more.
        let stuck = busy & swept.stuck;
        let waits = stuck.count_ones() < quorum && stuck != busy && waited < LONGEST_WAIT;
        waited = if waits { waited + u32::from(stuck != 0) } else { 0 };
        let stuck = if waits { 0 } else { stuck };

        // Popping comes first, since reading what was just pushed would stall the processor.
        let popped = stack.pop(simd, all_lanes & !busy, &mut boards.places, &mut numbers);
        if stuck != 0 {
            boards.find_best_cells();
            let stuck = S::mask32s::from_bitmask(simd, stuck.into());
            branch(simd, &mut boards, stuck, stack.push(stuck, numbers));
        }
        (busy, guessed) = (busy | popped, guessed | popped | stuck);
    }
}
