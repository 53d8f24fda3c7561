//! Taking a draft through the stages after the fill, and judging what comes out.

use super::dig::{dig, try_removing};
use super::draft::{Draft, Work};
use super::plan::Plan;
use super::proof::Proof;
use super::put_back::put_back;
use super::sweep::sweep;
use super::target::{Distance, Fit};
use crate::{Error, Sudoku};

/// The puzzle that meets the plan, or how far the draft is from one.
pub(super) type Finished = Result<Sudoku, Distance>;

/// Leaves in `draft` the puzzle from before any clue went back.
pub(super) fn finish(
    plan: &Plan,
    draft: &mut Draft,
    work: &mut Work<'_>,
) -> Result<Finished, Error> {
    dig(&plan.groups, &plan.proof, draft, work)?;
    sweep(&plan.groups, &plan.proof, draft, work)?;
    if plan.deepens {
        deepen(plan, draft, work)?;
    }

    let (fewest, most) = plan.clue_range().into_inner();
    let (mut puzzle, clues) = (draft.puzzle.clone(), draft.puzzle.clue_count());
    if clues > most {
        return Ok(Err(Distance::ManyClues(clues - most)));
    }
    if clues < fewest {
        let random = &mut draft.key.stream("put back");
        put_back(&plan.groups, &mut puzzle, &draft.solution, fewest - clues, random);
        if puzzle.clue_count() > most {
            return Ok(Err(Distance::Far));
        }
    }
    match plan.target.judge(&puzzle, work)? {
        Fit::Hit => Ok(Ok(puzzle)),
        Fit::TooHard(_) if plan.eases() => ease(plan, draft, puzzle, work),
        Fit::TooEasy(_) if clues < fewest => put_back_with_care(plan, draft, work),
        Fit::TooEasy(distance) | Fit::TooHard(distance) => Ok(Err(distance)),
    }
}

/// Removes more clues, none of which makes the puzzle too hard, until it is hard enough.
///
/// The puzzle never gets far beyond what techniques can solve, so the searches stay short.
fn deepen(plan: &Plan, draft: &mut Draft, work: &mut Work<'_>) -> Result<(), Error> {
    let most = *plan.clue_range().end();
    let mut fit = plan.target.judge(&draft.puzzle, work)?;
    for group in plan.groups.given(&draft.puzzle, &mut draft.key.stream("deepen")) {
        if fit == Fit::Hit && draft.puzzle.clue_count() <= most {
            break;
        }
        if try_removing(&plan.groups, group, &Proof::Search, draft, work)? {
            match plan.target.judge(&draft.puzzle, work)? {
                Fit::TooHard(_) => plan.groups.put_in(group, &mut draft.puzzle, &draft.solution),
                within_reach => fit = within_reach,
            }
        }
    }
    Ok(())
}

/// Puts clues back until the puzzle is no longer too hard.
fn ease(
    plan: &Plan,
    draft: &Draft,
    mut puzzle: Sudoku,
    work: &mut Work<'_>,
) -> Result<Finished, Error> {
    let most = *plan.clue_range().end();
    for group in plan.groups.missing(&puzzle, &mut draft.key.stream("ease")) {
        if puzzle.clue_count() + plan.groups.cells(group).len() <= most {
            plan.groups.put_in(group, &mut puzzle, &draft.solution);
            match plan.target.judge(&puzzle, work)? {
                Fit::Hit => return Ok(Ok(puzzle)),
                Fit::TooEasy(_) => break,
                Fit::TooHard(_) => {}
            }
        }
    }
    Ok(Err(Distance::Far))
}

/// Reaches the fewest clues allowed with only such clues as leave the target hit.
fn put_back_with_care(plan: &Plan, draft: &Draft, work: &mut Work<'_>) -> Result<Finished, Error> {
    let (fewest, most) = plan.clue_range().into_inner();
    let mut puzzle = draft.puzzle.clone();
    if let Fit::TooEasy(distance) | Fit::TooHard(distance) = plan.target.judge(&puzzle, work)? {
        return Ok(Err(distance));
    }
    for group in plan.groups.missing(&puzzle, &mut draft.key.stream("put back with care")) {
        plan.groups.put_in(group, &mut puzzle, &draft.solution);
        if puzzle.clue_count() > most || plan.target.judge(&puzzle, work)? != Fit::Hit {
            plan.groups.take_out(group, &mut puzzle);
        } else if puzzle.clue_count() >= fewest {
            return Ok(Ok(puzzle));
        }
    }
    Ok(Err(Distance::FewClues(fewest - puzzle.clue_count())))
}
