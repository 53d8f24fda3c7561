//! The techniques. Those on one run are rows of [`RUN_RULES`]; [`area`] and [`chain`] span several.
//!
//! A rule that applies to a run still applies, with at least the same effect, once the run's cells
//! have fewer candidates. The explanation relies on that to give a step later than it was found.

pub(super) mod area;
pub(super) mod board;
mod bounds;
pub(super) mod chain;
mod chain_step;
mod fit;
pub(super) mod singles;
mod subsets;
mod sums;
mod view;

use self::board::KakuroBoard;
use self::view::RunView;
use super::graph::RunIndex;
use crate::grid::combinations::ALL;
use crate::step::{Evidence, RESULT, conclusion};
use crate::sum::{Rest, RunMarks, places};
use crate::{Candidate, DigitSet, Message, Step, Technique};

/// A technique on one run.
pub(super) struct RunRule {
    pub(super) technique: Technique,
    /// The first instance that removes one of the wanted candidates.
    pub(super) find: fn(&Rest, wanted: &RunMarks) -> Option<RunFinding>,
    /// The candidates that an instance rests on, in the open cell at this place of the run.
    reads: fn(&RunFinding, usize) -> DigitSet,
    /// The reasoning of an instance, without its conclusion.
    message: fn(&RunView, &RunFinding) -> Message,
}

/// In the teaching order.
pub(super) static RUN_RULES: [RunRule; 14] = [
    sums::UNIQUE_COMBINATION,
    sums::REMAINING_SUM,
    sums::CROSSING_RUNS,
    sums::REQUIRED_DIGIT,
    sums::PARTNER,
    bounds::MIN_MAX,
    subsets::naked::<2>(Technique::NakedPair),
    subsets::hidden::<2>(Technique::HiddenPair),
    subsets::naked::<3>(Technique::NakedTriple),
    subsets::hidden::<3>(Technique::HiddenTriple),
    subsets::naked::<4>(Technique::NakedQuad),
    subsets::hidden::<4>(Technique::HiddenQuad),
    fit::COMBINATION_FIT,
    fit::RUN_LOGIC,
];

/// The rules at the start of [`RUN_RULES`], which read a run's clue and digits but no candidates.
pub(super) const CLUE_RULES: usize = 3;

/// An instance of a rule in a run.
#[derive(Clone, Copy)]
pub(super) struct RunFinding {
    /// What each open cell loses.
    pub(super) removed: RunMarks,
    /// The open cells of the pattern, a bit for each.
    places: u16,
    /// The digits of the pattern.
    digits: DigitSet,
}

impl RunFinding {
    /// The instance in which each open cell, by its place in the run, loses what it has of
    /// `lost`; `None` if none of that is wanted.
    #[inline]
    fn of(rest: &Rest, wanted: &RunMarks, lost: impl Fn(usize) -> DigitSet) -> Option<Self> {
        let mut removed = RunMarks::default();
        let mut is_wanted = false;
        for (place, &marks) in rest.marks().iter().enumerate() {
            removed[place] = marks & lost(place);
            is_wanted |= !(removed[place] & wanted[place]).is_empty();
        }
        is_wanted.then_some(Self {
            removed,
            places: (1 << rest.len()) - 1,
            digits: DigitSet::EMPTY,
        })
    }

    fn on(self, places: u16, digits: DigitSet) -> Self {
        Self { places, digits, ..self }
    }

    /// All candidates of a cell of the pattern, and none of another.
    fn in_pattern(&self, place: usize) -> DigitSet {
        if self.places >> place & 1 == 1 { ALL } else { DigitSet::EMPTY }
    }

    /// The place of a pattern that has one cell.
    fn place(&self) -> usize {
        self.places.trailing_zeros() as usize
    }
}

/// Applies the first `count` of [`RUN_RULES`] until one of them finds something.
pub(super) fn apply_first(rest: &mut Rest, count: usize) {
    apply_chosen(rest, (1 << count) - 1);
}

/// The same for those whose bits are set.
pub(super) fn apply_chosen(rest: &mut Rest, bits: usize) {
    let everything = rest.marks;
    if let Some(found) = places(bits as u16).find_map(|at| (RUN_RULES[at].find)(rest, &everything))
    {
        rest.marks.iter_mut().zip(found.removed).for_each(|(marks, removed)| *marks -= removed);
    }
}

/// The candidates that `rest` must lose for a conclusion to hold, given that it holds
/// with the fewer candidates `enough`. None of the result can be spared.
pub(super) fn premises(rest: &Rest, enough: &RunMarks, holds: impl Fn(&Rest) -> bool) -> RunMarks {
    let mut trial = *rest;
    trial.marks = *enough;
    let mut needed = RunMarks::default();
    for (place, &marks) in rest.marks().iter().enumerate() {
        let missing = marks - enough[place];
        let mut can_return = |digits: DigitSet| {
            trial.marks[place] |= digits;
            holds(&trial) || {
                trial.marks[place] -= digits;
                false
            }
        };
        if !missing.is_empty() && !can_return(missing) {
            needed[place] = missing.iter().filter(|&digit| !can_return(digit.into())).collect();
        }
    }
    needed
}

impl RunRule {
    /// The step for an instance in `rest`, with the effects that it has on `graph`.
    pub(super) fn step(
        &'static self,
        board: &KakuroBoard<'_>,
        run: RunIndex,
        rest: &Rest,
        finding: RunFinding,
    ) -> Step {
        let (pencilled, seen) = as_pencilled(rest, finding);
        let view = RunView::new(board, run, &pencilled);
        let cells = view.cells(finding.places).collect();
        let read = |(place, &white)| board.removed(white, (self.reads)(&seen, place));
        let rests_on = rest.cells().iter().enumerate().flat_map(read).collect();
        let evidence = RunEvidence { rule: self, view, finding: seen, rests_on };
        let mut step = Step::new(self.technique, evidence);
        (step.cells, step.digits) = (cells, finding.digits);
        step.regions.push(board.graph.name(run));
        if self.technique == Technique::RequiredDigit {
            step.placements
                .extend(finding.digits.iter().map(|digit| Candidate::new(step.cells[0], digit)));
        } else {
            for (&white, removed) in rest.cells().iter().zip(finding.removed) {
                step.eliminations.extend(board.candidates(white, removed));
            }
        }
        step
    }
}

/// A run and an instance in it as a player sees them, who starts from its clue's combinations and
/// not from all nine digits. An instance that would then remove nothing stays as it is.
fn as_pencilled(rest: &Rest, finding: RunFinding) -> (Rest, RunFinding) {
    let (mut pencilled, mut seen) = (*rest, finding);
    let (allowed, _) = rest.allowed_and_required();
    pencilled.set_marks(|_, marks| marks & allowed);
    seen.removed.iter_mut().zip(pencilled.marks).for_each(|(removed, marks)| *removed &= marks);
    if seen.removed == RunMarks::default() { (*rest, finding) } else { (pencilled, seen) }
}

struct RunEvidence {
    rule: &'static RunRule,
    view: RunView,
    finding: RunFinding,
    rests_on: Vec<Candidate>,
}

impl Evidence for RunEvidence {
    fn message(&self, step: &Step) -> Message {
        let result = conclusion::clauses(&step.placements, &step.eliminations);
        (self.rule.message)(&self.view, &self.finding).parts(RESULT, result)
    }

    fn rests_on(&self, _: &Step) -> Vec<Candidate> {
        self.rests_on.clone()
    }
}
