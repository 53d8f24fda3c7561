//! Taking givens and clues away for as long as the plan's rules finish the puzzle.

use std::sync::Arc;

use super::Family;
use super::level_solver::{self, LevelSolver, TechniqueSet};
use super::plan::VariantPlan;
use super::working::{FamilyClue, WorkingPuzzle, rules_of};
use crate::grid::combinations::is_open;
use crate::grid::layout::{Layout, Regions};
use crate::model::Model;
use crate::puzzle::engine::Engine;
use crate::search::Propagate;
use crate::sudoku::variant::search::{ExactSearch, Propagator};
use crate::support::budget::{Halt, Meter};
use crate::support::random::Stream;
use crate::{Budget, Cell, Grid, Sudoku};

/// Gives `working` a minimal set of givens for the plan's techniques. Returns `false` if the puzzle
/// is too easy.
pub(super) fn givens(
    plan: &VariantPlan,
    working: &mut WorkingPuzzle,
    random: &mut Stream,
    meter: &mut Meter<'_>,
) -> Result<bool, Halt> {
    let (rules, groups) = (working.rules(), plan.groups(random));
    let solver = LevelSolver::new(&rules, meter)?;
    // A given that follows from those before it would go anyway, so it is never put in.
    let mut state = solver.propagator(&working.givens);
    for group in &groups {
        let _ = state.propagate();
        let cells = group.iter().map(|&cell| (rules.layout.index(cell), working.solution[cell]));
        if cells.clone().any(|(cell, _)| is_open(state.marks(cell))) {
            cells.for_each(|(cell, digit)| state.set(cell, digit.into_iter().collect()));
            working.give(group);
        }
    }
    // Propagation now finishes the puzzle, but weaker techniques may not.
    if !plan.techniques.includes_propagation() {
        give_until_finished(plan, &solver, &groups, working, random, meter)?;
    }
    let mut given = groups;
    given.retain(|group| working.givens[group[0]].is_some());
    let mut state = solver.propagator(&working.givens.blank());
    plan.techniques.propagate(&mut state, meter)?;
    GivenDigger { techniques: &plan.techniques, solver: &solver, state, working }
        .dig(&given, meter)?;
    // Too easy a puzzle is turned down at once, unless it may yet lose clues.
    let is_final = !working.clues.iter().any(is_optional);
    // A rating is the quicker way to tell that.
    let is_rated = plan.has_only_houses && plan.technique.is_none();
    match plan.techniques.easier.as_ref().filter(|_| is_final && !is_rated) {
        Some(easier) => Ok(!solver.open_cells(easier, &working.givens, meter)?.is_empty()),
        None => Ok(true),
    }
}

/// Tries to take each group of givens in turn. To propagate all the others for each would take
/// quadratic time, so it divides and conquers: one half is propagated once for all of the other.
struct GivenDigger<'a> {
    techniques: &'a TechniqueSet,
    solver: &'a LevelSolver<'a>,
    /// It has all givens but the groups that are being dug.
    state: Propagator<'a>,
    working: &'a mut WorkingPuzzle,
}

impl GivenDigger<'_> {
    /// It leaves `state` changed.
    fn dig(&mut self, groups: &[&[Cell]], meter: &mut Meter<'_>) -> Result<(), Halt> {
        match *groups {
            [] => {}
            [group] => {
                self.working.take(group);
                let puzzle = (&*self.working, group);
                if !self.solver.finishes_without(self.techniques, puzzle, &mut self.state, meter)? {
                    self.working.give(group);
                }
            }
            _ => {
                let (first, second) = groups.split_at(groups.len() / 2);
                let before = self.state.snapshot();
                self.dig_beside(first, second, meter)?;
                self.state.restore(before);
                self.dig_beside(second, first, meter)?;
            }
        }
        Ok(())
    }

    /// Digs `groups` with what is still given of `others`.
    fn dig_beside(
        &mut self,
        groups: &[&[Cell]],
        others: &[&[Cell]],
        meter: &mut Meter<'_>,
    ) -> Result<(), Halt> {
        others.iter().copied().flatten().for_each(|&cell| self.place_if_given(cell));
        self.techniques.propagate(&mut self.state, meter)?;
        self.dig(groups, meter)
    }

    fn place_if_given(&mut self, cell: Cell) {
        let index = self.working.layout.index(cell);
        if let Some(digit) = self.working.givens[cell].filter(|_| is_open(self.state.marks(index)))
        {
            self.state.set(index, digit.into());
        }
    }
}

/// Gives the group of a random open cell, again and again, until the plan's techniques finish the puzzle.
fn give_until_finished(
    plan: &VariantPlan,
    solver: &LevelSolver<'_>,
    groups: &[&[Cell]],
    working: &mut WorkingPuzzle,
    random: &mut Stream,
    meter: &mut Meter<'_>,
) -> Result<(), Halt> {
    loop {
        let open = solver.open_cells(&plan.techniques, &working.givens, meter)?;
        if open.is_empty() {
            return Ok(());
        }
        let cell = open[random.below(open.len())];
        groups.iter().filter(|group| group.contains(&cell)).for_each(|group| working.give(group));
    }
}

