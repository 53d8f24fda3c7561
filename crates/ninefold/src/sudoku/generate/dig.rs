//! The second stage: clues go in a random order, each only if the solver still finishes.

use super::groups::Groups;
use super::singles::singles_fill;
use super::{Draft, Plan, Work};
use crate::sudoku::search::nine;
use crate::sudoku::search::{self, Path};
use crate::sudoku::{explain, rating};
use crate::{Budget, Error, Rating, Sudoku, Technique};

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
            Self::Rated(cap) => Ok(rating::is_within(&puzzle.grid, *cap, &mut work.meter)?),
            Self::Rules(rules) => {
                let may_apply = !explain::assumes_one_solution(rules)
                    || Self::Search.holds(puzzle, gone, work)?;
                Ok(may_apply && explain::finishes(puzzle, rules, &mut work.meter)?)
            }
        }
    }
}

/// Tries each group of the draft's order once.
pub(super) fn dig(
    groups: &Groups,
    proof: &Proof,
    draft: &mut Draft,
    work: &mut Work<'_>,
) -> Result<(), Error> {
    for group in std::mem::take(&mut draft.order) {
        try_removing(groups, group, proof, draft, work)?;
    }
    Ok(())
}

/// Takes a group out if the proof holds without it, and tells whether it did.
pub(super) fn try_removing(
    groups: &Groups,
    group: u8,
    proof: &Proof,
    draft: &mut Draft,
    work: &mut Work<'_>,
) -> Result<bool, Error> {
    groups.take_out(group, &mut draft.puzzle);
    let holds = proof.holds(&draft.puzzle, groups.cells(group), work)?;
    if !holds {
        groups.put_in(group, &mut draft.puzzle, &draft.solution);
    }
    Ok(holds)
}

/// Does the work of [`dig`] for all drafts at once, if the plan allows.
pub(super) fn in_lanes(plan: &Plan, drafts: &mut [Draft], budget: &Budget) -> Result<(), Error> {
    budget.check_stop()?;
    if plan.digs_in_lanes() {
        let sites = drafts.iter_mut().map(Draft::site);
        nine::dig(Path::in_use()?, sites.collect(), plan.groups.as_slice(), budget)?;
        drafts.iter_mut().for_each(|draft| draft.order.clear());
    }
    Ok(())
}
