//! The teaching order over the rules.

use std::ops::ControlFlow;

use super::Sudoku;
use crate::engine::Start;
use crate::{Budget, Error, Lesson, Step, Technique};

impl Sudoku {
    /// The techniques for Sudoku in the teaching order, easiest first.
    pub fn lessons() -> impl Iterator<Item = Lesson> {
        std::iter::empty()
    }
}

pub(super) fn hardest(_: &Sudoku, _: &Budget) -> Result<Option<Technique>, Error> {
    Err(Error::impossible("the teaching order is not written yet"))
}

pub(super) fn walk(
    _: &Sudoku,
    _: &Start<'_>,
    _: &Budget,
    _on_step: &mut dyn FnMut(Step) -> ControlFlow<()>,
) -> Result<(), Error> {
    Err(Error::impossible("the teaching order is not written yet"))
}
