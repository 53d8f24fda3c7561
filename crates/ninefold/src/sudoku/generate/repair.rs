//! Turning a near miss into a hit.
//!
//! For each puzzle whose hardest step is a rare one, many take that step and get stuck later. One
//! more clue often clears the later obstacle and leaves the step. The puzzle is then no longer
//! minimal, so clues are traded until it is again.

use super::dig::try_removing;
use super::draft::{Draft, Work};
use super::plan::Plan;
use super::singles::left_by_singles;
use super::target::Fit;
use crate::Error;
use crate::support::random::Stream;

/// How many trades are tried, and how many groups each offers.
const TRADES: usize = 30;
const GROUPS_PER_TRADE: usize = 6;

/// A hit with the solution of `draft`, as minimal as digging would leave it.
pub(super) fn repair(
    plan: &Plan,
    mut draft: Draft,
    work: &mut Work<'_>,
) -> Result<Option<Draft>, Error> {
    let random = &mut draft.key.stream("rescue");
    if !unblock(plan, &mut draft, random, work)? {
        return Ok(None);
    }
    if plan.deepens {
        return Ok(Some(draft));
    }
    let mut spare = trade(plan, &mut draft, 0, random, work)?;
    for _ in 0..TRADES {
        if spare == 0 {
            break;
        }
        let mut traded = draft.clone();
        let now_spare = trade(plan, &mut traded, GROUPS_PER_TRADE, random, work)?;
        if now_spare <= spare {
            (draft, spare) = (traded, now_spare);
        }
    }
    Ok((spare == 0).then_some(draft))
}

/// Adds a group that makes the puzzle a hit, if there is one.
fn unblock(
    plan: &Plan,
    draft: &mut Draft,
    random: &mut Stream,
    work: &mut Work<'_>,
) -> Result<bool, Error> {
    let left = left_by_singles(&draft.puzzle);
    for group in plan.groups.missing(&draft.puzzle, random) {
        // What singles find anyway changes nothing.
        if plan.groups.cells(group).iter().any(|cell| left.contains(cell))
            && try_adding(plan, group, draft, work)?
        {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Puts a group in if the puzzle is a hit with it, and tells whether it did.
fn try_adding(
    plan: &Plan,
    group: u8,
    draft: &mut Draft,
    work: &mut Work<'_>,
) -> Result<bool, Error> {
    plan.groups.put_in(group, &mut draft.puzzle, &draft.solution);
    let is_hit = plan.target.judge(&draft.puzzle, work)? == Fit::Hit;
    if !is_hit {
        plan.groups.take_out(group, &mut draft.puzzle);
    }
    Ok(is_hit)
}

/// Puts in up to `count` groups and takes out all that it can, the new ones last, such that the
/// puzzle stays a hit. Returns how many groups remain only for the sake of the target.
fn trade(
    plan: &Plan,
    draft: &mut Draft,
    count: usize,
    random: &mut Stream,
    work: &mut Work<'_>,
) -> Result<usize, Error> {
    let mut order = plan.groups.given(&draft.puzzle, random);
    for group in plan.groups.missing(&draft.puzzle, random).into_iter().take(count) {
        if try_adding(plan, group, draft, work)? {
            order.push(group);
        }
    }
    let mut kept = Vec::new();
    for group in order {
        if try_removing(&plan.groups, group, &plan.proof, draft, work)?
            && plan.target.judge(&draft.puzzle, work)? != Fit::Hit
        {
            plan.groups.put_in(group, &mut draft.puzzle, &draft.solution);
            kept.push(group);
        }
    }
    // Later removals may have made some of them needed.
    let mut spare = 0;
    for group in kept {
        spare += usize::from(try_removing(&plan.groups, group, &plan.proof, draft, work)?);
        plan.groups.put_in(group, &mut draft.puzzle, &draft.solution);
    }
    Ok(spare)
}
