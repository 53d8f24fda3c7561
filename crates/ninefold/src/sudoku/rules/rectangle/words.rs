//! The rectangle techniques in words.

use std::fmt;

use crate::step::Evidence;
use crate::sudoku::rules::conclusion;
use crate::{Cell, DigitSet, Step, Technique, words};

/// What the words need besides the step, whose first four cells are the corners.
pub(super) struct Reason {
    pub(super) pair: DigitSet,
    /// The corners that the argument is about.
    pub(super) focus: Vec<Cell>,
    /// The corners' candidates beyond the pair.
    pub(super) extra: DigitSet,
    /// The digits that are removed.
    pub(super) lost: DigitSet,
}

impl Evidence for Reason {
    fn describe(&self, step: &Step, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { pair, ref focus, extra, lost } = *self;
        let (corners, helpers) = step.cells.split_at(4);
        write!(
            f,
            "If {} held only {}, the two digits could swap and give a second solution. ",
            words::and(corners),
            words::and(pair.iter()),
        )?;
        let (houses, held) = (words::and(&step.regions), pair - lost);
        let (any, all) = (words::or(focus), words::and(focus));
        let bare = words::and(corners.iter().filter(|corner| !focus.contains(corner)));
        match step.technique {
            Technique::UniqueRectangle1 => write!(f, "Only {any} has another candidate")?,
            Technique::UniqueRectangle3 => write!(
                f,
                "To avoid that, {any} must be {}. With {}, that uses up {} in {houses}",
                words::or(extra.iter()),
                words::and(helpers),
                words::and(lost.iter()),
            )?,
            Technique::UniqueRectangle4 => write!(
                f,
                "As {bare} have no other candidates, and the {held} of {houses} must go in {any}, \
                 {lost} in the other of the two would do just that"
            )?,
            Technique::UniqueRectangle6 => write!(
                f,
                "In {houses}, {lost} can only go in these cells. Placed in {any}, it would also take \
                 the other and leave {held} to {bare}"
            )?,
            Technique::HiddenRectangle => {
                let is_opposite =
                    |cell: &&Cell| cell.row() != focus[0].row() && cell.col() != focus[0].col();
                write!(
                    f,
                    "In {houses}, {held} can only go in these cells. Placing {lost} in {all} would put \
                     {held} in both corners next to it and leave {lost} to {}",
                    words::and(corners.iter().filter(is_opposite)),
                )?;
            }
            _ => write!(f, "Their only other candidate is {extra}, which must go in {any}")?,
        }
        write!(f, ", so {}.", conclusion(step))
    }
}
