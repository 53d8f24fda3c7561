//! The tests take quick samples. With `NINEFOLD_FULL=1` they take all that the docs promise.

mod claims;
mod hints;
mod manual;
mod reglib;
mod soundness;
mod walking;

use super::finder::Finder;
use crate::sudoku::rules::{Board, Flow};
use crate::{Budget, Options, Step, Sudoku, Technique};

fn sample(quick: usize, full: usize) -> usize {
    if std::env::var_os("NINEFOLD_FULL").is_some() { full } else { quick }
}

/// Minimal puzzles as they come, with their solutions.
fn generated(size: usize, count: usize) -> Vec<(Sudoku, Sudoku)> {
    let generator = Options::<Sudoku>::default().size(size).any_level().build("explain").unwrap();
    let made = generator.range(0..count as u64).map(Result::unwrap);
    made.map(|made| (made.puzzle().clone(), made.solution().clone())).collect()
}

/// The first `limit` instances of `technique`.
fn instances<const W: usize>(technique: Technique, board: &Board<W>, limit: usize) -> Vec<Step> {
    let (budget, mut steps) = (Budget::default(), Vec::new());
    let mut meter = budget.meter(super::DEFAULT_STEPS);
    let search = Finder::new(super::TechniqueSet::NONE, &mut meter).find(
        technique,
        board,
        &mut |instance| {
            steps.push(instance.step(board));
            if steps.len() < limit { Flow::Continue(()) } else { Flow::Break(()) }
        },
    );
    search.unwrap();
    steps
}
