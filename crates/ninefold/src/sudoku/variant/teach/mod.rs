//! The techniques on a variant, in the full teaching order.
//!
//! A technique looks at one *subject* at a time: a cell, a house, a clue or a zone. It hands each
//! deduction to a callback, with a way to put that into a step if words are wanted.

mod board;
mod chain;
mod classic;
mod clue;
mod finder;
mod forcing;
mod leftovers;
mod lessons;
mod pointing;
mod prune;
mod rule_of_45;
mod shared_house;
mod singles;
mod step;
mod tables;

use std::collections::HashSet;
use std::ops::ControlFlow;

pub(crate) use lessons::LESSONS;
pub(super) use lessons::level_of;

use super::VariantRef;
use super::search::Propagator;
use crate::model::CellSet;
use crate::puzzle::engine::Start;
use crate::search::Propagate;
use crate::support::budget::{Halt, Meter};
use crate::{Budget, Grid, Level, Repertoire, Step, Technique};
use board::{VariantBoard, VariantEffects};
use finder::VariantFinder;
pub(super) use tables::RuleTables;

/// The default budget, in looks at a cell.
const STEPS: u64 = 1 << 30;

/// Whether a technique should go on looking.
type Flow = ControlFlow<()>;

/// Takes a deduction, and the way to make its step.
type OnDeduction<'a> = &'a mut dyn FnMut(&VariantEffects, &dyn Fn() -> Step) -> Flow;

pub(super) fn walk(
    puzzle: VariantRef<'_>,
    start: &Start<'_>,
    budget: &Budget,
    on_step: &mut dyn FnMut(Step) -> Flow,
) -> Result<(), Halt> {
    let tables = RuleTables::new(puzzle.rules);
    let (mut board, order) = (VariantBoard::new(&tables, puzzle.givens, start), order(start));
    advance(&mut board, &order, &mut budget.meter(STEPS), &mut |_, _, step| on_step(step()))
}

/// Solves without making steps, and returns the hardest technique. `count` gets the level of each
/// deduction, and whether it places a digit.
pub(super) fn attempt(
    puzzle: VariantRef<'_>,
    budget: &Budget,
    count: &mut dyn FnMut(Level, bool),
) -> Result<Option<Technique>, Halt> {
    let (tables, start) = (RuleTables::new(puzzle.rules), from_givens(puzzle.givens));
    let (mut board, mut order, mut latest) =
        (VariantBoard::new(&tables, puzzle.givens, &start), order(&start), None);
    // Forcing chains finish whatever the others leave, so there is no need to look for them.
    let last_resort = order.pop();
    advance(&mut board, &order, &mut budget.meter(STEPS), &mut |place, effects, _| {
        latest = latest.max(Some(place));
        count(level_of(order[place]), effects.placed.is_some());
        Flow::Continue(())
    })?;
    // One for every few cells that are left is a fair guess at their number.
    (0..board.open.len().div_ceil(4)).for_each(|_| count(Level::Extreme, true));
    Ok(if board.open.is_empty() { latest.map(|place| order[place]) } else { last_resort })
}

/// The level of the hardest technique, which is quicker to tell than that technique.
pub(super) fn level(puzzle: VariantRef<'_>, budget: &Budget) -> Result<Level, Halt> {
    let (tables, start) = (RuleTables::new(puzzle.rules), from_givens(puzzle.givens));
    let (mut board, mut order, mut latest) =
        (VariantBoard::new(&tables, puzzle.givens, &start), order(&start), 0);
    order.retain(|&technique| level_of(technique) < Level::Extreme);
    advance(&mut board, &order, &mut budget.meter(STEPS), &mut |place, _, _| {
        latest = latest.max(place);
        Flow::Continue(())
    })?;
    Ok(if board.open.is_empty() { level_of(order[latest]) } else { Level::Extreme })
}

/// The cells that the techniques of `order` leave open.
pub(super) fn open_after(
    tables: &RuleTables<'_>,
    givens: &Grid,
    order: &[Technique],
    meter: &mut Meter<'_>,
) -> Result<CellSet, Halt> {
    let mut board = VariantBoard::new(tables, givens, &from_givens(givens));
    advance(&mut board, order, meter, &mut |_, _, _| Flow::Continue(()))?;
    Ok(board.open)
}

