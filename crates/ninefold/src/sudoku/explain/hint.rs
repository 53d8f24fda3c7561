//! What can be done on one board: every step, or the easiest way to a digit.

use super::finder::Finder;
use super::prune::prune;
use super::technique_set::TechniqueSet;
use super::walker::Walker;
use crate::Step;
use crate::sudoku::rules::{Board, Effects, Flow};
use crate::support::budget::{Halt, Meter};

/// Up to `limit` steps that can be taken on `board`, the easiest first. Of those with the same
/// effects, only the first is given.
pub(super) fn every_step<const W: usize>(
    board: &Board<W>,
    techniques: TechniqueSet,
    limit: usize,
    meter: &mut Meter<'_>,
) -> Result<Vec<Step>, Halt> {
    let (mut finder, mut steps) = (Finder::new(TechniqueSet::NONE, meter), Vec::new());
    let mut seen = std::collections::HashSet::new();
    for technique in techniques.iter() {
        if steps.len() >= limit {
            break;
        }
        finder.find(technique, board, &mut |instance| {
            let step = instance.step(board);
            if seen.insert(step.effects()) {
                steps.push(step);
            }
            if steps.len() < limit { Flow::Continue(()) } else { Flow::Break(()) }
        })?;
    }
    Ok(steps)
}

/// The steps to the digit that is easiest to reach, given the `walked` ones that lead to the first.
///
/// The easiest way has the easiest hardest technique, and then the fewest steps. The other ways
/// that are tried go on from the walked ones with basic techniques, or take just one of those.
pub(super) fn easiest_digit<const W: usize>(
    board: &Board<W>,
    mut walked: Vec<Step>,
    techniques: TechniqueSet,
    meter: &mut Meter<'_>,
) -> Result<Vec<Step>, Halt> {
    let mut ways = vec![prune(board.clone(), walked.clone(), techniques, meter)?];
    let Some(hardest) = used_in(&ways[0]).last().filter(|_| ways[0].len() > 2) else {
        return Ok(ways.swap_remove(0));
    };
    let singles = techniques.and(TechniqueSet::SINGLES);
    let basics =
        techniques.and(TechniqueSet::up_to(hardest)).and(TechniqueSet::basics()).less(singles);
    for first in every_step(board, basics, usize::MAX, meter)? {
        let single = every_step(&after(board, [&first]), singles, 1, meter)?.pop();
        ways.extend(single.map(|single| vec![first, single]));
    }
    if ways.len() == 1 {
        walked.pop();
        Walker::new(after(board, &walked), basics, meter).walk(&mut |step| {
            walked.push(step);
            Flow::Continue(())
        })?;
        for single in every_step(&after(board, &walked), singles, usize::MAX, meter)? {
            ways.push(prune(board.clone(), [&walked[..], &[single]].concat(), techniques, meter)?);
        }
    }
    let difficulty = |way: &Vec<Step>| (used_in(way).length(), way.len(), used_in(way));
    Ok(ways.into_iter().min_by_key(difficulty).unwrap_or_default())
}

fn used_in(steps: &[Step]) -> TechniqueSet {
    steps.iter().fold(TechniqueSet::NONE, |techniques, step| techniques.with(step.technique))
}

fn after<'a, 'g, const W: usize>(
    board: &Board<'g, W>,
    steps: impl IntoIterator<Item = &'a Step>,
) -> Board<'g, W> {
    let mut board = board.clone();
    steps.into_iter().for_each(|step| board.apply(&Effects::of(step, &board)));
    board
}
