//! Leaving out the removals that no later digit rests on.
//!
//! Each removal is left out on trial, from the last to the first, and the later steps are taken
//! again without it. If they all still hold, it was idle. They are found anew on the board that the
//! learner will have, so their words and effects stay true.

use super::course::Course;
use super::finder::Finder;
use crate::Technique::*;
use crate::budget::{Halt, Meter};
use crate::sudoku::rules::{Board, CandidateSet, Cells, Effects, Flow};
use crate::{Candidate, Step};

/// A step, and the board on which it is taken.
struct Move<const W: usize> {
    board: Board<W>,
    step: Step,
}

impl<const W: usize> Move<W> {
    /// Takes `step` on `board`.
    fn take(board: &mut Board<W>, step: Step) -> Self {
        let before = board.clone();
        board.apply(&Effects::of(&step, board));
        Self { board: before, step }
    }
}

/// `steps`, which start from `board`, with the same placements and no removal to spare.
pub(super) fn prune<const W: usize>(
    mut board: Board<W>,
    steps: Vec<Step>,
    course: Course,
    meter: &mut Meter<'_>,
) -> Result<Vec<Step>, Halt> {
    let mut moves: Vec<_> = steps.into_iter().map(|step| Move::take(&mut board, step)).collect();
    // A step may remove more once an earlier one is gone, and so make a later one idle.
    let mut count = usize::MAX;
    while moves.len() < count {
        count = moves.len();
        for index in (0..count).rev() {
            if moves[index].step.placements.is_empty()
                && let Some((replaced, again)) = without_first(&moves[index..], course, meter)?
            {
                moves.splice(index..index + replaced, again);
            }
        }
    }
    Ok(moves.into_iter().map(|taken| taken.step).collect())
}

/// If the others hold without the first of `moves`: how many of them change, and what they become.
fn without_first<const W: usize>(
    moves: &[Move<W>],
    course: Course,
    meter: &mut Meter<'_>,
) -> Result<Option<(usize, Vec<Move<W>>)>, Halt> {
    let (mut board, mut again) = (moves[0].board.clone(), Vec::new());
    for (index, next) in moves.iter().enumerate().skip(1) {
        if board.has_candidates_of(&next.board) {
            return Ok(Some((index, again)));
        }
        if !Effects::of(&next.step, &board).is_empty() {
            let Some(step) = take_again(next, &board, course, meter)? else { return Ok(None) };
            again.push(Move::take(&mut board, step));
        }
    }
    Ok(Some((moves.len(), again)))
}

/// A step of the same technique that does on `board` all that `old` did. Any single will do for
/// another.
fn take_again<const W: usize>(
    old: &Move<W>,
    board: &Board<W>,
    course: Course,
    meter: &mut Meter<'_>,
) -> Result<Option<Step>, Halt> {
    let wanted = Effects::of(&old.step, board);
    if let Some(read) = candidates_read(&old.step, board) {
        let is_same =
            |(digit, cells)| board.places(digit) & cells == old.board.places(digit) & cells;
        return Ok(read
            .by_digit()
            .all(is_same)
            .then(|| with_effects(old.step.clone(), &wanted, board)));
    }
    let own = Course::of(&[old.step.technique]);
    let techniques =
        if own.less(Course::SINGLES) == own { own } else { course.and(Course::SINGLES) };
    let (mut finder, mut step) = (Finder::new(Course::NONE, meter), None);
    for technique in techniques.iter() {
        finder.find(technique, board, &mut |instance| {
            let mut effects = Effects::NONE;
            instance.add_effects(board, &mut effects);
            step = effects
                .covers(&wanted)
                .then(|| with_effects(instance.evidence(board), &effects, board));
            if step.is_some() { Flow::Break(()) } else { Flow::Continue(()) }
        })?;
        if step.is_some() {
            break;
        }
    }
    Ok(step)
}

fn with_effects<const W: usize>(mut step: Step, effects: &Effects<W>, board: &Board<W>) -> Step {
    step.placements.clear();
    step.eliminations.clear();
    effects.write_to(&mut step, board.geometry());
    step
}

/// For a step that takes long to find, all candidates whose presence or absence it relies on. It
/// holds wherever those are as they were.
fn candidates_read<const W: usize>(step: &Step, board: &Board<W>) -> Option<CandidateSet<W>> {
    let (geometry, mut read) = (board.geometry(), CandidateSet::EMPTY);
    let cells_of = |node: &[Candidate]| -> Cells<W> {
        node.iter().map(|candidate| geometry.index(candidate.cell())).collect()
    };
    let mut whole_cells = Cells::EMPTY;
    match step.technique {
        SueDeCoq | AlsXz | AlsXyWing => {
            whole_cells = step.cells.iter().map(|&cell| geometry.index(cell)).collect();
        }
        XChain | XyChain | Aic | AicLoop | GroupedAic | GroupedAicLoop => {
            for link in step.links.iter().filter(|link| link.strong) {
                let (ends, digit) = (cells_of(&link.from) | cells_of(&link.to), link.to[0].digit());
                match link.from[0].digit() == digit {
                    true => read.insert_all(ends | geometry.common_peers(ends), digit),
                    false => whole_cells |= ends,
                }
            }
        }
        ForcingChain => {
            let candidates = step.candidates_read()?.into_iter();
            candidates.for_each(|one| read.insert(geometry.index(one.cell()), one.digit()));
        }
        _ => return None,
    }
    geometry.all_digits.iter().for_each(|digit| read.insert_all(whole_cells, digit));
    Some(read)
}
