//! A variant's level and effort.
//!
//! Where all rules are houses, the classic rating carries over and gives the level. Otherwise the
//! level is that of the hardest technique in the explanation.

use super::{VariantRef, grids, teach};
use crate::sudoku::rating;
use crate::sudoku::rules::Geometry;
use crate::sudoku::shape::Shape;
use crate::{Budget, Effort, Error, Grade, Level, Rating};

pub(super) fn grade(puzzle: VariantRef<'_>, budget: &Budget) -> Result<Grade, Error> {
    let (given, cells) = (puzzle.givens.filled().count(), puzzle.rules.layout.cells().count());
    if given == cells {
        return Ok(Grade::unrated(Level::Beginner));
    }
    if let Some([er, ep, ed]) = ratings(puzzle, budget)? {
        let level = rating::level(er, given, cells);
        return Ok(Grade { level, er: Some(er), ep: Some(ep), ed: Some(ed) });
    }
    Ok(Grade::unrated(match teach::level(puzzle, budget)? {
        Level::Easy if given >= rating::beginner_clues(cells) => Level::Beginner,
        level => level,
    }))
}

fn ratings(puzzle: VariantRef<'_>, budget: &Budget) -> Result<Option<[Rating; 3]>, Error> {
    if !puzzle.rules.model().has_only_houses() {
        return Ok(None);
    }
    let shapes = grids::shapes(puzzle.rules);
    match shapes[0].cell_count() {
        _ if !grids::are_whole(puzzle.rules, &shapes) => Ok(None),
        ..=128 => ratings_on::<2>(puzzle, &shapes, budget),
        _ => ratings_on::<4>(puzzle, &shapes, budget),
    }
}

fn ratings_on<const W: usize>(
    puzzle: VariantRef<'_>,
    shapes: &[Shape],
    budget: &Budget,
) -> Result<Option<[Rating; 3]>, Error> {
    let geometries: Vec<_> = shapes.iter().map(Geometry::<W>::new).collect();
    let boards = geometries.iter().map(|geometry| grids::board(geometry, |at| puzzle.givens[at]));
    rating::ratings_of_grids(boards.collect(), budget)
}

/// Each step of the explanation takes a time that goes by its level. No times of people are at hand
/// for variants, so the seconds are estimates.
pub(super) fn effort(puzzle: VariantRef<'_>) -> Effort {
    let mut seconds = 0;
    // Past the default budget, the steps so far already come to many hours.
    let _ = teach::attempt(puzzle, &Budget::default(), &mut |level, places_digit| {
        seconds += match level {
            Level::Beginner | Level::Easy if places_digit => 7,
            Level::Beginner | Level::Easy => 3,
            Level::Medium => 8,
            Level::Hard => 30,
            Level::Expert => 90,
            Level::Extreme => 180,
        };
    });
    Effort::from_milliseconds(1000 * seconds)
}
