//! The exact search: complete reasoning on single runs, and guesses where that ends.
//!
//! Open cells that share no run are searched apart, and their counts are multiplied.

mod area;
mod blame;
mod clauses;

pub(super) use self::area::Search;
use super::board::{Board, White};
use super::propagate::{Propagator, Strength};
use crate::budget::Halt;
use crate::engine::Found;
use crate::{Budget, DigitSet, Grid};

/// The default budget, in looks at a run.
const STEPS: u64 = 100_000_000;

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
