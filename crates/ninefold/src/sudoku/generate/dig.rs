//! The second stage: clues go in a random order, each only if the solver still finishes.

use super::draft::{Draft, Work};
use super::groups::Groups;
use super::plan::Plan;
use super::proof::Proof;
use crate::sudoku::search::{VectorPath, nine};
use crate::{Budget, Error};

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
        let tasks = drafts.iter_mut().map(Draft::task);
        nine::dig(VectorPath::in_use()?, tasks.collect(), plan.groups.as_slice(), budget)?;
        drafts.iter_mut().for_each(|draft| draft.order.clear());
    }
    Ok(())
}
