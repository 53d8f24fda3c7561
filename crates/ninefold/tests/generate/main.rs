//! What the generators promise, checked through the public interface.

mod golden;
mod kakuro;
mod sudoku;

use ninefold::{Generator, Puzzle, Solver, Symmetry, Technique};

/// The first puzzles of a series, each checked to have its solution and no other.
fn checked<P: Puzzle>(generator: &Generator<P>, count: u64) -> Vec<P> {
    let all = generator.range(0..count).collect::<Result<Vec<_>, _>>();
    let all = all.unwrap_or_else(|error| panic!("{generator:?}: {error}"));
    for one in &all {
        assert_eq!(Solver::default().solve(one.puzzle()).as_ref(), Ok(one.solution()));
    }
    all.iter().map(|one| one.puzzle().clone()).collect()
}

/// Whether the cells of a `rows` by `cols` pattern that are `marked` have the symmetry.
fn is_symmetric(
    symmetry: Symmetry,
    (rows, cols): (usize, usize),
    marked: impl Fn(usize, usize) -> bool,
) -> bool {
    (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))).all(|(row, col)| {
        let (far_row, far_col) = (rows - 1 - row, cols - 1 - col);
        let images = match symmetry {
            Symmetry::Rotate180 => vec![(far_row, far_col)],
            Symmetry::Rotate90 => vec![(col, far_row)],
            Symmetry::Mirror => vec![(row, far_col)],
            Symmetry::Flip => vec![(far_row, col)],
            Symmetry::Diagonal => vec![(col, row)],
            Symmetry::Full => vec![(col, row), (row, far_col)],
            _ => vec![],
        };
        images.into_iter().all(|image| marked(image.0, image.1) == marked(row, col))
    })
}

/// The part of a teaching order that seeded puzzles depend on.
fn up_to_forcing_chain(lessons: impl Iterator<Item = ninefold::Lesson>) -> Vec<Technique> {
    let order = lessons.map(|lesson| lesson.technique());
    let earlier = order.take_while(|&technique| technique != Technique::ForcingChain);
    earlier.chain([Technique::ForcingChain]).collect()
}
