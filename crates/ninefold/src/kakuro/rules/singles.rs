//! The steps about one cell, which need no pencil marks.

use smallvec::{SmallVec, smallvec};

use super::sheet::Sheet;
use super::sums::allowed_by_clue;
use super::{RUN_RULES, Scene};
use crate::grid::combinations::{ALL, total};
use crate::kakuro::board::White;
use crate::step::{Evidence, RESULT, conclusion};
use crate::{Candidate, Digit, DigitSet, Message, Step, Technique};

/// The step that fills `white`, if it is the last empty cell of a run with a clue.
pub(in crate::kakuro) fn last_cell(sheet: &Sheet<'_>, white: White) -> Option<Step> {
    sheet.board.runs_of(white).into_iter().find_map(|run| {
        let rest = sheet.rest(run);
        let digit = Digit::new(rest.sum.filter(|_| rest.len() == 1)?)?;
        let step = Step::new(Technique::LastCell, LastCell(Scene::new(sheet, run, &rest)));
        let mut step = placing(sheet, white, digit, step);
        step.regions.push(sheet.board.name(run));
        Some(step)
    })
}

struct LastCell(Scene);

impl Evidence for LastCell {
    fn message(&self, step: &Step) -> Message {
        let Self(Scene { name, rest, filled, .. }) = self;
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
pub(in crate::kakuro) fn naked_single(sheet: &Sheet<'_>, white: White) -> Option<Step> {
    let digit = sheet.marks(white).single()?;
    let scenes = sheet.board.runs_of(white).map(|run| Scene::new(sheet, run, &sheet.rest(run)));
    let evidence = NakedSingle { scenes, rests_on: sheet.removed(white, ALL).collect() };
    Some(placing(sheet, white, digit, Step::new(Technique::NakedSingle, evidence)))
}

struct NakedSingle {
    scenes: [Scene; 2],
    rests_on: Vec<Candidate>,
}

impl Evidence for NakedSingle {
    fn message(&self, step: &Step) -> Message {
        let [across, down] = &self.scenes;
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

fn placing(sheet: &Sheet<'_>, white: White, digit: Digit, mut step: Step) -> Step {
    let cell = sheet.board.cell(white);
    step.placements.push(Candidate::new(cell, digit));
    step.cells.push(cell);
    step.digits = digit.into();
    step
}

/// What the across and the down run of `white` allow, where the clue rule `rank` reads them.
fn readings(sheet: &Sheet<'_>, white: White, rank: usize) -> [Option<DigitSet>; 2] {
    sheet.board.runs_of(white).map(|run| allowed_by_clue(&sheet.rest(run), rank))
}

/// The digits that the clue rule `rank` leaves `white`; `None` if it reads neither run.
pub(in crate::kakuro) fn allowed_by_clues(
    sheet: &Sheet<'_>,
    white: White,
    rank: usize,
) -> Option<DigitSet> {
    readings(sheet, white, rank).into_iter().flatten().reduce(|across, down| across & down)
}

/// The step of the clue rule `rank` at `white`, which fills the cell if one digit is left.
pub(in crate::kakuro) fn from_clues(sheet: &Sheet<'_>, white: White, rank: usize) -> Step {
    let (board, marks) = (sheet.board, sheet.marks(white));
    let [across, down] = board.runs_of(white);
    let read = readings(sheet, white, rank);
    let [by_across, by_down] = read.map(|allowed| allowed.unwrap_or(ALL));
    let left = marks & by_across & by_down;
    // One run is enough to name if the other adds nothing.
    let (runs, allowed): (SmallVec<[_; 2]>, _) = match read {
        [Some(_), _] if marks & by_across == left => (smallvec![across], by_across),
        [_, Some(_)] if marks & by_down == left => (smallvec![down], by_down),
        _ => (smallvec![across, down], by_across & by_down),
    };
    let scene = |run| Scene::new(sheet, run, &sheet.rest(run));
    let gone = allowed - left;
    let holders: SmallVec<[_; 2]> = [across, down]
        .into_iter()
        .filter(|&run| !(gone & sheet.rest(run).placed).is_empty())
        .collect();
    let evidence = Clues {
        scenes: runs.iter().copied().map(scene).collect(),
        holders: holders.iter().copied().map(scene).collect(),
        gone,
        rests_on: sheet.removed(white, gone).collect(),
    };
    let mut step = Step::new(RUN_RULES[rank].technique, evidence);
    let further = holders.iter().filter(|run| !runs.contains(run));
    step.regions.extend(runs.iter().chain(further).map(|&run| board.name(run)));
    if let Some(digit) = left.single() {
        return placing(sheet, white, digit, step);
    }
    step.eliminations.extend(sheet.candidates(white, ALL - left));
    step.cells.push(board.cell(white));
    step.digits = left;
    step
}

struct Clues {
    scenes: SmallVec<[Scene; 2]>,
    /// What the runs allow and the cell had already lost.
    gone: DigitSet,
    /// The runs that have some of those in other cells.
    holders: Vec<Scene>,
    /// The rest of those.
    rests_on: Vec<Candidate>,
}

impl Evidence for Clues {
    fn message(&self, step: &Step) -> Message {
        let taken = self.holders.iter().filter_map(|scene| scene.holds(self.gone));
        let lost = conclusion::has_lost(step.cells[0], digits_of(&self.rests_on));
        let tasks = self.scenes.iter().map(Scene::allowance);
        Message::new(if self.scenes.len() == 2 { "clues-cross" } else { "clue" })
            .parts("tasks", tasks.chain(taken).chain(lost))
            .cells("cell", [step.cells[0]])
            .parts(RESULT, [conclusion::is([step.cells[0]], step.digits)])
    }

    fn rests_on(&self, _: &Step) -> Vec<Candidate> {
        self.rests_on.clone()
    }
}
