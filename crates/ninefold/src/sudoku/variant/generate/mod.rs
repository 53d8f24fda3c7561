//! Making variants, by the method of classic Sudoku.
//!
//! An attempt [`fill`]s a grid and reads clues off it: [`marks`], [`lines`] or [`cages`]. It then
//! takes givens and clues away for as long as the level's rules finish the puzzle ([`dig`]), and puts
//! some givens back for beginners. The first attempt that meets the [`VariantPlan`] is the puzzle.
//!
//! Seeded output is kept for ever. Everything here decides it, and so do the techniques and the
//! narrowing of the primitives. The exact search is only asked how many solutions there are.

mod cages;
mod dig;
mod family;
mod fill;
mod jigsaw;
mod level_solver;
mod lines;
mod marks;
mod partition;
mod plan;
mod refuse;
mod template;
#[cfg(test)]
mod tests;
mod working;

use std::sync::Arc;

pub use family::Family;

use self::plan::VariantPlan;
use self::working::WorkingPuzzle;
use crate::generator::{Made, Recipe, Request};
use crate::puzzle::engine::Engine;
use crate::sudoku::generate::SudokuOptions;
use crate::sudoku::rating::beginner_clues;
use crate::support::budget::{Halt, Meter};
use crate::support::random::{Key, Stream};
use crate::{Budget, Error, Level, Repertoire, Sudoku};

/// The default budget for one puzzle, in looks at a cell.
const STEPS: u64 = 1 << 30;
/// What the budget is charged for grading a puzzle, for each cell.
const GRADE_STEPS: u64 = 400;
/// So many attempts share a grid, since some rules make it slow to fill.
const ATTEMPTS_A_GRID: u64 = 4;
/// Each variant's rule should be needed for a single solution. But some make another redundant, as
/// a killer's cages may a full set of dots. After so many rejected puzzles, it is enough that the
/// rules are needed together.
const STRICT_REFUSALS: u32 = 40;
/// An easy puzzle whose rules are all houses gets givens back until it has this share of the cells.
const EASY_PERCENT: usize = 35;

pub(in crate::sudoku) fn recipe(
    request: &Request,
    own: &SudokuOptions,
) -> Result<Arc<dyn Recipe<Sudoku>>, Error> {
    let plan = VariantPlan::new(request, own)?;
    refuse::the_impossible(&plan)?;
    Ok(Arc::new(plan))
}

impl Recipe<Sudoku> for VariantPlan {
    fn fingerprint(&self) -> String {
        self.to_string()
    }

    fn make(&self, keys: &[Key], budget: &Budget) -> Vec<Result<Made<Sudoku>, Error>> {
        let maker = || PuzzleMaker { plan: self, budget, meter: budget.meter(STEPS), refusals: 0 };
        keys.iter().map(|&key| maker().run(key)).collect()
    }
}

/// The work on one puzzle.
struct PuzzleMaker<'a> {
    plan: &'a VariantPlan,
    budget: &'a Budget,
    meter: Meter<'a>,
    /// How many puzzles had a rule that did not matter.
    refusals: u32,
}

