//! The exact search: complete reasoning on single runs, and guesses where that ends.
//!
//! Open cells that share no run are searched apart, and their counts are multiplied.

use super::board::{Board, RunIndex, White};
use super::propagate::{Change, Propagator, Strength};
use crate::grid::combinations::is_open;
use crate::puzzle::engine::{Found, OnSolution};
use crate::search::{Blame, Claim, Fillings, Propagation, Search, Weights};
use crate::support::budget::{Halt, Meter};
use crate::{Budget, DigitSet, Grid};

/// The default budget, in looks at a run.
const STEPS: u64 = 100_000_000;
/// The search first restarts after so many dead ends.
const FIRST_RESTART: usize = 100;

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
    let mut search = new_search(board);
    let (mut count, mut alternative) = (1_u64, None);
    for mut area in board.areas(board.whites(), |white| state.is_open(white)) {
        area.sort_unstable();
        let wanted = limit.div_ceil(count);
        let mut fillings = fill_area(&mut search, (board, &mut state), &area, wanted, &mut meter)?;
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

/// Hands over the solutions, for which all open cells are searched as one area.
pub(super) fn each_solution(
    board: &Board,
    givens: &Grid,
    budget: &Budget,
    on_solution: OnSolution<'_>,
) -> Result<(), Halt> {
    let whites: Vec<White> = board.whites().collect();
    let mut runs = Runs { board, state: &mut Propagator::with_givens(board, givens) };
    let hand_over = &mut |runs: &Runs<'_>| {
        let mut grid = givens.blank();
        whites.iter().for_each(|&white| grid[board.cell(white)] = runs.marks(white).lowest());
        on_solution(grid)
    };
    new_search(board).list(&mut runs, &whites, hand_over, &mut budget.meter(STEPS))
}

/// A search that weighs the runs of `board`.
pub(super) fn new_search(board: &Board) -> Search {
    Search::new(board.whites().len(), board.run_indices().len(), FIRST_RESTART)
}

/// Finds up to `limit` ways to fill `area`. The state must be settled, and is left as it was.
pub(super) fn fill_area(
    search: &mut Search,
    (board, state): (&Board, &mut Propagator),
    area: &[White],
    limit: u64,
    meter: &mut Meter<'_>,
) -> Result<Fillings, Halt> {
    let nearby = area.iter().flat_map(|&white| board.neighbours(white));
    search.fill(&mut Runs { board, state }, area, nearby, limit, &mut |_, _| Ok(None), meter)
}

/// Complete reasoning on each run, as the search sees it.
struct Runs<'a> {
    board: &'a Board,
    state: &'a mut Propagator,
}

impl Propagation for Runs<'_> {
    type Cause = RunIndex;

    #[inline]
    fn marks(&self, white: White) -> DigitSet {
        self.state.marks(white)
    }

    #[inline]
    fn trail(&self) -> &[Change] {
        self.state.trail()
    }

    #[inline]
    fn set(&mut self, white: White, marks: DigitSet) {
        self.state.set(self.board, white, marks);
    }

    #[inline]
    fn undo_to(&mut self, len: usize) {
        self.state.undo_to(len);
    }

    fn settle(&mut self) -> Result<(), RunIndex> {
        self.state.settle(self.board, Strength::Complete)
    }

    fn take_work(&mut self) -> u64 {
        self.state.take_work()
    }

    fn most_urgent(&self, weights: &[u64], cells: &[White]) -> Option<White> {
        self.state.most_urgent(self.board, weights, cells)
    }

    fn blame(
        &self,
        run: RunIndex,
        supposed: Option<Claim>,
        blame: &mut Blame,
        weights: &mut Weights,
    ) -> u64 {
        weights.raise(run.into());
        let run = self.board.run(run);
        let own = |white| supposed.and_then(|claim| claim.digits_in(white));
        if let Some(mut rest) =
            run.rest(|white| (blame.certain(white), is_open(blame.certain(white))))
        {
            rest.set_marks(|white, _| own(white).unwrap_or(blame.blameless(white)));
            let obstacles = rest.obstacles(|white| own(white).unwrap_or(self.marks(white)));
            rest.cells().iter().zip(obstacles).for_each(|(&white, lost)| blame.add(white, lost));
        }
        run.len().pow(2) as u64
    }
}