/// The same, but `state`, which is propagated, propagates each step. That is far quicker than the
/// techniques that it stands in for.
pub(super) fn open_after_propagation(
    tables: &RuleTables<'_>,
    (givens, state): (&Grid, &mut Propagator<'_>),
    order: &[Technique],
    meter: &mut Meter<'_>,
) -> Result<CellSet, Halt> {
    let mut board = VariantBoard::new(tables, givens, &from_givens(&givens.blank()));
    board.adopt(board.open.clone().iter().map(|cell| (cell, state.marks(cell))));
    let (chains, others): (Vec<_>, Vec<_>) =
        order.iter().partition(|&&own| own == Technique::ShortChain);
    let mut finders: Vec<VariantFinder> = others.into_iter().map(VariantFinder::new).collect();
    loop {
        let effects = match easiest(&board, &mut finders, meter, &mut |_, _, _| Flow::Continue(()))?
        {
            None if !chains.is_empty() => chain::sweep(&board, meter)?,
            found => found.unwrap_or_default(),
        };
        if effects.is_empty() {
            break;
        }
        let seen = state.trail().len();
        effects.removed.iter().for_each(|&(cell, lost)| state.set(cell, state.marks(cell) - lost));
        effects.placed.iter().for_each(|&(cell, digit)| state.set(cell, digit.into()));
        // The steps are sound, so this meets no contradiction.
        let _ = state.propagate();
        meter.spend(4 * state.take_work())?;
        board.adopt(
            state.trail()[seen..].iter().map(|change| (change.cell, state.marks(change.cell))),
        );
    }
    Ok(board.open)
}

pub(super) fn every_step(
    puzzle: VariantRef<'_>,
    start: &Start<'_>,
    limit: usize,
    budget: &Budget,
) -> Result<Vec<Step>, Halt> {
    let (tables, meter) = (RuleTables::new(puzzle.rules), &mut budget.meter(STEPS));
    let (board, mut steps, mut seen) =
        (VariantBoard::new(&tables, puzzle.givens, start), Vec::new(), HashSet::new());
    for technique in order(start) {
        let found = VariantFinder::new(technique).find(&board, meter, &mut |effects, step| {
            steps.extend(seen.insert(effects.clone()).then(step));
            if steps.len() < limit { Flow::Continue(()) } else { Flow::Break(()) }
        })?;
        if found.is_break() {
            break;
        }
    }
    Ok(steps)
}

pub(super) fn shorten(
    puzzle: VariantRef<'_>,
    start: &Start<'_>,
    steps: Vec<Step>,
    budget: &Budget,
) -> Result<Vec<Step>, Halt> {
    let tables = RuleTables::new(puzzle.rules);
    prune::prune(
        VariantBoard::new(&tables, puzzle.givens, start),
        steps,
        &order(start),
        &mut budget.meter(STEPS),
    )
}

fn from_givens(digits: &Grid) -> Start<'_> {
    let repertoire = Repertoire::Full;
    Start { digits, marks: None, unique: true, repertoire, rules: None }
}

/// The techniques to use from `start`, easiest first.
fn order(start: &Start<'_>) -> Vec<Technique> {
    let is_chosen =
        |technique: &Technique| start.rules.is_none_or(|rules| rules.contains(technique));
    let holds = |&technique: &Technique| start.unique || !classic::assumes_one_solution(technique);
    crate::sudoku::LESSONS
        .iter()
        .map(|lesson| lesson.technique)
        .filter(is_chosen)
        .filter(holds)
        .collect()
}

/// Gets a step: the place of its technique in the order, its effects and the way to make it.
type Listener<'a> = &'a mut dyn FnMut(usize, &VariantEffects, &dyn Fn() -> Step) -> Flow;

/// Takes the easiest step until the board is full, there is none, or `listener` breaks.
fn advance(
    board: &mut VariantBoard<'_>,
    order: &[Technique],
    meter: &mut Meter<'_>,
    listener: Listener<'_>,
) -> Result<(), Halt> {
    let mut finders: Vec<VariantFinder> = order.iter().copied().map(VariantFinder::new).collect();
    while let Some(effects) = easiest(board, &mut finders, meter, listener)? {
        board.apply(&effects);
    }
    Ok(())
}

/// The effects of the first step that `finders` have, unless the board is full or `listener` breaks.
fn easiest(
    board: &VariantBoard<'_>,
    finders: &mut [VariantFinder],
    meter: &mut Meter<'_>,
    listener: Listener<'_>,
) -> Result<Option<VariantEffects>, Halt> {
    let mut taken = None;
    for (place, finder) in finders.iter_mut().enumerate().filter(|_| !board.open.is_empty()) {
        let found = finder.find(board, meter, &mut |effects, step| {
            taken = listener(place, effects, step).is_continue().then(|| effects.clone());
            Flow::Break(())
        })?;
        if found.is_break() {
            break;
        }
    }
    Ok(taken)
}