impl PuzzleMaker<'_> {
    fn run(mut self, key: Key) -> Result<Made<Sudoku>, Error> {
        let mut grids = 0;
        let mut working = loop {
            match self.try_grid(key.with(grids), grids) {
                Ok(Some(working)) => break working,
                Ok(None) => grids += 1,
                Err(error) if error.kind() == crate::ErrorKind::OutOfBudget => {
                    let tried = format!("no grid gave {}, which may not exist", self.plan);
                    return Err(Error::from(Halt::OutOfBudget).noting(tried));
                }
                Err(error) => return Err(error),
            }
        };
        let wanted = working.given_count() + self.plan.extra_clues;
        let mut missing = self.plan.missing(&working, &mut key.stream("extra clues")).into_iter();
        while let Some(group) = missing.next().filter(|_| working.given_count() < wanted) {
            working.give(group);
        }
        let puzzle = working.puzzle();
        Ok(Made { solution: puzzle.with_fitting_grid(working.solution), puzzle })
    }

    /// `earlier` is the number of grids that have failed.
    fn try_grid(&mut self, key: Key, earlier: u64) -> Result<Option<WorkingPuzzle>, Error> {
        let filled =
            fill::random_grid(self.plan, earlier, &mut key.stream("fill"), &mut self.meter)?;
        let Some(filled) = filled else { return Ok(None) };
        // A user's cages leave nothing to try but another grid.
        for attempt in 0..if self.plan.template.has_cages() { 1 } else { ATTEMPTS_A_GRID } {
            let (mut working, random) = (filled.clone(), &mut key.with(attempt).stream("clues"));
            if self.attempt(&mut working, earlier, random)? {
                return Ok(Some(working));
            }
        }
        Ok(None)
    }

    /// Makes a puzzle of a filled grid, and says whether that meets the plan.
    fn attempt(
        &mut self,
        working: &mut WorkingPuzzle,
        earlier: u64,
        random: &mut Stream,
    ) -> Result<bool, Error> {
        let (plan, meter) = (self.plan, &mut self.meter);
        plan.template.add_values(working, random);
        marks::add(plan, working, random);
        lines::add(plan, working, random);
        let is_dug = match plan.cage_family() {
            Some(family) => cages::cover(plan, family, working, random, meter)?,
            None if plan.template.wants_no_givens(earlier) => {
                level_solver::finishes(plan, working, meter)?
            }
            None => dig::givens(plan, working, random, meter)?,
        };
        if !is_dug || !dig::clues(plan, working, random, meter)? {
            return Ok(false);
        }
        if !self.rules_matter(working)? {
            self.refusals += 1;
            return Ok(false);
        }
        self.put_back(working, random)
    }

    fn rules_matter(&mut self, working: &WorkingPuzzle) -> Result<bool, Halt> {
        dig::rules_matter(self.plan, working, self.refusals < STRICT_REFUSALS, &mut self.meter)
    }

    /// Adds givens until there are as many as the plan asks for, but none that makes a rule
    /// redundant. Says whether the plan is then met.
    fn put_back(
        &mut self,
        working: &mut WorkingPuzzle,
        random: &mut Stream,
    ) -> Result<bool, Error> {
        let (plan, cells) = (self.plan, working.layout.cells().count());
        let for_level = match plan.level {
            Some(Level::Beginner) => beginner_clues(cells),
            Some(Level::Easy) if plan.has_only_houses && plan.size > 4 => {
                EASY_PERCENT * cells / 100
            }
            _ => 0,
        };
        let wanted = for_level.min(*plan.clues.end()).max(*plan.clues.start());
        let mut missing = plan.missing(working, random).into_iter();
        loop {
            if working.given_count() >= wanted {
                let mut finished = working.clone();
                marks::tidy(&mut finished);
                let is_met = self.is_met(&finished.puzzle())?;
                // A beginner's rating may take still more digits.
                if is_met || plan.level != Some(Level::Beginner) {
                    *working = finished;
                    return Ok(is_met);
                }
            }
            let Some(group) = missing.next() else { return Ok(false) };
            working.give(group);
            if !self.rules_matter(working)? {
                working.take(group);
            }
        }
    }

    fn is_met(&mut self, puzzle: &Sudoku) -> Result<bool, Error> {
        let VariantPlan { level, rating, technique, clues, .. } = self.plan;
        self.meter.spend(GRADE_STEPS * puzzle.grid.as_slice().len() as u64)?;
        if !puzzle.is_variant() || !clues.contains(&puzzle.clue_count()) {
            return Ok(false);
        }
        if level.is_some() || rating.is_some() {
            let grade = match puzzle.variant().zip(self.plan.fixed_grids()) {
                Some((puzzle, grids)) => super::grade::grade(puzzle, grids, self.budget)?,
                None => puzzle.grade(self.budget)?,
            };
            let is_rated = |range: &std::ops::RangeInclusive<_>| {
                grade.er.is_some_and(|er| range.contains(&er))
            };
            if level.is_some_and(|level| level != grade.level)
                || !rating.as_ref().is_none_or(is_rated)
            {
                return Ok(false);
            }
        }
        Ok(technique.is_none() || puzzle.hardest(Repertoire::Full, self.budget)? == *technique)
    }
}
