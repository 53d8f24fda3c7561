//! The third stage: the remaining clues are tried in reading order, until none is spare.

use super::dig::try_removing;
use super::draft::{Draft, Work};
use super::groups::Groups;
use super::proof::Proof;
use crate::Error;

/// Leaves no group that could go, in a draft whose groups were all tried once.
///
/// For most solvers that holds already: fewer clues never help them, so a clue that was needed
/// stays needed. But a free choice of rules may lack the simpler rule that a pattern turns into
/// when a clue is added, as a hidden pair turns into two hidden singles.
pub(super) fn sweep(
    groups: &Groups,
    proof: &Proof,
    draft: &mut Draft,
    work: &mut Work<'_>,
) -> Result<(), Error> {
    let mut may_have_spare = matches!(proof, Proof::Rules(_));
    while std::mem::take(&mut may_have_spare) {
        for group in groups.numbers() {
            if groups.is_given(group, &draft.puzzle) {
                may_have_spare |= try_removing(groups, group, proof, draft, work)?;
            }
        }
    }
    Ok(())
}
