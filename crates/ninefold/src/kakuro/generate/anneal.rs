//! The second pass: simulated annealing on the digits, until the rules of a level leave no cell
//! open.
//!
//! The cost of a grid is the number of candidates that the rules leave. After a move only the
//! cells nearby are solved again. That keeps deductions which no longer follow, so a grid counts
//! as finished only once it was solved from its clues.

use super::fill::{DigitMove, FilledGraph};
use super::tuning::Tuning;
use crate::Digit;
use crate::grid::combinations::size;
use crate::kakuro::graph::{RunIndex, White};
use crate::kakuro::propagate::{RunPropagator, Strength};
use crate::search::CellList;
use crate::support::budget::{Halt, Meter};
use crate::support::random::Stream;

/// After so many tries at one cell, its surroundings are drawn afresh.
const STALL: u32 = 400;
/// How far those surroundings reach, in rows and columns.
const RADIUS: usize = 2;
const REDRAW_SWEEPS: u32 = 30;

pub(super) struct Annealer {
    pub(super) fill: FilledGraph,
    /// The candidates as the moves left them, which always include the fill's digits.
    pub(super) state: RunPropagator,
    pub(super) stream: Stream,
    strength: Strength,
    tuning: Tuning,
    /// Cells that were opened since the last [`Annealer::keep`]; some have closed again.
    reopened: Vec<White>,
    is_reopened: Vec<bool>,
    tries: Vec<u32>,
    /// The digits that were replaced since the last [`Annealer::keep`], oldest first.
    replaced: Vec<(White, Digit)>,
    scratch: CellList,
    /// For solving from the clues.
    fresh: RunPropagator,
}

impl Annealer {
    /// Makes the first pass over `fill`.
    pub(super) fn new(
        mut fill: FilledGraph,
        strength: Strength,
        tuning: Tuning,
        mut stream: Stream,
    ) -> Self {
        let cells: Vec<White> = fill.graph.whites().collect();
        fill.redraw(&cells, tuning.sweeps, tuning.first_pass, &mut stream);
        let graph = &fill.graph;
        let mut state = RunPropagator::new(graph);
        state.adopt(graph.whites().map(|white| (white, fill.digit(white).into())));
        Self {
            state,
            stream,
            strength,
            tuning,
            reopened: Vec::new(),
            is_reopened: vec![false; cells.len()],
            tries: vec![0; cells.len()],
            replaced: Vec::new(),
            scratch: CellList::new(graph.whites().len()),
            fresh: RunPropagator::new(graph),
            fill,
        }
    }

    /// Anneals until the rules finish the grid, and says whether `moves` were enough.
    pub(super) fn finish(&mut self, moves: usize, meter: &mut Meter<'_>) -> Result<bool, Halt> {
        let mut moves_left = moves;
        loop {
            if self.solve_from_clues(meter)? == 0 {
                return Ok(true);
            }
            while let Some(white) = self.reopened_cell() {
                let Some(left) = moves_left.checked_sub(1) else { return Ok(false) };
                moves_left = left;
                self.tries[usize::from(white)] += 1;
                if self.tries[usize::from(white)] > STALL {
                    self.redraw_around(white, meter)?;
                } else {
                    self.try_move_near(white, meter)?;
                }
                self.state.forget_trail();
                self.replaced.clear();
            }
        }
    }

    /// How many cells `strength` leaves open when it starts from the clues.
    pub(super) fn open_under(
        &mut self,
        strength: Strength,
        meter: &mut Meter<'_>,
    ) -> Result<usize, Halt> {
        self.fresh.restart(&self.fill.graph, strength);
        propagate(&mut self.fresh, &self.fill, strength, meter)?;
        Ok(self.fresh.open_count())
    }

    /// Replaces the candidates by those that do follow from the clues, and counts the open cells.
    pub(super) fn solve_from_clues(&mut self, meter: &mut Meter<'_>) -> Result<usize, Halt> {
        let open = self.open_under(self.strength, meter)?;
        let start = self.state.trail().len();
        self.state.adopt(self.fill.graph.whites().map(|white| (white, self.fresh.marks(white))));
        self.note_reopened(start);
        Ok(open)
    }

    /// Makes the moves so far final.
    pub(super) fn keep(&mut self) {
        self.state.forget_trail();
        self.replaced.clear();
        self.reopened.drain(..).for_each(|white| self.is_reopened[usize::from(white)] = false);
    }

    /// Goes back to the last [`Annealer::keep`].
    pub(super) fn revert(&mut self) {
        self.undo(0, 0);
        self.keep();
    }

    fn undo(&mut self, trail: usize, replaced: usize) {
        self.state.undo_to(trail);
        for (white, digit) in self.replaced.drain(replaced..).rev() {
            self.fill.replace(white, digit);
        }
    }

    /// The cells that were opened since the last [`Annealer::keep`] and still are open.
    pub(super) fn reopened(&self) -> impl Iterator<Item = White> {
        self.reopened.iter().copied().filter(|&white| self.state.is_open(white))
    }

    /// A random one of [`Annealer::reopened`].
    pub(super) fn reopened_cell(&mut self) -> Option<White> {
        loop {
            let index = self.stream.below(self.reopened.len());
            let white = *self.reopened.get(index)?;
            if self.state.is_open(white) {
                return Some(white);
            }
            self.is_reopened[usize::from(self.reopened.swap_remove(index))] = false;
        }
    }

