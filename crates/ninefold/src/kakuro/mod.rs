//! Kakuro: the puzzle, the exact search, the rules and what is built on them.

mod generate;
mod line;
mod puzzle;

use std::ops::ControlFlow;

pub use puzzle::{Kakuro, Square};

use crate::engine::{Engine, Found, Start};
use crate::{Budget, DigitSet, Error, Grade, Grid, Lesson, Step, Technique};

impl Kakuro {
    /// The techniques for Kakuro in the teaching order, easiest first.
    pub fn lessons() -> impl Iterator<Item = Lesson> {
        std::iter::empty()
    }

    /// The sets of `length` different digits from 1 to 9 that add up to `sum`, those with
    /// the lowest digits first.
    pub fn combinations(_sum: u32, _length: usize) -> impl Iterator<Item = DigitSet> {
        std::iter::empty()
    }
}

impl Engine for Kakuro {
    fn with_fitting_grid(&self, grid: Grid) -> Self {
        Self { layout: self.layout.clone(), grid }
    }

    fn search(&self, _limit: u64, _: &Budget) -> Result<Found, Error> {
        Err(Error::impossible("the Kakuro search is not written yet"))
    }

    fn grade(&self, _: &Budget) -> Result<Grade, Error> {
        Err(Error::impossible("the Kakuro rules are not written yet"))
    }

    fn hardest(&self, _: &Budget) -> Result<Option<Technique>, Error> {
        Err(Error::impossible("the Kakuro rules are not written yet"))
    }

    fn walk(
        &self,
        _: &Start<'_>,
        _: &Budget,
        _on_step: &mut dyn FnMut(Step) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        Err(Error::impossible("the Kakuro rules are not written yet"))
    }
}
