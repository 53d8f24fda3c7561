//! The question that decides whether a clue can go.

use super::draft::Work;
use super::singles::singles_fill;
use crate::sudoku::{explain, rating, search};
use crate::{Error, Rating, Sudoku, Technique};

/// What a question to the lanes costs, in steps.
pub(super) const LANE_QUESTION: u64 = 40;

/// The solver that has to finish a puzzle. Each of them proves that there is one solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Proof {
    /// The exact search.
    Search,
    /// Hidden and naked singles.
    Singles,
    /// The techniques of the rating up to this one, which is at most [`Proof::HIGHEST_RATING`].
    Rated(Rating),
    /// These techniques.
    Rules(Vec<Technique>),
}

impl Proof {
    /// The next technique of the rating assumes that there is one solution.
    pub(super) const HIGHEST_RATING: Rating = Rating::from_tenths(44);

    /// Whether the solver finishes `puzzle`, given that it did before the cells `gone` were emptied.
    pub(super) fn holds(
        &self,
        puzzle: &Sudoku,
        gone: &[u8],
        work: &mut Work<'_>,
    ) -> Result<bool, Error> {
        let size = puzzle.size() as u64;
        match self {
            Self::Search => {
                work.meter.spend(if size == 9 { 10 * LANE_QUESTION } else { 8 * size.pow(3) })?;
                Ok(search::one(puzzle, 2, work.budget)?.count == 1)
            }
            Self::Singles => {
                work.meter.spend(size.pow(3))?;
                // From there on, the earlier way to the solution is open again.
                Ok(singles_fill(puzzle, gone))
            }
            Self::Rated(cap) => Ok(rating::is_within(puzzle, *cap, &mut work.meter)?),
            Self::Rules(rules) => {
                let may_apply = !explain::assumes_one_solution(rules)
                    || Self::Search.holds(puzzle, gone, work)?;
                Ok(may_apply && explain::finishes(puzzle, rules, &mut work.meter)?)
            }
        }
    }
}
