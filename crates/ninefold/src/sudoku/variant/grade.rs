//! A variant's level and effort.
//!
//! Where all rules are houses, the classic rating carries over and gives the level. Otherwise the
//! level is that of the hardest technique in the explanation.

use std::sync::Arc;

use super::{Ruleset, VariantRef, grids, teach};
use crate::sudoku::rating;
use crate::sudoku::rules::Geometry;
use crate::{Budget, Effort, Error, Grade, Grid, Level, Rating};

/// The grids on which the classic rating runs. They take longer to build than an easy puzzle takes
/// to rate, so the generator keeps them.
pub(super) enum RatedGrids {
    /// Some rule is not a house of one grid.
    None,
    Narrow(Vec<Arc<Geometry<2>>>),
    Wide(Vec<Arc<Geometry<4>>>),
}

impl RatedGrids {
    pub(super) fn of(rules: &Ruleset) -> Self {
        if !rules.model().has_only_houses() {
            return Self::None;
        }
        let shapes = grids::shapes(rules);
        match shapes[0].cell_count() {
            _ if !grids::are_whole(rules, &shapes) => Self::None,
            ..=128 => Self::Narrow(shapes.iter().map(Geometry::new).collect()),
            _ => Self::Wide(shapes.iter().map(Geometry::new).collect()),
        }
    }

    fn ratings(&self, givens: &Grid, budget: &Budget) -> Result<Option<[Rating; 3]>, Error> {
        match self {
            Self::None => Ok(None),
            Self::Narrow(geometries) => ratings_on(geometries, givens, budget),
            Self::Wide(geometries) => ratings_on(geometries, givens, budget),
        }
    }
}

pub(super) fn grade(
    puzzle: VariantRef<'_>,
    grids: &RatedGrids,
    budget: &Budget,
) -> Result<Grade, Error> {
    let (given, cells) = (puzzle.givens.filled().count(), puzzle.rules.layout.cells().count());
    if given == cells {
        return Ok(Grade::unrated(Level::Beginner));
    }
    if let Some([er, ep, ed]) = grids.ratings(puzzle.givens, budget)? {
        let level = rating::level(er, given, cells);
        return Ok(Grade { level, er: Some(er), ep: Some(ep), ed: Some(ed) });
    }
    Ok(Grade::unrated(match teach::level(puzzle, budget)? {
        Level::Easy if given >= rating::beginner_clues(cells) => Level::Beginner,
        level => level,
    }))
}

fn ratings_on<const W: usize>(
    geometries: &[Arc<Geometry<W>>],
    givens: &Grid,
    budget: &Budget,
) -> Result<Option<[Rating; 3]>, Error> {
    let boards = geometries.iter().map(|geometry| grids::board(geometry, |at| givens[at]));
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
