//! Applying a set of techniques to a board, easiest first.

use super::Attempt;
use super::finder::Finder;
use super::technique_set::TechniqueSet;
use crate::sudoku::rules::{Board, Changes, Effects, Flow, Instance};
use crate::support::budget::{Halt, Meter};
use crate::{Step, Technique};

/// A board on its way to the solution.
pub(super) struct Walker<'a, 'b, const W: usize> {
    board: Board<'a, W>,
    techniques: TechniqueSet,
    finder: Finder<'a, 'b, W>,
    changes: Changes<W, { Technique::ALL.len() }>,
}

impl<'a, 'b, const W: usize> Walker<'a, 'b, W> {
    pub(super) fn new(
        board: Board<'a, W>,
        techniques: TechniqueSet,
        meter: &'a mut Meter<'b>,
    ) -> Self {
        let techniques = techniques.on(&board.geometry().shape);
        Self {
            changes: Changes::new(&board),
            board,
            techniques,
            finder: Finder::new(techniques, meter),
        }
    }

    /// Hands over each step until the board is full, nothing applies, or `on_step` breaks.
    pub(super) fn walk(mut self, on_step: &mut dyn FnMut(Step) -> Flow) -> Result<(), Halt> {
        while !self.board.is_full() {
            let mut step = None;
            self.advance(self.techniques, &mut |instance, board, effects| {
                let mut evidence = instance.evidence(board);
                effects.write_to(&mut evidence, board.geometry());
                step = Some(evidence);
                Flow::Break(())
            })?;
            if step.is_none_or(|step| on_step(step).is_break()) {
                break;
            }
        }
        Ok(())
    }

    /// Ends where [`Walker::walk`] ends, with the same hardest technique.
    ///
    /// Where the [order does not matter](TechniqueSet::order_free), all instances are applied at once.
    pub(super) fn run(mut self) -> Result<Attempt, Halt> {
        let (mut used, in_bulk) = (TechniqueSet::NONE, self.techniques.order_free());
        while !self.board.is_full() {
            let mut technique =
                self.advance(in_bulk.after(used), &mut |_, _, _| Flow::Continue(()))?;
            if technique.is_none() {
                technique =
                    self.advance(self.techniques.less(in_bulk), &mut |_, _, _| Flow::Break(()))?;
            }
            let Some(technique) = technique else { break };
            used = used.with(technique);
        }
        Ok(Attempt { hardest: used.last(), empty: self.board.empty().len() })
    }

    /// Applies the earliest of `techniques` that has an instance, and with it as many
    /// instances as `seen` lets pass.
    #[inline]
    fn advance(
        &mut self,
        techniques: TechniqueSet,
        seen: &mut impl FnMut(&dyn Instance<W>, &Board<W>, &Effects<W>) -> Flow,
    ) -> Result<Option<Technique>, Halt> {
        let mut effects = Effects::NONE;
        self.changes.update(&self.board);
        for technique in techniques.iter() {
            let (board, near) = (&self.board, self.changes.unseen(technique as usize));
            self.finder.find_near(technique, board, near, &mut |instance| {
                instance.add_effects(board, &mut effects);
                seen(instance, board, &effects)
            })?;
            if !effects.is_empty() {
                self.board.apply(&effects);
                self.finder.forget_board();
                return Ok(Some(technique));
            }
            self.changes.found_nothing(technique as usize);
        }
        Ok(None)
    }
}
