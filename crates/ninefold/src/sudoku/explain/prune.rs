//! Taking the steps that a digit rests on again, and leaving out any that can still be spared.
//!
//! With fewer steps before it, a step may remove more, or its digit may follow in another way. So
//! after the [pruning](crate::step::prune) that all kinds share, each removal is left out on trial.
//! The later steps are found anew on the board that the learner will have, so their words stay true.

use super::finder::Finder;
use super::technique_set::TechniqueSet;
use crate::step::prune::needed;
use crate::sudoku::rules::{Board, Effects, Flow};
use crate::support::budget::{Halt, Meter};
use crate::{Cell, Step};

/// A step, and the board on which it is taken.
#[derive(Clone)]
struct ReplayedStep<'g, const W: usize> {
    board: Board<'g, W>,
    step: Step,
}

impl<'g, const W: usize> ReplayedStep<'g, W> {
    /// Takes `step` on `board`.
    fn take(board: &mut Board<'g, W>, step: Step) -> Self {
        let before = board.clone();
        board.apply(&Effects::of(&step, board));
        Self { board: before, step }
    }
}

/// `steps`, which start from `board`, with the same placements and no removal to spare.
pub(super) fn prune<const W: usize>(
    mut board: Board<W>,
    steps: Vec<Step>,
    techniques: TechniqueSet,
    meter: &mut Meter<'_>,
) -> Result<Vec<Step>, Halt> {
    let (start, needed) = (board.clone(), needed(&steps));
    let mut moves: Vec<_> =
        steps.into_iter().map(|step| ReplayedStep::take(&mut board, step)).collect();
    let kept = moves.iter().zip(needed).filter_map(|(taken, is_needed)| is_needed.then_some(taken));
    moves = replay(start, kept, techniques, meter)?.unwrap_or(moves);
    // A step may remove more once an earlier one is gone, and so make a later one idle.
    let mut count = usize::MAX;
    while moves.len() < count {
        count = moves.len();
        for index in (0..count).rev() {
            if moves[index].step.placements.is_empty()
                && let Some((replaced, again)) = without_first(&moves[index..], techniques, meter)?
            {
                moves.splice(index..index + replaced, again);
            }
        }
    }
    Ok(moves.into_iter().map(|taken| taken.step).collect())
}

/// What `moves` become when they start from `board`, if they all still hold.
fn replay<'a, 'g: 'a, const W: usize>(
    mut board: Board<'g, W>,
    moves: impl Iterator<Item = &'a ReplayedStep<'g, W>>,
    techniques: TechniqueSet,
    meter: &mut Meter<'_>,
) -> Result<Option<Vec<ReplayedStep<'g, W>>>, Halt> {
    let mut again = Vec::new();
    for next in moves {
        if !add_again(next, &mut board, &mut again, techniques, meter)? {
            return Ok(None);
        }
    }
    Ok(Some(again))
}

/// If the others hold without the first of `moves`: how many of them change, and what they become.
fn without_first<'g, const W: usize>(
    moves: &[ReplayedStep<'g, W>],
    techniques: TechniqueSet,
    meter: &mut Meter<'_>,
) -> Result<Option<(usize, Vec<ReplayedStep<'g, W>>)>, Halt> {
    let (mut board, mut again) = (moves[0].board.clone(), Vec::new());
    for (index, next) in moves.iter().enumerate().skip(1) {
        if board.has_candidates_of(&next.board) {
            return Ok(Some((index, again)));
        }
        if !add_again(next, &mut board, &mut again, techniques, meter)? {
            return Ok(None);
        }
    }
    Ok(Some((moves.len(), again)))
}

/// Takes `old` on `board` unless its work is done, and says whether it still holds there.
fn add_again<'g, const W: usize>(
    old: &ReplayedStep<'g, W>,
    board: &mut Board<'g, W>,
    moves: &mut Vec<ReplayedStep<'g, W>>,
    techniques: TechniqueSet,
    meter: &mut Meter<'_>,
) -> Result<bool, Halt> {
    let wanted = Effects::of(&old.step, board);
    let step = match old.step.technique {
        _ if wanted.is_empty() => return Ok(true),
        _ if board.has_candidates_of(&old.board) => Some(old.step.clone()),
        technique if TechniqueSet::SLOW.has(technique) => {
            still_holds(old, board).then(|| with_effects(old.step.clone(), &wanted, board))
        }
        _ => find_again(&old.step, &wanted, board, techniques, meter)?,
    };
    Ok(step.map(|step| moves.push(ReplayedStep::take(board, step))).is_some())
}

/// Whether the candidates that a step rests on are gone from `board`, and those of its cells are not.
fn still_holds<const W: usize>(old: &ReplayedStep<W>, board: &Board<W>) -> bool {
    let on = |board: &Board<W>, cell: Cell| board.candidates(board.geometry().index(cell));
    old.step.cells.iter().all(|&cell| (on(&old.board, cell) - on(board, cell)).is_empty())
        && old.step.rests_on().iter().all(|gone| !on(board, gone.cell()).contains(gone.digit()))
}

/// A step of the technique of `old` that has the `wanted` effects on `board`. Any single will do
/// for another.
fn find_again<const W: usize>(
    old: &Step,
    wanted: &Effects<W>,
    board: &Board<W>,
    techniques: TechniqueSet,
    meter: &mut Meter<'_>,
) -> Result<Option<Step>, Halt> {
    let own = TechniqueSet::of(&[old.technique]);
    let techniques = if own.less(TechniqueSet::SINGLES) == own {
        own
    } else {
        techniques.and(TechniqueSet::SINGLES)
    };
    let (mut finder, mut step) = (Finder::new(TechniqueSet::NONE, meter), None);
    for technique in techniques.iter() {
        finder.find(technique, board, &mut |instance| {
            let mut effects = Effects::NONE;
            instance.add_effects(board, &mut effects);
            step = effects
                .covers(wanted)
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
