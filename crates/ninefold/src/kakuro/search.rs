//! The exact search: clause learning, with generalised arc consistency on each run.
//!
//! Open cells that share no run are searched apart, and their counts are multiplied.

use super::graph::{RunGraph, RunIndex, White};
use super::propagate::{RunChange, RunPropagator, Strength};
use crate::grid::combinations::is_open;
use crate::puzzle::engine::{Found, OnSolution};
use crate::search::{ConflictSet, Fillings, LearningSearch, Literal, Propagate, Weights};
use crate::support::budget::{Halt, Meter};
use crate::{Budget, DigitSet, Grid};

/// The default budget, in looks at a run.
const STEPS: u64 = 100_000_000;
/// The search first restarts after so many dead ends.
const FIRST_RESTART: usize = 100;

/// Looks for up to `limit` solutions.
pub(super) fn solutions(
    graph: &RunGraph,
    givens: &Grid,
    limit: u64,
    budget: &Budget,
) -> Result<Found, Halt> {
    let mut meter = budget.meter(STEPS);
    let mut state = RunPropagator::with_givens(graph, givens);
    let propagated = state.propagate(graph, Strength::Complete);
    meter.spend(state.take_work())?;
    if propagated.is_err() {
        return Ok(Found::default());
    }
    let mut first = givens.clone();
    for (white, marks) in graph.whites().zip(state.all_marks()) {
        first[graph.cell(white)] = marks.lowest();
    }
    if state.open_count() == 0 {
        return Ok(Found { count: 1, first: Some(first), second: None });
    }
    let fill = |grid: &mut Grid, area: &[White], digits: &[DigitSet]| {
        area.iter()
            .zip(digits)
            .for_each(|(&white, digit)| grid[graph.cell(white)] = digit.lowest());
    };
    let mut search = new_search(graph);
    let (mut count, mut alternative) = (1_u64, None);
    for mut area in graph.areas(graph.whites(), |white| state.is_open(white)) {
        area.sort_unstable();
        let wanted = limit.div_ceil(count);
        let mut fillings = fill_area(&mut search, (graph, &mut state), &area, wanted, &mut meter)?;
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
    graph: &RunGraph,
    givens: &Grid,
    budget: &Budget,
    on_solution: OnSolution<'_>,
) -> Result<(), Halt> {
    let whites: Vec<White> = graph.whites().collect();
    let mut runs =
        CompleteReasoning { graph, state: &mut RunPropagator::with_givens(graph, givens) };
    let hand_over = &mut |runs: &CompleteReasoning<'_>| {
        let mut grid = givens.blank();
        whites.iter().for_each(|&white| grid[graph.cell(white)] = runs.marks(white).lowest());
        on_solution(grid)
    };
    new_search(graph).list(&mut runs, &whites, hand_over, &mut budget.meter(STEPS))
}

/// A search that weighs the runs of `graph`.
pub(super) fn new_search(graph: &RunGraph) -> LearningSearch {
    LearningSearch::new(graph.whites().len(), graph.run_indices().len(), FIRST_RESTART)
}

/// Finds up to `limit` ways to fill `area`. The state must be propagated, and is left as it was.
pub(super) fn fill_area(
    search: &mut LearningSearch,
    (graph, state): (&RunGraph, &mut RunPropagator),
    area: &[White],
    limit: u64,
    meter: &mut Meter<'_>,
) -> Result<Fillings, Halt> {
    let nearby = area.iter().flat_map(|&white| graph.neighbours(white));
    search.fill(
        &mut CompleteReasoning { graph, state },
        area,
        nearby,
        limit,
        &mut |_, _| Ok(None),
        meter,
    )
}

/// Complete reasoning on each run, as the search sees it.
struct CompleteReasoning<'a> {
    graph: &'a RunGraph,
    state: &'a mut RunPropagator,
}

impl Propagate for CompleteReasoning<'_> {
    type Cause = RunIndex;

    #[inline]
    fn marks(&self, white: White) -> DigitSet {
        self.state.marks(white)
    }

    #[inline]
    fn trail(&self) -> &[RunChange] {
        self.state.trail()
    }

    #[inline]
    fn set(&mut self, white: White, marks: DigitSet) {
        self.state.set(self.graph, white, marks);
    }

    #[inline]
    fn undo_to(&mut self, len: usize) {
        self.state.undo_to(len);
    }

    fn propagate(&mut self) -> Result<(), RunIndex> {
        self.state.propagate(self.graph, Strength::Complete)
    }

    fn take_work(&mut self) -> u64 {
        self.state.take_work()
    }

    fn branching_cell(&self, weights: &[u64], cells: &[White]) -> Option<White> {
        self.state.branching_cell(self.graph, weights, cells)
    }

    fn explain(
        &self,
        run: RunIndex,
        supposed: Option<Literal>,
        conflict: &mut ConflictSet,
        weights: &mut Weights,
    ) -> u64 {
        weights.raise(run.into());
        let run = self.graph.run(run);
        let own = |white| supposed.and_then(|literal| literal.digits_in(white));
        if let Some(mut rest) =
            run.rest(|white| (conflict.at_root(white), is_open(conflict.at_root(white))))
        {
            rest.set_marks(|white, _| own(white).unwrap_or(conflict.unblamed(white)));
            let reason = rest.reason(|white| own(white).unwrap_or(self.marks(white)));
            rest.cells().iter().zip(reason).for_each(|(&white, lost)| conflict.add(white, lost));
        }
        run.len().pow(2) as u64
    }
}
