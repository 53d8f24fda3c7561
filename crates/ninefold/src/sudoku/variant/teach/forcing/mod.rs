//! Contradiction forcing chains through clues: a candidate is false if what follows from it breaks
//! a rule.
//!
//! Where that runs out, the argument splits: a further candidate is supposed, refuted in the same way
//! and removed. With enough splits this ends any puzzle. The search allows none at first, then
//! a few, and then any number for a candidate whose removal leads far.

mod statement;
mod trial;

pub(super) use statement::ChainStatement;

use super::{Flow, OnDeduction, VariantBoard};
use crate::Digit;
use crate::grid::CellIndex;
use crate::support::budget::{Halt, Meter};
use trial::{ClueTrial, ProofLine, SuppositionResult};

/// How many refutations without a split are traced, in order to pick the shortest.
const COMPARED: usize = 12;
/// The splits of an argument that a person can still follow, and on how many candidates they are tried.
const FEW_SPLITS: u64 = 4;
const TRIED: usize = 30;

/// One refutation: a short one of those without a split, or else one with few splits.
pub(super) fn find(
    board: &VariantBoard<'_>,
    meter: &mut Meter<'_>,
    found: OnDeduction<'_>,
) -> Result<Flow, Halt> {
    let mut trial = ClueTrial::new(board, meter);
    let mut suspects = trial.suspects();
    let mut quickest = Vec::new();
    for &suspect in &suspects {
        // A removal is worth more in a cell with little choice.
        let choice = board.marks(suspect.0).len() - 1;
        quickest.extend(trial.steps_to_failure(suspect)?.map(|steps| (steps * choice, suspect)));
    }
    quickest.sort_unstable();
    let mut refutations: Vec<((CellIndex, Digit), Vec<ProofLine<'_>>)> = Vec::new();
    for &(_, suspect) in quickest.iter().take(COMPARED) {
        if let SuppositionResult::Refuted(lines) = trial.run(suspect, 0)? {
            refutations.push((suspect, lines));
        }
    }
    if refutations.is_empty() {
        let key_options = trial.key_options();
        suspects.sort_by_key(|&(cell, _)| board.marks(cell).len());
        let few = key_options.iter().chain(&suspects).take(TRIED).map(|&mark| (mark, FEW_SPLITS));
        // Where the puzzle has several solutions, each of the key options may be in one.
        let any = key_options.iter().chain(&suspects).map(|&mark| (mark, u64::MAX));
        for ((cell, digit), splits) in few.chain(any) {
            if !trial.is_possible(cell, digit)
                && let SuppositionResult::Refuted(lines) = trial.run((cell, digit), splits)?
            {
                refutations.push(((cell, digit), lines));
                break;
            }
        }
    }
    let shortest = refutations
        .into_iter()
        .min_by_key(|((cell, _), lines)| lines.len() * (board.marks(*cell).len() - 1));
    let Some(((cell, digit), lines)) = shortest else { return Ok(Flow::Continue(())) };
    let effects = board.removing([(cell, digit.into())]);
    Ok(found(&effects, &|| board.step(&effects, statement::step_parts(board, &lines))))
}
