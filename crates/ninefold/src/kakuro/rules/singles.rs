//! The steps about one cell, which need no pencil marks.

use std::fmt;
use std::sync::Arc;

use smallvec::{SmallVec, smallvec};

use super::sheet::Sheet;
use super::sums::allowed_by_clue;
use super::{RUN_RULES, Scene, scene};
use crate::kakuro::board::White;
use crate::kakuro::combinations::{ALL, total};
use crate::step::{Evidence, Wording};
use crate::{Candidate, Digit, DigitSet, RegionId, Step, Technique, words};

/// The step that fills `white`, if it is the last empty cell of a run with a clue.
pub(in crate::kakuro) fn last_cell(sheet: &Sheet<'_>, white: White) -> Option<Step> {
    sheet.board.runs_of(white).into_iter().find_map(|run| {
        let rest = sheet.rest(run);
        let digit = Digit::new(rest.sum.filter(|_| rest.len() == 1)?)?;
        let wording = Wording::Evidence(Arc::new(LastCell { others: rest.placed }));
        let mut step = placing(sheet, white, digit, Step::new(Technique::LastCell, wording));
        step.regions.push(sheet.board.name(run));
        Some(step)
    })
}

struct LastCell {
    others: DigitSet,
}

impl Evidence for LastCell {
    fn describe(&self, step: &Step, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (cell, run, have) = (step.cells[0], step.regions[0], total(self.others));
        let clue = have + total(step.digits);
        if self.others.is_empty() {
            write!(f, "The only cell of {run} is {cell}, and its clue is {clue}.")?;
        } else {
            write!(
                f,
                "The last empty cell of {run} is {cell}, and the run has {have} of its {clue}."
            )?;
        }
        scene::conclude(step, f)
    }
}

/// The step that fills `white`, if it has one candidate.
pub(in crate::kakuro) fn naked_single(sheet: &Sheet<'_>, white: White) -> Option<Step> {
    let wording = Wording::Plain(|step, f| {
        write!(f, "The only candidate left in {} is {}.", step.cells[0], step.digits)
    });
    let digit = sheet.marks(white).single()?;
    Some(placing(sheet, white, digit, Step::new(Technique::NakedSingle, wording)))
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
    let scenes = runs.iter().map(|&run| Scene::new(board, run, &sheet.rest(run))).collect();
    let gone = allowed - left;
    let holder = [across, down].into_iter().find(|&run| (gone - sheet.rest(run).placed).is_empty());
    let evidence = Arc::new(Clues { scenes, gone, holder: holder.map(|run| board.name(run)) });
    let mut step = Step::new(RUN_RULES[rank].technique, Wording::Evidence(evidence));
    step.regions.extend(runs.iter().map(|&run| board.name(run)));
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
    /// The run that has all of those in other cells, if one does.
    holder: Option<RegionId>,
}

impl Evidence for Clues {
    fn describe(&self, step: &Step, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.scenes.iter().try_for_each(|scene| write!(f, "{}. ", scene.task_and_ways()))?;
        let (cell, left) = (step.cells[0], words::or(step.digits.iter()));
        let is = if step.placements.is_empty() { "can only be" } else { "is" };
        match self.holder {
            _ if self.gone.is_empty() && self.scenes.len() == 2 => {
                write!(f, "The two cross in {cell}, so it {is} {left}.")
            }
            _ if self.gone.is_empty() => write!(f, "So {cell} {is} {left}."),
            Some(run) => {
                write!(
                    f,
                    "As {run} already has {}, {cell} {is} {left}.",
                    words::and(self.gone.iter())
                )
            }
            None => {
                let gone = words::or(self.gone.iter());
                write!(f, "As {cell} already cannot be {gone}, it {is} {left}.")
            }
        }
    }
}
