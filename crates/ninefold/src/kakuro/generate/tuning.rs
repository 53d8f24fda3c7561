//! The parameters of simulated annealing, and its test for accepting a move.

use crate::Level;
use crate::support::random::Stream;

/// In hundredths, the cost that annealing accepts half the time. Twice that is accepted a
/// quarter of the time, and so on.
#[derive(Clone, Copy)]
pub(super) struct Temperature(pub(super) u32);

impl Temperature {
    /// In whole numbers, since logarithms differ between platforms.
    #[inline]
    pub(super) fn accepts(self, cost: i32, stream: &mut Stream) -> bool {
        cost <= 0 || {
            // Near enough to -log2 of a uniform draw, in 256ths: leading zeros and a fraction.
            let draw = stream.next_u64();
            let luck = u64::from(draw.leading_zeros()) * 256 + draw % 256;
            cost as u64 * 100 * 256 <= u64::from(self.0) * luck
        }
    }
}

/// How a level's puzzles are best annealed.
#[derive(Clone, Copy)]
pub(super) struct Tuning {
    /// For the layout: among how many random cells a block picks the one with the longest runs.
    pub(super) samples: usize,
    pub(super) sweeps: u32,
    pub(super) first_pass: Temperature,
    pub(super) second_pass: Temperature,
    /// For a move after which clues allow more digits. It sets the share of clues that have one
    /// combination.
    pub(super) loosening: Temperature,
    /// The extra cost of a clue with several combinations, counted in candidates.
    pub(super) ambiguity: i32,
}

impl Tuning {
    pub(super) fn of(level: Level) -> Self {
        let (samples, sweeps, second_pass, loosening) = match level {
            Level::Easy => (4, 60, 90, 208),
            Level::Medium => (4, 60, 69, 208),
            Level::Hard => (4, 20, 49, 416),
            _ => (2, 10, 100, 600),
        };
        Self {
            samples,
            sweeps,
            first_pass: Temperature(38),
            second_pass: Temperature(second_pass),
            loosening: Temperature(loosening),
            ambiguity: 0,
        }
    }

    /// For puzzles in which most clues are to have one combination.
    pub(super) fn plain_clues() -> Self {
        Self {
            ambiguity: 6,
            sweeps: 400,
            first_pass: Temperature(110),
            second_pass: Temperature(130),
            ..Self::of(Level::Easy)
        }
    }
}
