//! Taking givens and clues away for as long as the plan's rules finish the puzzle.

use std::sync::Arc;

use super::Family;
use super::draft::{Clue, Draft, rules_of};
use super::judge::{self, Judge};
use super::plan::Plan;
use crate::grid::combinations::is_open;
use crate::grid::layout::{Layout, Regions};
use crate::model::Model;
use crate::search::Propagation;
use crate::sudoku::variant::search::{self, Propagator};
use crate::support::budget::{Halt, Meter};
use crate::support::random::Stream;
use crate::{Cell, Grid};

/// Leaves `draft` givens of which the rules need each, unless even all of them are too few.
pub(super) fn givens(
    plan: &Plan,
    draft: &mut Draft,
    random: &mut Stream,
    meter: &mut Meter<'_>,
) -> Result<bool, Halt> {
    let (rules, groups) = (draft.rules(), plan.groups(random));
    let judge = Judge::new(&rules, meter)?;
    // A given that follows from those before it would go anyway, so it is never put in.
    let mut state = Propagator::of_givens(&judge.network, &draft.givens);
    for group in &groups {
        let _ = state.settle();
        let cells = group.iter().map(|&cell| (rules.layout.index(cell), draft.solution[cell]));
        if cells.clone().any(|(cell, _)| is_open(state.marks(cell))) {
            cells.for_each(|(cell, digit)| state.set(cell, digit.into_iter().collect()));
            draft.give(group);
        }
    }
    give_until_finished(plan, &judge, &groups, draft, random, meter)?;
    for group in groups.iter().filter(|group| draft.givens[group[0]].is_some()).collect::<Vec<_>>()
    {
        draft.take(group);
        if !judge.open_cells(&plan.proof, &draft.givens, meter)?.is_empty() {
            draft.give(group);
        }
    }
    // Too easy a puzzle is turned down at once, unless it may yet lose clues.
    let is_final = !draft.clues.iter().any(may_go);
    // A rating is the quicker way to tell that.
    let is_rated = plan.has_only_houses && plan.technique.is_none();
    match plan.proof.easier.as_ref().filter(|_| is_final && !is_rated) {
        Some(easier) => Ok(!judge.open_cells(easier, &draft.givens, meter)?.is_empty()),
        None => Ok(true),
    }
}

/// Gives the group of a random open cell, again and again, until the plan's techniques finish the puzzle.
fn give_until_finished(
    plan: &Plan,
    judge: &Judge<'_>,
    groups: &[Vec<Cell>],
    draft: &mut Draft,
    random: &mut Stream,
    meter: &mut Meter<'_>,
) -> Result<(), Halt> {
    loop {
        let open = judge.open_cells(&plan.proof, &draft.givens, meter)?;
        if open.is_empty() {
            return Ok(());
        }
        let cell = open[random.below(open.len())];
        groups.iter().filter(|group| group.contains(&cell)).for_each(|group| draft.give(group));
    }
}

/// Whether it is one of several that were only proposed. Of any other family, all are given.
fn may_go(clue: &Clue) -> bool {
    use Family::*;
    matches!(
        clue.family,
        Some(Thermo | Arrow | Whisper | Renban | Sandwich | LittleKiller | Futoshiki)
    )
}

/// Takes away the clues that the rules can do without, and then any without which there is still one
/// solution. A few givens may have to stand in for those. Says whether enough clues are left.
pub(super) fn clues(
    plan: &Plan,
    draft: &mut Draft,
    random: &mut Stream,
    meter: &mut Meter<'_>,
) -> Result<bool, Halt> {
    if !draft.clues.iter().any(may_go) {
        return Ok(true);
    }
    for place in (0..draft.clues.len()).rev() {
        if may_go(&draft.clues[place]) {
            let clue = draft.clues.remove(place);
            if !judge::finishes(plan, draft, meter)? {
                draft.clues.insert(place, clue);
            }
        }
    }
    // A puzzle of cages takes no givens.
    while plan.cut_family().is_none()
        && let Some(place) = spare_clue(draft, meter)?
    {
        draft.clues.remove(place);
        let (rules, groups) = (draft.rules(), plan.groups(random));
        give_until_finished(plan, &Judge::new(&rules, meter)?, &groups, draft, random, meter)?;
    }
    let least = if plan.cut_family().is_some() { 0 } else { plan.size.div_ceil(2) };
    Ok(draft.clues.iter().filter(|clue| may_go(clue)).count() >= least)
}

/// The place of a line or an outside clue without which there is still one solution.
fn spare_clue(draft: &Draft, meter: &mut Meter<'_>) -> Result<Option<usize>, Halt> {
    let is_asked = |clue: &Clue| may_go(clue) && clue.family != Some(Family::Futoshiki);
    for place in (0..draft.clues.len()).filter(|&place| is_asked(&draft.clues[place])) {
        let others = draft.clues.iter().enumerate().filter(|&(own, _)| own != place);
        if is_unique(&draft.layout, others.map(|(_, clue)| clue), &draft.givens, meter)? {
            return Ok(Some(place));
        }
    }
    Ok(None)
}

fn is_unique<'a>(
    layout: &Layout,
    clues: impl Iterator<Item = &'a Clue>,
    givens: &Grid,
    meter: &mut Meter<'_>,
) -> Result<bool, Halt> {
    meter.spend(20 * layout.cell_count() as u64)?;
    Ok(search::fillings(rules_of(layout, clues).model(), givens, 2, meter)?.count == 1)
}

/// Whether the puzzle has several solutions without its variant's rules: without each family's if
/// `is_strict`, and else without all of them.
pub(super) fn rules_matter(
    plan: &Plan,
    draft: &Draft,
    is_strict: bool,
    meter: &mut Meter<'_>,
) -> Result<bool, Halt> {
    let each = plan.families.iter().map(std::slice::from_ref).filter(|_| is_strict);
    for families in each.chain((!is_strict).then_some(&plan.families[..])) {
        let is_kept = |clue: &&Clue| clue.family.is_none_or(|family| !families.contains(&family));
        let layout = if families.contains(&Family::Jigsaw) { &plan.layout } else { &draft.layout };
        let is_idle = match families {
            [] => false,
            [Family::Samurai] => is_solved_grid_by_grid(draft, meter)?,
            _ => is_unique(layout, draft.clues.iter().filter(is_kept), &draft.givens, meter)?,
        };
        if is_idle {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Whether there is always a grid with one solution by itself, given those solved before it.
fn is_solved_grid_by_grid(draft: &Draft, meter: &mut Meter<'_>) -> Result<bool, Halt> {
    let size = draft.layout.size;
    let plain =
        Layout::new(size, Vec::new(), Regions::usual(size)).expect("a samurai has plain boxes");
    let (model, mut known, mut left) =
        (Arc::new(Model::new(&plain)), draft.givens.clone(), draft.layout.grids.clone());
    let mut next = 0;
    while let Some(&corner) = left.get(next) {
        let on_canvas =
            |cell: Cell| Cell::new(corner.row() + cell.row(), corner.col() + cell.col());
        let mut grid = Grid::new(size, size);
        plain.cells().for_each(|cell| grid[cell] = known[on_canvas(cell)]);
        if search::fillings(&model, &grid, 2, meter)?.count == 1 {
            plain.cells().map(on_canvas).for_each(|cell| known[cell] = draft.solution[cell]);
            left.remove(next);
            next = 0;
        } else {
            next += 1;
        }
    }
    Ok(left.is_empty())
}
