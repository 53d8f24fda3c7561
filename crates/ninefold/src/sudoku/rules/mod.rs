//! The techniques that a person uses, a file for each family.
//!
//! A rule reads a [`Board`] and hands each instance of its pattern to a callback, which may stop
//! it. It skips the instances that would change nothing. Intersections, subsets and fish come in
//! the order of Sudoku Explainer, on which ratings depend. It never guesses and never sees the solution.
//!
//! Everything is generic over `W`, the number of 64-bit words in a set of cells.

mod board;
mod cells;
mod effects;
mod fish;
mod geometry;
mod intersection;
mod locked;
mod single;
mod subset;
mod wing;

use std::ops::ControlFlow;

pub(super) use board::{Board, tally};
pub(super) use cells::{Cells, bits};
pub(super) use effects::{CandidateSet, Effects, conclusion};
pub(super) use fish::Fish;
pub(super) use geometry::{Classic, Geometry, with_geometry};
pub(super) use intersection::Intersection;
pub(super) use locked::{choices, locked_sets};
pub(super) use single::Single;
pub(super) use subset::Subset;
pub(super) use wing::Wing;

use crate::Step;

/// Whether a rule should go on looking.
pub(super) type Flow = ControlFlow<()>;

/// The callback that takes a rule's instances.
pub(super) type Sink<'a, T> = &'a mut dyn FnMut(&T) -> Flow;

/// The callback that takes the instances of any rule.
pub(super) type AnySink<'a, const W: usize> = &'a mut dyn FnMut(&dyn Instance<W>) -> Flow;

/// A rule as an entry in a list, such as
/// `|board, found| Wing::xy(board, &mut |wing| found(wing))`.
pub(super) type Rule<const W: usize> = fn(&Board<W>, AnySink<'_, W>) -> Flow;

/// What a rule does to a board.
pub(super) trait Instance<const W: usize> {
    /// Adds what it places and removes on `board`, where it was found.
    fn add_effects(&self, board: &Board<W>, effects: &mut Effects<W>);

    /// Its technique, evidence and wording, without the effects.
    fn evidence(&self, board: &Board<W>) -> Step;

    /// The whole step.
    fn step(&self, board: &Board<W>) -> Step {
        let mut effects = Effects::NONE;
        self.add_effects(board, &mut effects);
        let mut step = self.evidence(board);
        effects.write_to(&mut step, board.geometry());
        step
    }
}
