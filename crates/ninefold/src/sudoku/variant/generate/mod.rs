//! Making variants, by the method of classic Sudoku.
//!
//! An attempt [`fill`]s a grid and reads clues off it: [`marks`], [`lines`] or [`cages`]. It then
//! takes givens and clues away for as long as the level's rules finish the puzzle ([`dig`]), and puts
//! some givens back for beginners. The first attempt that meets the [`Plan`] is the puzzle.
//!
//! Seeded output is kept for ever. Everything here decides it, and so do the techniques and the
//! narrowing of the primitives. The exact search is only asked how many solutions there are.

mod cages;
mod cutting;
mod dig;
mod draft;
mod family;
mod fill;
mod jigsaw;
mod judge;
mod lines;
mod marks;
mod pattern;
mod plan;
mod refuse;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use family::Family;

use self::draft::Draft;
use self::plan::Plan;
use crate::generator::{Made, Recipe, Request};
use crate::puzzle::engine::Engine;
use crate::sudoku::generate::SudokuOptions;
use crate::sudoku::rating::beginner_clues;
use crate::support::budget::{Halt, Meter};
use crate::support::random::{Key, Stream};
use crate::{Budget, Error, Level, Repertoire, Sudoku};

/// The default budget for one puzzle, in looks at a cell.
const STEPS: u64 = 1 << 30;
/// What a grade is charged for each cell.
const GRADE_STEPS: u64 = 400;
/// So many attempts share a grid, since some rules make it slow to fill.
const ATTEMPTS_A_GRID: u64 = 4;
/// Some rules leave another nothing to do, as a killer's cages may a full set of dots. After so many
/// puzzles were turned down for that, it is enough that the rules matter together.
const STRICT_REFUSALS: u32 = 40;
/// The share of the cells, in percent, up to which an easy puzzle of givens alone gets some back.
const EASY_PERCENT: usize = 35;

pub(in crate::sudoku) fn recipe(
    request: &Request,
    own: &SudokuOptions,
) -> Result<Arc<dyn Recipe<Sudoku>>, Error> {
    let plan = Plan::new(request, own)?;
    refuse::the_impossible(&plan)?;
    Ok(Arc::new(plan))
}

impl Recipe<Sudoku> for Plan {
    fn fingerprint(&self) -> String {
        self.to_string()
    }

    fn make(&self, keys: &[Key], budget: &Budget) -> Vec<Result<Made<Sudoku>, Error>> {
        let hunt = || Hunt { plan: self, budget, meter: budget.meter(STEPS), refusals: 0 };
        keys.iter().map(|&key| hunt().run(key)).collect()
    }
}

/// The work on one puzzle.
struct Hunt<'a> {
    plan: &'a Plan,
    budget: &'a Budget,
    meter: Meter<'a>,
    /// How many puzzles had a rule that did not matter.
    refusals: u32,
}

impl Hunt<'_> {
    fn run(mut self, key: Key) -> Result<Made<Sudoku>, Error> {
        let mut grids = 0;
        let mut draft = loop {
            match self.try_grid(key.with(grids), grids) {
                Ok(Some(draft)) => break draft,
                Ok(None) => grids += 1,
                Err(error) if error.kind() == crate::ErrorKind::OutOfBudget => {
                    let tried = format!("no grid gave {}, which may not exist", self.plan);
                    return Err(Error::from(Halt::OutOfBudget).noting(tried));
                }
                Err(error) => return Err(error),
            }
        };
        let wanted = draft.given_count() + self.plan.extra_clues;
        let mut missing = self.plan.missing(&draft, &mut key.stream("extra clues")).into_iter();
        while let Some(group) = missing.next().filter(|_| draft.given_count() < wanted) {
            draft.give(&group);
        }
        let puzzle = draft.puzzle();
        Ok(Made { solution: puzzle.with_fitting_grid(draft.solution), puzzle })
    }

    /// `earlier` grids have led nowhere.
    fn try_grid(&mut self, key: Key, earlier: u64) -> Result<Option<Draft>, Error> {
        let filled = fill::draft(self.plan, earlier, &mut key.stream("fill"), &mut self.meter)?;
        let Some(filled) = filled else { return Ok(None) };
        // A user's cages leave nothing to try but another grid.
        for attempt in 0..if self.plan.pattern.has_cages() { 1 } else { ATTEMPTS_A_GRID } {
            let (mut draft, random) = (filled.clone(), &mut key.with(attempt).stream("clues"));
            if self.attempt(&mut draft, earlier, random)? {
                return Ok(Some(draft));
            }
        }
        Ok(None)
    }

    /// Makes a puzzle of a filled grid, and says whether that meets the plan.
    fn attempt(
        &mut self,
        draft: &mut Draft,
        earlier: u64,
        random: &mut Stream,
    ) -> Result<bool, Error> {
        let (plan, meter) = (self.plan, &mut self.meter);
        plan.pattern.add_values(draft, random);
        marks::add(plan, draft, random);
        lines::add(plan, draft, random);
        let is_dug = match plan.cut_family() {
            Some(family) => cages::anneal(plan, family, draft, random, meter)?,
            None if plan.pattern.wants_no_givens(earlier) => judge::finishes(plan, draft, meter)?,
            None => dig::givens(plan, draft, random, meter)?,
        };
        if !is_dug || !dig::clues(plan, draft, random, meter)? {
            return Ok(false);
        }
        if !self.rules_matter(draft)? {
            self.refusals += 1;
            return Ok(false);
        }
        self.put_back(draft, random)
    }

    fn rules_matter(&mut self, draft: &Draft) -> Result<bool, Halt> {
        dig::rules_matter(self.plan, draft, self.refusals < STRICT_REFUSALS, &mut self.meter)
    }

    /// Gives as many digits as the plan asks for, such that the rules still matter, and says whether
    /// the plan is then met.
    fn put_back(&mut self, draft: &mut Draft, random: &mut Stream) -> Result<bool, Error> {
        let (plan, cells) = (self.plan, draft.layout.cells().count());
        let for_level = match plan.level {
            Some(Level::Beginner) => beginner_clues(cells),
            Some(Level::Easy) if plan.has_only_houses && plan.size > 4 => {
                EASY_PERCENT * cells / 100
            }
            _ => 0,
        };
        let wanted = for_level.min(*plan.clues.end()).max(*plan.clues.start());
        let mut missing = plan.missing(draft, random).into_iter();
        loop {
            if draft.given_count() >= wanted {
                let mut finished = draft.clone();
                marks::tidy(&mut finished);
                let is_met = self.is_met(&finished.puzzle())?;
                // A beginner's rating may take still more digits.
                if is_met || plan.level != Some(Level::Beginner) {
                    *draft = finished;
                    return Ok(is_met);
                }
            }
            let Some(group) = missing.next() else { return Ok(false) };
            draft.give(&group);
            if !self.rules_matter(draft)? {
                draft.take(&group);
            }
        }
    }

    fn is_met(&mut self, puzzle: &Sudoku) -> Result<bool, Error> {
        let Plan { level, rating, technique, clues, .. } = self.plan;
        self.meter.spend(GRADE_STEPS * puzzle.grid.as_slice().len() as u64)?;
        if !puzzle.is_variant() || !clues.contains(&puzzle.clue_count()) {
            return Ok(false);
        }
        if level.is_some() || rating.is_some() {
            let grade = puzzle.grade(self.budget)?;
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
