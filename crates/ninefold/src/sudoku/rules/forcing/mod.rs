//! Forcing chains: a candidate is false if placing it, and the singles that follow, breaks a rule.
//!
//! Where the singles run out, the argument splits: a further candidate is supposed, refuted in
//! the same way and removed. With enough splits this refutes every false candidate, so it ends
//! any puzzle. The search allows none at first, and then more and more.

mod argument;
mod proof;
mod trial;

use super::{Board, Sink};
use crate::Digit;
use crate::support::budget::{Halt, Meter};
pub(crate) use proof::Refutation;
use trial::{Trial, TrialOutcome};

impl Refutation {
    /// One refutation: the shortest of those without a split, or else one with few splits.
    pub(crate) fn find<const W: usize>(
        board: &Board<W>,
        meter: &mut Meter<'_>,
        found: Sink<'_, Self>,
    ) -> Result<(), Halt> {
        let mut suspects = suspects(board);
        let mut trial = Trial::new(board, meter);
        let mut splits = 0;
        while !suspects.is_empty() {
            let mut shortest: Option<Self> = None;
            let mut undecided = Vec::new();
            for (cell, digit) in suspects {
                match trial.run(cell, digit, splits)? {
                    TrialOutcome::Refuted => {
                        let refutation = Self::new(board, trial.log());
                        if shortest.as_ref().is_none_or(|best| refutation.len() < best.len()) {
                            shortest = Some(refutation);
                        }
                        if splits > 0 {
                            break;
                        }
                    }
                    TrialOutcome::Undecided => undecided.push((cell, digit)),
                    TrialOutcome::Possible => {}
                }
            }
            if let Some(refutation) = shortest {
                let _ = found(&refutation);
                break;
            }
            suspects = undecided;
            splits = (splits * 2).max(2);
        }
        Ok(())
    }
}

/// The candidates of the cells that have a choice. Those with the least choice come first, since
/// their removal leads furthest.
fn suspects<const W: usize>(board: &Board<W>) -> Vec<(usize, Digit)> {
    let with_count =
        |count| board.empty().iter().filter(move |&cell| board.candidates(cell).len() == count);
    let cells = (2..=board.geometry().size).flat_map(with_count);
    cells.flat_map(|cell| board.candidates(cell).iter().map(move |digit| (cell, digit))).collect()
}
