//! Constraint propagation over single runs (a queue as in AC-3), with a trail to undo it.
//!
//! A cell with one candidate counts as placed. Every [`Strength`] only ever gains from fewer
//! candidates, so the result does not depend on the order in which runs are looked at.

use std::collections::VecDeque;

use super::graph::{RunGraph, RunIndex, White};
use crate::grid::combinations::{ALL, is_open, size};
use crate::search::dom_wdeg;
use crate::sum::Rest;
use crate::{DigitSet, Grid, Level};

/// How much is concluded from one run.
#[derive(Clone, Copy)]
pub(super) enum Strength {
    /// The digits of the combinations that hold the placed digits.
    Easy,
    /// Also required digits with one place, and partners.
    Medium,
    /// Generalised arc consistency.
    Complete,
    /// Whatever the function concludes. It gets the number as its second argument, and is repeated
    /// until it changes nothing.
    Custom(fn(&mut Rest, usize), usize),
}

impl Strength {
    /// The levels that reasoning on single runs finishes, lowest first.
    pub(super) const OF_LEVELS: [(Level, Self); 3] =
        [(Level::Easy, Self::Easy), (Level::Medium, Self::Medium), (Level::Hard, Self::Complete)];

    /// The candidates of `white` before any run is looked at.
    #[inline]
    pub(super) fn initial_marks(self, graph: &RunGraph, white: White) -> DigitSet {
        if matches!(self, Self::Custom(..)) { ALL } else { graph.digits(white) }
    }
}

pub(super) type RunChange = crate::search::Change<RunIndex>;

/// The candidates of every white cell.
pub(super) struct RunPropagator {
    marks: Vec<DigitSet>,
    trail: Vec<RunChange>,
    changed: RunQueue,
    /// Long runs that wait for complete reasoning until the cheap kind has nothing to add.
    deferred: RunQueue,
    work: u64,
}

impl RunPropagator {
    /// The candidates that the clues allow, with every run still to be looked at.
    pub(super) fn new(graph: &RunGraph) -> Self {
        let runs = graph.run_indices().len();
        let mut state = Self {
            marks: Vec::new(),
            trail: Vec::with_capacity(4 * graph.whites().len()),
            changed: RunQueue::new(runs),
            deferred: RunQueue::new(runs),
            work: 0,
        };
        state.restart(graph, Strength::Easy);
        state
    }

    /// As [`RunPropagator::new`], with the digits of `givens` placed.
    pub(super) fn with_givens(graph: &RunGraph, givens: &Grid) -> Self {
        let mut state = Self::new(graph);
        for (white, marks) in graph.whites().zip(&mut state.marks) {
            *marks = givens[graph.cell(white)].map_or(*marks, DigitSet::from);
        }
        state
    }

    /// Goes back to the candidates that `strength` starts from.
    pub(super) fn restart(&mut self, graph: &RunGraph, strength: Strength) {
        self.marks.clear();
        self.marks.extend(graph.whites().map(|white| strength.initial_marks(graph, white)));
        self.trail.clear();
        self.revisit_all(graph);
    }

    /// Queues every run again, as is needed before a higher strength.
    pub(super) fn revisit_all(&mut self, graph: &RunGraph) {
        graph.run_indices().for_each(|run| self.changed.push(run));
    }

    #[inline]
    pub(super) fn marks(&self, white: White) -> DigitSet {
        self.marks[usize::from(white)]
    }

    pub(super) fn all_marks(&self) -> &[DigitSet] {
        &self.marks
    }

    #[inline]
    pub(super) fn is_open(&self, white: White) -> bool {
        is_open(self.marks(white))
    }

    pub(super) fn open_count(&self) -> usize {
        self.marks.iter().filter(|&&marks| is_open(marks)).count()
    }

    /// See [`dom_wdeg`]. A cell has the weights of its two runs.
    pub(super) fn branching_cell(
        &self,
        graph: &RunGraph,
        weights: &[u64],
        cells: &[White],
    ) -> Option<White> {
        let open = cells.iter().filter(|&&white| self.is_open(white));
        dom_wdeg(open.map(|&white| {
            let [across, down] = graph.runs_of(white).map(|run| weights[usize::from(run)]);
            (white, across + down, size(self.marks(white)))
        }))
    }

    /// Overwrites the candidates of `cells`, and empties the queues.
    pub(super) fn adopt(&mut self, cells: impl Iterator<Item = (White, DigitSet)>) {
        cells.for_each(|(white, marks)| self.record(white, marks, None));
        self.drop_queues();
    }