    /// Tries a new digit in `white` or, now and then, elsewhere in its runs. Says whether the
    /// move was taken and changed the cost.
    pub(super) fn try_move_near(
        &mut self,
        mut white: White,
        meter: &mut Meter<'_>,
    ) -> Result<bool, Halt> {
        meter.spend(1)?;
        if self.stream.below(4) == 0 {
            let graph = &self.fill.graph;
            let cells = graph.run(graph.runs_of(white)[self.stream.below(2)]).cells();
            white = cells[self.stream.below(cells.len())];
        }
        let Some((changes, runs)) = self.propose(white) else { return Ok(false) };
        let (trail, replaced) = (self.state.trail().len(), self.replaced.len());
        let ambiguity = |fill: &FilledGraph| -> i32 {
            runs.iter().map(|&run| fill.ambiguity_of(run, fill.graph.run(run).digits())).sum()
        };
        let before = ambiguity(&self.fill);
        self.make(&changes, runs, meter)?;
        let growth = self.growth(trail) + ambiguity(&self.fill) - before;
        if self.tuning.second_pass.accepts(growth, &mut self.stream) {
            self.note_reopened(trail);
            return Ok(growth != 0);
        }
        self.undo(trail, replaced);
        Ok(false)
    }

    /// Makes a move at a random cell, whatever it costs. Says whether there was one.
    pub(super) fn disturb(&mut self, meter: &mut Meter<'_>) -> Result<bool, Halt> {
        meter.spend(1)?;
        let white = self.stream.below(self.tries.len()) as White;
        let Some((changes, runs)) = self.propose(white) else { return Ok(false) };
        let trail = self.state.trail().len();
        self.make(&changes, runs, meter)?;
        self.note_reopened(trail);
        Ok(true)
    }

    /// A random move at `white` with the runs whose clues it alters. Moves after which those
    /// clues allow more digits seldom help, and are mostly turned down without being tried.
    fn propose(&mut self, white: White) -> Option<(DigitMove, [RunIndex; 2])> {
        let changes = self.fill.move_to(white, Digit::from_index(self.stream.below(9)))?;
        let clues = self.fill.new_clues(&changes);
        let cost = |run, allowed| size(allowed) as i32 + self.fill.ambiguity_of(run, allowed);
        let loosening = |&(run, new)| cost(run, new) - cost(run, self.fill.graph.run(run).digits());
        let loosening = clues.iter().map(loosening).sum();
        let is_promising = self.tuning.loosening.accepts(loosening, &mut self.stream);
        is_promising.then_some((changes, clues.map(|(run, _)| run)))
    }

    fn make(
        &mut self,
        changes: &DigitMove,
        runs: [RunIndex; 2],
        meter: &mut Meter<'_>,
    ) -> Result<(), Halt> {
        for &(white, digit) in changes {
            self.replaced.push((white, self.fill.replace(white, digit)));
        }
        self.solve_around(&runs, meter)
    }

    /// Solves the cells of `runs`, and of all runs that cross them, again.
    fn solve_around(&mut self, runs: &[RunIndex], meter: &mut Meter<'_>) -> Result<(), Halt> {
        let graph = &self.fill.graph;
        for &run in runs {
            for &white in graph.run(run).cells() {
                self.scratch.insert_all(graph.run(graph.crossing(run, white)).cells());
            }
        }
        for &white in self.scratch.members() {
            self.state.set(graph, white, self.strength.initial_marks(graph, white));
        }
        self.scratch.clear();
        propagate(&mut self.state, &self.fill, self.strength, meter)
    }

    fn redraw_around(&mut self, centre: White, meter: &mut Meter<'_>) -> Result<(), Halt> {
        let graph = &self.fill.graph;
        let centre = graph.cell(centre);
        let is_near = |&white: &White| {
            let cell = graph.cell(white);
            cell.row().abs_diff(centre.row()).max(cell.col().abs_diff(centre.col())) <= RADIUS
        };
        let cells: Vec<White> = graph.whites().filter(is_near).collect();
        let runs: Vec<RunIndex> = cells.iter().flat_map(|&white| graph.runs_of(white)).collect();
        meter.spend(cells.len() as u64 * u64::from(REDRAW_SWEEPS))?;
        self.fill.redraw(&cells, REDRAW_SWEEPS, self.tuning.first_pass, &mut self.stream);
        cells.iter().for_each(|&white| self.tries[usize::from(white)] = 0);
        let trail = self.state.trail().len();
        self.solve_around(&runs, meter)?;
        self.note_reopened(trail);
        Ok(())
    }

    /// How many candidates were gained since the trail had this length.
    fn growth(&mut self, trail: usize) -> i32 {
        let firsts =
            self.state.trail()[trail..].iter().filter(|change| self.scratch.insert(change.cell));
        let growth = firsts
            .map(|first| size(self.state.marks(first.cell)) as i32 - size(first.before) as i32)
            .sum();
        self.scratch.clear();
        growth
    }

    /// Notes the open cells whose candidates changed since the trail had this length.
    fn note_reopened(&mut self, trail: usize) {
        let known = self.reopened.len();
        for change in &self.state.trail()[trail..] {
            let white = change.cell;
            if self.scratch.insert(white)
                && self.state.is_open(white)
                && self.state.marks(white) != change.before
                && !std::mem::replace(&mut self.is_reopened[usize::from(white)], true)
            {
                self.reopened.push(white);
            }
        }
        // Sorted, so that a change to the order of propagation cannot change a seeded puzzle.
        self.reopened[known..].sort_unstable();
        self.scratch.clear();
    }
}

fn propagate(
    state: &mut RunPropagator,
    fill: &FilledGraph,
    strength: Strength,
    meter: &mut Meter<'_>,
) -> Result<(), Halt> {
    let propagated = state.propagate(&fill.graph, strength);
    debug_assert!(propagated.is_ok(), "the fill is a solution");
    meter.spend(state.take_work())
}
