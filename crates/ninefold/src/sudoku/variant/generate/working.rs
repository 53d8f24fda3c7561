//! A puzzle in the making.

use super::Family;
use crate::grid::layout::Layout;
use crate::sudoku::variant::Ruleset;
use crate::{Cell, Constraint, Digit, Grid, Sudoku};

#[derive(Clone)]
pub(super) struct WorkingPuzzle {
    pub(super) layout: Layout,
    pub(super) solution: Grid,
    pub(super) givens: Grid,
    pub(super) clues: Vec<FamilyClue>,
}

#[derive(Clone)]
pub(super) struct FamilyClue {
    /// `None` for one of the user's template.
    pub(super) family: Option<Family>,
    pub(super) constraint: Constraint,
}

impl WorkingPuzzle {
    pub(super) fn digit(&self, cell: Cell) -> u32 {
        Digit::to_byte(self.solution[cell]).into()
    }

    pub(super) fn sum(&self, cells: &[Cell]) -> u32 {
        cells.iter().map(|&cell| self.digit(cell)).sum()
    }

    pub(super) fn add(
        &mut self,
        family: Family,
        constraints: impl IntoIterator<Item = Constraint>,
    ) {
        let clue = |constraint| FamilyClue { family: Some(family), constraint };
        self.clues.extend(constraints.into_iter().map(clue));
    }

    pub(super) fn give(&mut self, cells: &[Cell]) {
        cells.iter().for_each(|&cell| self.givens[cell] = self.solution[cell]);
    }

    pub(super) fn take(&mut self, cells: &[Cell]) {
        cells.iter().for_each(|&cell| self.givens[cell] = None);
    }

    pub(super) fn given_count(&self) -> usize {
        self.givens.as_slice().iter().flatten().count()
    }

    pub(super) fn rules(&self) -> Ruleset {
        rules_of(&self.layout, self.clues.iter())
    }

    pub(super) fn puzzle(&self) -> Sudoku {
        Sudoku::with_rules(self.givens.clone(), self.rules())
    }
}

pub(super) fn rules_of<'a>(
    layout: &Layout,
    clues: impl Iterator<Item = &'a FamilyClue>,
) -> Ruleset {
    let constraints = clues.map(|clue| clue.constraint.clone()).collect();
    Ruleset::new(layout.clone(), constraints).expect("the clues were made for this layout")
}