    /// Gives `white` these candidates, which may be more than it had.
    #[inline]
    pub(super) fn set(&mut self, graph: &RunGraph, white: White, marks: DigitSet) {
        self.record(white, marks, None);
        graph.runs_of(white).into_iter().for_each(|run| self.changed.push(run));
    }

    /// The changes so far, oldest first.
    #[inline]
    pub(super) fn trail(&self) -> &[RunChange] {
        &self.trail
    }

    /// Goes back to a propagated state, by taking back all but the first `len` changes.
    #[inline]
    pub(super) fn undo_to(&mut self, len: usize) {
        self.drop_queues();
        for change in self.trail.drain(len..).rev() {
            self.marks[usize::from(change.cell)] = change.before;
        }
    }

    /// Makes the changes so far final.
    pub(super) fn forget_trail(&mut self) {
        self.trail.clear();
    }

    /// The steps of work since the last call: about one for each look at a run.
    pub(super) fn take_work(&mut self) -> u64 {
        std::mem::take(&mut self.work)
    }

    /// Draws all conclusions from the changes so far.
    ///
    /// # Errors
    /// A run that cannot be filled.
    pub(super) fn propagate(
        &mut self,
        graph: &RunGraph,
        strength: Strength,
    ) -> Result<(), RunIndex> {
        loop {
            let (run, thorough) = match self.changed.pop() {
                Some(run) => (run, false),
                None => match self.deferred.pop() {
                    Some(run) => (run, true),
                    None => return Ok(()),
                },
            };
            if self.revise(graph, run, strength, thorough).is_none() {
                self.drop_queues();
                return Err(run);
            }
        }
    }

    fn drop_queues(&mut self) {
        while self.changed.pop().or_else(|| self.deferred.pop()).is_some() {}
    }

    /// Narrows the cells of one run; `None` if it cannot be filled.
    #[inline]
    fn revise(
        &mut self,
        graph: &RunGraph,
        run: RunIndex,
        strength: Strength,
        thorough: bool,
    ) -> Option<()> {
        self.work += 1;
        let mut rest = graph.run(run).rest(|white| (self.marks(white), self.is_open(white)))?;
        if rest.len() == 0 {
            return rest.sum.is_none_or(|sum| sum == 0).then_some(());
        }
        let complete = match strength {
            Strength::Easy | Strength::Custom(..) => rest.len() == 1,
            Strength::Medium => rest.len() <= 2 && rest.is_short(),
            Strength::Complete => thorough || rest.is_short(),
        };
        // The easy level learns nothing from a cell that is still open.
        let only_digits_count = matches!(strength, Strength::Easy);
        if complete {
            self.work += u64::from(thorough) * 2 * rest.len() as u64;
            rest.keep_arrangeable();
        } else if let Strength::Custom(narrow, number) = strength {
            self.work += number as u64;
            rest.keep(ALL - rest.placed);
            narrow(&mut rest, number);
        } else {
            let (allowed, required) = rest.allowed_and_required();
            rest.keep(allowed);
            if !only_digits_count {
                rest.keep_required(required);
            }
            if matches!(strength, Strength::Complete) {
                self.deferred.push(run);
            }
        }
        for (&white, &marks) in rest.cells().iter().zip(rest.marks()) {
            if marks == self.marks(white) {
                continue;
            }
            if marks.is_empty() {
                return None;
            }
            self.record(white, marks, Some(run));
            let placed = !is_open(marks);
            if placed || !only_digits_count {
                self.changed.push(graph.crossing(run, white));
            }
            if !complete && (placed || matches!(strength, Strength::Custom(..))) {
                self.changed.push(run);
            }
        }
        Some(())
    }

    #[inline]
    fn record(&mut self, white: White, marks: DigitSet, cause: Option<RunIndex>) {
        let before = std::mem::replace(&mut self.marks[usize::from(white)], marks);
        self.trail.push(RunChange { cell: white, before, cause });
    }
}

/// Runs in the order of arrival, each at most once.
struct RunQueue {
    runs: VecDeque<RunIndex>,
    holds: Vec<bool>,
}

impl RunQueue {
    fn new(runs: usize) -> Self {
        Self { runs: VecDeque::with_capacity(runs), holds: vec![false; runs] }
    }

    #[inline]
    fn push(&mut self, run: RunIndex) {
        if !std::mem::replace(&mut self.holds[usize::from(run)], true) {
            self.runs.push_back(run);
        }
    }

    #[inline]
    fn pop(&mut self) -> Option<RunIndex> {
        let run = self.runs.pop_front()?;
        self.holds[usize::from(run)] = false;
        Some(run)
    }
}
