//! The steps about one cell, which need no pencil marks.

use smallvec::{SmallVec, smallvec};

use super::board::KakuroBoard;
use super::sums::allowed_by_clue;
use super::{RUN_RULES, RunView};
use crate::grid::combinations::{ALL, total};
use crate::kakuro::graph::White;
use crate::step::{Evidence, RESULT, conclusion};
use crate::{Candidate, Digit, DigitSet, Message, Step, Technique};

/// The step that fills `white`, if it is the last empty cell of a run with a clue.
pub(in crate::kakuro) fn last_cell(board: &KakuroBoard<'_>, white: White) -> Option<Step> {
    board.graph.runs_of(white).into_iter().find_map(|run| {
        let rest = board.rest(run);
        let digit = Digit::new(rest.sum.filter(|_| rest.len() == 1)?)?;
        let step = Step::new(Technique::LastCell, LastCell(RunView::new(board, run, &rest)));
        let mut step = placing(board, white, digit, step);
        step.regions.push(board.graph.name(run));
        Some(step)
    })
}

struct LastCell(RunView);

impl Evidence for LastCell {
    fn message(&self, step: &Step) -> Message {
        let Self(RunView { name, rest, filled, .. }) = self;
        Message::new("run-last-cell")
            .regions("run", [*name])
            .cells("cell", [step.cells[0]])
            .digits("placed", rest.placed.iter())
            .candidates("filled", filled.iter().copied())
            .number("sum", total(rest.placed) + total(step.digits))
            .number("total", total(rest.placed))
            .parts(RESULT, conclusion::clauses(&step.placements, &[]))
    }

    fn rests_on(&self, _: &Step) -> Vec<Candidate> {
        Vec::new()
    }
}

/// The step that fills `white`, if it has one candidate.
pub(in crate::kakuro) fn naked_single(board: &KakuroBoard<'_>, white: White) -> Option<Step> {
    let digit = board.marks(white).single()?;
    let views = board.graph.runs_of(white).map(|run| RunView::new(board, run, &board.rest(run)));
    let evidence = NakedSingle { views, rests_on: board.removed(white, ALL).collect() };
    Some(placing(board, white, digit, Step::new(Technique::NakedSingle, evidence)))
}

struct NakedSingle {
    views: [RunView; 2],
    rests_on: Vec<Candidate>,
}

impl Evidence for NakedSingle {
    fn message(&self, step: &Step) -> Message {
        let [across, down] = &self.views;
        let lost = conclusion::has_lost(step.cells[0], digits_of(&self.rests_on));
        let reasons = [across.holds(ALL), down.holds(ALL - across.rest.placed), lost];
        Message::new("naked-single")
            .parts("reasons", reasons.into_iter().flatten())
            .cells("cell", [step.cells[0]])
            .digits("digit", step.digits.iter())
            .parts(RESULT, conclusion::clauses(&step.placements, &[]))
    }

    fn rests_on(&self, _: &Step) -> Vec<Candidate> {
        self.rests_on.clone()
    }
}

fn digits_of(candidates: &[Candidate]) -> DigitSet {
    candidates.iter().map(|one| one.digit()).collect()
}

fn placing(board: &KakuroBoard<'_>, white: White, digit: Digit, mut step: Step) -> Step {
    let cell = board.graph.cell(white);
    step.placements.push(Candidate::new(cell, digit));
    step.cells.push(cell);
    step.digits = digit.into();
    step
}

/// What the across and the down run of `white` allow, where the clue rule `rank` reads them.
fn readings(board: &KakuroBoard<'_>, white: White, rank: usize) -> [Option<DigitSet>; 2] {
    board.graph.runs_of(white).map(|run| allowed_by_clue(&board.rest(run), rank))
}

/// The digits that the clue rule `rank` leaves `white`; `None` if it reads neither run.
pub(in crate::kakuro) fn allowed_by_clues(
    board: &KakuroBoard<'_>,
    white: White,
    rank: usize,
) -> Option<DigitSet> {
    readings(board, white, rank).into_iter().flatten().reduce(|across, down| across & down)
}

/// The step of the clue rule `rank` at `white`, which fills the cell if one digit is left.
pub(in crate::kakuro) fn from_clues(board: &KakuroBoard<'_>, white: White, rank: usize) -> Step {
    let (graph, marks) = (board.graph, board.marks(white));
    let [across, down] = graph.runs_of(white);
    let read = readings(board, white, rank);
    let [by_across, by_down] = read.map(|allowed| allowed.unwrap_or(ALL));
    let left = marks & by_across & by_down;
    // One run is enough to name if the other adds nothing.
    let (runs, allowed): (SmallVec<[_; 2]>, _) = match read {
        [Some(_), _] if marks & by_across == left => (smallvec![across], by_across),
        [_, Some(_)] if marks & by_down == left => (smallvec![down], by_down),
        _ => (smallvec![across, down], by_across & by_down),
    };
    let view = |run| RunView::new(board, run, &board.rest(run));
    let gone = allowed - left;
    let holders: SmallVec<[_; 2]> = [across, down]
        .into_iter()
        .filter(|&run| !(gone & board.rest(run).placed).is_empty())
        .collect();
    let evidence = CluesEvidence {
        views: runs.iter().copied().map(view).collect(),
        holders: holders.iter().copied().map(view).collect(),
        gone,
        rests_on: board.removed(white, gone).collect(),
    };
    let mut step = Step::new(RUN_RULES[rank].technique, evidence);
    let further = holders.iter().filter(|run| !runs.contains(run));
    step.regions.extend(runs.iter().chain(further).map(|&run| graph.name(run)));
    if let Some(digit) = left.single() {
        return placing(board, white, digit, step);
    }
    step.eliminations.extend(board.candidates(white, ALL - left));
    step.cells.push(graph.cell(white));
    step.digits = left;
    step
}

struct CluesEvidence {
    views: SmallVec<[RunView; 2]>,
    /// What the runs allow and the cell had already lost.
    gone: DigitSet,
    /// The runs that have some of those in other cells.
    holders: Vec<RunView>,
    /// The part of `gone` that earlier steps removed.
    rests_on: Vec<Candidate>,
}

impl Evidence for CluesEvidence {
    fn message(&self, step: &Step) -> Message {
        let taken = self.holders.iter().filter_map(|view| view.holds(self.gone));
        let lost = conclusion::has_lost(step.cells[0], digits_of(&self.rests_on));
        let tasks = self.views.iter().map(RunView::allowance);
        Message::new(if self.views.len() == 2 { "clues-cross" } else { "clue" })
            .parts("tasks", tasks.chain(taken).chain(lost))
            .cells("cell", [step.cells[0]])
            .parts(RESULT, [conclusion::is([step.cells[0]], step.digits)])
    }

    fn rests_on(&self, _: &Step) -> Vec<Candidate> {
        self.rests_on.clone()
    }
}
