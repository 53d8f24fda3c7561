//! How many places each digit has in each house. Few changes leave a house with a hidden single or
//! a homeless digit, and the counts tell which do without a look at its cells.

use super::Network;
use crate::DigitSet;
use crate::grid::CellIndex;
use crate::grid::combinations::is_open;

/// A byte for each of 16 digits, so that all are counted in two additions.
type Counts = [u64; 2];

/// A count starts from this, so that its top bit is set from two on.
const BIAS: u64 = u64::from_ne_bytes([126; 8]);
const TOP_BITS: u64 = u64::from_ne_bytes([128; 8]);

/// For each set of eight digits, a one in the byte of each.
static SPREAD: [u64; 256] = {
    let (mut all, mut set) = ([0; 256], 1);
    while set < all.len() {
        all[set] = all[set / 2] << 8 | set as u64 & 1;
        set += 1;
    }
    all
};

/// The counts of each house, by its rank. A filled cell counts twice, so a house needs revising
/// just when some count is below two.
#[derive(Clone)]
pub(super) struct PlaceCounts(Vec<Counts>);

impl PlaceCounts {
    pub(super) fn new(network: &Network, marks: &[DigitSet]) -> Self {
        // Digits beyond the puzzle's size count as placed.
        let beyond = DigitSet::up_to(16) - network.model.all_digits();
        let start = spread(beyond).map(|ones| BIAS + 2 * ones);
        let mut counts = Self(vec![start; network.end_of_houses()]);
        for (cell, &own) in (0..).zip(marks) {
            counts.update(network, cell, [DigitSet::EMPTY, own], |_, _| {});
        }
        counts
    }

    /// Whether the house of this rank has a hidden single or a homeless digit.
    #[inline]
    pub(super) fn needs_revising(&self, rank: usize) -> bool {
        has_count_below_two(self.0[rank])
    }

    /// Follows a change of `cell`. `on_house` gets the rank of each of its houses, and whether that
    /// now needs revising.
    #[inline]
    pub(super) fn update(
        &mut self,
        network: &Network,
        cell: CellIndex,
        [before, after]: [DigitSet; 2],
        mut on_house: impl FnMut(usize, bool),
    ) {
        let (before, after) = (share(before), share(after));
        let gain = [0, 1].map(|half| after[half].wrapping_sub(before[half]));
        for rank in network.houses_of(cell).iter().map(|&rank| rank as usize) {
            let counts = &mut self.0[rank];
            *counts = [0, 1].map(|half| counts[half].wrapping_add(gain[half]));
            on_house(rank, has_count_below_two(*counts));
        }
    }
}

/// What a cell with these candidates adds to the counts of its houses.
#[inline]
fn share(marks: DigitSet) -> Counts {
    spread(marks).map(|ones| ones << u32::from(!is_open(marks)))
}

#[inline]
fn spread(digits: DigitSet) -> Counts {
    digits.bits().to_le_bytes().map(|half| SPREAD[usize::from(half)])
}

#[inline]
fn has_count_below_two([low, high]: Counts) -> bool {
    low & high & TOP_BITS != TOP_BITS
}