/// Whether digging may remove it. In the other families every clue that applies is shown.
fn is_optional(clue: &FamilyClue) -> bool {
    use Family::*;
    matches!(
        clue.family,
        Some(Thermo | Arrow | Whisper | Renban | Sandwich | LittleKiller | Futoshiki)
    )
}

/// Takes away the clues that the rules can do without, and then any without which there is still one
/// solution. A few givens may have to stand in for those. Says whether enough clues are left.
pub(super) fn clues(
    plan: &VariantPlan,
    working: &mut WorkingPuzzle,
    random: &mut Stream,
    meter: &mut Meter<'_>,
) -> Result<bool, Halt> {
    if !working.clues.iter().any(is_optional) {
        return Ok(true);
    }
    for place in (0..working.clues.len()).rev() {
        if is_optional(&working.clues[place]) {
            let clue = working.clues.remove(place);
            if !level_solver::finishes(plan, working, meter)? {
                working.clues.insert(place, clue);
            }
        }
    }
    // A puzzle of cages takes no givens.
    while plan.cage_family().is_none()
        && let Some(place) = spare_clue(working, meter)?
    {
        working.clues.remove(place);
        let (rules, groups) = (working.rules(), plan.groups(random));
        give_until_finished(
            plan,
            &LevelSolver::new(&rules, meter)?,
            &groups,
            working,
            random,
            meter,
        )?;
    }
    let least = if plan.cage_family().is_some() { 0 } else { plan.size.div_ceil(2) };
    Ok(working.clues.iter().filter(|clue| is_optional(clue)).count() >= least)
}

/// The place of a line or an outside clue without which there is still one solution.
fn spare_clue(working: &WorkingPuzzle, meter: &mut Meter<'_>) -> Result<Option<usize>, Halt> {
    let is_asked = |clue: &FamilyClue| is_optional(clue) && clue.family != Some(Family::Futoshiki);
    for place in (0..working.clues.len()).filter(|&place| is_asked(&working.clues[place])) {
        let others = working.clues.iter().enumerate().filter(|&(own, _)| own != place);
        if is_unique(&working.layout, others.map(|(_, clue)| clue), &working.givens, meter)? {
            return Ok(Some(place));
        }
    }
    Ok(None)
}

fn is_unique<'a>(
    layout: &Layout,
    clues: impl Iterator<Item = &'a FamilyClue>,
    givens: &Grid,
    meter: &mut Meter<'_>,
) -> Result<bool, Halt> {
    meter.spend(20 * layout.cell_count() as u64)?;
    let rules = rules_of(layout, clues);
    // The classic 9×9 search is many times as fast, and always ends at once.
    if rules.is_classic() && layout.size == 9 {
        let found = Sudoku::with_rules(givens.clone(), rules).search(2, &Budget::default());
        return Ok(found.is_ok_and(|found| found.count == 1));
    }
    ExactSearch::new(rules.model()).is_unique(givens, meter)
}

/// Whether the puzzle has several solutions without its variant's rules: without each family's if
/// `is_strict`, and else without all of them.
pub(super) fn rules_matter(
    plan: &VariantPlan,
    working: &WorkingPuzzle,
    is_strict: bool,
    meter: &mut Meter<'_>,
) -> Result<bool, Halt> {
    let each = plan.families.iter().map(std::slice::from_ref).filter(|_| is_strict);
    for families in each.chain((!is_strict).then_some(&plan.families[..])) {
        let is_kept =
            |clue: &&FamilyClue| clue.family.is_none_or(|family| !families.contains(&family));
        let layout =
            if families.contains(&Family::Jigsaw) { &plan.layout } else { &working.layout };
        let is_idle = match families {
            [] => false,
            [Family::Samurai] => is_solved_grid_by_grid(working, meter)?,
            _ => is_unique(layout, working.clues.iter().filter(is_kept), &working.givens, meter)?,
        };
        if is_idle {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Whether there is always a grid with one solution by itself, given those solved before it.
fn is_solved_grid_by_grid(working: &WorkingPuzzle, meter: &mut Meter<'_>) -> Result<bool, Halt> {
    let size = working.layout.size;
    let plain =
        Layout::new(size, Vec::new(), Regions::usual(size)).expect("a samurai has plain boxes");
    let (search, mut known, mut left) = (
        ExactSearch::new(&Arc::new(Model::new(&plain))),
        working.givens.clone(),
        working.layout.grids.clone(),
    );
    let mut next = 0;
    while let Some(&corner) = left.get(next) {
        let on_canvas =
            |cell: Cell| Cell::new(corner.row() + cell.row(), corner.col() + cell.col());
        let mut grid = Grid::new(size, size);
        plain.cells().for_each(|cell| grid[cell] = known[on_canvas(cell)]);
        if search.is_unique(&grid, meter)? {
            plain.cells().map(on_canvas).for_each(|cell| known[cell] = working.solution[cell]);
            left.remove(next);
            next = 0;
        } else {
            next += 1;
        }
    }
    Ok(left.is_empty())
}
