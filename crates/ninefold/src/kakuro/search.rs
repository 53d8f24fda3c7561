//! The exact search: complete reasoning on single runs, and guesses where that ends.
//!
//! Open cells that share no run are searched apart. Within an area, a dead end jumps back to
//! the latest guess that had a part in it, so that a hard corner is not searched again for
//! every way to fill an unrelated one.

use super::board::{Board, RunIndex, White};
use super::cell_set::CellSet;
use super::propagate::{Propagator, Strength};
use crate::budget::{Halt, Meter};
use crate::engine::Found;
use crate::{Budget, DigitSet, Grid};

/// The default budget, in looks at a run.
const STEPS: u64 = 100_000_000;
/// How many cells compete for the next guess, which keeps a huge grid from being quadratic.
const WINDOW: usize = 1024;

/// Looks for up to `limit` solutions.
pub(super) fn solutions(
    board: &Board,
    givens: &Grid,
    limit: u64,
    budget: &Budget,
) -> Result<Found, Halt> {
    let mut meter = budget.meter(STEPS);
    let mut state = Propagator::with_givens(board, givens);
    let settled = state.settle(board, Strength::Complete);
    meter.spend(state.take_work())?;
    if settled.is_err() {
        return Ok(Found::default());
    }
    let mut first = givens.clone();
    for (white, marks) in board.whites().zip(state.all_marks()) {
        first[board.cell(white)] = marks.lowest();
    }
    if state.open_count() == 0 {
        return Ok(Found { count: 1, first: Some(first), second: None });
    }
    let fill = |grid: &mut Grid, area: &[White], digits: &[DigitSet]| {
        area.iter()
            .zip(digits)
            .for_each(|(&white, digit)| grid[board.cell(white)] = digit.lowest());
    };
    let mut search = Search::new(board);
    let (mut count, mut alternative) = (1_u64, None);
    for mut area in board.areas(board.whites(), |white| state.is_open(white)) {
        area.sort_unstable();
        let mut fillings =
            search.fill(board, &mut state, &area, limit.div_ceil(count), &mut meter)?;
        let Some(digits) = fillings.first_two.first() else { return Ok(Found::default()) };
        fill(&mut first, &area, digits);
        count = count.saturating_mul(fillings.count).min(limit);
        if alternative.is_none() && fillings.count > 1 {
            alternative = fillings.first_two.pop().map(|digits| (area, digits));
        }
    }
    let second = alternative.map(|(area, digits)| {
        let mut second = Box::new(first.clone());
        fill(&mut second, &area, &digits);
        second
    });
    Ok(Found { count, first: Some(first), second })
}

/// The ways to fill one area.
#[derive(Default)]
pub(super) struct Fillings {
    pub(super) count: u64,
    /// A digit for each cell of the area.
    first_two: Vec<Vec<DigitSet>>,
}

/// A change that the search made itself.
struct Choice {
    /// Its place in the trail.
    at: usize,
    /// How many cells at the start of the area were placed before it.
    placed_prefix: usize,
    kind: ChoiceKind,
}

enum ChoiceKind {
    /// The cell takes this digit.
    Guess(DigitSet),
    /// The guess is ruled out by the candidates that these cells had before it.
    Refuted(Vec<White>),
    /// The guess's solutions have been counted.
    Counted,
}

/// What the search learns and keeps from one area to the next.
pub(super) struct Search {
    /// For each run, one more than the number of dead ends in it.
    weights: Vec<u64>,
    /// For each cell, the digit that it last had. Trying that first rebuilds the unrelated
    /// work that a jump took back.
    last_digit: Vec<DigitSet>,
    /// During a jump: cells whose candidates, as they then stand, allow no solution.
    blamed: CellSet,
    choices: Vec<Choice>,
}

impl Search {
    pub(super) fn new(board: &Board) -> Self {
        Self {
            weights: vec![1; board.run_indices().len()],
            last_digit: vec![DigitSet::EMPTY; board.whites().len()],
            blamed: CellSet::new(board),
            choices: Vec::new(),
        }
    }

