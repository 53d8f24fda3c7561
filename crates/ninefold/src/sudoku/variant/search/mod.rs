//! The exact search of a variant.
//!
//! Clause learning starts alone, with only the implied sums that are quick to find, and ends nearly
//! every puzzle. From its first restart on it takes turns with plain backtracking, which has all
//! implied sums.

mod backtracking;
mod impacts;
mod network;
mod place_counts;
mod propagator;
mod usefulness;

use backtracking::Backtracking;
pub(super) use impacts::{Impacts, IndexedCandidate};
pub(super) use network::Network;
pub(super) use propagator::{Antecedent, Propagator};

use std::cell::OnceCell;
use std::sync::Arc;

use super::VariantRef;
use crate::constraint::lower_all;
use crate::grid::CellIndex;
use crate::grid::combinations::is_open;
use crate::model::Model;
use crate::puzzle::engine::{Found, OnSolution};
use crate::search::{Fillings, LearningSearch, Propagate};
use crate::support::budget::{Halt, Meter};
use crate::{Budget, DigitSet, Grid};

/// The default budget, in changes to a cell and looks at a clue.
const STEPS: u64 = 200_000_000;

/// How many dead ends the backtracking gets for each one of the learning search.
const BACKTRACKING_SHARE: usize = 20;
/// The number of dead ends before the first restart.
const FIRST_RESTART: usize = 30;

/// Looks for up to `limit` solutions.
pub(super) fn solutions(
    puzzle: VariantRef<'_>,
    limit: u64,
    budget: &Budget,
) -> Result<Found, Halt> {
    // A model of its own is dropped with the search, and a batch of puzzles stays small.
    let VariantRef { rules, givens } = puzzle;
    let model = Arc::new(lower_all(&rules.layout, &rules.constraints));
    let Fillings { count, first_two } = ExactSearch::new(&model).fillings(
        &model.marks_of(givens),
        limit,
        &mut budget.meter(STEPS),
    )?;
    let mut grids = first_two.iter().map(|digits| {
        let mut grid = givens.blank();
        rules.layout.cells().zip(digits).for_each(|(cell, digit)| grid[cell] = digit.lowest());
        debug_assert!(rules.are_kept_by(&grid), "{grid:?} breaks a rule of {rules}");
        grid
    });
    Ok(Found { count, first: grids.next(), second: grids.next().map(Box::new) })
}

/// Hands over the solutions. The learning search works alone, since a second one would repeat them.
pub(super) fn each_solution(
    VariantRef { rules, givens }: VariantRef<'_>,
    budget: &Budget,
    on_solution: OnSolution<'_>,
) -> Result<(), Halt> {
    let (layout, model) = (&rules.layout, Arc::new(lower_all(&rules.layout, &rules.constraints)));
    let cells: Vec<CellIndex> = layout.cells().map(|cell| layout.index(cell)).collect();
    let hand_over = &mut |state: &Propagator<'_>| {
        let mut grid = givens.blank();
        layout.cells().for_each(|cell| grid[cell] = state.marks(layout.index(cell)).lowest());
        on_solution(grid)
    };
    let (network, count) = (Network::new(&model), layout.cell_count());
    let (state, meter) =
        (&mut Propagator::new(&network, model.marks_of(givens)), &mut budget.meter(STEPS));
    LearningSearch::new(count, count, FIRST_RESTART).list(state, &cells, hand_over, meter)
}

/// The exact search under one set of rules, for any givens.
pub(super) struct ExactSearch {
    pub(super) plain: Network,
    /// Made when the stated rules first leave a cell open.
    quick: OnceCell<Option<Network>>,
    /// Made when the backtracking first gets a turn.
    whole: OnceCell<Network>,
    cells: Vec<CellIndex>,
}

impl ExactSearch {
    pub(super) fn new(model: &Arc<Model>) -> Self {
        let cells = model.layout.cells().map(|cell| model.layout.index(cell)).collect();
        Self { plain: Network::plain(model), quick: OnceCell::new(), whole: OnceCell::new(), cells }
    }

    /// Whether `givens` have exactly one solution.
    pub(super) fn is_unique(&self, givens: &Grid, meter: &mut Meter<'_>) -> Result<bool, Halt> {
        Ok(self.fillings(&self.plain.model.marks_of(givens), 2, meter)?.count == 1)
    }

    /// Up to `limit` ways to fill the cells of all grids from these candidates.
    pub(super) fn fillings(
        &self,
        marks: &[DigitSet],
        limit: u64,
        meter: &mut Meter<'_>,
    ) -> Result<Fillings, Halt> {
        let Self { plain, quick, whole, cells } = self;
        let mut state = Propagator::new(plain, marks.to_vec());
        if let Some(found) = self.settle(&mut state, meter)? {
            return Ok(found);
        }
        if let Some(quick) = quick.get_or_init(|| Network::quick(&plain.model)) {
            state = Propagator::new(quick, state.all_marks().to_vec());
            if let Some(found) = self.settle(&mut state, meter)? {
                return Ok(found);
            }
        }
        let mut backtracking = None;
        let backtracking = &mut |dead_ends: usize, meter: &mut Meter<'_>| {
            let backtracking = backtracking.get_or_insert_with(|| {
                let whole = whole.get_or_init(|| Network::new(&plain.model));
                Backtracking::new(Propagator::new(whole, marks.to_vec()))
            });
            backtracking.advance(BACKTRACKING_SHARE * dead_ends, cells, limit, meter)
        };
        let mut search = LearningSearch::new(marks.len(), marks.len(), FIRST_RESTART);
        search.fill(&mut state, cells, cells.iter().copied(), limit, backtracking, meter)
    }

    /// Propagates `state`, and gives the answer if that takes no guess.
    fn settle(
        &self,
        state: &mut Propagator<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Fillings>, Halt> {
        let (propagated, mut found) = (state.propagate(), Fillings::default());
        meter.spend(state.take_work() + state.network.len() as u64)?;
        let marks = self.cells.iter().map(|&cell| state.marks(cell));
        match propagated {
            Ok(()) if marks.clone().any(is_open) => return Ok(None),
            Ok(()) => found.add(marks),
            Err(_) => {}
        }
        Ok(Some(found))
    }
}
