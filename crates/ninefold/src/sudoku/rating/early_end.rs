//! Ends a rating as soon as no later step can raise it.
//!
//! The scale removes one candidate a step, and finding the very best chain is most of its work.
//! Removing all that short chains refute is much faster. If that fills the grid, the scale will
//! never need a longer chain either: a chain survives every other sound step, or else singles make
//! its removal.

use super::chain::{self, MIXED_BASE};
use super::order::Rater;
use crate::DigitSet;
use crate::sudoku::rules::Board;
use crate::support::budget::{Halt, Meter};

/// The hardest basic technique that it uses, in tenths. Harder ones cost more than they save.
const NAKED_PAIR: u16 = 30;

/// A copy of a rating's board, on which chains are applied in bulk.
pub(super) struct EarlyEnd<'g, const W: usize> {
    rater: Rater<'g, W>,
    /// The rating of the chains with which it got stuck.
    stuck_at: u16,
}

impl<'g, const W: usize> EarlyEnd<'g, W> {
    pub(super) fn new(board: &Board<'g, W>) -> Self {
        // A high floor skips the techniques that only serve to tell low ratings apart.
        Self { rater: Rater::new(board.clone(), MIXED_BASE, NAKED_PAIR), stuck_at: 0 }
    }

    /// The full grid, if chains rated up to `er` lead there from `board`. Each call must have a
    /// later state of the same board.
    pub(super) fn finish(
        &mut self,
        board: &Board<'g, W>,
        er: u16,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Board<'g, W>>, Halt> {
        let before = self.rater.board.clone();
        for cell in before.empty().iter() {
            let left = board.digit(cell).map_or(board.candidates(cell), DigitSet::from);
            self.rater.board.keep_only(cell, left);
        }
        let is_news = !self.rater.board.has_candidates_of(&before);
        if std::mem::replace(&mut self.stuck_at, er) == er && !is_news {
            return Ok(None);
        }
        if is_news && self.rater.take_basic_steps(meter)? {
            return Ok(Some(self.rater.board.clone()));
        }
        while chain::remove_refuted(&mut self.rater.board, er, meter)? {
            if self.rater.take_basic_steps(meter)? {
                return Ok(Some(self.rater.board.clone()));
            }
        }
        Ok(None)
    }
}