    /// Finds up to `limit` ways to fill `area`. The state must be settled, and is left as it was.
    pub(super) fn fill(
        &mut self,
        board: &Board,
        state: &mut Propagator,
        area: &[White],
        limit: u64,
        meter: &mut Meter<'_>,
    ) -> Result<Fillings, Halt> {
        let base = state.trail().len();
        let mut fillings = Fillings::default();
        self.choices.clear();
        loop {
            let dead_end = state.settle(board, Strength::Complete).err();
            let scanned = area.len().min(WINDOW) + self.blamed.members().len();
            meter.spend(state.take_work() + scanned as u64 / 8)?;
            self.blamed.clear();
            if dead_end.is_none() {
                if self.guess(board, state, area) {
                    continue;
                }
                fillings.count += 1;
                if fillings.count <= 2 {
                    fillings.first_two.push(area.iter().map(|&white| state.marks(white)).collect());
                }
            }
            if fillings.count == limit || !self.jump_back(board, state, dead_end) {
                state.undo_to(base);
                return Ok(fillings);
            }
        }
    }

    /// Guesses in the cell with the most dead ends nearby for its number of candidates.
    /// Returns `false` if the area is full.
    fn guess(&mut self, board: &Board, state: &mut Propagator, area: &[White]) -> bool {
        let known = self.choices.last().map_or(0, |choice| choice.placed_prefix);
        let more = area[known..].iter().take_while(|&&white| !state.is_open(white)).count();
        let placed_prefix = known + more;
        let window = &area[placed_prefix..area.len().min(placed_prefix + WINDOW)];
        let Some(white) = state.most_urgent(board, &self.weights, window) else { return false };
        let marks = state.marks(white);
        let digit = (marks & self.last_digit[usize::from(white)]).lowest().or(marks.lowest());
        let digit = digit.into_iter().collect();
        let at = state.trail().len();
        self.choices.push(Choice { at, placed_prefix, kind: ChoiceKind::Guess(digit) });
        state.set(board, white, digit);
        true
    }

    /// Takes back and rules out the latest guess that had a part in `dead_end`, or after a
    /// solution the latest of all. Returns `false` if there is none.
    fn jump_back(
        &mut self,
        board: &Board,
        state: &mut Propagator,
        dead_end: Option<RunIndex>,
    ) -> bool {
        let mut after_solution = dead_end.is_none();
        if let Some(run) = dead_end {
            self.weights[usize::from(run)] += 1;
            self.blamed.insert_all(board.run(run).cells());
        }
        while let Some(mut choice) = self.choices.pop() {
            let white = state.trail()[choice.at].white;
            self.unwind(board, state, choice.at);
            let had_part = after_solution || self.blamed.contains(white);
            match choice.kind {
                ChoiceKind::Guess(digit) if had_part => {
                    choice.kind = if after_solution {
                        ChoiceKind::Counted
                    } else {
                        ChoiceKind::Refuted(self.blamed.members().to_vec())
                    };
                    self.choices.push(choice);
                    state.set(board, white, state.marks(white) - digit);
                    return true;
                }
                ChoiceKind::Refuted(cells) if had_part => self.blamed.insert_all(&cells),
                ChoiceKind::Counted => after_solution = true,
                _ => {}
            }
        }
        false
    }

    /// Undoes the trail from `at` on. A blamed cell passes the blame to the runs that narrowed it.
    fn unwind(&mut self, board: &Board, state: &mut Propagator, at: usize) {
        for change in state.trail()[at..].iter().rev() {
            if !state.is_open(change.white) {
                self.last_digit[usize::from(change.white)] = state.marks(change.white);
            }
            if let Some(run) = change.cause
                && self.blamed.contains(change.white)
            {
                self.blamed.insert_all(board.run(run).cells());
            }
        }
        state.undo_to(at);
    }
}
