//! The techniques that a person uses, a file for each family.
//!
//! A rule reads a [`Board`] and hands each instance of its pattern to a callback, which may stop
//! it. It skips the instances that would change nothing. Intersections, subsets and fish come in
//! the order of Sudoku Explainer, on which ratings depend. No rule guesses or sees the solution.
//!
//! Everything is generic over `W`, the number of 64-bit words in a set of cells.

mod almost_locked;
mod argument;
mod avoidable;
#[cfg(test)]
mod basic_tests;
mod board;
mod bug;
mod cells;
mod chain;
mod changes;
mod colouring;
mod effects;
mod eureka;
mod finned_fish;
mod fish;
mod forcing;
mod franken;
mod geometry;
mod intersection;
mod link;
mod locked;
mod medusa;
mod rectangle;
mod remote_pairs;
#[cfg(test)]
pub(super) mod samples;
mod single;
mod subset;
mod sue_de_coq;
mod template;
mod turbot;
mod w_wing;
mod wing;
mod wxyz_wing;

use std::ops::ControlFlow;

pub(super) use almost_locked::AlmostLocked;
pub(super) use avoidable::AvoidableRectangle;
pub(super) use board::{Board, tally};
pub(super) use bug::BugPlusOne;
pub(super) use cells::{Cells, bits};
pub(super) use chain::{Chain, ChainGraph, Links};
pub(super) use changes::Changes;
pub(super) use colouring::Colouring;
pub(super) use effects::{CandidateSet, Effects};
pub(super) use finned_fish::FinnedFish;
pub(super) use fish::Fish;
pub(super) use forcing::Refutation;
pub(super) use franken::FrankenFish;
pub(super) use geometry::{AnyGeometry, Geometry, MOST_HOUSES, with_geometry};
pub(super) use intersection::Intersection;
pub(super) use locked::{Scope, choices, locked_sets};
pub(super) use medusa::Medusa;
pub(super) use rectangle::Rectangle;
pub(super) use remote_pairs::RemotePairs;
pub(super) use single::Single;
pub(super) use subset::Subset;
pub(super) use sue_de_coq::SueDeCoq;
pub(super) use template::Templates;
pub(super) use turbot::Turbot;
pub(super) use w_wing::WWing;
pub(super) use wing::Wing;
pub(super) use wxyz_wing::WxyzWing;

use crate::Step;

/// Whether a rule should go on looking.
pub(super) type Flow = ControlFlow<()>;

/// The callback that takes a rule's instances.
pub(super) type Sink<'a, T> = &'a mut dyn FnMut(&T) -> Flow;

/// The callback that takes the instances of any rule.
pub(super) type AnySink<'a, const W: usize> = &'a mut dyn FnMut(&dyn Instance<W>) -> Flow;

/// What a rule does to a board.
pub(super) trait Instance<const W: usize> {
    /// Adds what it places and removes on `board`, where it was found.
    fn add_effects(&self, board: &Board<W>, effects: &mut Effects<W>);

    /// Its technique, pattern and argument, without the effects.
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

/// Hands over `instances` by rising `size`, and those of one size in their order.
fn smallest_first<T>(mut instances: Vec<T>, size: fn(&T) -> usize, found: Sink<'_, T>) -> Flow {
    // Most callers stop at the first, so sorting them all would be wasted.
    while let Some(smallest) = (0..instances.len()).min_by_key(|&index| size(&instances[index])) {
        found(&instances.remove(smallest))?;
    }
    Flow::Continue(())
}
