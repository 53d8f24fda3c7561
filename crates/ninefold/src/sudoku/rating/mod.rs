//! The Sudoku Explainer order over the rules.

use super::Sudoku;
use crate::{Budget, Error, Grade};

pub(super) fn grade(_: &Sudoku, _: &Budget) -> Result<Grade, Error> {
    Err(Error::impossible("the rating is not written yet"))
}
